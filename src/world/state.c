/* The public functions that change a creature's build, copy its state and read its events. */
#include "walk/footfall.h"
#include "walk/layers/spring_bones.h"
#include "walk/natural/lookahead.h"
#include "walk/spawn.h"
#include "walk/spine.h"
#include "world/slots.h"

#include <stdlib.h>
#include <string.h>

/* ---- Builds ---- */

/* Whether the feet, hands and spine of the creature make sense for the other build. A route of
 * another length must be laid anew, which takes ground to stand on. */
static bool can_keep_stride(const walker *w, const anatomy *b)
{
    const double SMALL_CHANGE = 0.1; /* leg lengths */
    const anatomy *a = w->anatomy;
    return a->leg_count == b->leg_count && a->node_count == b->node_count &&
           (a->arm < 0) == (b->arm < 0) &&
           (a->knot_count == b->knot_count || w->creature->mode == BODY_GROUNDED) &&
           fabs(a->leg_length - b->leg_length) <= SMALL_CHANGE * a->leg_length &&
           fabs(a->length - b->length) <= SMALL_CHANGE * a->leg_length;
}

static void copy_stride(walker *w, const walker *old)
{
    const anatomy *a = w->anatomy;
    memcpy(w->feet, old->feet, (size_t)a->leg_count * sizeof *w->feet);
    memcpy(w->nodes, old->nodes, (size_t)a->node_count * sizeof *w->nodes);
    memcpy(w->events, old->events, (size_t)a->leg_count * EVENTS_PER_LEG * sizeof *w->events);
    if (a->knot_count == old->anatomy->knot_count)
        memcpy(w->knots, old->knots, (size_t)a->knot_count * sizeof *w->knots);
    /* Longer legs lift the body at once, so that it shows while time stands still. */
    double grown = old->anatomy->height * (a->leg_length / old->anatomy->leg_length - 1);
    for (node *n = w->nodes; n < w->nodes + a->node_count && w->creature->mode == BODY_GROUNDED;
         n++) {
        n->at = vec_along(n->at, n->base_up, grown);
        n->was = vec_along(n->was, n->base_up, grown);
        n->lift += grown;
    }
}

/* Each keeps its swing about its angle at rest. */
static void copy_spring_bones(walker *w, const walker *old)
{
    spring_bones_rest(w);
    for (int i = 0; i < w->anatomy->spring_bone_count; i++) {
        spring_bone *state = &w->spring_bones[i];
        const spring_bone_build *bone = &w->build->spring_bones[i],
                                *was = &old->build->spring_bones[i];
        state->was = state->now;
        if (w->anatomy->spring_bone_count != old->anatomy->spring_bone_count ||
            bone->kind != was->kind)
            continue;
        float turn = (float)(bone->angle - was->angle);
        *state = old->spring_bones[i];
        state->angle += turn;
        state->goal += turn;
        state->now += turn;
        state->was += turn;
    }
}

static void adapt_in_stride(walker *w)
{
    w->creature->gait.settled = false;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        foot *f = &w->feet[i];
        if (f->mode == FOOT_PLANTED) {
            f->why = WAIT_CLOCK;
            f->now = foothold_pose(&f->lerp_position, &w->build->legs[i], foot_roll(f));
        }
    }
    if (w->creature->mode == BODY_GROUNDED)
        lookahead_lay_route(w);
    spine_lay(w);
}

gp_result gp_creature_set_build(gp_world *world, gp_creature_id id, const gp_build *build)
{
    walker old;
    gp_result result = world_find_if(build != NULL, world, id, &old);
    if (result != GP_OK || gp_build_problem(build))
        return result != GP_OK ? result : GP_ERROR_BUILD;
    creature *c = calloc(1, creature_size(&build->anatomy));
    shared_build *shared = c ? world_share_build(world, build) : NULL;
    if (!shared) {
        free(c);
        return GP_ERROR_MEMORY;
    }

    slot *s = &world->slots[id.index];
    *c = *old.creature;
    walker w;
    walker_bind(&w, c, &shared->build, &world->ground);
    c->fingerprint = build->fingerprint;
    bool restaged =
        old.anatomy->travel != w.anatomy->travel || old.anatomy->when != w.anatomy->when;
    if (can_keep_stride(&old, w.anatomy)) {
        copy_stride(&w, &old);
        copy_spring_bones(&w, &old);
        adapt_in_stride(&w);
        for (int i = 0; i < w.anatomy->leg_count && restaged; i++)
            if (w.feet[i].mode == FOOT_SWINGING)
                foot_let_go(&w, i, WAIT_NO_FOOTHOLD);
    } else {
        creature_spawn(&w, old.creature->root);
    }
    free(old.creature);
    shared_build_release(s->shared);
    s->creature = c;
    s->shared = shared;
    return GP_OK;
}

/* ---- Snapshots ---- */

size_t gp_creature_snapshot_size(const gp_world *world, gp_creature_id id)
{
    walker w;
    return world_find(world, id, &w) == GP_OK ? creature_size(w.anatomy) : 0;
}

gp_result gp_creature_snapshot(const gp_world *world, gp_creature_id id, void *bytes, size_t size)
{
    walker w;
    gp_result result = world_find_if(bytes != NULL, world, id, &w);
    if (result != GP_OK || size < creature_size(w.anatomy))
        return result != GP_OK ? result : GP_ERROR_ARGUMENT;
    memcpy(bytes, w.creature, creature_size(w.anatomy));
    return GP_OK;
}

gp_result gp_creature_restore(gp_world *world, gp_creature_id id, const void *bytes, size_t size)
{
    walker w;
    creature saved;
    gp_result result = world_find_if(bytes && size >= sizeof saved, world, id, &w);
    if (result != GP_OK)
        return result;
    memcpy(&saved, bytes, sizeof saved);
    if (saved.fingerprint != w.build->fingerprint)
        return GP_ERROR_BUILD;
    if (size < creature_size(w.anatomy))
        return GP_ERROR_ARGUMENT;
    memcpy(w.creature, bytes, creature_size(w.anatomy));
    return GP_OK;
}

/* ---- Events ---- */

bool gp_creature_next_event(gp_world *world, gp_creature_id id, gp_event *event)
{
    walker w;
    if (world_find_if(event != NULL, world, id, &w) != GP_OK || w.creature->event_count == 0)
        return false;
    const stored_event *oldest = &w.events[w.creature->first_event];
    double age = (uint32_t)(w.creature->age - oldest->age) - greater(w.creature->step_ticks, 1) -
                 w.creature->ticks_ahead;
    if (age < 0 && oldest->kind == GP_EVENT_FOOTFALL) /* the pose does not show it yet */
        return false;
    *event = (gp_event){.kind = (gp_event_kind)oldest->kind,
                        .leg = oldest->leg,
                        .surface = oldest->surface,
                        .position = oldest->position,
                        .speed = oldest->speed,
                        .age = greater(age, 0) * w.anatomy->dt};
    w.creature->first_event =
        (uint16_t)((w.creature->first_event + 1) % (w.anatomy->leg_count * EVENTS_PER_LEG));
    w.creature->event_count--;
    return true;
}
