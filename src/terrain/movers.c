/* Shapes that move. Only a shape's box is indexed anew, so a move costs the same however many
 * points it has, and however much else there is. Queries are turned into the shape's own frame. */
#include "terrain/store.h"

static void index_mover(gp_terrain *terrain, mover *m)
{
    m->now = transform_of(&m->placement);
    m->spatial.item = (tree_item){transform_box(&m->now, m->shape->spatial.item.box), 1, 0};
    m->spatial.key = tree_spatial_key(m->spatial.item.box);
    m->spatial.tie_break = m->shape->spatial.tie_break;
    tree_insert_sorted(&terrain->moving, &m->spatial, &terrain->spares);
}

void movers_add(gp_terrain *terrain, const stored_shape *s)
{
    mover *m = s->mover;
    if (!m)
        return;
    m->previous = NULL;
    m->next = terrain->movers;
    if (m->next)
        m->next->previous = m;
    terrain->movers = m;
    index_mover(terrain, m);
}

void movers_remove(gp_terrain *terrain, const stored_shape *s)
{
    const mover *m = s->mover;
    if (!m)
        return;
    *(m->previous ? &m->previous->next : &terrain->movers) = m->next;
    if (m->next)
        m->next->previous = m->previous;
    tree_remove_sorted(&terrain->moving, &m->spatial);
}

/* The tree must have its spares. */
static void place(gp_terrain *terrain, mover *m, gp_placement placement)
{
    tree_remove_sorted(&terrain->moving, &m->spatial);
    m->placement = placement;
    index_mover(terrain, m);
}

static gp_result find_mover(gp_terrain *terrain, gp_shape_id id, mover **found)
{
    stored_shape *s = stored_shape_find(terrain, id);
    if (!s)
        return GP_ERROR_STALE_ID;
    if (!s->mover) {
        if (!tree_spares_fill(&terrain->spares) ||
            !stored_shape_make_mover(s, &(gp_motion){.period = 0}))
            return GP_ERROR_MEMORY;
        movers_add(terrain, s);
        terrain->revision++;
    }
    *found = s->mover;
    return tree_spares_fill(&terrain->spares) ? GP_OK : GP_ERROR_MEMORY;
}

gp_result gp_terrain_move(gp_terrain *terrain, gp_shape_id id, const gp_placement *placement)
{
    if (!terrain || !placement || !point_in_range(placement->position) ||
        !isfinite(placement->angle) || !(fabs(placement->belt) <= FASTEST_GROUND))
        return GP_ERROR_ARGUMENT;
    mover *m;
    gp_result result = find_mover(terrain, id, &m);
    if (result == GP_OK)
        place(terrain, m, *placement);
    return result;
}

gp_result gp_terrain_set_motion(gp_terrain *terrain, gp_shape_id id, const gp_motion *motion)
{
    if (!terrain || !motion || !motion_in_range(motion))
        return GP_ERROR_ARGUMENT;
    mover *m;
    gp_result result = find_mover(terrain, id, &m);
    if (result == GP_OK) {
        m->motion = *motion;
        place(terrain, m, motion_at(motion, terrain->time));
    }
    return result;
}

gp_result gp_terrain_set_time(gp_terrain *terrain, double seconds)
{
    if (!terrain || !(fabs(seconds) <= COORDINATE_LIMIT))
        return GP_ERROR_ARGUMENT;
    terrain->time = seconds;
    for (mover *m = terrain->movers; m; m = m->next) {
        if (!tree_spares_fill(&terrain->spares))
            return GP_ERROR_MEMORY;
        if (motion_travels(&m->motion))
            place(terrain, m, motion_at(&m->motion, seconds));
    }
    return GP_OK;
}
