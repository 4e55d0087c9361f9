#include "scene/wander.h"

#include "base/portable.h"
#include "base/vec.h"
#include "base/word.h"
#include "build/build.h"
#include "terrain/terrain.h"
#include "world/pose.h"

/* In leg lengths: the deepest drop worth taking, the widest gap worth stepping over, and the space
 * left between the nose and an edge. */
static const double SAFE_DROP = 1.3, SAFE_GAP = 0.55, EDGE_MARGIN = 0.35;
/* Degrees. There may be no way back up a steeper slope. */
static const double SAFE_SLOPE = 50;
/* In units of sqrt(L / g), 0.3 s for a person: how long stopping takes, and how long after a turn
 * it may still be blocked by the wall that it turned from. */
static const double STOPPING_TIME = 1.5, TURNING_TIME = 4;

/* In a crowd: how far speeds differ from a walk, as a share; and the longest delay, in seconds. */
static const double PACE_RANGE = 0.3, LONGEST_DELAY = 1.5;

wanderer wanderer_alone(double heading)
{
    enum { LONG_AGO = -1000000 };
    return (wanderer){.direction = heading < 0 ? -1 : 1, .pace_factor = 1, .turned_at = LONG_AGO};
}

/* From 0 to 1. The multiples of an irrational number spread evenly, and never repeat. */
static double evenly_spread(uint64_t seed, double irrational)
{
    return fmod((double)(uint32_t)seed * irrational, 1);
}

wanderer wanderer_in_crowd(uint64_t seed, int64_t tick)
{
    wanderer w = wanderer_alone(evenly_spread(seed, sqrt(2)) - 0.5);
    w.pace_factor = mix(1 - PACE_RANGE, 1 + PACE_RANGE, evenly_spread(seed, sqrt(3)));
    w.starts_at =
        tick + (int64_t)(evenly_spread(seed, sqrt(5)) * LONGEST_DELAY * GP_TICKS_PER_SECOND);
    return w;
}

static bool hits(const gp_terrain *terrain, gp_vec2 from, gp_vec2 to)
{
    return gp_terrain_cast_ray(terrain, from, to).hit;
}

/* Follows the ground ahead in steps of half a safe gap, so a long, gentle slope is no drop. To one
 * that is `daring`, only a drop with no bottom counts. */
static bool drop_ahead(const gp_pose *pose, const gp_terrain *terrain, int direction,
                       double distance, bool daring)
{
    enum { STEPS_IN_A_GAP = 2, MOST_STEPS = 64 };
    const rig *body = pose_rig(pose);
    double step = SAFE_GAP * body->leg_length / STEPS_IN_A_GAP;
    gp_vec2 hip = pose->position;
    double depth = body->hip_height + SAFE_DROP * body->leg_length;
    if (daring)
        depth += greater(hip.y - terrain_bounds(terrain).min.y, 0);
    int misses = 0;
    for (int i = 1; i <= MOST_STEPS && (misses > 0 || i * step <= distance); i++) {
        gp_vec2 next = vec(hip.x + direction * step, hip.y);
        if (hits(terrain, hip, next))
            return false; /* a wall, at which the creature will become blocked */
        gp_ray_hit below = gp_terrain_cast_ray(terrain, next, vec(next.x, next.y - depth));
        bool footing =
            below.hit && (daring || below.normal.x * direction < portable_sin(radians(SAFE_SLOPE)));
        misses = footing ? 0 : misses + 1;
        if (misses > STEPS_IN_A_GAP)
            return true;
        hip = below.hit ? vec(next.x, below.point.y + body->hip_height) : next;
    }
    return false;
}

/* The walls at the ends of a ground have no foot, so a climber could go down one for ever. */
static bool is_leaving_the_world(const gp_pose *pose, const gp_terrain *terrain)
{
    const gp_box *size = &pose_rig(pose)->bounds;
    return pose->velocity.y < 0 &&
           pose->position.y < terrain_bounds(terrain).min.y - vec_distance(size->min, size->max);
}

double wander(wanderer *w, int64_t tick, double pace, bool climbing, const gp_pose *pose,
              const gp_terrain *terrain)
{
    const rig *body = pose_rig(pose);
    double speed = pace > 0 ? pace : w->pace_factor * body->walk_speed;
    if (tick < w->starts_at)
        return 0;
    if (pose->state == GP_STATE_AIR)
        return w->direction * speed;

    double beat = sqrt(body->leg_length / GRAVITY);
    double stopping = speed * STOPPING_TIME * beat + square(speed) / GRAVITY;
    double distance = body->bounds.max.x + EDGE_MARGIN * body->leg_length + stopping;
    bool settled = (double)(tick - w->turned_at) > TURNING_TIME * beat * GP_TICKS_PER_SECOND;
    bool blocked =
        settled && (pose->state == GP_STATE_BLOCKED || is_leaving_the_world(pose, terrain));
    /* A climber finds its own way down, or is blocked. The classic methods do not climb. */
    bool wary = !climbing || !word_equal(body->method, "natural");
    bool safe = !wary || !drop_ahead(pose, terrain, w->direction, distance, false);
    bool cornered = wary && (blocked || !safe) && settled &&
                    drop_ahead(pose, terrain, -w->direction, distance, false);
    w->daring = cornered || (w->daring && !safe);
    if (!blocked &&
        (safe || (w->daring && !drop_ahead(pose, terrain, w->direction, distance, true))))
        return w->direction * speed;
    if (!settled || (cornered && drop_ahead(pose, terrain, -w->direction, distance, true)))
        return 0; /* nowhere to go, until someone draws more ground */
    w->direction = -w->direction;
    w->turned_at = tick;
    return w->direction * speed;
}
