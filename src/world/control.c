/* The public functions that tell a creature what to do, change its build or copy its state. */
#include "walk/footfall.h"
#include "walk/natural/flight.h"
#include "walk/natural/lookahead.h"
#include "walk/spawn.h"
#include "walk/spine.h"
#include "world/slots.h"

#include <stdlib.h>
#include <string.h>

/* No speed or push beyond this many metres a second makes sense for any build. */
static const double ABSURD_SPEED = 1e4;
/* A push adds at most this much speed, over sqrt(g L). */
static const double HARDEST_SHOVE = 6;

static bool is_sane_velocity(gp_vec2 velocity)
{
    return fabs(velocity.x) <= ABSURD_SPEED && fabs(velocity.y) <= ABSURD_SPEED;
}

gp_result gp_creature_set_speed(gp_world *world, gp_creature_id id, double signed_speed)
{
    walker w;
    gp_result result = world_find_if(fabs(signed_speed) <= ABSURD_SPEED, world, id, &w);
    if (result == GP_OK)
        w.creature->wanted_speed = signed_speed;
    return result;
}

gp_result gp_creature_set_crouch(gp_world *world, gp_creature_id id, double zero_to_one)
{
    walker w;
    gp_result result = world_find_if(zero_to_one >= 0 && zero_to_one <= 1, world, id, &w);
    if (result == GP_OK)
        w.creature->wanted_crouch = zero_to_one;
    return result;
}

gp_result gp_creature_set_climb(gp_world *world, gp_creature_id id, bool on)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result == GP_OK && w.creature->wants_to_climb != on) {
        w.creature->wants_to_climb = on;
        w.creature->route.stale = true;
    }
    return result;
}

gp_result gp_creature_jump(gp_world *world, gp_creature_id id)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result == GP_OK && w.anatomy->can_stand && !w.creature->driven &&
        w.creature->jump.time_left == 0 && !w.creature->leaping)
        w.creature->jump =
            (jump){.velocity = {0, w.anatomy->jump_speed}, .wanted = true, .by_command = true};
    return result;
}

gp_result gp_creature_push(gp_world *world, gp_creature_id id, gp_vec2 velocity)
{
    walker w;
    gp_result result = world_find_if(is_sane_velocity(velocity), world, id, &w);
    if (result != GP_OK || w.creature->driven)
        return result;
    double most = HARDEST_SHOVE * w.anatomy->unit_speed;
    w.creature->shove.x = clamp(w.creature->shove.x + velocity.x, -most, most);
    w.creature->shove.y = clamp(w.creature->shove.y + velocity.y, -most, most);
    return GP_OK;
}

gp_result gp_creature_teleport(gp_world *world, gp_creature_id id, gp_vec2 position)
{
    walker w;
    gp_result result = world_find_if(place_is_sane(position), world, id, &w);
    if (result == GP_OK)
        creature_spawn(&w, position);
    return result;
}

/* Carries the whole creature, feet and all, to put its root at the place. */
static void carry(walker *w, gp_vec2 place)
{
    gp_vec2 shift = vec_sub(place, w->creature->root);
    flight_begin(w);
    spine_place_root(w, place);
    for (int i = 0; i < w->anatomy->leg_count; i++)
        w->feet[i].now.ankle = vec_add(w->feet[i].now.ankle, shift);
    walker_keep_pose(w);
}

gp_result gp_creature_drive(gp_world *world, gp_creature_id id, gp_vec2 root, gp_vec2 velocity)
{
    walker w;
    bool sane = place_is_sane(root) && fabs(root.y) < GP_TOP && is_sane_velocity(velocity);
    gp_result result = world_find_if(sane, world, id, &w);
    if (result != GP_OK)
        return result;
    /* Legs cannot follow a root that moves farther than its velocity explains, or that is put
     * somewhere else with no time passing. */
    bool paused = w.creature->freshly_driven && vec_length(velocity) == 0 &&
                  vec_distance(root, w.creature->driven_at) > 0;
    if (paused || vec_distance(root, w.creature->root) >
                      w.anatomy->leg_length + LONGEST_ADVANCE * vec_length(velocity))
        carry(&w, root);
    w.creature->driven = w.creature->freshly_driven = true;
    w.creature->driven_at = root;
    w.creature->driven_velocity = velocity;
    w.creature->jump = (jump){0};
    w.creature->leaping = false;
    return GP_OK;
}

gp_result gp_creature_release(gp_world *world, gp_creature_id id)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result == GP_OK && w.creature->driven) {
        w.creature->driven = w.creature->freshly_driven = false;
        creature_recheck_ground(w.creature);
    }
    return result;
}

/* ---- Builds ---- */

/* Whether the state of a creature of one build makes sense for the other. */
static bool same_skeleton(const gp_build *one, const gp_build *other)
{
    const double SMALL_CHANGE = 0.1; /* leg lengths */
    const anatomy *a = &one->anatomy, *b = &other->anatomy;
    if (a->leg_count != b->leg_count || a->node_count != b->node_count ||
        a->spring_bone_count != b->spring_bone_count || a->knot_count != b->knot_count ||
        fabs(a->leg_length - b->leg_length) > SMALL_CHANGE * a->leg_length ||
        fabs(a->length - b->length) > SMALL_CHANGE * a->leg_length)
        return false;
    for (int i = 0; i < a->spring_bone_count; i++)
        if (one->spring_bones[i].kind != other->spring_bones[i].kind)
            return false;
    return true;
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
    bool in_stride = same_skeleton(old.build, build);
    creature *c = in_stride ? old.creature : calloc(1, creature_size(&build->anatomy));
    shared_build *shared = c ? world_share_build(world, build) : NULL;
    if (!shared) {
        free(in_stride ? NULL : c);
        return GP_ERROR_MEMORY;
    }

    slot *s = &world->slots[id.index];
    if (!in_stride)
        *c = *old.creature;
    walker w;
    walker_bind(&w, c, &shared->build, &world->ground);
    c->fingerprint = build->fingerprint;
    bool restaged =
        old.anatomy->travel != w.anatomy->travel || old.anatomy->when != w.anatomy->when;
    if (in_stride) {
        adapt_in_stride(&w);
        for (int i = 0; i < w.anatomy->leg_count && restaged; i++)
            if (w.feet[i].mode == FOOT_SWINGING)
                foot_let_go(&w, i, WAIT_NO_FOOTHOLD);
    } else {
        creature_spawn(&w, old.creature->root);
        free(old.creature);
    }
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
