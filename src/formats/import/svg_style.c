#include "formats/import/svg_style.h"

#include "base/number.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

static const char *const PROPERTY_NAMES[SVG_PROPERTY_COUNT] = {"display", "visibility", "opacity",
                                                               "fill", "stroke"};

enum { MOST_RULES = 250000 }; /* later ones are ignored */

typedef struct rule {
    char prefix; /* '.', '#', or 0 for a tag */
    const char *name;
    size_t length;
    svg_style style;
} rule;

static void set_property(svg_style *style, int property, const char *value)
{
    double number = 1;
    value = text_skip_space(value);
    bool off = text_starts(value, "none") || text_starts(value, "hidden") ||
               text_starts(value, "collapse") || text_starts(value, "transparent") ||
               (property == SVG_OPACITY && number_read(value, &number) && number <= 0);
    if (!text_starts(value, "inherit"))
        style->of[property] = off ? SVG_OFF : SVG_ON;
}

static const char *skip_space_and_comments(const char *at)
{
    while (text_starts(at = text_skip_space(at), "/*")) {
        const char *end = strstr(at + 2, "*/");
        at = end ? end + 2 : at + strlen(at);
    }
    return at;
}

/* "fill: none; stroke: red", up to a closing brace. Returns where it stopped. */
static const char *read_declarations(svg_style *style, const char *at)
{
    while (*(at = skip_space_and_comments(at)) && *at != '}') {
        for (int i = 0; i < SVG_PROPERTY_COUNT; i++) {
            if (!text_starts(at, PROPERTY_NAMES[i]))
                continue;
            const char *colon = text_skip_space(at + strlen(PROPERTY_NAMES[i]));
            if (*colon == ':')
                set_property(style, i, colon + 1);
        }
        at += strcspn(at, ";}");
        at += *at == ';';
    }
    return at;
}

static void override(svg_style *style, const svg_style *with)
{
    for (int i = 0; i < SVG_PROPERTY_COUNT; i++)
        if (with->of[i] != SVG_UNSET)
            style->of[i] = with->of[i];
}

static void add_rules(buffer *rules, const char *selectors, const svg_style *style)
{
    for (const char *at = selectors; *at && *at != '{'; at += *at == ',') {
        at = skip_space_and_comments(at);
        rule r = {.prefix = (char)(*at == '.' || *at == '#' ? *at : 0), .style = *style};
        r.name = at + (r.prefix != 0);
        r.length = strcspn(r.name, " \t\n,{");
        at = text_skip_space(r.name + r.length);
        if ((*at == ',' || *at == '{') && rules->length / sizeof r < MOST_RULES)
            buffer_add_bytes(rules, &r, sizeof r);
        at += strcspn(at, ",{");
    }
}

static void read_sheet(buffer *rules, const char *at)
{
    for (const char *brace; (brace = strchr(at = skip_space_and_comments(at), '{')) != NULL;) {
        svg_style style = {0};
        const char *end = read_declarations(&style, brace + 1);
        add_rules(rules, at, &style);
        at = end + strspn(end, "} \t\n");
    }
}

static int by_selector(const void *first, const void *second)
{
    const rule *a = first, *b = second;
    if (a->prefix != b->prefix)
        return a->prefix - b->prefix;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->name, b->name, a->length);
}

static int by_selector_then_place(const void *first, const void *second)
{
    const rule *a = first, *b = second;
    int order = by_selector(a, b);
    return order ? order : (a->name > b->name) - (a->name < b->name);
}

void svg_read_style_sheets(const xml_tree *tree, buffer *rules)
{
    for (size_t i = 0; i < tree->count; i++)
        if (word_equal(xml_name(tree, &tree->nodes[i]), "style"))
            read_sheet(rules, xml_text(tree, &tree->nodes[i]));
    rule *all = (void *)rules->data;
    size_t count = rules->length / sizeof *all, kept = 0;
    if (count > 0)
        qsort(all, count, sizeof *all, by_selector_then_place);
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && by_selector(&all[kept - 1], &all[i]) == 0)
            override(&all[kept - 1].style, &all[i].style);
        else
            all[kept++] = all[i];
    }
    buffer_cut(rules, kept * sizeof *all);
}

static void apply_rules(svg_style *style, const buffer *rules, char prefix, const char *names)
{
    while (names && rules->length > 0 && *(names = text_skip_space(names))) {
        rule key = {.prefix = prefix, .name = names, .length = strcspn(names, " \t\n")};
        const rule *r =
            bsearch(&key, rules->data, rules->length / sizeof key, sizeof key, by_selector);
        if (r)
            override(style, &r->style);
        names += key.length;
    }
}

svg_style svg_style_of(const xml_tree *tree, const xml_node *node, const buffer *rules,
                       svg_style inherited)
{
    svg_style style = inherited;
    style.of[SVG_DISPLAY] = style.of[SVG_OPACITY] = SVG_UNSET;
    for (int i = 0; i < SVG_PROPERTY_COUNT; i++) {
        const char *value = xml_attribute(tree, node, PROPERTY_NAMES[i]);
        if (value)
            set_property(&style, i, value);
    }
    apply_rules(&style, rules, 0, xml_name(tree, node));
    apply_rules(&style, rules, '.', xml_attribute(tree, node, "class"));
    apply_rules(&style, rules, '#', xml_attribute(tree, node, "id"));
    const char *own = xml_attribute(tree, node, "style");
    read_declarations(&style, own ? own : "");
    return style;
}
