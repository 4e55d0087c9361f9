/* Reading a terrain's shapes back. */
#include "terrain/store.h"
#include "terrain/terrain.h"

#include <stdlib.h>

stored_shape *stored_shape_find(const gp_terrain *terrain, gp_shape_id id)
{
    const sorted_item *found = tree_find(terrain->by_id, id);
    return found ? shape_holding(found) : NULL;
}

chain *stored_shape_ring(stored_shape *s, size_t ring_index)
{
    if (!s || ring_index > s->hole_count)
        return NULL;
    return ring_index == 0 ? &s->outline : &s->holes[ring_index - 1]->chain;
}

shape_info stored_shape_info(const stored_shape *s)
{
    return (shape_info){.id = s->by_place.tie,
                        .kind = s->outline.kind,
                        .surface = s->surface,
                        .hole_count = s->hole_count,
                        .bounds = s->by_id.item.box};
}

size_t terrain_shape_count(const gp_terrain *terrain) { return tree_weight(terrain->by_id); }

size_t terrain_point_count(const gp_terrain *terrain) { return terrain->point_count; }

uint64_t terrain_revision(const gp_terrain *terrain) { return terrain->revision; }

gp_box terrain_bounds(const gp_terrain *terrain)
{
    return terrain->by_id ? terrain->by_id->box : box_empty();
}

gp_shape_id terrain_shape_at(const gp_terrain *terrain, size_t index)
{
    size_t start;
    if (index >= terrain_shape_count(terrain))
        return 0;
    return shape_holding(tree_at(terrain->by_id, index, &start))->by_place.tie;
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
    size_t count = c->chunks->weight;
    gp_vec2 *points = malloc(count * sizeof *points);
    if (!points)
        return false;
    chain_read(c, 0, count, points);
    *copy = (ring){points, count, count};
    return true;
}

gp_result terrain_get(const gp_terrain *terrain, gp_shape_id id, shape *copy)
{
    const stored_shape *s = stored_shape_find(terrain, id);
    if (!s)
        return GP_ERROR_STALE_ID;
    shape made = {.id = id, .kind = s->outline.kind, .surface = s->surface};
    bool copied = copy_ring(&s->outline, &made.outline);
    for (size_t i = 0; copied && i < s->hole_count; i++) {
        ring hole = {0};
        copied = copy_ring(&s->holes[i]->chain, &hole) && shape_take_hole(&made, &hole);
        ring_free(&hole);
    }
    if (!copied) {
        shape_free(&made);
        return GP_ERROR_MEMORY;
    }
    *copy = made;
    return GP_OK;
}

gp_result terrain_get_all(const gp_terrain *terrain, shape_list *copy)
{
    shape_list made = {0};
    for (size_t i = 0; i < terrain_shape_count(terrain); i++) {
        shape s = {0};
        if (terrain_get(terrain, terrain_shape_at(terrain, i), &s) != GP_OK ||
            !shape_list_take(&made, &s)) {
            shape_free(&s);
            shape_list_free(&made);
            return GP_ERROR_MEMORY;
        }
    }
    *copy = made;
    return GP_OK;
}
