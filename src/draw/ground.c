/* Every edge is stroked first and every shape filled afterwards. That hides the edges which lie
 * inside other shapes, so overlapping shapes look like one mass. */
#include "draw/ground.h"

#include "base/array.h"
#include "draw/scatter.h"
#include "terrain/find.h"
#include "terrain/view.h"

#include <stdlib.h>

/* In points. Only the half of an edge's stroke outside its shape shows, so the whole terrain is
 * drawn this much lower, and feet stand on top of the line. */
static const double EDGE_WIDTH = 2;
static const double THIN_LINE_WIDTH = 4;
/* Pebbles are scattered over a grid whose cells are this many points wide, or up to twice that. */
static const double LEAST_PEBBLE_CELL = 52;
static const double CELL_ASPECT = 0.6, PEBBLE_CHANCE = 0.6; /* height to width; of one in a cell */
/* In points: a pebble's radius and half-length, and the ground that must surround it. */
static const double LEAST_PEBBLE = 1.4, LARGEST_PEBBLE = 2.8, LONGEST_PEBBLE = 6, PEBBLE_DEPTH = 13;

/* ---- How much to draw ---- */

/* The more shapes there are in view, the less time each may take. */
typedef struct level_of_detail {
    size_t most_shapes;
    double speck_size; /* points; a smaller shape is drawn as a plain blob */
    double detail;     /* pixels; anything finer is skipped */
    bool hides_seams;
} level_of_detail;

static const level_of_detail LEVELS[] = {{1, 0, 0.75, false},
                                         {250, 0, 0.75, true},
                                         {1000, 6, 0.75, false},
                                         {8000, 24, 1.5, false},
                                         {SIZE_MAX, 24, 6, false}};

static bool count_shape(void *context, const shape_info *info)
{
    (void)info;
    size_t *count = context;
    return ++*count <= LEVELS[COUNT_OF(LEVELS) - 2].most_shapes;
}

static level_of_detail level_for(const gp_terrain *terrain, gp_box seen)
{
    size_t count = 0, level = 0;
    terrain_visit_shapes(terrain, seen, count_shape, &count);
    while (count > LEVELS[level].most_shapes)
        level++;
    return LEVELS[level];
}

/* ---- The outlines in view ---- */

typedef struct outline {
    size_t first, count;
    gp_shape_kind kind;
    bool is_hole;
} outline;

typedef struct tracing {
    picture *picture;
    const view *view;
    const theme *theme;
    level_of_detail level;
    ring points; /* of all the outlines, in the picture */
    outline *outlines;
    size_t outline_count, outline_capacity;
    outline current;
    bool is_speck, failed;
} tracing;

static void finish_ring(void *context)
{
    tracing *t = context;
    t->current.count = t->points.count - t->current.first;
    if (t->current.count == 0)
        return;
    outline *grown =
        array_reserve(t->outlines, &t->outline_capacity, t->outline_count + 1, sizeof *grown);
    t->failed |= !grown;
    if (!grown)
        return;
    t->outlines = grown;
    t->outlines[t->outline_count++] = t->current;
    t->current.first = t->points.count;
    t->current.is_hole = true;
}

static void draw_speck(const tracing *t, gp_box bounds)
{
    gp_box box = box_of(view_point(t->view, bounds.min), view_point(t->view, bounds.max));
    double radius = lesser(box.max.x - box.min.x, box.max.y - box.min.y) / 2;
    gp_box core = box_grown(box, -radius);
    picture_capsule(t->picture, core.min, core.max, radius + 0.7, radius + 0.7,
                    colour_mix(t->theme->ground_edge, t->theme->ground, 0.4));
}

static void begin_shape(void *context, const shape_info *info)
{
    tracing *t = context;
    double size = vec_distance(info->bounds.min, info->bounds.max) * t->view->scale;
    t->current = (outline){.first = t->points.count, .kind = info->kind};
    t->is_speck = info->id == 0 || (info->kind == GP_SHAPE_SOLID && size < t->level.speck_size);
    if (t->is_speck)
        draw_speck(t, info->bounds);
}

static void begin_ring(void *context, bool closed)
{
    (void)closed;
    finish_ring(context);
}

static void add_point(void *context, gp_vec2 place)
{
    tracing *t = context;
    if (!t->is_speck)
        t->failed |= !ring_add(&t->points, vec_add(view_point(t->view, place), vec(0, EDGE_WIDTH)));
}

/* A ground's outline goes down out of sight from both its ends. */
static void add_to_path(picture *p, const tracing *t, outline o)
{
    gp_vec2 first = t->points.points[o.first], last = t->points.points[o.first + o.count - 1];
    bool has_walls = o.kind == GP_SHAPE_GROUND && !o.is_hole;
    double floor = greater(rect_bottom(t->view->area), greater(first.y, last.y)) + 4 * EDGE_WIDTH;
    gp_vec2 start = has_walls ? vec(first.x, floor) : first;
    picture_move(p, start);
    for (size_t i = !has_walls; i < o.count; i++)
        picture_extend(p, t->points.points[o.first + i]);
    if (has_walls)
        picture_extend(p, vec(last.x, floor));
    else if (o.kind != GP_SHAPE_LINE)
        picture_extend(p, start);
}

static void stroke_outlines(picture *p, const tracing *t, bool thin_lines, pen line)
{
    for (size_t i = 0; i < t->outline_count; i++) {
        outline o = t->outlines[i];
        if ((o.kind == GP_SHAPE_LINE) == thin_lines)
            add_to_path(p, t, o);
    }
    picture_stroke(p, line);
}

static void fill_shapes(picture *p, const tracing *t)
{
    for (size_t i = 0; i < t->outline_count; i++) {
        if (t->outlines[i].kind == GP_SHAPE_LINE)
            continue;
        add_to_path(p, t, t->outlines[i]);
        if (i + 1 == t->outline_count || !t->outlines[i + 1].is_hole)
            picture_fill(p, t->theme->ground);
    }
}

static void draw_outlines(picture *p, const tracing *t)
{
    /* Where two shapes just touch, antialiasing would let the edge under them show as a seam. */
    double seam = t->level.hides_seams ? 2 / p->density : 0;
    stroke_outlines(p, t, true, (pen){t->theme->ground_edge, THIN_LINE_WIDTH, 0});
    stroke_outlines(p, t, false, (pen){t->theme->ground_edge, 2 * EDGE_WIDTH + seam, 0});
    fill_shapes(p, t);
    if (seam > 0)
        stroke_outlines(p, t, false, (pen){t->theme->ground, seam, 0});
}

/* ---- Pebbles, which show that the ground moves ---- */

static bool is_buried(const gp_terrain *terrain, gp_vec2 place, double margin)
{
    const gp_vec2 around[] = {{0, 1}, {-1, 0.5}, {1, 0.5}, {-1, -0.5}, {1, -0.5}};
    for (size_t i = 0; i < COUNT_OF(around); i++)
        if (!terrain_shape_containing(terrain, vec_along(place, around[i], margin)))
            return false;
    return true;
}

static void draw_pebbles(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                         double stride)
{
    double side = exp2(ceil(log2(LEAST_PEBBLE_CELL / v->scale)));
    double repeat = stride * v->scale >= 4 ? ceil(stride / side) : 0; /* columns in a stride */
    gp_vec2 cell = vec(repeat > 0 ? stride / repeat : side, side * CELL_ASPECT);
    gp_box seen = box_grown(view_box(v), side);
    gp_vec2 corner = vec(floor(seen.min.x / cell.x), floor(seen.min.y / cell.y));
    int columns = (int)((seen.max.x - seen.min.x) / cell.x) + 1;
    int rows = (int)((seen.max.y - seen.min.y) / cell.y) + 1;
    for (int i = 0; i < columns * rows; i++) {
        div_t at = div(i, columns);
        double column = corner.x + at.rem, row = corner.y + at.quot;
        double pattern_column = repeat > 0 ? column - repeat * floor(column / repeat) : column;
        if (scatter(pattern_column, row, 0) > PEBBLE_CHANCE)
            continue;
        gp_vec2 place = vec((column + 0.1 + 0.8 * scatter(pattern_column, row, 1)) * cell.x,
                            (row + 0.1 + 0.8 * scatter(pattern_column, row, 2)) * cell.y);
        double radius = mix(LEAST_PEBBLE, LARGEST_PEBBLE, scatter(pattern_column, row, 3)),
               half = LONGEST_PEBBLE * square(scatter(pattern_column, row, 4));
        if (!is_buried(terrain, place, PEBBLE_DEPTH / v->scale))
            continue;
        gp_vec2 point = view_point(v, place);
        picture_capsule(p, vec(point.x - half, point.y), vec(point.x + half, point.y), radius,
                        radius, t->ground_mark);
    }
}

void draw_terrain(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  double stride)
{
    gp_box seen = box_grown(view_box(v), 4 * EDGE_WIDTH / v->scale);
    tracing traced = {.picture = p, .view = v, .theme = t, .level = level_for(terrain, seen)};
    terrain_pen tracer = {&traced, begin_shape, begin_ring, add_point, finish_ring};
    picture_group(p, "terrain");
    terrain_trace_view(terrain, seen, traced.level.detail / p->density / v->scale, &tracer);
    p->failed |= traced.failed;
    if (!p->failed)
        draw_outlines(p, &traced);
    picture_group(p, "pebbles");
    draw_pebbles(p, v, t, terrain, stride);
    picture_end_group(p);
    picture_end_group(p);
    ring_free(&traced.points);
    free(traced.outlines);
}
