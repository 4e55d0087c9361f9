#include "world/pins.h"

#include "walk/footfall.h"
#include "walk/spine.h"
#include "world/slots.h"

static void apply_pins(walker *w)
{
    creature *c = w->creature;
    c->posed = c->root_pinned;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        c->posed |= w->feet[i].pinned;
    if (c->posed) {
        spine_set_velocity(w, vec(0, 0));
    } else {
        creature_recheck_ground(c);
    }
    walker_keep_pose(w);
}

gp_result creature_pin_foot(gp_world *world, gp_creature_id id, int leg, const gp_vec2 *place)
{
    walker w;
    gp_result result = world_find_if(!place || place_is_sane(*place), world, id, &w);
    if (result != GP_OK || leg < 0 || leg >= w.anatomy->leg_count)
        return result != GP_OK ? result : GP_ERROR_ARGUMENT;
    foot *f = &w.feet[leg];
    if (place) {
        foot_let_go(&w, leg, WAIT_PINNED);
        f->now.ankle = *place;
        f->velocity = vec(0, 0);
    }
    f->pinned = place != NULL;
    apply_pins(&w);
    return GP_OK;
}

gp_result creature_pin_root(gp_world *world, gp_creature_id id, const gp_vec2 *place)
{
    walker w;
    gp_result result = world_find_if(!place || place_is_sane(*place), world, id, &w);
    if (result != GP_OK)
        return result;
    if (place)
        spine_place_root(&w, *place);
    w.creature->root_pinned = place != NULL;
    apply_pins(&w);
    return GP_OK;
}
