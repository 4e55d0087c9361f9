#include "formats/import/svg.h"

#include "base/vec.h"
#include "formats/import/layers.h"
#include "formats/import/svg_shapes.h"
#include "formats/limits.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

/* Metres. A drawing is scaled to be at most LONGEST_SIDE long, unless that would make its lines and
 * curves shorter than SHORTEST_MEAN_STROKE on average. */
static const double LONGEST_SIDE = 120, SHORTEST_MEAN_STROKE = 0.05;

/* A <use> of other <use> elements multiplies them, so the total that is copied is limited. */
enum { MOST_COPIED_MEGABYTES = 48, LEAST_BYTES_A_COPY = 64 };

typedef struct named_node {
    const char *id;
    const xml_node *node;
} named_node;

static bool read_view_box(const svg *s, const xml_node *node, gp_box *view)
{
    const char *text = svg_attribute(s, node, "viewBox");
    double n[4];
    if (!text || !svg_numbers(&text, n, 4) || n[2] <= 0 || n[3] <= 0)
        return false;
    *view = (gp_box){{n[0], n[1]}, {n[0] + n[2], n[1] + n[3]}};
    return true;
}

/* As a solid, a backdrop would enclose all the other shapes. */
static void drop_backdrop(const svg *s)
{
    shape_list *list = &s->im->shapes;
    if (!s->has_backdrop || list->count < 2)
        return;
    shape_free(&list->shapes[0]);
    memmove(list->shapes, list->shapes + 1, --list->count * sizeof *list->shapes);
    buffer_add(&s->im->remarks, "; left out the first rect, a backdrop that fills the page");
}

/* ---- Visiting the elements ---- */

static bool visit(svg *s, const xml_node *node, svg_context c, const xml_node *use);

static bool within_limits(svg *s, const xml_node *node, const svg_context *c)
{
    if (c->depth > LIMIT_NESTING)
        return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                           "groups and uses are nested more than the limit of %d deep",
                           LIMIT_NESTING);
    s->copied_bytes += s->use_depth > 0 ? LEAST_BYTES_A_COPY + node->text - node->strings : 0;
    return s->copied_bytes <= (size_t)MOST_COPIED_MEGABYTES << 20 ||
           IMPORT_FAIL(
               s->im, xml_line(s->im->in, s->open_uses[0]->offset),
               "<use> elements copy more than the limit of %d MB; use fewer copies of copies",
               MOST_COPIED_MEGABYTES);
}

static bool visit_children(svg *s, const xml_node *node, const svg_context *c)
{
    for (const xml_node *child = NULL; (child = xml_next_child(&s->tree, node, child)) != NULL;)
        if (!visit(s, child, *c, NULL))
            return false;
    return true;
}

/* A <switch> shows its first child that asks for no extension. */
static bool visit_switch(svg *s, const xml_node *node, const svg_context *c)
{
    for (const xml_node *child = NULL; (child = xml_next_child(&s->tree, node, child)) != NULL;) {
        if (!svg_attribute(s, child, "requiredExtensions") && !svg_is(s, child, "foreignObject"))
            return visit(s, child, *c, NULL);
        if (!within_limits(s, child, c))
            return false;
    }
    return true;
}

/* An inner <svg>, or a <symbol>, to which its <use> may give a size. */
static bool visit_viewport(svg *s, const xml_node *node, svg_context c, const xml_node *use)
{
    gp_vec2 corner = {0, 0}, size = c.viewport;
    if (!svg_read_pair(s, node, &c, "x", "y", &corner) ||
        !svg_read_pair(s, node, &c, "width", "height", &size) ||
        (use && !svg_read_pair(s, use, &c, "width", "height", &size)))
        return false;
    c.to_terrain = affine_chain(c.to_terrain, affine_move(corner));
    c.viewport = size;
    gp_box view;
    if (read_view_box(s, node, &view)) {
        affine fit = svg_fit(view, size, svg_attribute(s, node, "preserveAspectRatio"));
        c.to_terrain = affine_chain(c.to_terrain, fit);
        c.viewport = vec_sub(view.max, view.min);
    }
    return visit_children(s, node, &c);
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const named_node *)a)->id, ((const named_node *)b)->id);
}

static void index_ids(svg *s)
{
    for (const xml_node *node = s->tree.nodes; node < s->tree.nodes + s->tree.count; node++) {
        named_node named = {svg_attribute(s, node, "id"), node};
        buffer_add_bytes(&s->ids, &named, named.id ? sizeof named : 0);
    }
    if (s->ids.data)
        qsort(s->ids.data, s->ids.length / sizeof(named_node), sizeof(named_node), by_id);
}

static const xml_node *find_target(svg *s, const char *link)
{
    if (!s->ids.data)
        index_ids(s);
    if (!link || *link != '#' || !s->ids.data)
        return NULL;
    named_node key = {link + 1, NULL};
    const named_node *found =
        bsearch(&key, s->ids.data, s->ids.length / sizeof key, sizeof key, by_id);
    return found ? found->node : NULL;
}

static bool visit_use(svg *s, const xml_node *node, svg_context c)
{
    const char *link = svg_attribute(s, node, "href");
    const xml_node *target = find_target(s, link);
    gp_vec2 shift = {0, 0};
    tally_add(&s->im->skipped, "use~ of something outside the file", !target);
    if (!target)
        return true;
    for (int i = 0; i < s->use_depth; i++)
        if (s->open_uses[i] == node)
            return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                               "the <use> of %.40s leads back to itself; break the cycle", link);
    if (!svg_read_pair(s, node, &c, "x", "y", &shift))
        return false;
    c.to_terrain = affine_chain(c.to_terrain, affine_move(shift));
    s->open_uses[s->use_depth++] = node;
    bool visited = visit(s, target, c, node);
    s->use_depth--;
    return visited;
}

static const char *layer_name(const svg *s, const xml_node *node)
{
    const char *label = svg_attribute(s, node, "label");
    return label ? label : svg_attribute(s, node, "id");
}

static bool visit_content(svg *s, const xml_node *node, const svg_context *c, const xml_node *use)
{
    if (svg_is_shape(s, node)) {
        if (c->wanted && c->style.of[SVG_VISIBILITY] != SVG_OFF)
            return svg_add_shape(s, node, c);
        tally_add(&s->im->skipped, c->wanted ? "hidden shape" : "shape~ on other layers", 1);
        return true;
    }
    if (svg_is(s, node, "g") || svg_is(s, node, "a") || node == s->tree.nodes)
        return visit_children(s, node, c);
    if (svg_is(s, node, "svg") || (use && svg_is(s, node, "symbol")))
        return visit_viewport(s, node, *c, use);
    if (svg_is(s, node, "switch"))
        return visit_switch(s, node, c);
    if (svg_is(s, node, "use"))
        return visit_use(s, node, *c);
    tally_add(&s->im->skipped, "text", svg_is(s, node, "text") || svg_is(s, node, "flowRoot"));
    tally_add(&s->im->skipped, "image", svg_is(s, node, "image"));
    return true; /* definitions, metadata and the like draw nothing */
}

static bool visit(svg *s, const xml_node *node, svg_context c, const xml_node *use)
{
    c.depth++;
    if (!within_limits(s, node, &c))
        return false;
    bool named = s->im->options.layer && (layer_asked_for(s->im, svg_attribute(s, node, "label")) ||
                                          layer_asked_for(s->im, svg_attribute(s, node, "id")));
    c.wanted |= named;
    c.style = svg_style_of(&s->tree, node, &s->rules, c.style);
    if (named) /* asking for a hidden layer shows it */
        c.style.of[SVG_DISPLAY] = c.style.of[SVG_VISIBILITY] = SVG_ON;
    if (c.wanted && (c.style.of[SVG_DISPLAY] == SVG_OFF || c.style.of[SVG_OPACITY] == SVG_OFF)) {
        tally_add(&s->im->skipped, svg_is(s, node, "g") ? "hidden layer" : "hidden shape", 1);
        return true;
    }
    const char *text = svg_attribute(s, node, "transform");
    affine transform;
    if (!svg_transform(text, &transform))
        return svg_refuse(s, node, "transform", text,
                          "matrix, translate, scale, rotate, skewX or skewY");
    c.to_terrain = affine_chain(c.to_terrain, transform);
    return visit_content(s, node, &c, use);
}

/* ---- The document ---- */

/* The page's size matters only for percentages, and where it stretches the viewBox. */
static svg_context open_page(svg *s)
{
    const xml_node *root = s->tree.nodes;
    const char *width = svg_attribute(s, root, "width"), *height = svg_attribute(s, root, "height");
    svg_context c = {.to_terrain = affine_scale(1, -1), .wanted = !s->im->options.layer};
    gp_vec2 size;
    bool sized = width && height && svg_length(width, 0, &size.x) &&
                 svg_length(height, 0, &size.y) && size.x > 0 && size.y > 0;
    gp_box view = {{0, 0}, sized ? size : vec(300, 150)}; /* a browser's default */
    bool boxed = read_view_box(s, root, &view);
    if (boxed && sized) {
        affine fit = svg_fit(view, size, svg_attribute(s, root, "preserveAspectRatio"));
        c.to_terrain = affine_scale(1, -fit.y.y / fit.x.x);
    }
    c.viewport = vec_sub(view.max, view.min);
    s->page = boxed || sized ? box_of(affine_apply(&c.to_terrain, view.min),
                                      affine_apply(&c.to_terrain, view.max))
                             : box_empty();
    s->im->choices.unit = boxed ? "viewBox unit" : "pixel";
    return c;
}

static bool walk(svg *s)
{
    s->im->found = s->im->skipped = (tally){0};
    s->copied_bytes = s->drawn = s->strokes = 0;
    s->bounds = box_empty();
    return visit(s, s->tree.nodes, open_page(s), NULL);
}

static bool choose_scale(svg *s)
{
    importer *im = s->im;
    const char *own = svg_attribute(s, s->tree.nodes, "data-metres-per-unit");
    double scale = 0;
    if (im->scale > 0)
        return true;
    if (!own || !text_to_number(own, &scale) || scale <= 0) {
        if (!walk(s))
            return false;
        gp_vec2 size = vec_sub(s->bounds.max, s->bounds.min);
        double fitting = LONGEST_SIDE / greater(size.x, size.y);
        double least_for_strokes = SHORTEST_MEAN_STROKE * (double)s->strokes / s->length;
        scale = round_scale(greater(least_for_strokes, fitting));
    }
    im->scale = isnormal(scale) ? scale : 1;
    return true;
}

static bool check_layer(const svg *s)
{
    buffer names = {0};
    if (!s->im->options.layer || s->drawn > 0)
        return true;
    for (const xml_node *node = s->tree.nodes; node < s->tree.nodes + s->tree.count; node++)
        if (svg_is(s, node, "g") && layer_name(s, node))
            list_name(&names, layer_name(s, node));
    failure_set(s->im->why, s->im->in->name, 0, "has no shapes in a layer named \"%.60s\"; %s%s",
                s->im->options.layer, names.length ? "its layers are " : "it has no named layers",
                buffer_text(&names));
    buffer_free(&names);
    return false;
}

bool import_svg(importer *im)
{
    static const point_marker MARKERS[] = {{"<rect", 4}, {"<circle", 16}, {"<ellipse", 16},
                                           {"<path", 2}, {"<poly", 2},    {"<line ", 2},
                                           {NULL, 0}};
    svg s = {.im = im};
    bool read = import_within_limit(im, MARKERS) && xml_parse(im->in, &s.tree, im->why);
    if (read)
        svg_read_style_sheets(&s.tree, &s.rules);
    read = read && choose_scale(&s) && walk(&s) && check_layer(&s);
    if (read && (s.rules.failed || s.ids.failed))
        read = import_out_of_memory(im);
    drop_backdrop(&s);
    xml_free(&s.tree);
    buffer_free(&s.rules);
    buffer_free(&s.ids);
    return read;
}
