/* The public functions that tell a creature what to do. */
#include "terrain/shape.h"
#include "walk/natural/flight.h"
#include "walk/spawn.h"
#include "walk/spine.h"
#include "world/slots.h"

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
        w.creature->wanted_crouch = (float)zero_to_one;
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

gp_result gp_creature_set_facing(gp_world *world, gp_creature_id id, int facing)
{
    walker w;
    gp_result result = world_find_if(facing >= -1 && facing <= 1, world, id, &w);
    if (result == GP_OK)
        w.creature->wanted_facing = (int8_t)facing;
    return result;
}

gp_result gp_creature_look_at(gp_world *world, gp_creature_id id, const gp_vec2 *point)
{
    walker w;
    gp_result result = world_find_if(!point || point_in_range(*point), world, id, &w);
    if (result != GP_OK)
        return result;
    w.creature->looking = point != NULL;
    w.creature->look = vec_pack(point ? *point : vec(0, 0));
    return GP_OK;
}

gp_result gp_creature_reach(gp_world *world, gp_creature_id id, int which, const gp_vec2 *point)
{
    const double ELSEWHERE = 0.2; /* leg lengths; the hand follows a point that has moved less */
    walker w;
    gp_result result = world_find_if(
        (which == 0 || which == 1) && (!point || point_in_range(*point)), world, id, &w);
    if (result != GP_OK || w.anatomy->arm < 0)
        return result != GP_OK ? result : GP_ERROR_BUILD;
    hand *h = &w.creature->hands[which];
    if (!point && h->mode == HAND_POINTING)
        hand_set_mode(h, HAND_FREE);
    if (!point || (h->mode != HAND_FREE && h->mode != HAND_POINTING))
        return GP_OK;
    if (h->mode == HAND_FREE || vec_distance(h->hold, *point) > ELSEWHERE * w.anatomy->leg_length)
        hand_set_mode(h, HAND_POINTING);
    h->hold = *point;
    return GP_OK;
}

gp_result gp_creature_drop(gp_world *world, gp_creature_id id)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result != GP_OK || w.creature->mode != BODY_GROUNDED)
        return result;
    double lowest = w.creature->root.y;
    for (int i = 0; i < w.anatomy->leg_count; i++)
        lowest = lesser(lowest, w.feet[i].lerp_position.place.y);
    w.creature->drop_height = (float)lowest;
    w.creature->dropping = true;
    creature_recheck_ground(w.creature);
    return GP_OK;
}

gp_result gp_creature_set_respawn(gp_world *world, gp_creature_id id, bool on)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result == GP_OK && (on || w.creature->respawning != TOLD))
        w.creature->respawning = on ? RESPAWN_AND_TELL : TELL_ONLY;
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

static gp_result take_over(gp_world *world, gp_creature_id id, drive what, gp_vec2 root,
                           gp_vec2 velocity)
{
    walker w;
    bool sane = place_is_sane(root) && fabs(root.y) < GP_TOP && is_sane_velocity(velocity);
    gp_result result = world_find_if(sane, world, id, &w);
    if (result != GP_OK)
        return result;
    if (what == DRIVE_BASE)
        root.y += w.anatomy->height;
    /* Legs cannot follow a root that moves farther than its velocity explains, or that is put
     * somewhere else with no time passing. */
    bool paused = w.creature->freshly_driven && vec_length(velocity) == 0 &&
                  vec_distance(root, w.creature->driven_at) > 0;
    if (paused || vec_distance(root, w.creature->root) >
                      w.anatomy->leg_length + LONGEST_ADVANCE * vec_length(velocity))
        carry(&w, root);
    w.creature->driven_gravity =
        w.creature->driven ? (float)(w.creature->driven_velocity.y - velocity.y) : 0;
    w.creature->driven = (uint8_t)what;
    w.creature->freshly_driven = true;
    w.creature->driven_at = root;
    w.creature->driven_velocity = vec_pack(velocity);
    w.creature->jump = (jump){0};
    w.creature->leaping = false;
    return GP_OK;
}

gp_result gp_creature_drive(gp_world *world, gp_creature_id id, gp_vec2 root, gp_vec2 velocity)
{
    return take_over(world, id, DRIVE_ROOT, root, velocity);
}

gp_result gp_creature_drive_base(gp_world *world, gp_creature_id id, const gp_vec2 *base,
                                 const gp_vec2 *velocity)
{
    return base && velocity ? take_over(world, id, DRIVE_BASE, *base, *velocity)
                            : GP_ERROR_ARGUMENT;
}

gp_result gp_creature_release(gp_world *world, gp_creature_id id)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result == GP_OK && w.creature->driven) {
        w.creature->driven = DRIVE_NONE;
        w.creature->freshly_driven = false;
        creature_recheck_ground(w.creature);
    }
    return result;
}
