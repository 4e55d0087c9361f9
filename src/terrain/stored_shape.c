#include "terrain/stored_shape.h"

#include "base/array.h"

static void hole_destroy(stored_hole *hole)
{
    tree_free(hole->chain.chunks, free);
    free(hole);
}

void stored_shape_destroy(void *item)
{
    stored_shape *s = item;
    tree_free(s->hole_tree, NULL);
    for (size_t i = 0; i < s->hole_count; i++)
        hole_destroy(s->holes[i]);
    free(s->holes);
    free(s->mover);
    tree_free(s->outline.chunks, free);
    free(s);
}

static void index_hole(stored_shape *s, stored_hole *hole, tree_spares *spares)
{
    hole->spatial.item = (tree_item){hole->chain.chunks->box, 1, 0};
    hole->spatial.key = tree_spatial_key(hole->spatial.item.box);
    tree_insert_sorted(&s->hole_tree, &hole->spatial, spares);
}

static void set_hole(stored_shape *s, size_t ring_index, stored_hole *hole)
{
    s->holes[ring_index - 1] = hole;
    hole->spatial.tie_break = (uint32_t)ring_index;
}

bool stored_shape_insert_hole(stored_shape *s, size_t ring_index, const gp_vec2 *points,
                              size_t count, tree_spares *spares)
{
    stored_hole **holes =
        array_reserve(s->holes, &s->hole_capacity, s->hole_count + 1, sizeof(stored_hole *));
    if (!holes)
        return false;
    s->holes = holes;
    stored_hole *hole = calloc(1, sizeof *hole);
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
    return true;
}

static void check_for_crossings(stored_shape *s, size_t first, size_t count)
{
    if (!s->may_cross_itself && s->outline.kind != GP_SHAPE_LINE)
        s->may_cross_itself = chain_may_cross_itself(&s->outline, first, count);
}

bool stored_shape_make_mover(stored_shape *s, const gp_motion *motion)
{
    s->mover = malloc(sizeof *s->mover);
    if (s->mover)
        *s->mover = (mover){
            .shape = s, .motion = *motion, .placement = {.belt = motion->belt}, .now = IDENTITY};
    return s->mover != NULL;
}

stored_shape *stored_shape_create(const shape *from, gp_shape_id id, tree_spares *spares)
{
    stored_shape *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->by_id.key = s->spatial.tie_break = id;
    s->surface = from->surface;
    s->one_way = from->one_way;
    s->outline.kind = from->kind;
    bool made = chain_splice(&s->outline, 0, 0, from->outline.points, from->outline.count, spares);
    for (size_t i = 0; made && i < from->hole_count; i++)
        made =
            stored_shape_insert_hole(s, i + 1, from->holes[i].points, from->holes[i].count, spares);
    if (made && motion_is_set(&from->motion))
        made = stored_shape_make_mover(s, &from->motion);
    if (!made) {
        stored_shape_destroy(s);
        return NULL;
    }
    check_for_crossings(s, 0, from->outline.count);
    return s;
}

bool stored_shape_splice(stored_shape *s, size_t ring_index, size_t first, size_t removed,
                         const gp_vec2 *points, size_t count, tree_spares *spares)
{
    if (!chain_splice(stored_shape_ring(s, ring_index), first, removed, points, count, spares))
        return false;
    if (ring_index == 0) {
        check_for_crossings(s, first, count);
    } else {
        tree_remove_sorted(&s->hole_tree, &s->holes[ring_index - 1]->spatial);
        index_hole(s, s->holes[ring_index - 1], spares);
    }
    return true;
}

void stored_shape_remove_hole(stored_shape *s, size_t ring_index)
{
    stored_hole *hole = s->holes[ring_index - 1];
    tree_remove_sorted(&s->hole_tree, &hole->spatial);
    for (size_t i = ring_index; i < s->hole_count; i++)
        set_hole(s, i, s->holes[i]);
    s->hole_count--;
    hole_destroy(hole);
}

chain *stored_shape_ring(stored_shape *s, size_t ring_index)
{
    if (!s || ring_index > s->hole_count)
        return NULL;
    return ring_index == 0 ? &s->outline : &s->holes[ring_index - 1]->chain;
}

shape_info stored_shape_info(const stored_shape *s)
{
    return (shape_info){.id = s->spatial.tie_break,
                        .kind = s->outline.kind,
                        .surface = s->surface,
                        .one_way = s->one_way,
                        .motion = s->mover ? s->mover->motion : (gp_motion){.period = 0},
                        .now = s->mover ? s->mover->now : IDENTITY,
                        .hole_count = s->hole_count,
                        .bounds = s->by_id.item.box};
}

size_t stored_shape_edges_above(const stored_shape *s, gp_vec2 point)
{
    if (s->outline.kind == GP_SHAPE_LINE)
        return 0;
    size_t above = chain_edges_above(&s->outline, point);
    tree_search search;
    for (const stored_hole *hole = tree_search_first(&search, s->hole_tree, (gp_box){point, point});
         hole; hole = tree_search_next(&search))
        above += chain_edges_above(&hole->chain, point);
    return above;
}
