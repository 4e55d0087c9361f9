/* The natural method's swing: from rest to rest, over whatever lies between. */
#include "build/fitted.h"
#include "walk/stages.h"

/* When the two humps that clear obstacles are highest. */
static const double EARLY_PEAK = 0.27, LATE_PEAK = 0.73;
/* The sole passes this many leg lengths above smooth ground, and this many above rough. */
static const double SMOOTH_CLEARANCE = 0.028, ROUGH_CLEARANCE = 0.07;

/* From 0 up to 1 at `peak` and back, setting off and arriving gently. */
static double hump(double t, double peak)
{
    double rising = t * (1 - peak), falling = (1 - t) * peak;
    double height = 4 * rising * falling / square(rising + falling);
    return height * sqrt(height);
}

gp_vec2 arc_ankle(const arc *path, double t)
{
    double carried = t * square(1 - t); /* the share of its first velocity that shows */
    double across = path->pause > 0 ? ramp(t, path->pause, 1 - path->pause) : t;
    across = ease(across - path->lag * across * (1 - across));
    double y = mix(path->from.y, path->to.y, ease(t)) + path->push_y * carried +
               path->lift * hump(t, path->peak);
    if (path->early > 0)
        y += path->early * hump(t, EARLY_PEAK);
    if (path->late > 0)
        y += path->late * hump(t, LATE_PEAK);
    return vec(mix(path->from.x, path->to.x, across) + path->push_x * carried, y);
}

double arc_pitch(const walker *w, const foot *f, double t)
{
    double running = gait_running(&w->c->gait);
    double landing = f->hold.tilt + (double)f->hold.side * f->arc.roll;
    return mix(f->arc.from_pitch, landing, ease(ramp(t, fitted_at(LEVELLING, running), 1))) -
           (double)f->hold.side * f->arc.droop * hump(t, fitted_at(DROOP_PEAK, running));
}

/* How far the foot, at this moment of the arc, is below where it should be. */
static double shortfall(const walker *w, int i, const patch *ground, double t, double top,
                        double clearance)
{
    const foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    foot_pose pose = {arc_ankle(&f->arc, t), vec_turn(arc_pitch(w, f, t)),
                      mix(f->arc.from_side, f->hold.side, t)};
    gp_vec2 heel = sole_point(&pose, leg, -leg->heel), toe = sole_point(&pose, leg, leg->toe);
    double wanted = clearance * lesser(1, 5 * t * (1 - t));
    double worst = greater(patch_floor_height(ground, vec(heel.x, top)) - heel.y,
                           patch_floor_height(ground, vec(toe.x, top)) - toe.y);
    if (!w->careful)
        return worst + wanted;
    /* Look a little to each side too, since the next sample is some way off. */
    double left = lesser(heel.x, toe.x) - 1.5 * wanted,
           right = greater(heel.x, toe.x) + 1.5 * wanted;
    for (int e = 0; e < ground->count; e++) {
        gp_vec2 ends[2];
        if (!edge_between(&ground->edges[e], left, right, ends))
            continue;
        for (int k = 0; k < 2 && greater(ends[0].y, ends[1].y) <= top; k++) {
            double along =
                toe.x != heel.x ? clamp((ends[k].x - heel.x) / (toe.x - heel.x), 0, 1) : 0;
            worst = greater(worst, ends[k].y - mix(heel.y, toe.y, along));
        }
    }
    return worst + wanted;
}

static void clear_the_ground(walker *w, int i, const forecast *expected, const patch *ground)
{
    static const double SAMPLES[] = {0.3, 0.7, 0.2, 0.8, 0.4, 0.6, 0.5, 0.12, 0.88};
    arc *path = &w->feet[i].arc;
    double size = w->a->size, clearance = mix(SMOOTH_CLEARANCE, ROUGH_CLEARANCE, expected->rough) *
                                          size * (1 + square(expected->slope));
    double hips = greater(walker_hip(w, i).y, expected->hips[TOUCHDOWN].y);
    double top = hips - 0.25 * size, most = clamp(hips - (path->from.y + path->to.y) / 2 -
                                                      path->lift - 1.2 * w->build->legs[i].shortest,
                                                  0.08 * size, 0.45 * size);
    size_t count = w->careful ? COUNT_OF(SAMPLES) : 7;
    for (size_t k = 0; k < count; k++) {
        double t = SAMPLES[k], needed = shortfall(w, i, ground, t, top, clearance);
        float *extra = t < 0.5 ? &path->early : &path->late;
        if (needed > 0)
            *extra =
                (float)clamp(*extra + needed / hump(t, t < 0.5 ? EARLY_PEAK : LATE_PEAK), 0, most);
    }
}

static double landing_roll(const walker *w, const leg_build *leg, const forecast *expected)
{
    double forward = (expected->hips[LIFT_OFF].x - expected->hips[TOUCHDOWN].x) * expected->side;
    return leg->toe > 0 ? gait_strike(w, forward) * (1 - 0.7 * expected->rough) : 0;
}

void arc_plan(walker *w, int i, const forecast *expected, const patch *ground)
{
    foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    arc *path = &f->arc;
    double size = w->a->size, running = gait_running(&w->c->gait);
    double roll = landing_roll(w, leg, expected);
    foot_pose landed = footing_pose(&f->hold, leg, roll);
    if (w->careful &&
        !leg_is_clear(ground, leg, expected->hips[TOUCHDOWN], expected->facing, &landed, 0))
        landed = footing_pose(&f->hold, leg, roll = 0);
    path->roll = (float)roll;
    path->to = landed.ankle;

    double span = fabs(path->to.x - path->from.x), rise = path->to.y - path->from.y;
    bool from_the_air = f->why == STEP_LANDING;
    if (f->progress == 0) {
        /* A quick short step is a low one, and a low body has little room to lift a foot into. */
        double vigour = lesser(span / size, 1) * mix(1, lesser(span / (2.8 * size), 1.25), running);
        double room = 0.55 * (w->a->moving_height - leg->ankle - 0.8 * leg->shortest);
        double lift = fitted_at(LIFT, running) * leg->chain.length * vigour;
        lift = clamp(lift + (w->a->leg_count > 2 ? 0.1 * lesser(span, size) : 0), 0.04 * size,
                     greater(room, 0.05 * size));
        path->lift = (float)(from_the_air ? 0.05 * lesser(span, size) * ramp(rise, -0.3 * size, 0)
                                          : given_or(leg->lift, lift));
        path->lag = from_the_air || w->a->leg_count > 2 ? 0 : (float)fitted_at(LAG, running);
        path->peak = (float)(leg->toe > 0 ? fitted_at(LIFT_PEAK, running) : 0.42);
        path->droop =
            leg->toe > 0
                ? (float)lesser(fitted_at(DROOP, running) * path->lift / leg->chain.length, 1.3)
                : 0;
        path->pause = (float)(0.13 * ramp(fabs(rise), 0.1 * size, 0.3 * size) * expected->rough *
                              !from_the_air);
    }
    /* A curve that starts faster than this overshoots its end. */
    path->push_y = (float)greater(path->push_y, lesser(2.5 * rise, 0));
    path->early = path->late = 0;
    clear_the_ground(w, i, expected, ground);
}
