#include "editor/reshape.h"

#include "editor/carve.h"

#include <stdlib.h>

static bool splice(scene *s, point_run lost, const polyline *points)
{
    size_t size = terrain_ring_size(scene_terrain(s), lost.id, lost.ring_index);
    size_t wrapped = lost.first + lost.count > size ? lost.first + lost.count - size : 0;
    return !points->failed &&
           scene_splice(s, lost.id, lost.ring_index, lost.first, lost.count - wrapped,
                        points->points, points->count) &&
           scene_splice(s, lost.id, lost.ring_index, 0, wrapped, NULL, 0);
}

/* ---- Caves. Those near the stroke are filled in, and dug again in whatever is then there. ---- */

typedef struct cave_search {
    gp_shape_id id;
    bool *near;
} cave_search;

static bool note_cave(void *context, const terrain_place *start, gp_vec2 end)
{
    (void)end;
    const cave_search *search = context;
    if (start->id == search->id)
        search->near[start->ring_index] = true;
    return true;
}

static bool keep_cave(shape *caves, polyline *line)
{
    ring cave = {line->points, line->count, line->capacity};
    bool kept = !line->failed && shape_take_hole(caves, &cave);
    ring_free(&cave);
    *line = (polyline){0};
    return kept;
}

static bool fill_caves(scene *s, gp_shape_id id, gp_box box, shape *caves)
{
    const gp_terrain *terrain = scene_terrain(s);
    shape_info info;
    if (!terrain_shape_info(terrain, id, &info) || info.hole_count == 0)
        return true;
    cave_search search = {id, calloc(info.hole_count + 1, sizeof(bool))};
    bool done = search.near != NULL;
    if (done)
        terrain_visit_edges(terrain, box, note_cave, &search);
    for (size_t ring_index = info.hole_count; done && ring_index > 0; ring_index--) {
        if (search.near[ring_index]) {
            polyline cave = {0};
            polyline_add_run(&cave, terrain, whole_ring(terrain, id, ring_index), false);
            done = keep_cave(caves, &cave) && scene_remove_hole(s, id, ring_index);
        }
    }
    free(search.near);
    return done;
}

static bool dig_caves(scene *s, gp_shape_id id, const shape *caves, double crumb)
{
    bool done = id != 0;
    for (size_t i = 0; done && i < caves->hole_count; i++) {
        polyline cave = {.points = caves->holes[i].points, .count = caves->holes[i].count};
        done = carve_shape(s, id, &cave, crumb);
    }
    return done;
}

static bool reshape_cave(scene *s, const reshape *plan, shape *caves)
{
    const gp_terrain *terrain = scene_terrain(s);
    point_run lost = plan->lost[0], staying = whole_ring(terrain, lost.id, lost.ring_index);
    staying.first = lost.first + lost.count;
    staying.count -= lost.count;
    polyline cave = {0};
    polyline_add_all(&cave, plan->path.points, plan->path.count);
    polyline_add_run(&cave, terrain, staying, false);
    return keep_cave(caves, &cave) && scene_remove_hole(s, lost.id, lost.ring_index);
}

/* ---- Other shapes in the way ---- */

static bool passes_through(const gp_terrain *terrain, const polyline *path, const shape_info *info,
                           double step)
{
    enum { MOST_STEPS = 1000 };
    for (size_t i = 1; i < path->count; i++) {
        gp_vec2 a = path->points[i - 1], b = path->points[i];
        int steps = (int)clamp(vec_distance(a, b) / step, 1, MOST_STEPS);
        for (int k = 0; k < steps && box_overlaps(box_of(a, b), info->bounds); k++)
            if (terrain_shape_contains(terrain, info->id, vec_mix(a, b, (k + 0.5) / steps)))
                return true;
    }
    return false;
}

static bool stands_on(const gp_terrain *terrain, const shape_info *info, const reshape *plan)
{
    gp_vec2 under =
        vec(mix(info->bounds.min.x, info->bounds.max.x, 0.5), info->bounds.min.y - plan->pixel);
    return terrain_shape_contains(terrain, plan->ends[0].at.id, under) ||
           terrain_shape_contains(terrain, plan->ends[1].at.id, under);
}

/* Everything above the path, left to right, and between its ends. */
static polyline sky_over(const reshape *plan, double top)
{
    polyline sky = {0};
    polyline_add_all(&sky, plan->path.points, plan->path.count);
    top = greater(top, polyline_bounds(&sky).max.y) + 1;
    polyline_add(&sky, vec(polyline_last(&plan->path).x, top));
    polyline_restart(&sky, vec(plan->path.points[0].x, top), 0);
    polyline_untangle(&sky);
    return sky;
}

/* The stroke is to be the surface, so what it passes through loses its top, as does what stood on
 * the old ground. Thin lines, and solids in the air, are left alone. */
static bool clear_shape(scene *s, const reshape *plan, gp_shape_id id, shape *caves)
{
    const gp_terrain *terrain = scene_terrain(s);
    shape_info info;
    bool joined = id == plan->ends[0].at.id || id == plan->ends[1].at.id;
    if ((joined && plan->kind != RESHAPE_SLAB) || !terrain_shape_info(terrain, id, &info) ||
        info.kind == GP_SHAPE_LINE)
        return true;
    gp_box span = box_of(plan->path.points[0], polyline_last(&plan->path));
    bool between = info.bounds.min.x >= span.min.x && info.bounds.max.x <= span.max.x;
    bool on_ground = plan->kind == RESHAPE_GROUND || plan->ends[0].kind == GP_SHAPE_GROUND;
    if (info.kind == GP_SHAPE_GROUND && between && on_ground)
        return fill_caves(s, id, info.bounds, caves) && scene_remove_shape(s, id);
    bool in_the_way =
        joined || (info.kind == GP_SHAPE_GROUND && on_ground) ||
        passes_through(terrain, &plan->path, &info, 2 * plan->pixel) ||
        (info.kind == GP_SHAPE_SOLID && on_ground && between && stands_on(terrain, &info, plan));
    if (!in_the_way)
        return true;
    polyline sky = sky_over(plan, info.bounds.max.y);
    bool done = carve_shape(s, id, &sky, plan->pixel);
    polyline_free(&sky);
    return done;
}

static bool clear_the_way(scene *s, const reshape *plan, gp_box column, shape *caves)
{
    id_list near = shapes_in(scene_terrain(s), column);
    bool done = !near.failed;
    for (size_t i = 0; done && i < near.count; i++)
        done = clear_shape(s, plan, near.ids[i], caves);
    free(near.ids);
    return done;
}

/* ---- Laying the path. Each returns the shape that it is now part of, or 0. ---- */

static point_run staying_of(const gp_terrain *terrain, point_run lost)
{
    size_t size = terrain_ring_size(terrain, lost.id, 0);
    return (point_run){lost.id, 0, lost.first == 0 ? lost.count : 0, size - lost.count};
}

/* The larger of two grounds takes in the smaller, so that the edit is no bigger than it must be. */
static gp_shape_id lay_ground(scene *s, const reshape *plan, shape *caves)
{
    const gp_terrain *terrain = scene_terrain(s);
    point_run staying[2] = {staying_of(terrain, plan->lost[0]), staying_of(terrain, plan->lost[1])};
    int host = staying[0].count >= staying[1].count ? 0 : 1, guest = 1 - host;
    gp_shape_id id = staying[host].id, guest_id = staying[guest].id;
    if (!id)
        return scene_add_shape(s, GP_SHAPE_GROUND, plan->path.points, plan->path.count);

    polyline added = {0};
    if (guest == 1)
        polyline_add_all(&added, plan->path.points, plan->path.count);
    if (guest_id)
        polyline_add_run(&added, terrain, staying[guest], !ground_runs_right(terrain, guest_id));
    if (guest == 0)
        polyline_add_all(&added, plan->path.points, plan->path.count);
    if (!ground_runs_right(terrain, id))
        polyline_reverse(&added);
    bool done = !guest_id || (fill_caves(s, guest_id, terrain_bounds(terrain), caves) &&
                              scene_remove_shape(s, guest_id));
    done = done && splice(s, plan->lost[host], &added);
    polyline_free(&added);
    return done ? id : 0;
}

static gp_shape_id lay_slab(scene *s, const reshape *plan)
{
    polyline slab = {0};
    polyline_add_all(&slab, plan->path.points, plan->path.count);
    polyline_add(&slab, vec(polyline_last(&plan->path).x, plan->floor));
    polyline_add(&slab, vec(plan->path.points[0].x, plan->floor));
    gp_shape_id id = slab.failed ? 0 : scene_add_shape(s, GP_SHAPE_SOLID, slab.points, slab.count);
    polyline_free(&slab);
    return id;
}

static gp_shape_id lay_path(scene *s, const reshape *plan, shape *caves)
{
    gp_shape_id id = plan->lost[0].id;
    if (plan->kind == RESHAPE_RING && plan->lost[0].ring_index > 0)
        return reshape_cave(s, plan, caves) ? id : 0;

    gp_box column = polyline_bounds(&plan->path);
    column.max.y = COORDINATE_LIMIT;
    if (plan->kind == RESHAPE_GROUND)
        column.min.y = -COORDINATE_LIMIT;
    if (!clear_the_way(s, plan, column, caves))
        return 0;
    if (plan->kind == RESHAPE_SLAB)
        return lay_slab(s, plan);
    if (!fill_caves(s, id, column, caves) || !fill_caves(s, plan->lost[1].id, column, caves))
        return 0;
    if (plan->kind == RESHAPE_GROUND)
        return lay_ground(s, plan, caves);
    return splice(s, plan->lost[0], &plan->path) ? id : 0;
}

bool reshape_apply(scene *s, const reshape *plan)
{
    if (plan->kind == RESHAPE_NOTHING)
        return true;
    if (plan->kind == RESHAPE_WALL)
        return scene_add_shape(s, GP_SHAPE_LINE, plan->path.points, plan->path.count) != 0;
    shape caves = {0};
    gp_shape_id id = lay_path(s, plan, &caves);
    bool done = dig_caves(s, id, &caves, plan->pixel);
    shape_free(&caves);
    return done;
}
