/* Making and changing a terrain. */
#include "terrain/terrain.h"
#include "base/array.h"
#include "terrain/store.h"

#include <stdlib.h>

/* Positions in a tree have 32 bits, and a splice holds old and new points at once. */
static const size_t MOST_RING_POINTS = 1U << 30;

static bool points_are_valid(const gp_vec2 *points, size_t count)
{
    if (count > MOST_RING_POINTS || (count > 0 && !points))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!point_in_range(points[i]))
            return false;
    return true;
}

static bool ring_is_valid(gp_shape_kind kind, const gp_vec2 *points, size_t count)
{
    return count >= shape_least_points(kind) && points_are_valid(points, count);
}

static bool shape_is_valid(const shape *s)
{
    if (s->kind != GP_SHAPE_GROUND && s->kind != GP_SHAPE_SOLID &&
        (s->kind != GP_SHAPE_LINE || s->hole_count > 0))
        return false;
    for (size_t i = 0; i < s->hole_count; i++)
        if (!ring_is_valid(GP_SHAPE_SOLID, s->holes[i].points, s->holes[i].count))
            return false;
    return ring_is_valid(s->kind, s->outline.points, s->outline.count);
}

/* ---- One shape ---- */

static void hole_destroy(stored_hole *hole)
{
    chain_free(&hole->chain);
    free(hole);
}

static void shape_destroy(void *item)
{
    stored_shape *s = item;
    tree_free(s->holes_by_place, NULL);
    for (size_t i = 0; i < s->hole_count; i++)
        hole_destroy(s->holes[i]);
    free(s->holes);
    chain_free(&s->outline);
    free(s);
}

static void index_hole(stored_shape *s, stored_hole *hole, tree_spares *spares)
{
    hole->by_place.item = (tree_item){hole->chain.chunks->box, 1, 0};
    hole->by_place.key = tree_place_key(hole->by_place.item.box);
    tree_insert_sorted(&s->holes_by_place, &hole->by_place, spares);
}

static void set_hole(stored_shape *s, size_t ring_index, stored_hole *hole)
{
    s->holes[ring_index - 1] = hole;
    hole->by_place.tie = (uint32_t)ring_index;
}

static bool make_room_for_hole(stored_shape *s)
{
    stored_hole **room =
        array_reserve(s->holes, &s->hole_capacity, s->hole_count + 1, sizeof(stored_hole *));
    if (room)
        s->holes = room;
    return room != NULL;
}

static bool add_hole(stored_shape *s, size_t ring_index, const gp_vec2 *points, size_t count,
                     tree_spares *spares)
{
    stored_hole *hole = make_room_for_hole(s) ? calloc(1, sizeof *hole) : NULL;
    if (!hole)
        return false;
    hole->chain.kind = GP_SHAPE_SOLID;
    if (!chain_splice(&hole->chain, 0, 0, points, count, spares)) {
        hole_destroy(hole);
        return false;
    }
    for (size_t i = ++s->hole_count; i > ring_index; i--)
        set_hole(s, i, s->holes[i - 2]);
    set_hole(s, ring_index, hole);
    index_hole(s, hole, spares);
    s->point_count += count;
    return true;
}

static void check_for_tangles(stored_shape *s, size_t first, size_t count)
{
    if (!s->tangled && s->outline.kind != GP_SHAPE_LINE)
        s->tangled = chain_is_tangled(&s->outline, first, count);
}

static stored_shape *shape_create(const shape *from, gp_shape_id id, tree_spares *spares)
{
    stored_shape *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->by_id.key = s->by_place.tie = id;
    s->surface = from->surface;
    s->outline.kind = from->kind;
    s->point_count = from->outline.count;
    bool made = chain_splice(&s->outline, 0, 0, from->outline.points, from->outline.count, spares);
    for (size_t i = 0; made && i < from->hole_count; i++)
        made = add_hole(s, i + 1, from->holes[i].points, from->holes[i].count, spares);
    if (!made) {
        shape_destroy(s);
        return NULL;
    }
    check_for_tangles(s, 0, from->outline.count);
    return s;
}

/* ---- The terrain's two lists of shapes ---- */

static void list_shape(gp_terrain *terrain, stored_shape *s)
{
    gp_box holes = s->holes_by_place ? s->holes_by_place->box : box_empty();
    s->by_id.item = (tree_item){box_union(s->outline.chunks->box, holes), 1, 0};
    s->by_place.item = (tree_item){box_union(chain_reach(&s->outline), holes), 1, 0};
    s->by_place.key = tree_place_key(s->by_place.item.box);
    tree_insert_sorted(&terrain->by_id, &s->by_id, &terrain->spares);
    tree_insert_sorted(&terrain->by_place, &s->by_place, &terrain->spares);
    terrain->revision++;
}

static void unlist_shape(gp_terrain *terrain, const stored_shape *s)
{
    tree_remove_sorted(&terrain->by_id, &s->by_id);
    tree_remove_sorted(&terrain->by_place, &s->by_place);
    terrain->revision++;
}

/* After a shape's points have changed. */
static void relist_shape(gp_terrain *terrain, stored_shape *s)
{
    unlist_shape(terrain, s);
    list_shape(terrain, s);
}

static gp_result find_shape(const gp_terrain *terrain, gp_shape_id id, stored_shape **found)
{
    if (!terrain)
        return GP_ERROR_ARGUMENT;
    *found = stored_shape_find(terrain, id);
    return *found ? GP_OK : GP_ERROR_STALE_ID;
}

gp_terrain *gp_terrain_create(void) { return calloc(1, sizeof(gp_terrain)); }

void gp_terrain_destroy(gp_terrain *terrain)
{
    if (!terrain)
        return;
    tree_free(terrain->by_id, NULL);
    tree_free(terrain->by_place, shape_destroy);
    tree_spares_free(&terrain->spares);
    free(terrain);
}

gp_shape_id terrain_next_id(const gp_terrain *terrain) { return terrain->last_id + 1; }

gp_result terrain_put(gp_terrain *terrain, const shape *s)
{
    if (!terrain || !shape_is_valid(s))
        return GP_ERROR_ARGUMENT;
    gp_shape_id id = s->id ? s->id : terrain_next_id(terrain);
    stored_shape *made = id ? shape_create(s, id, &terrain->spares) : NULL;
    if (!made)
        return GP_ERROR_MEMORY;
    if (id > terrain->last_id)
        terrain->last_id = id;
    else
        gp_terrain_remove(terrain, id);
    list_shape(terrain, made);
    terrain->point_count += made->point_count;
    return GP_OK;
}

gp_result terrain_put_all(gp_terrain *terrain, const shape_list *list)
{
    gp_result result = GP_OK;
    for (size_t i = 0; result == GP_OK && i < list->count; i++)
        result = terrain_put(terrain, &list->shapes[i]);
    return result;
}

gp_shape_id gp_terrain_add(gp_terrain *terrain, gp_shape_kind kind, const gp_vec2 *points,
                           size_t count)
{
    const shape borrowed = {.kind = kind, .outline = {(gp_vec2 *)points, count, count}};
    return terrain_put(terrain, &borrowed) == GP_OK ? terrain->last_id : 0;
}

gp_result gp_terrain_remove(gp_terrain *terrain, gp_shape_id id)
{
    stored_shape *s;
    gp_result result = find_shape(terrain, id, &s);
    if (result != GP_OK)
        return result;
    unlist_shape(terrain, s);
    terrain->point_count -= s->point_count;
    shape_destroy(s);
    return GP_OK;
}

gp_result gp_terrain_set_surface(gp_terrain *terrain, gp_shape_id id, int surface)
{
    stored_shape *s;
    gp_result result = find_shape(terrain, id, &s);
    if (result != GP_OK)
        return result;
    s->surface = surface;
    terrain->revision++;
    return GP_OK;
}

gp_result terrain_splice(gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t first,
                         size_t removed, const gp_vec2 *points, size_t count)
{
    stored_shape *s;
    gp_result result = find_shape(terrain, id, &s);
    if (result != GP_OK)
        return result;
    chain *c = stored_shape_ring(s, ring_index);
    if (!c || first > chain_size(c) || removed > chain_size(c) - first ||
        !points_are_valid(points, count))
        return GP_ERROR_ARGUMENT;
    size_t size = chain_size(c) - removed + count;
    if (size < shape_least_points(c->kind) || size > MOST_RING_POINTS)
        return GP_ERROR_ARGUMENT;
    if (!chain_splice(c, first, removed, points, count, &terrain->spares))
        return GP_ERROR_MEMORY;

    if (ring_index == 0) {
        check_for_tangles(s, first, count);
    } else {
        tree_remove_sorted(&s->holes_by_place, &s->holes[ring_index - 1]->by_place);
        index_hole(s, s->holes[ring_index - 1], &terrain->spares);
    }
    s->point_count = s->point_count - removed + count;
    terrain->point_count = terrain->point_count - removed + count;
    relist_shape(terrain, s);
    return GP_OK;
}

gp_result terrain_insert_hole(gp_terrain *terrain, gp_shape_id id, size_t ring_index,
                              const gp_vec2 *points, size_t count)
{
    stored_shape *s;
    gp_result result = find_shape(terrain, id, &s);
    if (result != GP_OK)
        return result;
    if (s->outline.kind == GP_SHAPE_LINE || ring_index < 1 || ring_index > s->hole_count + 1 ||
        !ring_is_valid(GP_SHAPE_SOLID, points, count))
        return GP_ERROR_ARGUMENT;
    if (!add_hole(s, ring_index, points, count, &terrain->spares))
        return GP_ERROR_MEMORY;
    terrain->point_count += count;
    relist_shape(terrain, s);
    return GP_OK;
}

gp_result gp_terrain_add_hole(gp_terrain *terrain, gp_shape_id id, const gp_vec2 *points,
                              size_t count)
{
    stored_shape *s;
    gp_result result = find_shape(terrain, id, &s);
    return result == GP_OK ? terrain_insert_hole(terrain, id, s->hole_count + 1, points, count)
                           : result;
}

gp_result terrain_remove_hole(gp_terrain *terrain, gp_shape_id id, size_t ring_index)
{
    stored_shape *s;
    gp_result result = find_shape(terrain, id, &s);
    if (result != GP_OK)
        return result;
    if (ring_index < 1 || ring_index > s->hole_count)
        return GP_ERROR_ARGUMENT;
    if (!tree_spares_fill(&terrain->spares))
        return GP_ERROR_MEMORY;
    stored_hole *hole = s->holes[ring_index - 1];
    tree_remove_sorted(&s->holes_by_place, &hole->by_place);
    for (size_t i = ring_index; i < s->hole_count; i++)
        set_hole(s, i, s->holes[i]);
    s->hole_count--;
    s->point_count -= chain_size(&hole->chain);
    terrain->point_count -= chain_size(&hole->chain);
    hole_destroy(hole);
    relist_shape(terrain, s);
    return GP_OK;
}
