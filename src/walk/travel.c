/* Stage three: how does the foot get there? */
#include "walk/stages.h"

/* A foot has arrived when it is this many leg lengths from its place. */
static const double ARRIVED = 0.01;
/* At a standstill, a foot moves no faster than this, over sqrt(g L), and brakes no harder, in g. */
static const double FASTEST_SWING = 0.78, GENTLE_BRAKING = 2.2;

static bool lerps(method way) { return way == METHOD_REACH || way == METHOD_TIMER; }

void travel_plan(walker *w, int i, const forecast *expected, const patch *ground)
{
    foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    method way = foot_method(f, w->a->travel);
    if (way == METHOD_NATURAL) {
        arc_plan(w, i, expected, ground);
        return;
    }
    double lift = given_or(leg->lift, way == METHOD_REACH ? 0 : 0.14 * leg->chain.length);
    f->arc.to = footing_pose(&f->hold, leg, 0).ankle;
    /* predict lifts by speed; the others by distance, only so that a tiny step is not a stamp. */
    double vigour = way == METHOD_PREDICT
                        ? 0.25 + fabs(w->c->velocity.x) / (0.45 * w->a->unit_speed)
                        : vec_distance(f->arc.from, f->arc.to) / (0.25 * w->a->size);
    f->arc.lift = (float)(lift * lesser(vigour, 1));
}

gp_vec2 travel_point(const walker *w, int i, double t)
{
    const foot *f = &w->feet[i];
    const arc *path = &f->arc;
    method way = foot_method(f, w->a->travel);
    if (way == METHOD_NATURAL)
        return arc_ankle(path, t);
    double across = t, height = 4 * t * (1 - t);
    if (way == METHOD_PREDICT) {
        /* It rises fast and falls slowly. At speed it moves with the body from the first, where in
         * the world's frame it would set off from rest and be left behind. */
        double with_body = ramp(fabs(w->c->velocity.x) * w->a->per_speed, 0.5, 1.2);
        across = mix(ease(t), t, with_body);
        height = 6.75 * t * square(1 - t);
    }
    gp_vec2 point = vec_mix(path->from, path->to, across);
    return vec(point.x, point.y + path->lift * height);
}

static bool glide(walker *w, int i, method way)
{
    foot *f = &w->feet[i];
    double dt = w->a->dt, distance = vec_distance(f->arc.from, f->arc.to);
    if (lerps(way)) /* closes half of what is left in each half-life, whatever the frame rate */
        f->progress = 1 - (1 - f->progress) * exp2(-dt / w->build->value.step.half_life);
    else
        f->progress = lesser(f->progress + dt / f->duration, 1);
    gp_vec2 ankle = travel_point(w, i, f->progress);
    f->velocity = vec_scale(vec_sub(ankle, f->now.ankle), 1 / dt);
    f->pitch = mix(f->arc.from_pitch, f->hold.tilt, f->progress);
    f->now =
        (foot_pose){ankle, vec_turn(f->pitch), mix(f->arc.from_side, f->hold.side, f->progress)};
    return lerps(way) ? (1 - f->progress) * distance < ARRIVED * w->a->size && f->progress > 0.9
                      : f->progress == 1;
}

static bool can_plant(const walker *w, int i)
{
    const foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    gp_vec2 hip = walker_hip(w, i);
    double tolerance = ARRIVED * w->a->size + 0.3 * vec_length(w->c->velocity) * w->a->dt;
    if (vec_distance(f->now.ankle, f->arc.to) > tolerance ||
        vec_distance(hip, f->arc.to) > leg_limit(leg) ||
        fabs(f->pitch - arc_pitch(w, f, 1)) > 0.08 || fabs(f->now.side - f->hold.side) > 0.06)
        return false;
    /* Even so near, a leg that is almost straight may have a long way to move its knee. */
    double slack = sqrt(1 - vec_distance(hip, f->arc.to) / leg->chain.length);
    if (f->slack - slack > 0.02 + 1.2 * vec_length(w->c->velocity) * w->a->dt * w->a->per_size ||
        slack < 0.85 * RUNNING_SLACK * gait_running(&w->c->gait))
        return false;
    if (!w->careful)
        return true;
    patch ground;
    foot_pose landed = footing_pose(&f->hold, leg, f->arc.roll);
    walker_gather(w, &ground, box_of(hip, landed.ankle), 0.6 * leg->chain.length);
    return leg_is_clear(&ground, leg, hip, w->c->facing, &landed, 0);
}

/* An arc that climbs over something may be too much for the time allowed. The foot then takes
 * longer, rather than whip along it or stamp at its end. */
static double unhurried_speed(const walker *w, const foot *f, gp_vec2 start)
{
    double unit = w->a->unit_speed, speed = fabs(w->c->velocity.x);
    double braking = sqrt(2 * GENTLE_BRAKING * vec_distance(start, f->arc.to) * w->a->per_size) *
                     (unit + 1.5 * speed);
    return lesser(0.05 * unit + braking,
                  (FASTEST_SWING * unit + 2 * speed) * lesser(1.7 * (1 - square(f->slack)), 1) +
                      speed);
}

bool travel_advance(walker *w, int i)
{
    foot *f = &w->feet[i];
    method way = foot_method(f, w->a->travel);
    if (way != METHOD_NATURAL)
        return glide(w, i, way);

    double before = lesser(f->progress, 1);
    double advance = w->a->dt / f->duration;
    gp_vec2 start = arc_ankle(&f->arc, before),
            goal = arc_ankle(&f->arc, lesser(before + advance, 1));
    bool unhurried = w->careful && f->why != STEP_LANDING;
    if (unhurried && before < 1) {
        advance *= clamp(unhurried_speed(w, f, start) * w->a->dt /
                             greater(vec_distance(start, goal), 1e-12),
                         0.3, 1);
        goal = arc_ankle(&f->arc, lesser(before + advance, 1));
    }
    f->progress += advance;
    double t = lesser(f->progress, 1);
    gp_vec2 velocity = vec_scale(vec_sub(goal, start), w->a->per_dt);
    double top_speed = unhurried ? 1.15 * unhurried_speed(w, f, f->now.ankle) : INFINITY;
    if (f->why == STEP_LANDING)
        top_speed = unhurried_speed(w, f, f->now.ankle) + vec_length(w->c->velocity);
    reach_toward(w, i,
                 &(foot_goal){goal, velocity, top_speed, arc_pitch(w, f, t),
                              mix(f->arc.from_side, f->hold.side, ease(lesser(1.2 * t, 1)))});
    return f->progress >= 1 - 0.5 * w->a->dt / f->duration && can_plant(w, i);
}

/* Legs tuck on the way up and stretch for the ground on the way down; at speed they keep their
 * stride, one team ahead and one behind. */
void travel_hang(walker *w, int i)
{
    const creature *c = w->c;
    const anatomy *a = w->a;
    const leg_build *leg = &w->build->legs[i];
    gp_vec2 hip = walker_hip(w, i), velocity = vec(c->velocity.x, w->nodes[leg->node].vy);
    double standing = lesser(a->height - leg->ankle, 0.95 * leg->chain.length);
    double drop = standing * mix(0.95, 0.7, ramp(velocity.y * a->per_speed, -0.8, 0.3));
    double pace = clamp(c->velocity.x * a->per_speed, -1, 1);
    double split = gait_phase(&c->gait, leg) > 0.55 ? 0.3 : -0.22;
    double out = (leg->splay + 2 * leg->stagger) * c->facing +
                 pace * split * lesser(a->stroke, a->size) * (c->mode == BODY_FLYING);
    if (!a->held_up) { /* sprawled, with the knee up */
        out = 0.7 * (leg->chain.bend == GP_BEND_KNEE ? 1 : -1) * leg->chain.length * c->facing;
        drop = a->radius;
    } else if (!leg->enabled) {
        drop = 0.62 * standing;
    }
    gp_vec2 goal = vec(hip.x + out, hip.y - drop);
    /* It eases there, in the body's frame. */
    const foot *f = &w->feet[i];
    gp_vec2 error = vec_sub(goal, vec_along(f->now.ankle, velocity, a->dt));
    double rate = lesser(4 * a->per_beat, 0.8 * a->unit_speed / greater(vec_length(error), 1e-12));
    velocity = vec_along(velocity, error, rate * ramp(f->clock, -0.1 * a->beat, 0.25 * a->beat));
    double pitch = mix(f->pitch, leg->toe > 0 ? -0.35 * c->facing : 0, 2 * a->step);
    reach_toward(w, i,
                 &(foot_goal){vec_along(f->now.ankle, velocity, a->dt), velocity, INFINITY, pitch,
                              c->facing});
}
