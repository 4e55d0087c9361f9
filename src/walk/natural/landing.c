#include "walk/natural/landing.h"

#include "walk/footfall.h"
#include "walk/natural/gait.h"
#include "walk/steering.h"

static gp_vec2 hip_in_flight(const walker *w, const limb *leg, double time)
{
    double sweep = leg->build->offset * (predict_facing(w, time) - w->creature->facing);
    return vec(leg->hip.x + w->creature->velocity.x * time + sweep,
               leg->hip.y + (w->nodes[leg->build->node].vy - 0.5 * GRAVITY * time) * time);
}

/* The ground where the foot would land, or `spread` beside that if it is over a gap. */
static double ground_under(const nearby_ground *ground, gp_vec2 hip, double ahead, double spread)
{
    const double CLIFF = 3, GAP = 1.2; /* differences of height, in spreads */
    double floors[3], highest = -INFINITY;
    for (int k = 0; k < 3; k++) {
        gp_vec2 probe = vec(hip.x + ahead + (k - 1) * spread, hip.y);
        floors[k] = nearby_floor_height(ground, nearby_crosses(ground, hip, probe) ? hip : probe);
        highest = greater(highest, floors[k]);
    }
    double under_hip = nearby_floor_height(ground, hip);
    if (under_hip > highest + CLIFF * spread) /* the hip is over a brink that the foot is past */
        return under_hip;
    return floors[1] > highest - GAP * spread ? floors[1] : highest;
}

/* 0 unless the ground below is an even slope that can be stood on. */
static double slope_under(const anatomy *a, const nearby_ground *ground, gp_vec2 hip)
{
    const double HALF_WIDTH = 0.25, EVEN = 0.5; /* leg lengths, and a change of slope */
    double half = HALF_WIDTH * a->leg_length, middle = nearby_floor_height(ground, hip);
    double left = middle - nearby_floor_height(ground, vec(hip.x - half, hip.y));
    double right = nearby_floor_height(ground, vec(hip.x + half, hip.y)) - middle;
    bool standable = fabs(left - right) < EVEN * half && fabs(left) < a->max_slope * half;
    return standable ? (left + right) / (2 * half) : 0;
}

/* How far over the ground the hip is when the foot can touch it, `ahead` of the hip. */
static double touching_height(const anatomy *a, const leg_build *leg, double ahead)
{
    const double EXTENSION = 0.97, FARTHEST = 0.6; /* of the leg's longest */
    /* A low creature waits for this much of its standing height, or this many leg lengths. */
    const double OF_HEIGHT = 1.25, OF_LEG = 0.75;
    double out = lesser(fabs(ahead), FARTHEST * leg->longest);
    return leg->ankle + lesser(EXTENSION * sqrt(square(leg->longest) - square(out)),
                               greater(OF_HEIGHT * a->height, OF_LEG * a->leg_length));
}

/* The stance that follows a landing is a short, crouched one. */
static forecast landing_at(const walker *w, const foot *f, step_timing timing, gp_vec2 hip,
                           gp_vec2 place, double slope)
{
    /* In beats: the shortest swing. With little notice the foot comes down where it is drifting
     * to, and with enough it goes to the place. */
    const double SHORTEST_SWING = 0.12, LITTLE_NOTICE = 0.1, ENOUGH_NOTICE = 0.4;
    const double FARTHEST_DRIFT = 0.25, SPARE_DROP = 0.18; /* leg lengths */
    const double CROUCHED = 0.85, ROUGH = 0.5; /* of its height; there is no route to ask */
    const anatomy *a = w->anatomy;
    forecast expected = {.timing = {greater(timing.swing, SHORTEST_SWING * a->beat), timing.stance},
                         .hips = {[TOUCHDOWN] = hip},
                         .facing = predict_facing(w, timing.swing),
                         .side = w->creature->heading,
                         .spare_drop = SPARE_DROP * a->leg_length,
                         .slope = slope,
                         .rough = ROUGH};
    double drifting =
        clamp(f->now.ankle.x + 0.5 * f->velocity.x * expected.timing.swing,
              place.x - FARTHEST_DRIFT * a->leg_length, place.x + FARTHEST_DRIFT * a->leg_length);
    expected.ideal_x = mix(drifting, place.x,
                           ramp(timing.swing, LITTLE_NOTICE * a->beat, ENOUGH_NOTICE * a->beat));
    for (int m = MID_STANCE; m <= LIFT_OFF; m++) {
        double x = hip.x + w->creature->velocity.x * timing.stance * m / MOMENTS;
        expected.hips[m] = vec(x, place.y + slope * (x - place.x) +
                                      greater(CROUCHED * a->moving_height, a->lowest));
    }
    return expected;
}

/* Follows the hip's parabola until the foot could touch the ground. */
bool landing_forecast(const walker *w, const limb *leg, forecast *expected)
{
    enum { SAMPLES = 12 };
    const double NOTICE = 0.8, LONGEST_STANCE = 0.8; /* beats */
    const double STROKE_SHARE = 0.8;                 /* of the longest, for that stance */
    const double SPREAD = 0.15, MARGIN = 1.5;        /* leg lengths */
    const double SQUARE_TO_SLOPE = 0.45; /* how far the leg leans from upright toward the normal */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const leg_build *build = leg->build;
    double notice = NOTICE * a->beat, vx = c->velocity.x, spread = SPREAD * a->leg_length;
    double stance =
        lesser(LONGEST_STANCE * a->beat, STROKE_SHARE * a->stroke / greater(fabs(vx), NANO));
    double lead =
        gait_lead_share(w, build) * vx * stance + (build->splay + build->stagger) * c->heading;

    nearby_ground ground;
    gp_vec2 before = hip_in_flight(w, leg, 0);
    walker_gather(w, &ground, box_of(before, hip_in_flight(w, leg, notice)),
                  MARGIN * a->leg_length);
    for (int k = 1; k <= SAMPLES; k++) {
        double time = notice * k / SAMPLES;
        gp_vec2 hip = hip_in_flight(w, leg, time);
        if (nearby_crosses(&ground, before, hip)) /* it meets a wall, and drops from there */
            hip = vec(before.x, greater(hip.y, nearby_floor_height(&ground, before) + a->radius));
        double slope = slope_under(a, &ground, hip);
        double ahead = lead + SQUARE_TO_SLOPE * slope * a->moving_height;
        double floor = ground_under(&ground, hip, ahead, spread);
        if (hip.y - floor <= touching_height(a, build, ahead) &&
            (c->resting ||
             hip.y - before.y <= floor - ground_under(&ground, before, ahead, spread))) {
            *expected = landing_at(w, leg->foot, (step_timing){time, stance}, hip,
                                   vec(hip.x + ahead, floor), slope);
            return true;
        }
        before = hip;
    }
    return false;
}

void landing_take_any_ground(walker *w, const limb *leg)
{
    const double LATE = 0.9;          /* of the swing */
    const double PROBE_HEIGHT = 0.25; /* leg lengths over the sole */
    const double SNAP_SHARE = 0.35;   /* of the body's travel in a substep, which hides a snap */
    const double MOST_ROLL = 0.6, STRAIGHTEST = 0.96; /* radians, and of the leg */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    foot *f = leg->foot;
    if (f->progress <= LATE || f->now.side != c->heading)
        return;
    gp_vec2 sole = sole_point(&f->now, leg->build, 0);
    gp_vec2 above = vec(sole.x, sole.y + PROBE_HEIGHT * a->leg_length);
    nearby_ground ground;
    foothold hold;
    walker_gather_for_leg(w, &ground, leg, sole);
    if (foothold_lay(&ground, leg->build, a->max_slope, above, f->now.side, &hold) == INFINITY)
        return;
    double roll = leg->build->toe > 0 ? (f->pitch - hold.tilt) * hold.side : 0;
    foot_pose landed = foothold_pose(&hold, leg->build, roll);
    double tolerance = ARRIVED * a->leg_length + SNAP_SHARE * vec_length(c->velocity) * a->dt;
    if (fabs(roll) < MOST_ROLL && vec_distance(landed.ankle, f->now.ankle) < tolerance &&
        vec_distance(leg->hip, landed.ankle) < STRAIGHTEST * leg->build->chain.length &&
        leg_is_clear(&ground, leg->build, leg->hip, c->facing, &landed, 0)) {
        f->lerp_position = hold;
        foot_plant(w, leg, roll);
    }
}
