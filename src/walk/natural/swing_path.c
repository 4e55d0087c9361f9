#include "walk/natural/swing_path.h"

#include "walk/natural/fitted.h"
#include "walk/natural/gait.h"

/* The progress at which the two humps that clear obstacles are highest. */
static const double EARLY_PEAK = 0.27, LATE_PEAK = 0.73;

/* From 0 up to 1 at `peak` and back, setting off and arriving gently. */
static double hump(double t, double peak)
{
    double rising = t * (1 - peak), falling = (1 - t) * peak;
    double height = 4 * rising * falling / square(rising + falling);
    return height * sqrt(height);
}

/* From the start of the path, in its frame. */
static gp_vec2 offset_at(const swing_path *path, double t)
{
    gp_vec2 span = to_frame(path->up, vec_sub(path->to, path->from));
    double carried = t * square(1 - t); /* the cubic Hermite term for its first velocity */
    double across = path->pause > 0 ? ramp(t, path->pause, 1 - path->pause) : t;
    across = ease(across - path->lag * across * (1 - across));
    double y = span.y * ease(t) + path->push.y * carried + path->lift * hump(t, path->peak);
    if (path->early > 0)
        y += path->early * hump(t, EARLY_PEAK);
    if (path->late > 0)
        y += path->late * hump(t, LATE_PEAK);
    return vec(span.x * across + path->push.x * carried, y);
}

gp_vec2 swing_ankle_at(const walker *w, const swing_path *path, double t)
{
    (void)w;
    return vec_add(path->from, from_frame(path->up, offset_at(path, t)));
}

double swing_pitch_at(const foot *f, double running, double t)
{
    double side = f->lerp_position.side, landing = f->tilt + side * f->landing_roll;
    return mix(f->path.from_pitch, landing, ease(ramp(t, fitted_at(LEVELLING, running), 1))) -
           side * f->path.droop * hump(t, fitted_at(DROOP_PEAK, running));
}

double swing_fold_at(const leg_build *leg, const foot *f, double running, double t)
{
    const double FULL_STEP = 0.9; /* of the leg; in a shorter step it folds less */
    return f->why == STEP_LANDING
               ? 0
               : lesser(vec_distance(f->path.from, f->path.to) / (FULL_STEP * leg->chain.length),
                        1) *
                     hump(t, fitted_at(FOLD_PEAK, running));
}

/* A sole in mid-swing, and the highest that any ground under it rises toward it. */
typedef struct passing_sole {
    gp_vec2 heel, toe;
    gp_box under;
    double worst;
} passing_sole;

static void pass_over(void *context, const ground_edge *edge)
{
    passing_sole *sole = context;
    gp_vec2 ends[2], span = vec_sub(sole->toe, sole->heel);
    if (!edge_between(edge, sole->under.min.x, sole->under.max.x, ends))
        return;
    for (int k = 0; k < 2 && greater(ends[0].y, ends[1].y) <= sole->under.max.y; k++) {
        double along = span.x != 0 ? clamp((ends[k].x - sole->heel.x) / span.x, 0, 1) : 0;
        sole->worst = greater(sole->worst, ends[k].y - sole->heel.y - span.y * along);
    }
}

/* How far the sole, at progress t, is short of its clearance over the ground below `top`. */
static double shortfall(const walker *w, const limb *leg, const nearby_ground *ground, double t,
                        double top, double clearance)
{
    const double FADE = 5;       /* times t (1 - t): the clearance is full but near the two ends */
    const double SIDEWAYS = 1.5; /* clearances to look to each side, between the samples */
    const foot *f = leg->foot;
    gp_vec2 turn = vec_turn(swing_pitch_at(f, gait_running(&w->creature->gait), t));
    foot_pose pose = {to_frame(ground->up, swing_ankle_at(w, &f->path, t)),
                      to_frame(ground->up, turn),
                      (float)mix(f->path.from_side, f->lerp_position.side, t), 0};
    gp_vec2 heel = sole_point(&pose, leg->build, -leg->build->heel);
    gp_vec2 toe = sole_point(&pose, leg->build, leg->build->toe);
    double wanted = clearance * lesser(1, FADE * t * (1 - t));
    passing_sole sole = {heel,
                         toe,
                         {{lesser(heel.x, toe.x) - SIDEWAYS * wanted, -INFINITY},
                          {greater(heel.x, toe.x) + SIDEWAYS * wanted, top}},
                         greater(nearby_floor_height(ground, vec(heel.x, top)) - heel.y,
                                 nearby_floor_height(ground, vec(toe.x, top)) - toe.y)};
    if (w->near_obstacles)
        nearby_read(ground, sole.under, pass_over, &sole);
    return sole.worst + wanted;
}

/* Raises the two humps until the sole clears the ground at each sample. */
static void clear_the_ground(const walker *w, const limb *leg, const forecast *expected,
                             const nearby_ground *ground)
{
    /* Nearest to the peaks first, where a hump does most. The last two are only for obstacles. */
    static const double SAMPLES[] = {0.3, 0.7, 0.2, 0.8, 0.4, 0.6, 0.5, 0.12, 0.88};
    /* In leg lengths: the sole's clearance; how far under the hip ground must be to be stepped
     * over; and the least and the most that a hump may be limited to. */
    const double SMOOTH_CLEARANCE = 0.028, ROUGH_CLEARANCE = 0.07, UNDER_HIP = 0.25;
    const double LOW_HUMP = 0.08, HIGH_HUMP = 0.45;
    const double FOLDED = 1.2; /* of the leg's shortest, which a hump leaves under the hip */
    swing_path *path = &leg->foot->path;
    double length = w->anatomy->leg_length,
           hip = greater(vec_dot(leg->hip, path->up), expected->hips[TOUCHDOWN].y);
    double clearance = mix(SMOOTH_CLEARANCE, ROUGH_CLEARANCE, expected->rough) * length *
                       (1 + square(expected->slope));
    double space = hip - vec_dot(vec_mix(path->from, path->to, 0.5), path->up) - path->lift -
                   FOLDED * leg->build->shortest;
    double most = clamp(space, LOW_HUMP * length, HIGH_HUMP * length);
    path->early = path->late = 0;
    for (size_t k = 0; k < COUNT_OF(SAMPLES) - (w->near_obstacles ? 0 : 2); k++) {
        double t = SAMPLES[k];
        double needed = shortfall(w, leg, ground, t, hip - UNDER_HIP * length, clearance);
        float *extra = t < 0.5 ? &path->early : &path->late;
        if (needed > 0)
            *extra =
                (float)clamp(*extra + needed / hump(t, t < 0.5 ? EARLY_PEAK : LATE_PEAK), 0, most);
    }
}

/* The foot lands heel or toe first, though flatter on rough ground, and flat if it would clip. */
static void plan_touchdown(const walker *w, const limb *leg, const forecast *expected,
                           const nearby_ground *ground)
{
    const double ROUGH_LOSS = 0.7;
    const double TIPTOE_STEP = 0.15, MOST_TIPTOE = -0.7; /* radians */
    foot *f = leg->foot;
    gp_vec2 hip = expected->hips[TOUCHDOWN];
    double stroke = (expected->hips[LIFT_OFF].x - hip.x) * expected->side;
    double roll =
        leg->build->toe > 0 ? gait_strike(w, stroke) * (1 - ROUGH_LOSS * expected->rough) : 0;
    foot_pose landed = foothold_pose(&f->lerp_position, leg->build, roll);
    /* A hip that the game holds cannot sink to a foot, so the foot goes on tiptoe instead. */
    bool tiptoes = w->creature->driven == DRIVE_ROOT && leg->build->toe > 0;
    while (tiptoes && roll > MOST_TIPTOE &&
           vec_distance(from_frame(expected->up, hip), landed.ankle) > leg->build->longest) {
        roll = lesser(roll, 0) - TIPTOE_STEP;
        landed = foothold_pose(&f->lerp_position, leg->build, roll);
    }
    foot_pose in_frame = {to_frame(ground->up, landed.ankle), to_frame(ground->up, landed.turn),
                          landed.side, 0};
    if (w->near_obstacles && !leg_is_clear(ground, leg->build, hip, expected->facing, &in_frame, 0))
        landed = foothold_pose(&f->lerp_position, leg->build, roll = 0);
    f->landing_roll = (float)roll;
    f->path.to = landed.ankle;
}

/* The arc of a full stride: its height in lengths of its leg, and its `peak` and `lag`. */
typedef struct arc {
    double lift, peak, lag;
} arc;

static arc usual_arc(const walker *w, const leg_build *leg)
{
    const double POINT_FOOT_PEAK = 0.42;
    const anatomy *a = w->anatomy;
    double running = gait_running(&w->creature->gait);
    arc usual = {fitted_at(LIFT, running), fitted_at(LIFT_PEAK, running),
                 a->leg_count > 2 ? 0 : fitted_at(LAG, running)};
    if (leg->toe == 0)
        usual.peak = POINT_FOOT_PEAK;
    if (!a->on_its_toes)
        return usual;
    if (a->leg_count == 2)
        return (arc){fitted_at(BIRD_LIFT, running), usual.peak, fitted_at(BIRD_LAG, running)};
    double bounding = vec_length(gait_bound(w));
    bool fore = leg->offset > 0;
    return (arc){mix(fitted_at(PAW_LIFT, running), fitted_for(GALLOP_LIFT, fore), bounding),
                 mix(usual.peak, fitted_for(GALLOP_PEAK, fore), bounding),
                 fitted_for(GALLOP_LAG, fore) * bounding};
}

/* A short step is a low one, and a low body has little space to lift a foot into. */
static double lift_for_span(const anatomy *a, const leg_build *leg, double full_lift, double span,
                            double running)
{
    const double RUNNING_SPAN = 2.8, FULLEST = 1.25; /* leg lengths for the fitted lift; its cap */
    const double MANY_LEGS_LIFT = 0.1;               /* of the span, added to a biped's lift */
    const double FOLDED = 0.8, SPACE_SHARE = 0.55; /* of the leg's shortest; of what is under it */
    const double LEAST = 0.04, LEAST_SPACE = 0.05; /* leg lengths */
    double length = a->leg_length;
    double size =
        lesser(span / length, 1) * mix(1, lesser(span / (RUNNING_SPAN * length), FULLEST), running);
    double space = SPACE_SHARE * (a->moving_height - leg->ankle - FOLDED * leg->shortest);
    double lift = full_lift * leg->chain.length * size +
                  (a->leg_count > 2 && !a->on_its_toes ? MANY_LEGS_LIFT * lesser(span, length) : 0);
    return clamp(lift, LEAST * length, greater(space, LEAST_SPACE * length));
}

static void plan_shape(const walker *w, const limb *leg, double rough)
{
    const double MOST_DROOP = 1.3, WRIST_DROOP = 0.9; /* radians; a paw flops back with its wrist */
    /* A landing foot lifts by this share of its span, and not at all this many leg lengths down. */
    const double LANDING_LIFT = 0.05, LANDING_DROP = -0.3;
    /* On stairs it pauses for up to this share at each end, between these rises in leg lengths.
     */
    const double LOW_RISE = 0.1, HIGH_RISE = 0.3, PAUSE = 0.13;
    swing_path *path = &leg->foot->path;
    const leg_build *build = leg->build;
    double length = w->anatomy->leg_length, running = gait_running(&w->creature->gait);
    arc usual = usual_arc(w, build);
    gp_vec2 step = to_frame(path->up, vec_sub(path->to, path->from));
    double span = fabs(step.x), rise = step.y;
    if (leg->foot->why == STEP_LANDING) {
        path->lift =
            (float)(LANDING_LIFT * lesser(span, length) * ramp(rise, LANDING_DROP * length, 0));
    } else {
        path->lift = (float)given_or(build->lift,
                                     lift_for_span(w->anatomy, build, usual.lift, span, running));
        path->lag = (float)usual.lag;
        path->pause =
            (float)(PAUSE * ramp(fabs(rise), LOW_RISE * length, HIGH_RISE * length) * rough);
    }
    path->peak = (float)usual.peak;
    double droop = fitted_at(DROOP, running) * path->lift / build->chain.length;
    if (chain_has_wrist(&build->chain) && leg->foot->why != STEP_LANDING)
        droop += WRIST_DROOP * lesser(span / length, 1);
    path->droop = build->toe > 0 ? (float)lesser(droop, MOST_DROOP) : 0;
}

void swing_path_plan(const walker *w, const limb *leg, const forecast *expected,
                     const nearby_ground *ground)
{
    const double STEEPEST_START = 2.5; /* times its fall; a faster start would overshoot the end */
    swing_path *path = &leg->foot->path;
    plan_touchdown(w, leg, expected, ground);
    if (leg->foot->progress == 0) { /* in mid-swing a new shape would make the foot jump */
        gp_vec2 push = to_frame(expected->up, from_frame(path->up, vec_unpack(path->push)));
        path->up = expected->up;
        path->push = vec_pack(push);
        plan_shape(w, leg, expected->rough);
    }
    double rise = vec_dot(vec_sub(path->to, path->from), path->up);
    path->push.y = (float)greater(path->push.y, lesser(STEEPEST_START * rise, 0));
    clear_the_ground(w, leg, expected, ground);
}
