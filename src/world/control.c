/* What a game, or the sandbox, can tell a creature. */
#include "walk/stages.h"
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

static gp_result find_if(bool sane, const gp_world *world, gp_creature_id id, walker *w)
{
    return sane ? world_find(world, id, w) : GP_ERROR_ARGUMENT;
}

gp_result gp_creature_set_speed(gp_world *world, gp_creature_id id, double signed_speed)
{
    walker w;
    gp_result result = find_if(fabs(signed_speed) <= ABSURD_SPEED, world, id, &w);
    if (result == GP_OK)
        w.c->wanted_speed = signed_speed;
    return result;
}

gp_result gp_creature_set_crouch(gp_world *world, gp_creature_id id, double zero_to_one)
{
    walker w;
    gp_result result = find_if(zero_to_one >= 0 && zero_to_one <= 1, world, id, &w);
    if (result == GP_OK)
        w.c->wanted_crouch = zero_to_one;
    return result;
}

gp_result gp_creature_jump(gp_world *world, gp_creature_id id)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result == GP_OK && w.a->held_up && !w.c->driven && w.c->leap.time_left == 0)
        w.c->leap = (leap){.velocity = {0, w.a->jump_speed}, .wanted = true, .by_command = true};
    return result;
}

gp_result gp_creature_push(gp_world *world, gp_creature_id id, gp_vec2 velocity)
{
    walker w;
    gp_result result = find_if(is_sane_velocity(velocity), world, id, &w);
    if (result != GP_OK || w.c->driven)
        return result;
    double most = HARDEST_SHOVE * w.a->unit_speed;
    w.c->shove.x = clamp(w.c->shove.x + velocity.x, -most, most);
    w.c->shove.y = clamp(w.c->shove.y + velocity.y, -most, most);
    return GP_OK;
}

gp_result gp_creature_teleport(gp_world *world, gp_creature_id id, gp_vec2 position)
{
    walker w;
    gp_result result = find_if(place_is_sane(position), world, id, &w);
    if (result == GP_OK)
        creature_stand(&w, position);
    return result;
}

/* Carries the whole creature, feet and all, to put its root at the place. */
static void carry(walker *w, gp_vec2 place)
{
    gp_vec2 shift = vec_sub(place, w->c->root);
    flight_begin(w);
    w->c->root.x = place.x;
    for (int n = 0; n < w->a->node_count; n++)
        w->nodes[n].y += shift.y;
    spine_lay(w);
    for (int i = 0; i < w->a->leg_count; i++)
        w->feet[i].now.ankle = vec_add(w->feet[i].now.ankle, shift);
    creature_keep_pose(w);
}

gp_result gp_creature_drive(gp_world *world, gp_creature_id id, gp_vec2 root, gp_vec2 velocity)
{
    walker w;
    bool sane = place_is_sane(root) && fabs(root.y) < GP_TOP && is_sane_velocity(velocity);
    gp_result result = find_if(sane, world, id, &w);
    if (result != GP_OK)
        return result;
    /* Farther than its velocity explains is a jump cut, which legs cannot follow.
     * So is being put somewhere else with no time passing. */
    bool paused =
        w.c->freshly_driven && vec_length(velocity) == 0 && vec_distance(root, w.c->held_at) > 0;
    if (paused || vec_distance(root, w.c->root) > w.a->size + 0.25 * vec_length(velocity))
        carry(&w, root);
    w.c->driven = w.c->freshly_driven = true;
    w.c->held_at = root;
    w.c->held_velocity = velocity;
    w.c->leap = (leap){0};
    return GP_OK;
}

gp_result gp_creature_release(gp_world *world, gp_creature_id id)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result == GP_OK && w.c->driven) {
        w.c->driven = w.c->freshly_driven = false;
        w.c->revision--; /* it may have been left in the ground */
    }
    return result;
}

/* ---- Builds ---- */

const gp_build *creature_build(const gp_world *world, gp_creature_id id)
{
    walker w;
    return world_find(world, id, &w) == GP_OK ? w.build : NULL;
}

/* Whether the state of a creature of one build makes sense for the other. */
static bool same_skeleton(const gp_build *one, const gp_build *other)
{
    const anatomy *a = &one->anatomy, *b = &other->anatomy;
    if (a->leg_count != b->leg_count || a->node_count != b->node_count ||
        a->link_count != b->link_count || a->knot_count != b->knot_count ||
        fabs(a->size - b->size) > 0.1 * a->size || fabs(a->length - b->length) > 0.1 * a->size)
        return false;
    for (int i = 0; i < a->link_count; i++)
        if (one->links[i].kind != other->links[i].kind)
            return false;
    return true;
}

static void adapt_in_stride(walker *w)
{
    w->c->route.direction = 0;
    w->c->gait.settled = false;
    for (int i = 0; i < w->a->leg_count; i++) {
        foot *f = &w->feet[i];
        if (f->mode == FOOT_PLANTED) {
            f->why = WAIT_CLOCK;
            f->now = footing_pose(&f->hold, &w->build->legs[i],
                                  (f->pitch - f->hold.tilt) * f->hold.side);
        }
    }
    spine_lay(w);
}

gp_result gp_creature_set_build(gp_world *world, gp_creature_id id, const gp_build *build)
{
    walker old;
    gp_result result = find_if(build != NULL, world, id, &old);
    if (result != GP_OK || gp_build_problem(build))
        return result != GP_OK ? result : GP_ERROR_BUILD;
    bool in_stride = same_skeleton(old.build, build);
    creature *c = in_stride ? old.c : calloc(1, creature_size(&build->anatomy));
    shared_build *shared = c ? world_share_build(world, build) : NULL;
    if (!shared) {
        free(in_stride ? NULL : c);
        return GP_ERROR_MEMORY;
    }

    slot *s = &world->slots[id.index];
    if (!in_stride)
        *c = *old.c;
    walker w;
    walker_bind(&w, c, &shared->build, &world->ground);
    c->fingerprint = build->fingerprint;
    bool restaged = old.a->travel != w.a->travel || old.a->when != w.a->when;
    if (in_stride) {
        adapt_in_stride(&w);
        for (int i = 0; i < w.a->leg_count && restaged; i++)
            if (w.feet[i].mode == FOOT_SWINGING)
                foot_let_go(&w, i, WAIT_NO_FOOTHOLD);
    } else {
        creature_stand(&w, old.c->root);
        free(old.c);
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
    return world_find(world, id, &w) == GP_OK ? creature_size(w.a) : 0;
}

gp_result gp_creature_snapshot(const gp_world *world, gp_creature_id id, void *bytes, size_t size)
{
    walker w;
    gp_result result = find_if(bytes != NULL, world, id, &w);
    if (result != GP_OK || size < creature_size(w.a))
        return result != GP_OK ? result : GP_ERROR_ARGUMENT;
    memcpy(bytes, w.c, creature_size(w.a));
    return GP_OK;
}

gp_result gp_creature_restore(gp_world *world, gp_creature_id id, const void *bytes, size_t size)
{
    walker w;
    creature saved;
    gp_result result = find_if(bytes && size >= sizeof saved, world, id, &w);
    if (result != GP_OK)
        return result;
    memcpy(&saved, bytes, sizeof saved);
    if (saved.fingerprint != w.build->fingerprint)
        return GP_ERROR_BUILD;
    if (size < creature_size(w.a))
        return GP_ERROR_ARGUMENT;
    memcpy(w.c, bytes, creature_size(w.a));
    return GP_OK;
}

/* ---- Events ---- */

bool gp_creature_next_event(gp_world *world, gp_creature_id id, gp_event *event)
{
    walker w;
    if (find_if(event != NULL, world, id, &w) != GP_OK || w.c->event_count == 0)
        return false;
    const stored_event *oldest = &w.events[w.c->first_event];
    *event = (gp_event){.kind = (gp_event_kind)oldest->kind,
                        .leg = oldest->leg,
                        .surface = oldest->surface,
                        .position = oldest->position,
                        .speed = oldest->speed,
                        .age = greater((uint32_t)(w.c->step - oldest->step) - 1.0, 0) * w.a->dt};
    w.c->first_event = (uint16_t)((w.c->first_event + 1) % (w.a->leg_count * EVENTS_PER_LEG));
    w.c->event_count--;
    return true;
}

/* ---- Poses set by hand ---- */

static void show_pins(walker *w)
{
    creature *c = w->c;
    c->posed = c->root_pinned;
    for (int i = 0; i < w->a->leg_count; i++)
        c->posed |= w->feet[i].pinned;
    if (c->posed) {
        c->velocity = vec(0, 0);
        for (int n = 0; n < w->a->node_count; n++)
            w->nodes[n].vy = 0;
    } else {
        c->revision--; /* it may have been left in the ground */
    }
    creature_keep_pose(w);
}

gp_result creature_pin_foot(gp_world *world, gp_creature_id id, int leg, const gp_vec2 *place)
{
    walker w;
    gp_result result = find_if(!place || place_is_sane(*place), world, id, &w);
    if (result != GP_OK || leg < 0 || leg >= w.a->leg_count)
        return result != GP_OK ? result : GP_ERROR_ARGUMENT;
    foot *f = &w.feet[leg];
    if (place) {
        foot_let_go(&w, leg, WAIT_PINNED);
        f->now.ankle = *place;
        f->velocity = vec(0, 0);
    }
    f->pinned = place != NULL;
    show_pins(&w);
    return GP_OK;
}

gp_result creature_pin_root(gp_world *world, gp_creature_id id, const gp_vec2 *place)
{
    walker w;
    gp_result result = find_if(!place || place_is_sane(*place), world, id, &w);
    if (result != GP_OK)
        return result;
    if (place) {
        for (int n = 0; n < w.a->node_count; n++)
            w.nodes[n].y += place->y - w.c->root.y;
        w.c->root.x = place->x;
        spine_lay(&w);
    }
    w.c->root_pinned = place != NULL;
    show_pins(&w);
    return GP_OK;
}
