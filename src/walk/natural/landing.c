/* Where and when a falling creature's feet meet the ground. */
#include "walk/stages.h"

/* It starts to reach for the ground this many beats before it gets there. */
static const double LANDING_NOTICE = 0.8;

static gp_vec2 thrown(const walker *w, int i, double time)
{
    const leg_build *leg = &w->build->legs[i];
    gp_vec2 hip = walker_hip(w, i);
    double sweep = leg->offset * (mover_predict_facing(w, time) - w->c->facing);
    return vec(hip.x + w->c->velocity.x * time + sweep,
               hip.y + (w->nodes[leg->node].vy - 0.5 * GRAVITY * time) * time);
}

/* The ground where the foot would land, or beside that if it is over a gap. */
static double ground_under(const patch *ground, gp_vec2 hip, double ahead, double spread)
{
    double floors[3], highest = -INFINITY;
    for (int k = 0; k < 3; k++) {
        gp_vec2 probe = vec(hip.x + ahead + (k - 1) * spread, hip.y);
        floors[k] = patch_floor_height(ground, patch_crosses(ground, hip, probe) ? hip : probe);
        highest = greater(highest, floors[k]);
    }
    double under_hip = patch_floor_height(ground, hip);
    if (under_hip > highest + 3 * spread) /* the hip is over a brink that the foot is past */
        return under_hip;
    return floors[1] > highest - 1.2 * spread ? floors[1] : highest;
}

/* 0 unless the ground below is a slope that can be stood on. */
static double slope_under(const walker *w, const patch *ground, gp_vec2 hip)
{
    double half = 0.25 * w->a->size, middle = patch_floor_height(ground, hip);
    double left = middle - patch_floor_height(ground, vec(hip.x - half, hip.y));
    double right = patch_floor_height(ground, vec(hip.x + half, hip.y)) - middle;
    return fabs(left - right) < 0.5 * half && fabs(left) < w->a->max_slope * half
               ? (left + right) / (2 * half)
               : 0;
}

/* The stance that follows a landing is a short, crouched one. */
static forecast landing_at(const walker *w, int i, double time, gp_vec2 hip, gp_vec2 place,
                           double slope, double stance)
{
    const anatomy *a = w->a;
    forecast expected = {.swing = greater(time, 0.12 * a->beat),
                         .stance = stance,
                         .facing = mover_predict_facing(w, time),
                         .side = w->c->heading,
                         .give = 0.18 * a->size,
                         .slope = slope,
                         .rough = 0.5};
    /* With little notice, the foot comes down near where it is. */
    double drifting = w->feet[i].now.ankle.x + 0.5 * w->feet[i].velocity.x * expected.swing;
    drifting = clamp(drifting, place.x - 0.25 * a->size, place.x + 0.25 * a->size);
    expected.ideal_x = mix(drifting, place.x, ramp(time, 0.1 * a->beat, 0.4 * a->beat));
    expected.hips[TOUCHDOWN] = hip;
    for (int m = MID_STANCE; m <= LIFT_OFF; m++) {
        double x = hip.x + w->c->velocity.x * stance * m / 3;
        expected.hips[m] =
            vec(x, place.y + slope * (x - place.x) + greater(0.85 * a->moving_height, a->lowest));
    }
    return expected;
}

bool landing_forecast(const walker *w, int i, forecast *expected)
{
    enum { SAMPLES = 12 };
    const creature *c = w->c;
    const anatomy *a = w->a;
    const leg_build *leg = &w->build->legs[i];
    double notice = LANDING_NOTICE * a->beat, vx = c->velocity.x, spread = 0.15 * a->size;
    double stance = lesser(0.8 * a->beat, 0.8 * a->stroke / greater(fabs(vx), 1e-9));
    double lead = gait_lead_share(w, leg) * vx * stance + (leg->splay + leg->stagger) * c->heading;

    patch ground;
    gp_vec2 before = thrown(w, i, 0);
    walker_gather(w, &ground, box_of(before, thrown(w, i, notice)), 1.5 * a->size);
    for (int k = 1; k <= SAMPLES; k++) {
        double time = notice * k / SAMPLES;
        gp_vec2 hip = thrown(w, i, time);
        if (patch_crosses(&ground, before, hip)) /* it meets a wall, and drops from there */
            hip = vec(before.x, greater(hip.y, patch_floor_height(&ground, before) + a->radius));
        double slope = slope_under(w, &ground, hip);
        double ahead =
            lead + 0.45 * slope * a->moving_height; /* more nearly square to the ground */
        double height =
            0.97 * sqrt(square(leg->longest) - square(lesser(fabs(ahead), 0.6 * leg->longest)));
        double floor = ground_under(&ground, hip, ahead, spread);
        bool near =
            hip.y - floor <= leg->ankle + lesser(height, greater(1.25 * a->height, 0.75 * a->size));
        if (near && (hip.y - before.y <= floor - ground_under(&ground, before, ahead, spread) ||
                     c->resting)) {
            *expected = landing_at(w, i, time, hip, vec(hip.x + ahead, floor), slope, stance);
            return true;
        }
        before = hip;
    }
    return false;
}

void landing_take_any_ground(walker *w, int i)
{
    foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    gp_vec2 hip = walker_hip(w, i), under = sole_point(&f->now, leg, 0);
    patch ground;
    footing hold;
    walker_gather(w, &ground, box_of(hip, under), 0.6 * leg->chain.length);
    gp_vec2 above = vec(under.x, under.y + 0.25 * w->a->size);
    if (f->now.side != w->c->heading ||
        footing_find(&ground, w->a, leg, above, f->now.side, &hold) == INFINITY)
        return;
    double roll = leg->toe > 0 ? (f->pitch - hold.tilt) * hold.side : 0;
    foot_pose landed = footing_pose(&hold, leg, roll);
    double tolerance = 0.01 * w->a->size + 0.35 * vec_length(w->c->velocity) * w->a->dt;
    if (fabs(roll) < 0.6 && vec_distance(landed.ankle, f->now.ankle) < tolerance &&
        vec_distance(hip, landed.ankle) < 0.96 * leg->chain.length &&
        leg_is_clear(&ground, leg, hip, w->c->facing, &landed, 0)) {
        f->hold = hold;
        foot_plant(w, i, roll);
    }
}
