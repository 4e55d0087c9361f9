/* Stage three: how does the foot get there? */
#include "core/stages.h"

/* A foot has arrived when it is this many leg lengths from its place. */
static const double ARRIVED = 0.01;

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
        double with_body = ramp(fabs(w->c->velocity.x) / w->a->unit_speed, 0.5, 1.2);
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
        fabs(f->pitch - arc_pitch(w, f, 1)) > 0.12 || fabs(f->now.side - f->hold.side) > 0.15)
        return false;
    if (!w->careful)
        return true;
    patch ground;
    foot_pose landed = footing_pose(&f->hold, leg, f->arc.roll);
    walker_gather(w, &ground, box_of(hip, landed.ankle), 0.6 * leg->chain.length);
    return leg_is_clear(&ground, leg, hip, w->c->facing, &landed, 0);
}

bool travel_advance(walker *w, int i)
{
    foot *f = &w->feet[i];
    method way = foot_method(f, w->a->travel);
    if (way != METHOD_NATURAL)
        return glide(w, i, way);

    double before = lesser(f->progress, 1);
    f->progress += w->a->dt / f->duration;
    double t = lesser(f->progress, 1);
    gp_vec2 goal = arc_ankle(&f->arc, t);
    gp_vec2 velocity = vec_scale(vec_sub(goal, arc_ankle(&f->arc, before)), 1 / w->a->dt);
    reach_toward(w, i, goal, velocity, arc_pitch(w, f, t),
                 mix(f->arc.from_side, f->hold.side, ease(t)));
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
    double drop = standing * mix(0.95, 0.7, ramp(velocity.y / a->unit_speed, -0.8, 0.3));
    double pace = clamp(c->velocity.x / a->unit_speed, -1, 1);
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
    goal = vec_mix(vec_along(w->feet[i].now.ankle, velocity, a->dt), goal,
                   lesser(4 * a->dt / a->beat, 1));
    gp_vec2 goal_velocity = vec_scale(vec_sub(goal, w->feet[i].now.ankle), 1 / a->dt);
    reach_toward(w, i, goal, goal_velocity, leg->toe > 0 ? -0.35 * c->facing : 0, c->facing);
}
