#include "render/lettering.h"

#include <pango/pangocairo.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SLOTS = 2048 }; /* in pairs; a busy window shows a few hundred lines */

typedef struct line_slot {
    PangoLayout *layout; /* NULL: the slot is free */
    double size, width;
    typeface face;
    uint64_t last_use;
} line_slot;

struct lettering {
    PangoContext *context; /* made when there is first text, since finding fonts takes a while */
    bool lacks_font;
    line_slot lines[LINE_SLOTS];
    uint64_t uses;
};

lettering *lettering_create(void) { return calloc(1, sizeof(lettering)); }

void lettering_destroy(lettering *l)
{
    if (!l)
        return;
    for (int i = 0; i < LINE_SLOTS; i++)
        g_clear_object(&l->lines[i].layout);
    g_clear_object(&l->context);
    free(l);
}

bool lettering_lacks_font(const lettering *l) { return l->lacks_font; }

static void start(lettering *l)
{
    l->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    /* The desktop's own choices must not change a saved picture. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(l->context, options);
    cairo_font_options_destroy(options);

    PangoFont *any =
        pango_context_load_font(l->context, pango_context_get_font_description(l->context));
    l->lacks_font = !any;
    g_clear_object(&any);
}

static line_slot set_line(lettering *l, const char *text, double size, typeface face)
{
    static const char *const FONTS[] = {[FACE_PLAIN] = FONT_FAMILY ",sans-serif",
                                        [FACE_BOLD] = FONT_FAMILY ",sans-serif Bold",
                                        [FACE_CODE] = CODE_FAMILY ",monospace"};
    PangoFontDescription *font = pango_font_description_from_string(FONTS[face]);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(l->context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, text, -1);
    pango_font_description_free(font);
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    return (line_slot){layout, size, pango_units_to_double(width), face, ++l->uses};
}

/* Finds the line in the cache, or adds it; NULL with no font. A line hashes to a pair of slots, and
 * replaces the one that was used less recently. */
static const line_slot *cached_line(lettering *l, const char *text, double size, typeface face)
{
    if (!l->context)
        start(l);
    if (l->lacks_font)
        return NULL;
    line_slot *pair = &l->lines[(g_str_hash(text) + (guint)size) * 2 % LINE_SLOTS];
    for (line_slot *slot = pair; slot < pair + 2; slot++)
        if (slot->layout && slot->size == size && slot->face == face &&
            strcmp(pango_layout_get_text(slot->layout), text) == 0) {
            slot->last_use = ++l->uses;
            return slot;
        }
    line_slot *slot = pair + (pair[1].last_use < pair[0].last_use);
    g_clear_object(&slot->layout);
    *slot = set_line(l, text, size, face);
    return slot;
}

double lettering_width(lettering *l, const char *text, double size, typeface face)
{
    const line_slot *line = cached_line(l, text, size, face);
    return line ? line->width : 0;
}

void lettering_show(lettering *l, cairo_t *cr, const char *text, double size, typeface face)
{
    const line_slot *line = cached_line(l, text, size, face);
    if (line)
        pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(line->layout, 0));
}
