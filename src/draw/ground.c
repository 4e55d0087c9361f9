/* Every edge is stroked first and every shape filled afterwards. That hides the edges which lie
 * inside other shapes, so overlapping shapes look like one mass. */
#include "draw/ground.h"

#include "draw/movers.h"
#include "draw/scatter.h"
#include "terrain/find.h"
#include "terrain/terrain.h"
#include "terrain/view.h"

#include <stdlib.h>

/* In points. Only the half of an edge's stroke outside its shape shows, so the whole terrain is
 * drawn this much lower, and feet stand on top of the line. */
static const double EDGE_WIDTH = 2;
static const double THIN_LINE_WIDTH = 4, ONE_WAY_DASH = 7;
/* A shape that moves is this much of the way to the colour of its edge. */
static const double MOVER_SHADE = 0.22;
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

static void draw_speck(picture *p, const view *v, const theme *t, gp_box bounds)
{
    const double GROWTH = 0.7 /* points, in place of an edge */, GROUND_SHARE = 0.4;
    gp_box box = box_of(view_point(v, bounds.min), view_point(v, bounds.max));
    double radius = lesser(box.max.x - box.min.x, box.max.y - box.min.y) / 2;
    gp_box core = box_grown(box, -radius);
    picture_capsule(p, core.min, core.max, radius + GROWTH, radius + GROWTH,
                    colour_mix(t->ground_edge, t->ground, GROUND_SHARE));
}

/* A ground's outline goes down out of sight from both its ends. */
static void add_to_path(picture *p, const view *v, const traced_view *traced, traced_ring r)
{
    const gp_vec2 *points = traced->points.points + r.first;
    gp_vec2 first = points[0], last = points[r.count - 1];
    bool has_walls = r.kind == GP_SHAPE_GROUND && !r.is_hole;
    double floor = greater(rect_bottom(v->area), greater(first.y, last.y)) + 4 * EDGE_WIDTH;
    picture_move(p, has_walls ? vec(first.x, floor) : first);
    for (size_t i = !has_walls; i < r.count; i++)
        picture_extend(p, points[i]);
    if (r.kind != GP_SHAPE_LINE)
        picture_extend(p, has_walls ? vec(last.x, floor) : first);
}

static void stroke_rings(picture *p, const view *v, const traced_view *traced, bool thin, pen line)
{
    for (size_t i = 0; i < traced->ring_count; i++)
        if ((traced->rings[i].kind == GP_SHAPE_LINE) == thin &&
            traced->rings[i].one_way == (line.dash > 0))
            add_to_path(p, v, traced, traced->rings[i]);
    picture_stroke(p, line);
}

static void fill_shapes(picture *p, const view *v, const traced_view *traced, const theme *t)
{
    for (size_t i = 0; i < traced->ring_count; i++) {
        if (traced->rings[i].kind == GP_SHAPE_LINE)
            continue;
        add_to_path(p, v, traced, traced->rings[i]);
        if (i + 1 == traced->ring_count || !traced->rings[i + 1].is_hole)
            picture_fill(
                p, colour_mix(t->ground, t->ground_edge, MOVER_SHADE * traced->rings[i].moves));
    }
}

static void draw_shapes(picture *p, const view *v, const theme *t, const gp_terrain *terrain)
{
    gp_box seen = box_grown(view_box(v), 4 * EDGE_WIDTH / v->scale);
    level_of_detail level = level_for(terrain, seen);
    traced_view traced = terrain_trace_view(terrain, seen, level.detail / p->density / v->scale,
                                            level.speck_size / v->scale);
    p->failed |= traced.points.failed;
    if (p->failed)
        traced.ring_count = 0;
    gp_vec2 *points = traced.points.points;
    for (size_t i = 0; i < traced.points.count; i++)
        points[i] = vec_add(view_point(v, points[i]), vec(0, EDGE_WIDTH));

    for (size_t i = 0; i < traced.speck_count; i++)
        draw_speck(p, v, t, traced.specks[i]);
    /* Where two shapes just touch, antialiasing would let the edge under them show as a seam. */
    double seam = level.hides_seams ? 2 / p->density : 0;
    stroke_rings(p, v, &traced, true, (pen){t->ground_edge, THIN_LINE_WIDTH, 0});
    stroke_rings(p, v, &traced, true, (pen){t->ground_edge, THIN_LINE_WIDTH, ONE_WAY_DASH});
    stroke_rings(p, v, &traced, false, (pen){t->ground_edge, 2 * EDGE_WIDTH + seam, 0});
    fill_shapes(p, v, &traced, t);
    if (seam > 0)
        stroke_rings(p, v, &traced, false, (pen){t->ground, seam, 0});
    traced_view_free(&traced);
}

/* ---- Pebbles, which show that the ground moves ---- */

static bool is_buried(const gp_terrain *terrain, gp_vec2 place, double margin)
{
    const gp_vec2 around[] = {{0, 1}, {-1, 0.5}, {1, 0.5}, {-1, -0.5}, {1, -0.5}};
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        gp_shape_id id = terrain_shape_containing(terrain, vec_along(place, around[i], margin));
        shape_info info;
        if (!terrain_shape_info(terrain, id, &info) || motion_is_set(&info.motion))
            return false;
    }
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
    picture_group(p, "terrain");
    draw_shapes(p, v, t, terrain);
    draw_mover_marks(p, v, t, terrain);
    if (t->ground_mark.a > 0) {
        picture_group(p, "pebbles");
        draw_pebbles(p, v, t, terrain, stride);
        picture_end_group(p);
    }
    picture_end_group(p);
}
