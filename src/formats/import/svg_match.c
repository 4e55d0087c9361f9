/* librsvg tells no one what it has worked out, and its drawing is too coarse to take outlines from.
 * So in a copy of the document, each element holds a gradient that inherits its colour and paints
 * one pixel. The copy has no text and draws nothing else, so librsvg opens no file. */
#include "formats/import/svg_match.h"

#include "formats/limits.h"
#include "text/text.h"

#include <librsvg/rsvg.h>
#include <stdlib.h>
#include <string.h>

enum { PIXELS_IN_A_ROW = 256, COLOUR_BITS = 0xFFFFFF };

/* ---- The copy ---- */

/* Elements that no selector could tell apart have one twin in the copy, since librsvg takes about
 * 70 microseconds over each. Twins are numbered from 0, the root's, which is no one's child. */
typedef struct twin {
    const xml_node *node;
    size_t first_child, last_child, next;
} twin;

typedef struct copy {
    const xml_tree *tree;
    bool by_id, by_attribute, by_place; /* what some selector may look at */
    bool from_the_end; /* some selector counts children from the last, so a gradient comes first */
    twin *twins;       /* room for LIMIT_STYLED */
    size_t count, *twin_of;
    GHashTable *known; /* from an element's description to its twin */
    buffer text;
} copy;

/* False if there are too many. */
static bool find_twins(copy *c, const xml_node *parent)
{
    size_t above = c->twin_of[parent - c->tree->nodes];
    for (const xml_node *node = NULL; (node = xml_next_child(c->tree, parent, node)) != NULL;) {
        const char *id = c->by_id ? xml_attribute(c->tree, node, "id") : NULL;
        const char *classes = xml_attribute(c->tree, node, "class");
        char *key = g_strdup_printf("%zu %zu %s\n%s\n%s", above,
                                    c->by_place || c->by_attribute ? c->count : 0,
                                    xml_name(c->tree, node), id ? id : "", classes ? classes : "");
        twin *own = g_hash_table_lookup(c->known, key), *family = &c->twins[above];
        if (!own && c->count < LIMIT_STYLED) {
            *(family->last_child ? &c->twins[family->last_child].next : &family->first_child) =
                c->count;
            family->last_child = c->count;
            own = &c->twins[c->count++];
            own->node = node;
        }
        g_hash_table_insert(c->known, key, own);
        if (!own)
            return false;
        c->twin_of[node - c->tree->nodes] = (size_t)(own - c->twins);
        if (!find_twins(c, node))
            return false;
    }
    return true;
}

static void write_attributes(copy *c, const xml_node *node)
{
    for (const char *key = NULL; (key = xml_next_key(c->tree, node, key)) != NULL;) {
        const char *value = key + strlen(key) + 1;
        bool plain = !word_equal(key, "style") && !word_equal(key, "xmlns") &&
                     !word_equal(key, "d") && !word_equal(key, "points") &&
                     !text_starts(value, "data:");
        bool wanted =
            word_equal(key, "id") || word_equal(key, "class") || (c->by_attribute && plain);
        if (wanted && xml_attribute(c->tree, node, key) == value) { /* the first of its name */
            buffer_printf(&c->text, " %s=\"", key);
            buffer_add_xml(&c->text, value);
            buffer_add_char(&c->text, '"');
        }
    }
}

static void write_gradient(copy *c, size_t number)
{
    buffer_printf(&c->text,
                  "<linearGradient id='gaitpad-%zu' style='color:inherit!important'><stop "
                  "stop-color='currentColor' style='color:inherit!important'/></linearGradient>",
                  number);
}

static void write_twin(copy *c, size_t number)
{
    const char *name = xml_name(c->tree, c->twins[number].node);
    if (word_equal(name, "style")) /* it still counts as a sibling */
        name = "desc";
    buffer_printf(&c->text, "<%s", name);
    write_attributes(c, c->twins[number].node);
    buffer_add_char(&c->text, '>');
    if (c->from_the_end)
        write_gradient(c, number);
    for (size_t child = c->twins[number].first_child; child; child = c->twins[child].next)
        write_twin(c, child);
    if (!c->from_the_end)
        write_gradient(c, number);
    buffer_printf(&c->text, "</%s>", name);
}

static void write_copy(copy *c, const char *css)
{
    buffer_add(&c->text, "<svg xmlns='http://www.w3.org/2000/svg'><style>");
    buffer_add_xml(&c->text, css);
    buffer_add(&c->text, "</style><unseen>");
    write_twin(c, 0);
    buffer_add(&c->text, "</unseen>");
    for (size_t i = 0; i < c->count; i++)
        buffer_printf(&c->text,
                      "<rect x='%zu' y='%zu' width='1' height='1' fill='url(#gaitpad-%zu)'/>",
                      i % PIXELS_IN_A_ROW, i / PIXELS_IN_A_ROW, i);
    buffer_add(&c->text, "</svg>");
}

/* ---- Asking ---- */

static bool paint(const buffer *document, uint32_t *pixels, int rows)
{
    RsvgHandle *svg =
        rsvg_handle_new_from_data((const guint8 *)document->data, document->length, NULL);
    if (!svg)
        return false;
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, PIXELS_IN_A_ROW, rows,
        PIXELS_IN_A_ROW * sizeof *pixels);
    cairo_t *pen = cairo_create(image);
    bool painted =
        rsvg_handle_render_document(svg, pen, &(RsvgRectangle){0, 0, PIXELS_IN_A_ROW, rows}, NULL);
    cairo_destroy(pen);
    cairo_surface_destroy(image);
    g_object_unref(svg);
    return painted;
}

static match_result ask(copy *c, const char *css, size_t rules, uint32_t *colours)
{
    c->twins[c->count++].node = c->tree->nodes;
    if (!find_twins(c, c->tree->nodes) || c->count * rules > LIMIT_MATCHES)
        return MATCH_TOO_MANY;
    size_t rows = c->count / PIXELS_IN_A_ROW + 1;
    uint32_t *pixels = calloc(rows * PIXELS_IN_A_ROW, sizeof *pixels);
    write_copy(c, css);
    bool painted = pixels && !c->text.failed && paint(&c->text, pixels, (int)rows);
    for (size_t i = 0; painted && i < c->tree->count; i++)
        colours[i] = pixels[c->twin_of[i]] & COLOUR_BITS;
    free(pixels);
    return painted ? MATCH_DONE : MATCH_FAILED;
}

static bool has_pseudo_class(const char *css)
{
    while ((css = strchr(css, ':')) != NULL && css[1] == ' ')
        css++;
    return css != NULL;
}

match_result svg_match(const xml_tree *tree, const char *css, size_t rules, uint32_t *colours)
{
    copy c = {tree,
              .by_id = strchr(css, '#') != NULL,
              .by_attribute = strchr(css, '[') != NULL,
              .by_place = strpbrk(css, "+~") || has_pseudo_class(css),
              .from_the_end = text_holds(css, "last-"),
              .twins = calloc(LIMIT_STYLED, sizeof(twin)),
              .twin_of = calloc(tree->count, sizeof(size_t)),
              .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    match_result result = c.twins && c.twin_of ? ask(&c, css, rules, colours) : MATCH_FAILED;
    g_hash_table_destroy(c.known);
    buffer_free(&c.text);
    free(c.twin_of);
    free(c.twins);
    return result;
}
