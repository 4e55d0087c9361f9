#include "walk/hang.h"

#include "base/portable.h"
#include "walk/natural/free_foot.h"
#include "walk/natural/gait.h"

/* Where the ankle should hang, from the hip. Legs tuck on the way up and stretch for the ground on
 * the way down. At speed they keep their stride, one team ahead and one behind. */
static gp_vec2 hanging_offset(const creature *c, const anatomy *a, const limb *hanging, double vy)
{
    const double STRAIGHTEST = 0.95, SPRAWL = 0.7; /* of the leg: down, and out if lying */
    /* Of its standing drop: stretched at one vertical pace, tucked at another, and switched off. */
    const double STRETCHED = 0.95, FALLING = -0.8, TUCKED = 0.7, RISING = 0.3, HELD_UP = 0.62;
    /* A leg past this phase was swinging forward. In strokes, how far it hangs ahead or behind. */
    const double SWING_PHASE = 0.55, AHEAD = 0.3, BEHIND = -0.22;
    const leg_build *leg = hanging->build;
    if (!a->can_stand)
        return vec(SPRAWL * (leg->chain.bend == GP_BEND_KNEE ? 1 : -1) * leg->chain.length *
                       c->facing,
                   -a->radius);
    double standing = lesser(a->height - leg->ankle, STRAIGHTEST * leg->chain.length);
    double share =
        leg->enabled ? mix(STRETCHED, TUCKED, ramp(vy * a->per_speed, FALLING, RISING)) : HELD_UP;
    double pace = clamp(c->speed * a->per_speed, -1, 1);
    double split = gait_phase(&c->gait, hanging->foot) > SWING_PHASE ? AHEAD : BEHIND;
    double stride = pace * split * lesser(a->stroke, a->leg_length) * (c->mode == BODY_FLYING);
    return vec((leg->splay + 2 * leg->stagger) * c->facing + stride, -standing * share);
}

void hang_update(walker *w, const limb *leg)
{
    /* The ankle closes on its place at this rate a beat, up to this pace, in the body's frame. It
     * eases in between these beats after letting go. */
    const double RATE = 4, TOP_PACE = 0.8, EASE_FROM = -0.1, EASE_TO = 0.25;
    const double TOE_DOWN = -0.35, PITCH_RATE = 2; /* radians, and its rate a beat */
    const double FOLD = 0.6;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const foot *f = leg->foot;
    double rise = w->nodes[leg->build->node].rise;
    gp_vec2 velocity = from_frame(leg->up, vec(c->speed, rise));
    gp_vec2 goal = vec_add(leg->hip, from_frame(leg->up, hanging_offset(c, a, leg, rise)));
    gp_vec2 error = vec_sub(goal, vec_along(f->now.ankle, velocity, a->dt));
    double rate =
        lesser(RATE * a->per_beat, TOP_PACE * a->unit_speed / greater(vec_length(error), PICO));
    velocity = vec_along(velocity, error,
                         rate * ramp(f->mode_time, EASE_FROM * a->beat, EASE_TO * a->beat));
    double level = leg->up.y < 1 ? portable_atan2(-leg->up.x, leg->up.y) : 0;
    double turn = level + (leg->build->toe > 0 ? TOE_DOWN * c->facing : 0) - f->pitch;
    double pitch = f->pitch + remainder(turn, 2 * PI) * PITCH_RATE * a->dt_beats;
    free_foot_move(w, leg,
                   &(foot_goal){vec_along(f->now.ankle, velocity, a->dt), velocity, INFINITY, pitch,
                                c->facing, FOLD});
}
