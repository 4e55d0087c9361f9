/* SVG drawings. A unit is the viewBox's. Curves are flattened to a tolerance in metres, so without
 * a given scale the document is walked twice: once to measure it, and once to keep its shapes. */
#include "formats/svg.h"

#include "core/vec.h"
#include "formats/limits.h"
#include "formats/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A drawing is scaled to be at most this long, unless that would crowd its strokes. Metres. */
static const double LONGEST_SIDE = 120, SHORTEST_MEAN_STROKE = 0.05;

/* Uses of uses multiply, so what they copy is rationed, in bytes of the file. */
enum { MOST_COPIED_MEGABYTES = 48, LEAST_BYTES_A_COPY = 64 };

typedef struct named_node {
    const char *id;
    const xml_node *node;
} named_node;

typedef struct svg {
    import *im;
    xml_tree tree;
    buffer rules, ids; /* ids holds named_nodes, sorted */
    gp_box page;       /* in the terrain's coordinates; empty if the file gives no size */
    const xml_node *using[LIMIT_NESTING];
    int use_depth;
    size_t copied_bytes, drawn, strokes;
    bool has_backdrop; /* the first shape is a rectangle that covers the page */
    gp_box bounds;
    double length;
} svg;

/* What an element passes down to its children. */
typedef struct context {
    affine to_terrain;
    gp_vec2 viewport;
    svg_style style;
    int depth;
    bool wanted; /* no --layer was given, or this lies in it */
} context;

static const char *attribute(const svg *s, const xml_node *node, const char *key)
{
    return xml_attribute(&s->tree, node, key);
}

static bool is(const svg *s, const xml_node *node, const char *name)
{
    return text_same(xml_name(&s->tree, node), name);
}

static bool refuse(const svg *s, const xml_node *node, const char *key, const char *from,
                   const char *expected)
{
    return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                       "cannot read the %s of a <%.20s> at \"%.24s\"; expected %s", key,
                       xml_name(&s->tree, node), from, expected);
}

/* Reads a horizontal and a vertical length. One that is absent keeps its value. */
static bool read_pair(const svg *s, const xml_node *node, const context *c, const char *x_key,
                      const char *y_key, gp_vec2 *pair)
{
    for (int i = 0; i < 2; i++) {
        const char *key = i ? y_key : x_key, *text = attribute(s, node, key);
        double whole = x_key == y_key ? vec_length(c->viewport) / sqrt(2)
                       : i            ? c->viewport.y
                                      : c->viewport.x;
        if (text && *text && !text_same(text, "auto") &&
            !svg_length(text, whole, i ? &pair->y : &pair->x))
            return refuse(s, node, key, text, "a length such as 12.5 or 3mm");
    }
    return true;
}

static bool read_view_box(const svg *s, const xml_node *node, gp_box *view)
{
    const char *text = attribute(s, node, "viewBox");
    double n[4];
    if (!text || !svg_numbers(&text, n, 4) || n[2] <= 0 || n[3] <= 0)
        return false;
    *view = (gp_box){{n[0], n[1]}, {n[0] + n[2], n[1] + n[3]}};
    return true;
}

/* ---- Shapes. Each returns false if the element is malformed. ---- */

/* Either radius stands in for the other. */
static bool read_radii(const svg *s, const xml_node *node, const context *c, gp_vec2 *radii)
{
    gp_vec2 r = vec(-1, -1);
    bool read = read_pair(s, node, c, "rx", "ry", &r);
    *radii = vec(greater(r.x < 0 ? r.y : r.x, 0), greater(r.y < 0 ? r.x : r.y, 0));
    return read;
}

/* Rectangles, circles and ellipses are all boxes with more or less rounded corners. */
static void draw_rounded_box(svg_pen *pen, gp_vec2 corner, gp_vec2 size, gp_vec2 radii)
{
    static const gp_vec2 CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const gp_vec2 EDGES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (size.x <= 0 || size.y <= 0)
        return;
    bool rounded = radii.x > 0 && radii.y > 0;
    radii = rounded ? vec(lesser(radii.x, size.x / 2), lesser(radii.y, size.y / 2)) : vec(0, 0);
    for (int i = 0; i < 4; i++) {
        gp_vec2 at = vec(corner.x + CORNERS[i].x * size.x, corner.y + CORNERS[i].y * size.y);
        gp_vec2 in = vec(at.x - EDGES[i].x * radii.x, at.y - EDGES[i].y * radii.y);
        gp_vec2 out = vec(at.x + EDGES[i + 1].x * radii.x, at.y + EDGES[i + 1].y * radii.y);
        if (i == 0)
            pen_move(pen, in);
        else if (vec_distance(pen->at, in) > 1e-9 * vec_length(size))
            pen_line(pen, in);
        if (rounded)
            pen_arc(pen, radii, 0, false, true, out);
    }
    pen_end_subpath(pen, true);
}

static bool draw_rect(const svg *s, const xml_node *node, const context *c, svg_pen *pen)
{
    gp_vec2 corner = {0, 0}, size = {0, 0}, radii;
    if (!read_pair(s, node, c, "x", "y", &corner) ||
        !read_pair(s, node, c, "width", "height", &size) || !read_radii(s, node, c, &radii))
        return false;
    draw_rounded_box(pen, corner, size, radii);
    return true;
}

static bool draw_ellipse(const svg *s, const xml_node *node, const context *c, svg_pen *pen)
{
    static const char R[] = "r";
    gp_vec2 centre = {0, 0}, radii = {0, 0};
    if (!read_pair(s, node, c, "cx", "cy", &centre) ||
        !(is(s, node, "circle") ? read_pair(s, node, c, R, R, &radii)
                                : read_radii(s, node, c, &radii)))
        return false;
    draw_rounded_box(pen, vec_sub(centre, radii), vec_scale(radii, 2), radii);
    return true;
}

static bool draw_line(const svg *s, const xml_node *node, const context *c, svg_pen *pen)
{
    gp_vec2 from = {0, 0}, to = {0, 0};
    if (!read_pair(s, node, c, "x1", "y1", &from) || !read_pair(s, node, c, "x2", "y2", &to))
        return false;
    pen_move(pen, from);
    pen_line(pen, to);
    return true;
}

static bool draw_points(const svg *s, const xml_node *node, const context *c, svg_pen *pen)
{
    const char *at = attribute(s, node, "points");
    pen->fills = c->style.of[SVG_FILL] == SVG_ON || is(s, node, "polygon");
    for (bool first = true; at && *(at = svg_skip_separators(at)) && !pen->failed; first = false) {
        const char *start = at;
        double xy[2];
        if (!svg_numbers(&at, xy, 2))
            return refuse(s, node, "points", start, "pairs of finite numbers");
        (first ? pen_move : pen_line)(pen, vec(xy[0], xy[1]));
    }
    return true;
}

static bool draw_path(const svg *s, const xml_node *node, const context *c, svg_pen *pen)
{
    /* SVG fills by default, but one who gives only a stroke means a line. */
    svg_switch fill = c->style.of[SVG_FILL];
    pen->fills = fill == SVG_ON || (fill == SVG_UNSET && c->style.of[SVG_STROKE] != SVG_ON);
    const char *data = attribute(s, node, "d"), *bad = data ? svg_draw_path(pen, data) : NULL;
    return !bad || refuse(s, node, "data", bad, "a path command and all its numbers");
}

typedef struct shape_element {
    const char *name;
    bool (*draw)(const svg *s, const xml_node *node, const context *c, svg_pen *pen);
} shape_element;

static const shape_element SHAPES[] = {{"path", draw_path},      {"rect", draw_rect},
                                       {"circle", draw_ellipse}, {"ellipse", draw_ellipse},
                                       {"line", draw_line},      {"polygon", draw_points},
                                       {"polyline", draw_points}};

/* ---- Keeping what the pen drew ---- */

/* An exported ground was closed by two corners, level with each other and straight below its ends.
 * If an editor has moved them, it stays the solid that is seen. */
static void reopen_ground(shape *s)
{
    const gp_vec2 *p = s->outline.points;
    size_t n = s->outline.count;
    const double near = 1e-3; /* units */
    if (n >= 4 && fabs(p[n - 1].x - p[0].x) < near && fabs(p[n - 2].x - p[n - 3].x) < near &&
        fabs(p[n - 1].y - p[n - 2].y) < near && p[n - 1].y < p[0].y) {
        s->outline.count -= 2;
        s->kind = GP_SHAPE_GROUND;
    }
}

/* A path that gaitpad wrote is one shape: an outline, then its holes. */
static bool keep_own_shape(svg *s, const xml_node *node, gp_shape_kind kind, shape_list *rings)
{
    const char *surface = attribute(s, node, "data-surface");
    shape *outer = &rings->shapes[0];
    double number = 0;
    if (surface && text_to_number(surface, &number) && fabs(number) <= INT_MAX)
        outer->surface = (int)number;
    if (kind == GP_SHAPE_GROUND)
        reopen_ground(outer);
    for (size_t i = 1; i < rings->count && outer->kind != GP_SHAPE_LINE; i++)
        if (rings->shapes[i].kind == GP_SHAPE_SOLID &&
            !shape_take_hole(outer, &rings->shapes[i].outline))
            return import_out_of_memory(s->im);
    return shape_list_take(&s->im->shapes, outer) || import_out_of_memory(s->im);
}

static bool covers_page(const svg *s, gp_box bounds)
{
    gp_box most = box_grown(s->page, -0.001 * vec_distance(s->page.min, s->page.max));
    return !box_is_empty(s->page) && bounds.min.x <= most.min.x && bounds.min.y <= most.min.y &&
           bounds.max.x >= most.max.x && bounds.max.y >= most.max.y;
}

static bool visit_shape(svg *s, const xml_node *node, const context *c,
                        const shape_element *element)
{
    import *im = s->im;
    gp_shape_kind kind = GP_SHAPE_SOLID;
    svg_pen pen = {im, c->to_terrain, .bounds = box_empty(), .strokes = s->strokes};
    pen.literal = shape_kind_named(attribute(s, node, "data-kind"), &kind) &&
                  attribute(s, s->tree.nodes, "data-metres-per-unit");
    bool drawn = element->draw(s, node, c, &pen);
    pen_end_subpath(&pen, false);
    drawn = drawn && !pen.failed;
    if (s->drawn++ == 0)
        s->has_backdrop = element->draw == draw_rect && covers_page(s, pen.bounds);
    s->bounds = box_union(s->bounds, pen.bounds);
    s->length += pen.length;
    s->strokes = pen.strokes;
    tally_add(&im->found, element->name, pen.shapes.count > 0);
    if (drawn && pen.shapes.count > 0)
        drawn = pen.literal ? keep_own_shape(s, node, kind, &pen.shapes)
                            : import_nested(im, &pen.shapes);
    shape_list_free(&pen.shapes);
    return drawn;
}

/* A backdrop would bury everything in front of it. */
static void drop_backdrop(const svg *s)
{
    shape_list *list = &s->im->shapes;
    if (!s->has_backdrop || list->count < 2)
        return;
    shape_free(&list->shapes[0]);
    memmove(list->shapes, list->shapes + 1, --list->count * sizeof *list->shapes);
    buffer_add(&s->im->remarks, "; left out the first rect, a backdrop that fills the page");
}

/* ---- The walk ---- */

static bool visit(svg *s, const xml_node *node, context c, const xml_node *use);

static bool visit_children(svg *s, const xml_node *node, const context *c)
{
    for (const xml_node *child = NULL; (child = xml_next_child(&s->tree, node, child)) != NULL;)
        if (!visit(s, child, *c, NULL))
            return false;
    return true;
}

/* A <switch> shows its first child that asks for no extension. */
static bool visit_switch(svg *s, const xml_node *node, const context *c)
{
    for (const xml_node *child = NULL; (child = xml_next_child(&s->tree, node, child)) != NULL;)
        if (!attribute(s, child, "requiredExtensions") && !is(s, child, "foreignObject"))
            return visit(s, child, *c, NULL);
    return true;
}

/* An inner <svg>, or a <symbol>, to which its <use> may give a size. */
static bool visit_viewport(svg *s, const xml_node *node, context c, const xml_node *use)
{
    gp_vec2 corner = {0, 0}, size = c.viewport;
    if (!read_pair(s, node, &c, "x", "y", &corner) ||
        !read_pair(s, node, &c, "width", "height", &size) ||
        (use && !read_pair(s, use, &c, "width", "height", &size)))
        return false;
    c.to_terrain = affine_chain(c.to_terrain, affine_move(corner));
    c.viewport = size;
    gp_box view;
    if (read_view_box(s, node, &view)) {
        affine fit = svg_fit(view, size, attribute(s, node, "preserveAspectRatio"));
        c.to_terrain = affine_chain(c.to_terrain, fit);
        c.viewport = vec_sub(view.max, view.min);
    }
    return visit_children(s, node, &c);
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const named_node *)a)->id, ((const named_node *)b)->id);
}

static const xml_node *find_target(svg *s, const char *link)
{
    for (size_t i = s->ids.data ? s->tree.count : 0; i < s->tree.count; i++) {
        named_node named = {attribute(s, &s->tree.nodes[i], "id"), &s->tree.nodes[i]};
        buffer_add_bytes(&s->ids, &named, named.id ? sizeof named : 0);
        if (i + 1 == s->tree.count && s->ids.data)
            qsort(s->ids.data, s->ids.length / sizeof named, sizeof named, by_id);
    }
    if (!link || *link != '#' || !s->ids.data)
        return NULL;
    named_node key = {link + 1, NULL};
    const named_node *found =
        bsearch(&key, s->ids.data, s->ids.length / sizeof key, sizeof key, by_id);
    return found ? found->node : NULL;
}

static bool visit_use(svg *s, const xml_node *node, context c)
{
    const char *link = attribute(s, node, "href");
    const xml_node *target = find_target(s, link);
    gp_vec2 shift = {0, 0};
    tally_add(&s->im->skipped, "use~ of something outside the file", !target);
    if (!target)
        return true;
    for (int i = 0; i < s->use_depth; i++)
        if (s->using[i] == node)
            return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                               "the <use> of %.40s leads back to itself; break the cycle", link);
    if (!read_pair(s, node, &c, "x", "y", &shift))
        return false;
    c.to_terrain = affine_chain(c.to_terrain, affine_move(shift));
    s->using[s->use_depth++] = node;
    bool visited = visit(s, target, c, node);
    s->use_depth--;
    return visited;
}

static bool within_limits(svg *s, const xml_node *node, const context *c)
{
    if (c->depth > LIMIT_NESTING)
        return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                           "groups and uses are nested more than the limit of %d deep",
                           LIMIT_NESTING);
    s->copied_bytes += s->use_depth > 0 ? LEAST_BYTES_A_COPY + node->text - node->strings : 0;
    return s->copied_bytes <= (size_t)MOST_COPIED_MEGABYTES << 20 ||
           IMPORT_FAIL(
               s->im, xml_line(s->im->in, s->using[0] -> offset),
               "<use> elements copy more than the limit of %d MB; use fewer copies of copies",
               MOST_COPIED_MEGABYTES);
}

static const char *layer_name(const svg *s, const xml_node *node)
{
    const char *label = attribute(s, node, "label");
    return label ? label : attribute(s, node, "id");
}

static bool visit_content(svg *s, const xml_node *node, const context *c, const xml_node *use)
{
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        if (!is(s, node, SHAPES[i].name))
            continue;
        if (c->wanted && c->style.of[SVG_VISIBILITY] != SVG_OFF)
            return visit_shape(s, node, c, &SHAPES[i]);
        tally_add(&s->im->skipped, c->wanted ? "hidden shape" : "shape~ on other layers", 1);
        return true;
    }
    if (is(s, node, "g") || is(s, node, "a") || node == s->tree.nodes)
        return visit_children(s, node, c);
    if (is(s, node, "svg") || (use && is(s, node, "symbol")))
        return visit_viewport(s, node, *c, use);
    if (is(s, node, "switch"))
        return visit_switch(s, node, c);
    if (is(s, node, "use"))
        return visit_use(s, node, *c);
    tally_add(&s->im->skipped, "text", is(s, node, "text") || is(s, node, "flowRoot"));
    tally_add(&s->im->skipped, "image", is(s, node, "image"));
    return true; /* definitions, metadata and the like draw nothing */
}

static bool visit(svg *s, const xml_node *node, context c, const xml_node *use)
{
    c.depth++;
    if (!within_limits(s, node, &c))
        return false;
    bool named = s->im->options.layer && (import_layer_wanted(s->im, attribute(s, node, "label")) ||
                                          import_layer_wanted(s->im, attribute(s, node, "id")));
    c.wanted |= named;
    c.style = svg_style_of(&s->tree, node, &s->rules, c.style);
    if (named) /* asking for a hidden layer shows it */
        c.style.of[SVG_DISPLAY] = c.style.of[SVG_VISIBILITY] = SVG_ON;
    if (c.wanted && (c.style.of[SVG_DISPLAY] == SVG_OFF || c.style.of[SVG_OPACITY] == SVG_OFF)) {
        tally_add(&s->im->skipped, is(s, node, "g") ? "hidden layer" : "hidden shape", 1);
        return true;
    }
    const char *text = attribute(s, node, "transform");
    affine transform;
    if (!svg_transform(text, &transform))
        return refuse(s, node, "transform", text,
                      "matrix, translate, scale, rotate, skewX or skewY");
    c.to_terrain = affine_chain(c.to_terrain, transform);
    return visit_content(s, node, &c, use);
}

/* ---- The document ---- */

/* The page's size matters only for percentages, and where it stretches the viewBox. */
static context open_page(svg *s)
{
    const xml_node *root = s->tree.nodes;
    const char *width = attribute(s, root, "width"), *height = attribute(s, root, "height");
    context c = {.to_terrain = affine_scale(1, -1), .wanted = !s->im->options.layer};
    gp_vec2 size;
    bool sized = width && height && svg_length(width, 0, &size.x) &&
                 svg_length(height, 0, &size.y) && size.x > 0 && size.y > 0;
    gp_box view = {{0, 0}, sized ? size : vec(300, 150)}; /* a browser's default */
    bool boxed = read_view_box(s, root, &view);
    if (boxed && sized) {
        affine fit = svg_fit(view, size, attribute(s, root, "preserveAspectRatio"));
        c.to_terrain = affine_scale(1, -fit.y.y / fit.x.x);
    }
    c.viewport = vec_sub(view.max, view.min);
    s->page = boxed || sized ? box_of(affine_apply(&c.to_terrain, view.min),
                                      affine_apply(&c.to_terrain, view.max))
                             : box_empty();
    s->im->unit = boxed ? "viewBox unit" : "pixel";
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
    import *im = s->im;
    const char *own = attribute(s, s->tree.nodes, "data-metres-per-unit");
    double scale = 0;
    if (im->scale > 0)
        return true;
    if (!own || !text_to_number(own, &scale) || scale <= 0) {
        if (!walk(s))
            return false;
        gp_vec2 size = vec_sub(s->bounds.max, s->bounds.min);
        double fitting = LONGEST_SIDE / greater(size.x, size.y);
        double uncrowded = SHORTEST_MEAN_STROKE * (double)s->strokes / s->length;
        scale = round_scale(greater(uncrowded, fitting));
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
        if (is(s, node, "g") && layer_name(s, node))
            list_layer_name(&names, layer_name(s, node));
    failure_set(s->im->why, s->im->in->name, 0, "has no shapes in a layer named \"%.60s\"; %s%s",
                s->im->options.layer, names.length ? "its layers are " : "it has no named layers",
                buffer_text(&names));
    buffer_free(&names);
    return false;
}

bool import_svg(import *im)
{
    static const clue CLUES[] = {{"<rect", 4}, {"<circle", 16}, {"<ellipse", 16}, {"<path", 2},
                                 {"<poly", 2}, {"<line ", 2},   {NULL, 0}};
    svg s = {.im = im};
    bool read = import_within_limit(im, CLUES) && xml_parse(im->in, &s.tree, im->why);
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
