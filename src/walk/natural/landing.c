#include "walk/natural/landing.h"

#include "base/portable.h"
#include "walk/collider.h"
#include "walk/footfall.h"
#include "walk/natural/gait.h"
#include "walk/natural/leap.h"
#include "walk/natural/swing.h"
#include "walk/steering.h"

static gp_vec2 thrown(const creature *c, gp_vec2 from, gp_vec2 velocity, double time)
{
    double gravity = collider_is_falling(c) ? c->driven_gravity : GRAVITY;
    return vec_along(from, vec(velocity.x, velocity.y - 0.5 * gravity * time), time);
}

/* In the frame that it will land in. The body has turned to that by then, if there is time. */
static gp_vec2 hip_in_flight(const walker *w, const limb *leg, double time)
{
    const double TURNING_TIME = 1.5; /* beats */
    const creature *c = w->creature;
    gp_vec2 velocity = from_frame(leg->up, vec(c->speed, w->nodes[leg->build->node].rise));
    gp_vec2 up = vec_unit(vec_mix(leg->up, vec_unpack(c->landing_up),
                                  lesser(time / (TURNING_TIME * w->anatomy->beat), 1)),
                          leg->up);
    gp_vec2 hip = thrown(c, leg->hip, velocity, time);
    hip = vec_along(hip, frame_right(up), leg->build->offset * predict_facing(w, time));
    return to_frame(vec_unpack(c->landing_up),
                    vec_along(hip, frame_right(leg->up), -leg->build->offset * c->facing));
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
    bool standable =
        fabs(left - right) < EVEN * half && fabs(left) * a->max_slope.x < a->max_slope.y * half;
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
    const double SHORTEST_SWING = 0.2, LITTLE_NOTICE = 0.1, ENOUGH_NOTICE = 0.4;
    const double FARTHEST_DRIFT = 0.25, SPARE_DROP = 0.18; /* leg lengths */
    const double CROUCHED = 0.85, ROUGH = 0.5; /* of its height; there is no route to ask */
    const anatomy *a = w->anatomy;
    gp_vec2 up = vec_unpack(w->creature->landing_up);
    forecast expected = {.timing = {greater(timing.swing, SHORTEST_SWING * a->beat), timing.stance},
                         .up = up,
                         .hips = {[TOUCHDOWN] = hip},
                         .ups = {UPRIGHT, UPRIGHT, UPRIGHT},
                         .steep = 1 - greater(up.y, 0),
                         .facing = predict_facing(w, timing.swing),
                         .side = w->creature->heading,
                         .spare_drop = SPARE_DROP * a->leg_length,
                         .slope = slope,
                         .rough = ROUGH};
    double drifting =
        clamp(to_frame(up, vec_along(f->now.ankle, f->velocity, 0.5 * expected.timing.swing)).x,
              place.x - FARTHEST_DRIFT * a->leg_length, place.x + FARTHEST_DRIFT * a->leg_length);
    expected.ideal.y = place.y;
    expected.ideal.x = mix(drifting, place.x,
                           ramp(timing.swing, LITTLE_NOTICE * a->beat, ENOUGH_NOTICE * a->beat));
    for (int m = MID_STANCE; m <= LIFT_OFF; m++) {
        double x = hip.x + to_frame(up, w->creature->velocity).x * timing.stance * m / MOMENTS;
        expected.hips[m] = vec(x, place.y + slope * (x - place.x) +
                                      greater(CROUCHED * a->moving_height, a->lowest));
    }
    return expected;
}

/* Feet stop a fall on ground under the body that could be scrambled up, or that the grip holds. */
static bool can_land_on(const walker *w, const nearby_ground *ground, gp_vec2 place, double time)
{
    const double UNDER = 0.25, PROBE = 0.01; /* leg lengths */
    const double UNDER_DRIVEN =
        0.7; /* of its height; a collider does not land on anything higher */
    const creature *c = w->creature;
    gp_vec2 root = thrown(c, c->root, c->velocity, time);
    contact floor = nearby_floor(ground, vec(place.x, place.y + PROBE * w->anatomy->leg_length));
    grip grip = ground->up.y < 1 ? walker_grip(w) : GRIP_SCRAMBLE;
    return from_frame(ground->up, floor.along).x >= grip_steepest(grip) &&
           place.y < vec_dot(root, ground->up) - (c->driven ? UNDER_DRIVEN * w->anatomy->height
                                                            : UNDER * w->anatomy->leg_length);
}

static gp_vec2 landing_frame(const walker *w)
{
    enum { SAMPLES = 10 };
    const double NOTICE = 1.5, TIME_TO_FLIP = 0.7; /* beats */
    const double CATCHING = 0.1,
                 MARGIN = 0.3;        /* leg lengths: beyond its climbing posture, and spare */
    const double LEAVING_PACE = 0.15; /* it is not landing on what it leaves faster than this */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    grip grip = walker_grip(w);
    double notice = NOTICE * a->beat, reach = a->wall_distance + CATCHING * a->leg_length;
    gp_vec2 last = thrown(c, c->root, c->velocity, notice);
    nearby_ground ground;
    walker_gather(w, &ground, box_of(c->root, last), reach + MARGIN * a->leg_length);
    for (int k = 0; k <= SAMPLES && a->tilts; k++) {
        double time = notice * k / SAMPLES;
        gp_vec2 root = thrown(c, c->root, c->velocity, time);
        contact nearest = nearby_nearest(&ground, root, reach);
        gp_vec2 normal = vec_unit(vec_sub(root, nearest.point), UPRIGHT);
        double leaving = vec_dot(normal, vec(c->velocity.x, c->velocity.y - GRAVITY * time));
        if (!nearest.found || leaving > LEAVING_PACE * a->unit_speed)
            continue;
        /* Hands catch only a wall that it faces, and has not planned to pass. */
        bool catches =
            grip == GRIP_CLING || (grip == GRIP_HANDS && normal.x * c->heading < 0 && !c->leaping);
        catches &= vec_dot(normal, c->frame.up) > 0 || time > TIME_TO_FLIP * a->beat;
        if (!catches) /* a corner is no slope */
            normal =
                vec_scale(vec_left(nearest.along), copysign(1, vec_cross(nearest.along, normal)));
        if (normal.y < grip_steepest(catches ? grip : GRIP_SCRAMBLE))
            break;
        return vec_unit(route_posture(a, normal, slope_steepness(normal.y), a->rough_height),
                        UPRIGHT);
    }
    return UPRIGHT;
}

void landing_update(walker *w)
{
    enum { INTERVAL = 4 }; /* substeps */
    creature *c = w->creature;
    if (c->mode != BODY_GROUNDED && c->age % INTERVAL == 0)
        c->landing_up = vec_pack(landing_frame(w));
}

/* Follows the hip's parabola until the foot could touch the ground. */
bool landing_forecast(const walker *w, const limb *leg, forecast *expected)
{
    enum { SAMPLES = 12 };
    const double NOTICE = 0.8, LONGEST_STANCE = 0.8, EARLY = 0.45; /* beats */
    const double STROKE_SHARE = 0.8;          /* of the longest, for that stance */
    const double SPREAD = 0.15, MARGIN = 1.5; /* leg lengths */
    const double SQUARE_TO_SLOPE = 0.45; /* how far the leg leans from upright toward the normal */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const leg_build *build = leg->build;
    double notice = NOTICE * a->beat, vx = to_frame(vec_unpack(c->landing_up), c->velocity).x;
    double spread = SPREAD * a->leg_length;
    double stance =
        lesser(LONGEST_STANCE * a->beat, STROKE_SHARE * a->stroke / greater(fabs(vx), NANO));
    double lead =
        gait_lead_share(w, build) * vx * stance + (build->splay + build->stagger) * c->heading;

    /* A leap is not cut short by a foot that could touch on the way. */
    double earliest = c->leaping && !c->resting ? leap_time_left(c) - EARLY * a->beat : 0;
    nearby_ground ground;
    gp_vec2 before = hip_in_flight(w, leg, 0);
    walker_gather_in(w, &ground, vec_unpack(c->landing_up),
                     box_of(before, hip_in_flight(w, leg, notice)), MARGIN * a->leg_length);
    for (int k = 1; k <= SAMPLES; k++) {
        double time = notice * k / SAMPLES;
        gp_vec2 hip = hip_in_flight(w, leg, time);
        if (nearby_crosses(&ground, before, hip)) /* it is stopped, and drops from there */
            hip = vec(before.x,
                      clamp(hip.y, nearby_floor_height(&ground, before) + a->radius, before.y));
        double slope = slope_under(a, &ground, hip);
        double ahead = lead + SQUARE_TO_SLOPE * slope * a->moving_height;
        double floor = ground_under(&ground, hip, ahead, spread);
        if (time >= earliest && hip.y - floor <= touching_height(a, build, ahead) &&
            (c->resting ||
             (hip.y - before.y <= floor - ground_under(&ground, before, ahead, spread) &&
              can_land_on(w, &ground, vec(hip.x + ahead, floor), time)))) {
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
    const double MOST_ROLL = 0.6;     /* radians */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    foot *f = leg->foot;
    if (f->progress <= LATE)
        return;
    gp_vec2 up = f->path.up, sole = to_frame(up, sole_point(&f->now, leg->build, 0));
    gp_vec2 above = vec(sole.x, sole.y + PROBE_HEIGHT * a->leg_length);
    nearby_ground ground;
    foothold hold;
    walker_gather_in(w, &ground, up, box_of(sole, sole), a->leg_length);
    if (foothold_lay(&ground, leg->build, above, c->heading, &hold) == INFINITY ||
        (!c->resting && !can_land_on(w, &ground, hold.place, 0)))
        return;
    hold = foothold_from_frame(up, hold);
    double roll =
        leg->build->toe > 0 ? portable_angle_between(hold.along, f->now.turn) * hold.side : 0;
    foot_pose landed = foothold_pose(&hold, leg->build, roll);
    if (fabs(roll) < MOST_ROLL && swing_can_plant(w, leg, &landed)) {
        foot_set_lerp_position(f, &hold);
        foot_plant(w, leg, roll);
    }
}
