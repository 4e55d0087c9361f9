#include "formats/import/svg_style.h"

#include "base/number.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const NAMES[SVG_PROPERTY_COUNT] = {
    "display",          "visibility",   "opacity",        "fill",         "fill-opacity",
    "fill-rule",        "stroke",       "stroke-opacity", "stroke-width", "clip-path",
    "clip-rule",        "mask",         "mask-type",      "overflow",     "transform",
    "transform-origin", "transform-box"};

const svg_style SVG_INITIAL_STYLE = {
    .fill = {1, 0}, .fill_opacity = 1, .stroke_opacity = 1, .stroke_width = 1, .opacity = 1};

bool svg_sheets_read(importer *im, const xml_tree *tree, svg_sheets *sheets)
{
    sheets->tree = tree;
    svg_gather_sheets(tree, &sheets->text);
    bool read = !sheets->text.failed || import_out_of_memory(im);
    for (int i = 0; read && i < SVG_PROPERTY_COUNT; i++)
        read = svg_cascade(im, tree, buffer_text(&sheets->text), NAMES[i], &sheets->values[i]);
    return read;
}

void svg_sheets_free(svg_sheets *sheets)
{
    buffer_free(&sheets->text);
    for (int i = 0; i < SVG_PROPERTY_COUNT; i++)
        free(sheets->values[i]);
}

const char *svg_value(const svg_sheets *sheets, const xml_node *node, svg_property property,
                      char copy[SVG_VALUE_SIZE])
{
    const char *style = xml_attribute(sheets->tree, node, "style");
    const char *own = style ? css_declared(style, NAMES[property]) : NULL;
    const char *ruled =
        sheets->values[property] ? sheets->values[property][node - sheets->tree->nodes] : NULL;
    const char *value = own && (css_is_important(own) || !css_is_important(ruled)) ? own : ruled;
    if (!value) {
        value = xml_attribute(sheets->tree, node, NAMES[property]);
        return value ? text_skip_space(value) : "";
    }
    snprintf(copy, SVG_VALUE_SIZE, "%.*s", (int)css_value_length(value), value);
    return copy;
}

bool svg_value_is(const svg_sheets *sheets, const xml_node *node, svg_property property,
                  const char *word)
{
    char copy[SVG_VALUE_SIZE];
    return text_starts(svg_value(sheets, node, property, copy), word);
}

/* A number, or a percentage of `whole`. Returns the text after it. */
static const char *read_amount(const char *text, double whole, double *amount)
{
    size_t length = number_read(text, amount);
    if (length > 0 && text[length] == '%')
        *amount *= whole / 100;
    return text + length;
}

/* A gradient, a pattern, or any named colour but black counts as opaque and light. */
static svg_paint paint_named(const char *text)
{
    double channels[4] = {255, 255, 255, 1}; /* red, green, blue and alpha */
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0,
           each = digits > 4 ? 2 : 1;
    for (size_t i = 0; i < 4 && (i + 1) * each <= digits; i++) {
        const char pair[] = {text[1 + i * each], text[(i + 1) * each], '\0'};
        channels[i] = (double)strtol(pair, NULL, 16) / (i == 3 ? 255 : 1);
    }
    bool hsl = text_starts(text, "hsl");
    for (const char *at = hsl || text_starts(text, "rgb") ? text : NULL; at && digits < 4; digits++)
        if ((at = strpbrk(at, "0123456789.")) != NULL)
            at = read_amount(at, digits == 3 ? 1 : 255, &channels[digits]);
    double lightness =
        hsl ? channels[2] : 0.2125 * channels[0] + 0.7154 * channels[1] + 0.0721 * channels[2];
    return (svg_paint){text_starts(text, "none") || text_starts(text, "transparent") ? 0
                                                                                     : channels[3],
                       text_starts(text, "black") ? 0 : lightness / 255};
}

static void set_property(svg_style *style, svg_property property, const char *value)
{
    double amount = 1;
    read_amount(value, 1, &amount);
    switch (property) {
    case SVG_VISIBILITY:
        style->invisible = !text_starts(value, "visible");
        break;
    case SVG_OPACITY:
        style->opacity *= clamp(amount, 0, 1);
        break;
    case SVG_FILL:
    case SVG_STROKE:
        *(property == SVG_FILL ? &style->fill : &style->stroke) = paint_named(value);
        break;
    case SVG_FILL_OPACITY:
    case SVG_STROKE_OPACITY:
        *(property == SVG_FILL_OPACITY ? &style->fill_opacity : &style->stroke_opacity) = amount;
        break;
    case SVG_STROKE_WIDTH:
        style->stroke_width = amount;
        break;
    default:
        *(property == SVG_FILL_RULE ? &style->even_odd_fill : &style->even_odd_clip) =
            text_starts(value, "evenodd");
    }
}

svg_style svg_style_of(const svg_sheets *sheets, const xml_node *node, svg_style inherited)
{
    static const svg_property PASSED_DOWN[] = {SVG_VISIBILITY,     SVG_OPACITY,      SVG_FILL,
                                               SVG_FILL_OPACITY,   SVG_FILL_RULE,    SVG_STROKE,
                                               SVG_STROKE_OPACITY, SVG_STROKE_WIDTH, SVG_CLIP_RULE};
    for (size_t i = 0; i < COUNT_OF(PASSED_DOWN); i++) {
        char copy[SVG_VALUE_SIZE];
        const char *value = svg_value(sheets, node, PASSED_DOWN[i], copy);
        if (*value && !text_starts(value, "inherit") && !text_starts(value, "unset"))
            set_property(&inherited, PASSED_DOWN[i], value);
    }
    return inherited;
}
