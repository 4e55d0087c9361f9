#include "walk/forecast.h"

#include "walk/crouch.h"
#include "walk/natural/gait.h"
#include "walk/steering.h"

/* The x of the hip after a time. In a turn it also swings round the root. */
static double hip_x_after(const walker *w, const limb *leg, double time)
{
    const creature *c = w->creature;
    double x = leg->hip.x + predict_root_x(w, time) - c->root.x;
    if (c->turning < 1)
        x += leg->build->offset * (predict_facing(w, time) - c->facing) /
             sqrt(1 + square(w->here.slope));
    return x;
}

/* How far ahead of the hip to land, for a stance in which the hip travels this far. */
static double lead(const walker *w, const limb *leg, const forecast *expected, double travel)
{
    const double AFTERWARD = 0.5; /* beats after the stance in which to look for more movement */
    double share = gait_lead_share(w, leg->build), most = share * w->anatomy->stroke;
    double end = expected->timing.swing + expected->timing.stance;
    bool stops = predict_root_x(w, end + AFTERWARD * w->anatomy->beat) == predict_root_x(w, end);
    if (stops && fabs(travel) < most) /* it comes to rest on this foot */
        return travel + (leg->build->splay + leg->build->stagger) * expected->facing;
    return clamp(share * travel * leg->build->stride, -most, most) +
           leg->foot->stroke_centre * expected->facing;
}

/* Feet go uphill of the hip. A creature that clings puts them square to the slope, though less so
 * on rough ground; an upright one shifts them by a share of its travel. */
static double uphill_shift(const anatomy *a, const forecast *expected, double height, double travel)
{
    const double ROUGH_LOSS = 0.6, UPRIGHT_SHARE = 0.25;
    double sine = expected->slope / sqrt(1 + square(expected->slope));
    return sine * (a->cling * height * (1 - ROUGH_LOSS * expected->rough) +
                   (1 - a->cling) * UPRIGHT_SHARE * fabs(travel));
}

forecast forecast_step(const walker *w, const limb *leg, step_timing timing)
{
    /* Standing this many leg lengths taller than usual draws a splayed foot in by this share. */
    const double TALLER = 0.5, DRAWN_IN = 0.45;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    forecast expected = {.timing = timing,
                         .side = c->heading,
                         .facing = predict_facing(w, timing.swing + 0.5 * timing.stance)};
    double below_route = crouch_depth(w, w->here.rough) + c->gait.sag;
    if (c->driven || !w->body->dynamic)
        below_route = w->here.ride - c->root.y;

    route_sample there[MOMENTS];
    for (int m = 0; m < MOMENTS; m++) {
        double x = hip_x_after(w, leg, timing.swing + timing.stance * m / 2);
        there[m] = walker_route(w, x);
        expected.hips[m] = vec(x, there[m].ride - below_route);
    }
    expected.rough = there[MID_STANCE].rough;
    expected.slope = clamp(there[MID_STANCE].slope, -a->max_slope, a->max_slope);
    double height = route_height(a, expected.rough) - below_route;
    expected.spare_drop = c->driven ? 0 : greater(height - route_lowest(a, expected.rough), 0);

    double travel = expected.hips[LIFT_OFF].x - expected.hips[TOUCHDOWN].x;
    double drawn_in = leg->build->splay * expected.facing * DRAWN_IN *
                      ramp(height - a->height, 0, TALLER * a->leg_length);
    expected.ideal_x = expected.hips[TOUCHDOWN].x + lead(w, leg, &expected, travel) +
                       uphill_shift(a, &expected, height, travel) - drawn_in;
    expected.facing = predict_facing(w, timing.swing);
    return expected;
}

void begin_search(const walker *w, const limb *leg, const forecast *expected, double x,
                  nearby_ground *ground)
{
    const double MARGIN = 0.85; /* leg lengths: the widest scan, and a foot beyond that */
    double length = w->anatomy->leg_length;
    gp_box box = box_of(leg->hip, leg->foot->now.ankle);
    for (int m = 0; m < MOMENTS; m++)
        box = box_including(box, expected->hips[m]);
    box = box_including(box, vec(x, box.min.y - SEARCH_DEPTH * length));
    walker_gather(w, ground, box, MARGIN * length);
    walker_show(w, (observation){.kind = OBSERVED_SEARCH, .leg = leg->index});
}
