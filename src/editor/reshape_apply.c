#include "editor/reshape_apply.h"

#include "editor/carve.h"
#include "scene/edit_terrain.h"

#include <stdlib.h>

/* Replaces a run that may wrap past the end of its ring. */
static bool splice(scene *s, point_run replaced, const polyline *points)
{
    size_t size = terrain_ring_size(scene_terrain(s), replaced.id, replaced.ring_index);
    size_t wrapped =
        replaced.first + replaced.count > size ? replaced.first + replaced.count - size : 0;
    return !points->failed &&
           scene_splice(s, replaced.id, replaced.ring_index, replaced.first,
                        replaced.count - wrapped, points->points, points->count) &&
           scene_splice(s, replaced.id, replaced.ring_index, 0, wrapped, NULL, 0);
}

/* ---- Caves near the stroke are removed, and carved again once the ground has changed ---- */

typedef struct cave_search {
    gp_shape_id id;
    bool *near;
} cave_search;

static bool mark_cave(void *context, const terrain_place *start, gp_vec2 end)
{
    (void)end;
    const cave_search *search = context;
    if (start->id == search->id)
        search->near[start->ring_index] = true;
    return true;
}

/* Moves the holes that have an edge in the box from the shape to `caves`. */
static bool set_caves_aside(scene *s, gp_shape_id id, gp_box box, shape *caves)
{
    const gp_terrain *terrain = scene_terrain(s);
    shape_info info;
    if (!terrain_shape_info(terrain, id, &info) || info.hole_count == 0)
        return true;
    cave_search search = {id, calloc(info.hole_count + 1, sizeof(bool))};
    bool done = search.near != NULL;
    if (done)
        terrain_visit_edges(terrain, box, mark_cave, &search);
    for (size_t ring_index = info.hole_count; done && ring_index > 0; ring_index--) {
        if (search.near[ring_index]) {
            polyline cave = {0};
            polyline_add_run(&cave, terrain, whole_ring(terrain, id, ring_index), false);
            done = shape_take_hole(caves, &cave) && scene_remove_hole(s, id, ring_index);
        }
    }
    free(search.near);
    return done;
}

static bool reshape_cave(scene *s, const reshape *plan, shape *caves)
{
    const gp_terrain *terrain = scene_terrain(s);
    point_run replaced = plan->replaced[0],
              staying = whole_ring(terrain, replaced.id, replaced.ring_index);
    staying.first = replaced.first + replaced.count;
    staying.count -= replaced.count;
    polyline cave = polyline_of(plan->path.points, plan->path.count);
    polyline_add_run(&cave, terrain, staying, false);
    return shape_take_hole(caves, &cave) && scene_remove_hole(s, replaced.id, replaced.ring_index);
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
static polyline region_above(const reshape *plan, double top)
{
    polyline region = polyline_of(plan->path.points, plan->path.count);
    top = greater(top, polyline_bounds(&region).max.y) + 1;
    polyline_add(&region, vec(polyline_last(&plan->path).x, top));
    polyline_replace_start(&region, vec(plan->path.points[0].x, top), 0);
    polyline_remove_loops(&region);
    return region;
}

/* The stroke becomes the surface. So a shape that it passes through, or that stood on the old
 * ground, is cut off above it. Thin lines, and solids in the air, are left alone. */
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
        return set_caves_aside(s, id, info.bounds, caves) && scene_remove_shape(s, id);
    bool in_the_way =
        joined || (info.kind == GP_SHAPE_GROUND && on_ground) ||
        passes_through(terrain, &plan->path, &info, 2 * plan->pixel) ||
        (info.kind == GP_SHAPE_SOLID && on_ground && between && stands_on(terrain, &info, plan));
    if (!in_the_way)
        return true;
    polyline region = region_above(plan, info.bounds.max.y);
    bool done = carve_shape(s, id, &region, plan->pixel);
    polyline_free(&region);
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

/* ---- Adding the path. Each returns the shape that it becomes part of, or 0. ---- */

static point_run points_staying(const gp_terrain *terrain, point_run replaced)
{
    size_t size = terrain_ring_size(terrain, replaced.id, 0);
    return (point_run){replaced.id, 0, replaced.first == 0 ? replaced.count : 0,
                       size - replaced.count};
}

/* The smaller of two grounds is merged into the larger, to keep the edit small. */
static gp_shape_id apply_ground(scene *s, const reshape *plan, shape *caves)
{
    const gp_terrain *terrain = scene_terrain(s);
    point_run staying[2] = {points_staying(terrain, plan->replaced[0]),
                            points_staying(terrain, plan->replaced[1])};
    int kept = staying[0].count >= staying[1].count ? 0 : 1, merged = 1 - kept;
    gp_shape_id id = staying[kept].id, merged_id = staying[merged].id;
    if (!id)
        return scene_add_shape(s, GP_SHAPE_GROUND, plan->path.points, plan->path.count);

    polyline added = {0};
    if (merged == 1)
        polyline_add_all(&added, plan->path.points, plan->path.count);
    if (merged_id)
        polyline_add_run(&added, terrain, staying[merged], !ground_runs_right(terrain, merged_id));
    if (merged == 0)
        polyline_add_all(&added, plan->path.points, plan->path.count);
    if (!ground_runs_right(terrain, id))
        polyline_reverse(&added);
    bool done = !merged_id || (set_caves_aside(s, merged_id, terrain_bounds(terrain), caves) &&
                               scene_remove_shape(s, merged_id));
    done = done && splice(s, plan->replaced[kept], &added);
    polyline_free(&added);
    return done ? id : 0;
}

static gp_shape_id apply_slab(scene *s, const reshape *plan)
{
    polyline slab = polyline_of(plan->path.points, plan->path.count);
    polyline_close_along(&slab, plan->floor);
    gp_shape_id id = slab.failed ? 0 : scene_add_shape(s, GP_SHAPE_SOLID, slab.points, slab.count);
    polyline_free(&slab);
    return id;
}

static gp_shape_id apply_path(scene *s, const reshape *plan, shape *caves)
{
    gp_shape_id id = plan->replaced[0].id;
    if (plan->kind == RESHAPE_RING && plan->replaced[0].ring_index > 0)
        return reshape_cave(s, plan, caves) ? id : 0;

    gp_box column = polyline_bounds(&plan->path);
    column.max.y = COORDINATE_LIMIT;
    if (plan->kind == RESHAPE_GROUND)
        column.min.y = -COORDINATE_LIMIT;
    if (!clear_the_way(s, plan, column, caves))
        return 0;
    if (plan->kind == RESHAPE_SLAB)
        return apply_slab(s, plan);
    if (!set_caves_aside(s, id, column, caves) ||
        !set_caves_aside(s, plan->replaced[1].id, column, caves))
        return 0;
    if (plan->kind == RESHAPE_GROUND)
        return apply_ground(s, plan, caves);
    return splice(s, plan->replaced[0], &plan->path) ? id : 0;
}

bool reshape_apply(scene *s, const reshape *plan)
{
    if (plan->kind == RESHAPE_NOTHING)
        return true;
    if (plan->kind == RESHAPE_WALL)
        return scene_add_shape(s, GP_SHAPE_LINE, plan->path.points, plan->path.count) != 0;
    shape caves = {0};
    gp_shape_id id = apply_path(s, plan, &caves);
    bool done = id != 0;
    for (size_t i = 0; done && i < caves.hole_count; i++)
        done = carve_shape(s, id, &caves.holes[i], plan->pixel);
    shape_free(&caves);
    return done;
}
