/* Where a hip will be during the stance that a step leads to. */
#include "walk/stages.h"

static gp_vec2 hip_after(const walker *w, int i, double time, double lower, route_sample *there)
{
    const creature *c = w->c;
    double x = walker_hip(w, i).x + mover_predict(w, time) - c->root.x;
    if (c->turning < 1)
        x += w->build->legs[i].offset * (mover_predict_facing(w, time) - c->facing) /
             sqrt(1 + square(w->here.slope));
    *there = walker_route(w, x);
    return vec(x, there->ride - lower);
}

/* How far ahead of the hip to land, for a stance in which the hip travels this far. */
static double lead(const walker *w, int i, const forecast *expected, double travel)
{
    const leg_build *leg = &w->build->legs[i];
    const anatomy *a = w->a;
    double share = gait_lead_share(w, leg), most = share * a->stroke;
    double onward = mover_predict(w, expected->swing + expected->stance + 0.5 * a->beat) -
                    mover_predict(w, expected->swing + expected->stance);
    if (onward == 0 && fabs(travel) < most) /* it comes to rest on this foot */
        return travel + (leg->splay + leg->stagger) * expected->facing;
    return clamp(share * travel * leg->stride, -most, most) + w->feet[i].centre * expected->facing;
}

forecast forecast_step(const walker *w, int i, double swing, double stance)
{
    const creature *c = w->c;
    const anatomy *a = w->a;
    const leg_build *leg = &w->build->legs[i];
    forecast expected = {.swing = swing,
                         .stance = stance,
                         .side = c->heading,
                         .facing = mover_predict_facing(w, swing + 0.5 * stance)};
    double lower = body_crouch_depth(w, w->here.rough) + c->gait.sag;
    if (c->driven || a->carry != METHOD_NATURAL)
        lower = w->here.ride - c->root.y;

    route_sample there[MOMENTS];
    for (int m = 0; m < MOMENTS; m++)
        expected.hips[m] = hip_after(w, i, swing + stance * m / 2, lower, &there[m]);
    expected.rough = there[MID_STANCE].rough;
    expected.slope = clamp(there[MID_STANCE].slope, -a->max_slope, a->max_slope);
    double height = route_height(a, expected.rough) - lower;
    expected.give = c->driven ? 0 : greater(height - route_lowest(a, expected.rough), 0);

    /* Feet go uphill of the hip: wholly square to the slope if it clings, else just a little, and
     * only while it moves. Standing tall on rough ground draws splayed feet in. */
    double travel = expected.hips[LIFT_OFF].x - expected.hips[TOUCHDOWN].x;
    double sine = expected.slope / sqrt(1 + square(expected.slope));
    double uphill = sine * (a->cling * height * (1 - 0.6 * expected.rough) +
                            (1 - a->cling) * 0.25 * fabs(travel));
    double drawn_in =
        leg->splay * expected.facing * 0.45 * ramp(height - a->height, 0, 0.5 * a->size);
    expected.ideal_x =
        expected.hips[TOUCHDOWN].x + lead(w, i, &expected, travel) + uphill - drawn_in;
    expected.facing = mover_predict_facing(w, swing);
    return expected;
}
