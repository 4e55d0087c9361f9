#include "terrain/terrain.h"

#include "terrain/store.h"

#include <stdlib.h>

/* Positions in a tree have 32 bits, and a splice holds old and new points at once. */
static const size_t MOST_RING_POINTS = 1U << 30;

/* ---- Reading ---- */

size_t terrain_shape_count(const gp_terrain *terrain) { return tree_weight(terrain->by_id); }

uint64_t terrain_revision(const gp_terrain *terrain) { return terrain->revision; }

double terrain_time(const gp_terrain *terrain) { return terrain->time; }

gp_box terrain_bounds(const gp_terrain *terrain)
{
    return terrain->by_id ? terrain->by_id->box : box_empty();
}

gp_shape_id terrain_shape_at(const gp_terrain *terrain, size_t index)
{
    size_t start;
    if (index >= terrain_shape_count(terrain))
        return 0;
    return shape_of_id_item(tree_at(terrain->by_id, index, &start))->spatial.tie_break;
}

bool terrain_shape_info(const gp_terrain *terrain, gp_shape_id id, shape_info *info)
{
    const stored_shape *s = stored_shape_find(terrain, id);
    if (s)
        *info = stored_shape_info(s);
    return s != NULL;
}

size_t terrain_ring_size(const gp_terrain *terrain, gp_shape_id id, size_t ring_index)
{
    const chain *c = stored_shape_ring(stored_shape_find(terrain, id), ring_index);
    return c ? chain_size(c) : 0;
}

bool terrain_read(const gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t first,
                  size_t count, gp_vec2 *points)
{
    const chain *c = stored_shape_ring(stored_shape_find(terrain, id), ring_index);
    if (!c || first > chain_size(c) || count > chain_size(c) - first)
        return false;
    chain_read(c, first, count, points);
    return true;
}

static bool copy_ring(const chain *c, ring *copy)
{
    gp_vec2 *points = polyline_extend(copy, chain_size(c));
    if (points)
        chain_read(c, 0, chain_size(c), points);
    return points != NULL;
}

static bool copy_shape(const stored_shape *s, shape *copy)
{
    ring reused = {.points = copy->outline.points, .capacity = copy->outline.capacity};
    copy->outline = (ring){0};
    shape_free(copy);
    *copy = (shape){.id = s->spatial.tie_break,
                    .kind = s->outline.kind,
                    .surface = s->surface,
                    .one_way = s->one_way,
                    .motion = stored_shape_info(s).motion,
                    .outline = reused};
    bool copied = copy_ring(&s->outline, &copy->outline);
    for (size_t i = 0; copied && i < s->hole_count; i++) {
        ring hole = {0};
        copied = copy_ring(&s->holes[i]->chain, &hole) && shape_take_hole(copy, &hole);
    }
    return copied;
}

bool terrain_get(const gp_terrain *terrain, gp_shape_id id, shape *copy)
{
    const stored_shape *s = stored_shape_find(terrain, id);
    return s && copy_shape(s, copy);
}

gp_result terrain_get_all(const gp_terrain *terrain, shape_list *copy)
{
    while (copy->count > terrain_shape_count(terrain))
        shape_free(&copy->shapes[--copy->count]);
    bool copied = true;
    for (size_t i = 0; copied && i < terrain_shape_count(terrain); i++)
        copied = (i < copy->count || shape_list_take(copy, &(shape){0})) &&
                 terrain_get(terrain, terrain_shape_at(terrain, i), &copy->shapes[i]);
    return copied ? GP_OK : GP_ERROR_MEMORY;
}

/* ---- Checking arguments ---- */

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
    if (s->one_way && s->kind != GP_SHAPE_LINE)
        return false;
    for (size_t i = 0; i < s->hole_count; i++)
        if (!ring_is_valid(GP_SHAPE_SOLID, s->holes[i].points, s->holes[i].count))
            return false;
    return ring_is_valid(s->kind, s->outline.points, s->outline.count);
}

/* ---- Changing ---- */

static void index_shape(gp_terrain *terrain, stored_shape *s)
{
    gp_box holes = s->hole_tree ? s->hole_tree->box : box_empty();
    s->by_id.item = (tree_item){box_union(s->outline.chunks->box, holes), 1, 0};
    s->spatial.item = s->by_id.item;
    if (s->outline.kind == GP_SHAPE_GROUND)
        s->spatial.item.box.min.y = TERRAIN_FLOOR;
    s->spatial.key = tree_spatial_key(s->spatial.item.box);
    tree_insert_sorted(&terrain->by_id, &s->by_id, &terrain->spares);
    tree_insert_sorted(&terrain->spatial, &s->spatial, &terrain->spares);
    movers_add(terrain, s);
    terrain->revision++;
}

static void unindex_shape(gp_terrain *terrain, const stored_shape *s)
{
    tree_remove_sorted(&terrain->by_id, &s->by_id);
    tree_remove_sorted(&terrain->spatial, &s->spatial);
    movers_remove(terrain, s);
    terrain->revision++;
}

/* Call it when a shape's points, and so its bounds, have changed. */
static void reindex_shape(gp_terrain *terrain, stored_shape *s)
{
    unindex_shape(terrain, s);
    index_shape(terrain, s);
}

/* The error for an id that stored_shape_find did not find. */
static gp_result no_shape(const gp_terrain *terrain)
{
    return terrain ? GP_ERROR_STALE_ID : GP_ERROR_ARGUMENT;
}

gp_terrain *gp_terrain_create(void) { return calloc(1, sizeof(gp_terrain)); }

void gp_terrain_destroy(gp_terrain *terrain)
{
    if (!terrain)
        return;
    tree_free(terrain->by_id, NULL);
    tree_free(terrain->moving, NULL);
    tree_free(terrain->spatial, stored_shape_destroy);
    tree_spares_free(&terrain->spares);
    free(terrain);
}

gp_shape_id terrain_next_id(const gp_terrain *terrain) { return terrain->last_id + 1; }

gp_result terrain_put(gp_terrain *terrain, const shape *s)
{
    if (!terrain || !shape_is_valid(s))
        return GP_ERROR_ARGUMENT;
    gp_shape_id id = s->id ? s->id : terrain_next_id(terrain);
    stored_shape *made = id ? stored_shape_create(s, id, &terrain->spares) : NULL;
    if (!made)
        return GP_ERROR_MEMORY;
    if (id > terrain->last_id)
        terrain->last_id = id;
    else
        gp_terrain_remove(terrain, id);
    index_shape(terrain, made);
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
    const shape borrowed = {.kind = kind, .outline = {.points = (gp_vec2 *)points, .count = count}};
    return terrain_put(terrain, &borrowed) == GP_OK ? terrain->last_id : 0;
}

gp_result gp_terrain_remove(gp_terrain *terrain, gp_shape_id id)
{
    stored_shape *s = stored_shape_find(terrain, id);
    if (!s)
        return no_shape(terrain);
    unindex_shape(terrain, s);
    stored_shape_destroy(s);
    return GP_OK;
}

gp_result gp_terrain_set_surface(gp_terrain *terrain, gp_shape_id id, int surface)
{
    stored_shape *s = stored_shape_find(terrain, id);
    if (!s)
        return no_shape(terrain);
    s->surface = surface;
    terrain->revision++;
    return GP_OK;
}

gp_result gp_terrain_set_one_way(gp_terrain *terrain, gp_shape_id id, bool one_way)
{
    stored_shape *s = stored_shape_find(terrain, id);
    if (!s || s->outline.kind != GP_SHAPE_LINE)
        return s ? GP_ERROR_ARGUMENT : no_shape(terrain);
    s->one_way = one_way;
    terrain->revision++;
    return GP_OK;
}

gp_result terrain_splice(gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t first,
                         size_t removed, const gp_vec2 *points, size_t count)
{
    stored_shape *s = stored_shape_find(terrain, id);
    if (!s)
        return no_shape(terrain);
    chain *c = stored_shape_ring(s, ring_index);
    if (!c || first > chain_size(c) || removed > chain_size(c) - first ||
        !points_are_valid(points, count))
        return GP_ERROR_ARGUMENT;
    size_t size = chain_size(c) - removed + count;
    if (size < shape_least_points(c->kind) || size > MOST_RING_POINTS)
        return GP_ERROR_ARGUMENT;
    if (!stored_shape_splice(s, ring_index, first, removed, points, count, &terrain->spares))
        return GP_ERROR_MEMORY;
    reindex_shape(terrain, s);
    return GP_OK;
}

gp_result terrain_insert_hole(gp_terrain *terrain, gp_shape_id id, size_t ring_index,
                              const gp_vec2 *points, size_t count)
{
    stored_shape *s = stored_shape_find(terrain, id);
    if (!s)
        return no_shape(terrain);
    if (s->outline.kind == GP_SHAPE_LINE || ring_index < 1 || ring_index > s->hole_count + 1 ||
        !ring_is_valid(GP_SHAPE_SOLID, points, count))
        return GP_ERROR_ARGUMENT;
    if (!stored_shape_insert_hole(s, ring_index, points, count, &terrain->spares))
        return GP_ERROR_MEMORY;
    reindex_shape(terrain, s);
    return GP_OK;
}

gp_result gp_terrain_add_hole(gp_terrain *terrain, gp_shape_id id, const gp_vec2 *points,
                              size_t count)
{
    const stored_shape *s = stored_shape_find(terrain, id);
    return s ? terrain_insert_hole(terrain, id, s->hole_count + 1, points, count)
             : no_shape(terrain);
}

gp_result terrain_remove_hole(gp_terrain *terrain, gp_shape_id id, size_t ring_index)
{
    stored_shape *s = stored_shape_find(terrain, id);
    if (!s)
        return no_shape(terrain);
    if (ring_index < 1 || ring_index > s->hole_count)
        return GP_ERROR_ARGUMENT;
    if (!tree_spares_fill(&terrain->spares))
        return GP_ERROR_MEMORY;
    stored_shape_remove_hole(s, ring_index);
    reindex_shape(terrain, s);
    return GP_OK;
}
