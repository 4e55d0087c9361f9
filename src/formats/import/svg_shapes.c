#include "formats/import/svg_shapes.h"

#include "base/vec.h"
#include "formats/import/layers.h"
#include "formats/import/polygons.h"
#include "formats/import/svg_path.h"
#include "text/text.h"

#include <limits.h>

/* Paint that is fainter than this does not show. Icons' hidden boxes often have 0.01. */
static const double FAINTEST = 0.05;

const char *svg_attribute(const svg *s, const xml_node *node, const char *key)
{
    return xml_attribute(&s->tree, node, key);
}

bool svg_is(const svg *s, const xml_node *node, const char *name)
{
    return word_equal(xml_name(&s->tree, node), name);
}

bool svg_refuse(const svg *s, const xml_node *node, const char *key, const char *from,
                const char *expected)
{
    return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                       "cannot read the %s of a <%.20s> at \"%.24s\"; expected %s", key,
                       xml_name(&s->tree, node), from, expected);
}

/* The same key twice is a radius, whose percentage is of the viewport's mean side. */
bool svg_read_pair(const svg *s, const xml_node *node, const svg_context *c, const char *x_key,
                   const char *y_key, gp_vec2 *pair)
{
    for (int i = 0; i < 2; i++) {
        const char *key = i ? y_key : x_key, *text = svg_attribute(s, node, key);
        double whole = x_key == y_key ? vec_length(c->viewport) / sqrt(2)
                       : i            ? c->viewport.y
                                      : c->viewport.x;
        if (text && *text && !word_equal(text, "auto") &&
            !svg_length(text, whole, i ? &pair->y : &pair->x))
            return svg_refuse(s, node, key, text, "a length such as 12.5 or 3mm");
    }
    return true;
}

/* ---- Shapes. Each returns false if the element is malformed. ---- */

/* If only one radius is given, it is used for both. */
static bool read_radii(const svg *s, const xml_node *node, const svg_context *c, gp_vec2 *radii)
{
    gp_vec2 r = vec(-1, -1);
    bool read = svg_read_pair(s, node, c, "rx", "ry", &r);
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
    const double no_side = 1e-9 * greater(size.x, size.y); /* only rounding error is left */
    bool rounded = radii.x > 0 && radii.y > 0;
    radii = rounded ? vec(lesser(radii.x, size.x / 2), lesser(radii.y, size.y / 2)) : vec(0, 0);
    for (int i = 0; i < 4; i++) {
        gp_vec2 at = vec(corner.x + CORNERS[i].x * size.x, corner.y + CORNERS[i].y * size.y);
        gp_vec2 in = vec(at.x - EDGES[i].x * radii.x, at.y - EDGES[i].y * radii.y);
        gp_vec2 out = vec(at.x + EDGES[i + 1].x * radii.x, at.y + EDGES[i + 1].y * radii.y);
        if (i == 0)
            pen_move(pen, in);
        else if (vec_distance(pen->at, in) > no_side)
            pen_line(pen, in);
        if (rounded)
            pen_arc(pen, radii, 0, false, true, out);
    }
    pen_end_subpath(pen, true);
}

static bool draw_rect(const svg *s, const xml_node *node, const svg_context *c, svg_pen *pen)
{
    gp_vec2 corner = {0, 0}, size = {0, 0}, radii;
    if (!svg_read_pair(s, node, c, "x", "y", &corner) ||
        !svg_read_pair(s, node, c, "width", "height", &size) || !read_radii(s, node, c, &radii))
        return false;
    draw_rounded_box(pen, corner, size, radii);
    return true;
}

static bool draw_ellipse(const svg *s, const xml_node *node, const svg_context *c, svg_pen *pen)
{
    static const char R[] = "r";
    gp_vec2 centre = {0, 0}, radii = {0, 0};
    if (!svg_read_pair(s, node, c, "cx", "cy", &centre) ||
        !(svg_is(s, node, "circle") ? svg_read_pair(s, node, c, R, R, &radii)
                                    : read_radii(s, node, c, &radii)))
        return false;
    draw_rounded_box(pen, vec_sub(centre, radii), vec_scale(radii, 2), radii);
    return true;
}

static bool draw_line(const svg *s, const xml_node *node, const svg_context *c, svg_pen *pen)
{
    gp_vec2 from = {0, 0}, to = {0, 0};
    if (!svg_read_pair(s, node, c, "x1", "y1", &from) ||
        !svg_read_pair(s, node, c, "x2", "y2", &to))
        return false;
    pen_move(pen, from);
    pen_line(pen, to);
    return true;
}

static bool draw_points(const svg *s, const xml_node *node, const svg_context *c, svg_pen *pen)
{
    const char *at = svg_attribute(s, node, "points");
    (void)c;
    for (bool first = true; at && *(at = svg_skip_separators(at)) && !pen->failed; first = false) {
        const char *start = at;
        double xy[2];
        if (!svg_numbers(&at, xy, 2))
            return svg_refuse(s, node, "points", start, "pairs of finite numbers");
        (first ? pen_move : pen_line)(pen, vec(xy[0], xy[1]));
    }
    pen_end_subpath(pen, svg_is(s, node, "polygon"));
    return true;
}

static bool draw_path(const svg *s, const xml_node *node, const svg_context *c, svg_pen *pen)
{
    (void)c;
    const char *data = svg_attribute(s, node, "d"), *bad = data ? svg_draw_path(pen, data) : NULL;
    return !bad || svg_refuse(s, node, "data", bad, "a path command and all its numbers");
}

typedef struct shape_element {
    const char *name;
    bool (*draw)(const svg *s, const xml_node *node, const svg_context *c, svg_pen *pen);
} shape_element;

static const shape_element SHAPES[] = {{"path", draw_path},      {"rect", draw_rect},
                                       {"circle", draw_ellipse}, {"ellipse", draw_ellipse},
                                       {"line", draw_line},      {"polygon", draw_points},
                                       {"polyline", draw_points}};

static const shape_element *element_of(const svg *s, const xml_node *node)
{
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (svg_is(s, node, SHAPES[i].name))
            return &SHAPES[i];
    return NULL;
}

bool svg_is_shape(const svg *s, const xml_node *node) { return element_of(s, node) != NULL; }

/* ---- Keeping what the pen drew ---- */

/* An exported ground was closed by two corners, level with each other and straight below its ends.
 * If an editor has moved them, it is kept as a solid. */
static void reopen_ground(shape *s)
{
    const gp_vec2 *p = s->outline.points;
    size_t n = s->outline.count;
    const double near = 0.05; /* units; editors round what they save */
    if (n >= 4 && fabs(p[n - 1].x - p[0].x) < near && fabs(p[n - 2].x - p[n - 3].x) < near &&
        fabs(p[n - 1].y - p[n - 2].y) < near && p[n - 1].y < p[0].y) {
        s->outline.count -= 2;
        s->kind = GP_SHAPE_GROUND;
    }
}

/* A path that gaitpad wrote is one shape: an outline, then its holes. */
static bool keep_own_shape(svg *s, const xml_node *node, gp_shape_kind kind, size_t first)
{
    const char *surface = svg_attribute(s, node, "data-surface");
    shape *outer = &s->im->shapes.shapes[first], *end = s->im->shapes.shapes + s->im->shapes.count;
    double number = 0;
    if (surface && text_to_number(surface, &number) && fabs(number) <= INT_MAX)
        outer->surface = (int)number;
    if (kind == GP_SHAPE_GROUND)
        reopen_ground(outer);
    for (shape *hole = outer + 1; hole < end && outer->kind != GP_SHAPE_LINE; hole++)
        if (hole->kind == GP_SHAPE_SOLID && !shape_take_hole(outer, &hole->outline))
            return import_out_of_memory(s->im);
    import_drop_emptied(s->im, first);
    return true;
}

/* A clip's shapes count whatever their paint. */
static svg_pen pen_for(const svg *s, const svg_context *c)
{
    const svg_style *style = &c->style;
    bool fills = c->purpose == SVG_CLIP || c->purpose == SVG_MEASURE ||
                 style->fill.alpha * style->fill_opacity * style->opacity >= FAINTEST;
    bool stroked = style->stroke_width > 0 &&
                   style->stroke.alpha * style->stroke_opacity * style->opacity >= FAINTEST;
    bool bare = c->purpose == SVG_GROUND && s->unpainted;
    return (svg_pen){s->im, c->to_terrain, .fills_open = fills, .fills_closed = fills || bare,
                     .strokes = c->purpose == SVG_MEASURE ||
                                (c->purpose == SVG_GROUND && stroked) || bare};
}

static void count_shape(svg *s, const svg_context *c, const svg_pen *pen, const char *name,
                        bool shows)
{
    s->curved |= pen->curved;
    if (c->purpose != SVG_GROUND)
        return;
    tally_add(shows ? &s->im->found : &s->im->skipped, shows ? name : "unpainted shape", 1);
    if (shows) {
        layer_offer(s->im, c->layer, true);
        s->length += pen->length;
        s->pieces += pen->pieces;
    }
}

bool svg_add_shape(svg *s, const xml_node *node, const svg_context *c)
{
    const shape_element *element = element_of(s, node);
    if (!element)
        return true;
    importer *im = s->im;
    size_t first = im->shapes.count;
    gp_shape_kind kind = GP_SHAPE_SOLID;
    svg_pen pen = pen_for(s, c);
    pen.literal = s->exported && shape_kind_named(svg_attribute(s, node, "data-kind"), &kind);
    if (pen.literal) {
        pen.fills_open = false;
        pen.fills_closed = pen.strokes = true;
    }
    bool drawn = element->draw(s, node, c, &pen);
    pen_end_subpath(&pen, false);
    bool even_odd = c->purpose == SVG_CLIP ? c->style.even_odd_clip : c->style.even_odd_fill;
    drawn = drawn && !pen.failed && (pen.literal || polygons_fill(im, first, !even_odd));
    for (size_t i = 0; drawn && i < pen.lines.count; i++)
        drawn = shape_list_take(&im->shapes, &pen.lines.shapes[i]) || import_out_of_memory(im);
    shape_list_free(&pen.lines);
    for (size_t i = first; c->purpose == SVG_LIGHT_MASK && i < im->shapes.count; i++)
        im->shapes.shapes[i].surface = c->style.fill.lightness < FAINTEST ? CUT_OUT : 0;
    count_shape(s, c, &pen, element->name, im->shapes.count > first);
    return drawn &&
           (!pen.literal || im->shapes.count == first || keep_own_shape(s, node, kind, first));
}
