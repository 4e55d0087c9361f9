#include "walk/forecast.h"

#include "walk/crouch.h"
#include "walk/natural/gait.h"
#include "walk/steering.h"

/* The frame turns with the ground, so that no slope is steeper in it than this. */
static const double STEEPEST_IN_FRAME = 1.2;

/* How far ahead of the hip to land, for a stance in which the hip travels this far. */
static double lead(const walker *w, const limb *leg, const forecast *expected, double travel)
{
    const double AFTERWARD = 0.5; /* beats after the stance in which to look for more movement */
    double share = gait_lead_share(w, leg->build), most = share * w->anatomy->stroke;
    double end = expected->timing.swing + expected->timing.stance;
    bool stops = predict_s(w, end + AFTERWARD * w->anatomy->beat) == predict_s(w, end);
    if (stops && fabs(travel) < most) /* it comes to rest on this foot */
        return travel + (leg->build->splay + leg->build->stagger) * expected->facing;
    return clamp(share * travel * leg->build->stride, -most, most) +
           leg->foot->stroke_centre * expected->facing;
}

forecast forecast_step(const walker *w, const limb *leg, step_timing timing)
{
    /* Standing this many leg lengths taller than usual draws a splayed foot in by this share. */
    const double TALLER = 0.5, DRAWN_IN = 0.45;
    /* Times the sine of the slope: a walker's foot goes uphill by this share of its travel, and a
     * climber's stays this many leg lengths downhill, where it has something to push on. */
    const double UPHILL_SHARE = 0.25, DOWNHILL = 0.48;
    const double SWINGING_ROUND = 0.35; /* beats, for each unit of its side */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const foot *f = leg->foot;
    double below_route = crouch_depth(w, &c->here) + c->gait.sag, s[MOMENTS];
    if (c->driven == DRIVE_ROOT || !w->body->dynamic)
        below_route = vec_dot(vec_sub(c->here.at, c->root), c->here.up);
    route_sample there[MOMENTS];
    for (int m = 0; m < MOMENTS; m++)
        there[m] =
            walker_route(w, s[m] = predict_hip_s(w, leg, timing.swing + timing.stance * m / 2));

    const route_sample *middle = &there[MID_STANCE];
    bool under_way = f->mode == FOOT_SWINGING && f->why != STEP_LANDING;
    /* A foot that has to catch up with a driven body has no time to swing round as well. */
    bool hurried = c->driven && c->speed != 0 &&
                   timing.swing < SWINGING_ROUND * a->beat * fabs((double)f->now.side - c->heading);
    forecast expected = {.timing = timing,
                         .up = under_way ? f->path.up : there[TOUCHDOWN].up,
                         .side = hurried ? copysign(1, f->now.side) : c->heading,
                         .facing = predict_facing(w, timing.swing + 0.5 * timing.stance),
                         .rough = middle->rough,
                         .steep = middle->steep,
                         .slope = clamp(middle->slope, -STEEPEST_IN_FRAME, STEEPEST_IN_FRAME)};
    for (int m = 0; m < MOMENTS; m++) {
        expected.hips[m] = to_frame(expected.up, vec_along(there[m].at, there[m].up, -below_route));
        expected.ups[m] = to_frame(expected.up, there[m].up);
    }
    double height = route_height(a, middle) - below_route;
    expected.spare_drop =
        c->driven == DRIVE_ROOT ? 0 : greater(height - route_lowest(a, expected.rough), 0);

    double travel = s[LIFT_OFF] - s[TOUCHDOWN];
    double uphill = mix(UPHILL_SHARE * fabs(travel), -DOWNHILL * a->leg_length, expected.steep) *
                    expected.slope / sqrt(1 + square(expected.slope));
    double drawn_in = leg->build->splay * expected.facing * DRAWN_IN *
                      ramp(height - a->height, 0, TALLER * a->leg_length);
    double x = s[TOUCHDOWN] - s[MID_STANCE] + lead(w, leg, &expected, travel) + uphill - drawn_in;
    expected.ideal =
        vec_add(expected.hips[MID_STANCE],
                from_frame(expected.ups[MID_STANCE], vec(x, x * expected.slope - height)));
    expected.facing = predict_facing(w, timing.swing);
    return expected;
}

void begin_search(const walker *w, const limb *leg, const forecast *expected, double x,
                  nearby_ground *ground)
{
    const double MARGIN = 0.85; /* leg lengths: the widest scan, and a foot beyond that */
    double length = w->anatomy->leg_length;
    gp_box box =
        box_of(to_frame(expected->up, leg->hip), to_frame(expected->up, leg->foot->now.ankle));
    for (int m = 0; m < MOMENTS; m++)
        box = box_including(box, expected->hips[m]);
    box = box_including(box, vec(x, box.min.y - SEARCH_DEPTH * length));
    walker_gather_in(w, ground, expected->up, box, MARGIN * length);
    walker_show(w, (observation){.kind = OBSERVED_SEARCH, .leg = leg->index});
}
