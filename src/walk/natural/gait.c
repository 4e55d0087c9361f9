/* Stride, cadence and stance share, from nothing but speed and leg length.
 *
 * "Pace" is speed over sqrt(g L), the square root of the Froude number. Animals of every size move
 * alike at the same pace. */
#include "build/fitted.h"
#include "walk/stages.h"

/* Alexander (1976): a stride is about 2.3 hip heights times Froude^0.3. In leg lengths, and by the
 * people whom Fukuchi measured, the factor is a little more. */
static const double STRIDE_FACTOR = 2.5, STRIDE_POWER = 0.6;
/* Animals change from a walk to a run near Froude 0.5, and from a trot to a gallop near 2.5. */
static const double RUN_PACE = 0.707, GALLOP_PACE = 1.58;
/* It changes back a little later than it changed, so that it does not flutter between gaits. */
static const double HYSTERESIS = 0.04;
/* A change of gait takes this many beats. */
static const double CHANGE_TIME = 1.6;
/* However slowly it goes, it steps as often as at this pace; and as at this one to start or stop.
 */
static const double SLOWEST_PACE = 0.14, BRISK_PACE = 0.55;
/* The least share of a run that a foot is down. Many legs scuttle, and hardly leave the ground. */
static const double LEAST_DUTY = 0.24, SCUTTLING_DUTY = 0.4;
/* The shape of the gait changes slowly, so it is worked out only once in this many steps, and
 * at a steady speed on calm ground a quarter as often. */
enum { SHAPE_INTERVAL = 4 };

static double walking_duty(int legs, double pace)
{
    if (legs == 3) /* so that two are always down */
        return 0.76 - 0.1 * pace;
    return legs == 2 ? 0.72 - 0.22 * pace : legs == 4 ? 0.76 - 0.25 * pace : 0.72 - 0.2 * pace;
}

static double running_duty(int legs, double pace)
{
    return (legs == 2 ? 0.25 : 0.27) + 0.11 / pace + (legs > 4 ? 0.1 : 0);
}

double gait_lead_share(const walker *w, const leg_build *leg)
{
    double trail =
        fitted_at(TRAIL, gait_running(&w->c->gait)) * lesser(w->build->value.layer.roll, 1);
    return 0.5 - lesser(trail * leg->toe / leg->chain.length, 0.25);
}

/* How far ahead of the hip the middle of the stroke is, facing right. */
static double stroke_centre(const walker *w, const leg_build *leg)
{
    double half = gait_lead_share(w, leg) * w->c->gait.stroke;
    double rearmost = leg->rearmost + half, foremost = leg->foremost - half;
    return rearmost < foremost ? clamp(leg->splay, rearmost, foremost) : (rearmost + foremost) / 2;
}

double gait_strike(const walker *w, double stroke)
{
    return w->a->strike * ramp(stroke, 0, 0.7 * w->a->size) * w->build->value.layer.roll;
}

/* A leg that reaches out ahead is that much less high. */
static double sag_for_stroke(const walker *w)
{
    const gait *g = &w->c->gait;
    double rise = greater(w->a->moving_height - route_height(w->a, w->here.rough), 0);
    double sag = -rise * ramp(g->stroke, 0, 0.3 * w->a->stroke) * (1 - w->c->duck),
           strike = gait_strike(w, g->stroke);
    for (int i = 0; i < w->a->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        double out = fabs((double)w->feet[i].centre) + gait_lead_share(w, leg) * g->stroke;
        /* A tilted foot lifts the ankle, and brings it back if the heel strikes first. */
        double ankle = leg->ankle + (strike > 0 ? strike * leg->heel : -0.5 * strike * leg->toe);
        out = lesser(out - strike * leg->ankle, 0.7 * leg->longest);
        sag = greater(sag, route_height(w->a, w->here.rough) - ankle -
                               sqrt(square(leg->longest) - square(out)));
    }
    return sag + fitted_at(GIVE, gait_running(g)) * g->stroke;
}

/* The hips at the ends of a long body sweep round fast in a turn. */
static double turning_speed(const walker *w)
{
    return w->c->turning < 1 ? 0.4 * PI * w->a->length / w->a->turn_time : 0;
}

void gait_shape(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    gait *g = &c->gait;
    double speed = fabs(c->velocity.x), wanted = fabs(c->aim) * a->per_speed;
    double pace = (speed + turning_speed(w)) * a->per_speed;
    bool changing = wanted == 0 || c->turning < 1;
    pace = greater(pace, changing ? BRISK_PACE : clamp(wanted, SLOWEST_PACE, BRISK_PACE + 0.1));

    double stride = STRIDE_FACTOR * a->size * pow(pace, STRIDE_POWER) * w->build->value.gait.stride;
    stride *= (1 - 0.12 * w->here.rough) * (1 - 0.3 * c->crouch);
    double longest_stroke = a->stroke * (1 - 0.15 * w->here.rough);
    double slope_share = 1 / sqrt(1 + 1.5 * square(w->here.slope) * (1 - 0.6 * w->here.rough));
    /* Legs that cannot cover the stroke spend less of a run on the ground, or else step faster. */
    double running = greater(lesser(running_duty(a->enabled_count, pace), longest_stroke / stride),
                             a->enabled_count > 4 ? SCUTTLING_DUTY : LEAST_DUTY);
    double walking = greater(walking_duty(a->enabled_count, pace), 0.57);
    g->duty = mix(walking, lesser(running, 0.48), gait_running(g));
    stride = lesser(stride, longest_stroke / g->duty) * slope_share;

    double frequency = pace * a->unit_speed / stride;
    for (int i = 0; i < a->leg_count; i++)
        if (w->feet[i].mode == FOOT_SWINGING && w->feet[i].why == STEP_CLOCK)
            w->feet[i].duration *= g->frequency / frequency;
    g->frequency = frequency;
    g->stroke = lesser(speed * g->duty / frequency, a->stroke);
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        w->feet[i].centre = (float)stroke_centre(w, leg);
        w->feet[i].trail =
            (float)greater((1 - gait_lead_share(w, leg)) * g->stroke, 0.25 * a->size);
    }
    g->sag = sag_for_stroke(w);
}

static double tempo_for_pace(const walker *w)
{
    const anatomy *a = w->a;
    double tempo = w->c->gait.tempo, pace = fabs(w->c->velocity.x) * a->per_speed;
    /* A standing start into a run does not pass through a full walk. */
    if (w->c->aim * w->c->velocity.x > 0)
        pace = mix(pace, fabs(w->c->aim) * a->per_speed, pace > 0.35 ? 0.35 : 0);
    if (a->gallops && pace > GALLOP_PACE + (tempo > 1.5 ? -HYSTERESIS : HYSTERESIS))
        return TEMPO_GALLOP;
    return pace > RUN_PACE + (tempo > 0.5 ? -HYSTERESIS : HYSTERESIS) ? TEMPO_TROT : TEMPO_WALK;
}

void gait_set_phase(walker *w, int leg, double phase)
{
    gait *g = &w->c->gait;
    g->cycle += wrap_cycle(phase - gait_phase(g, &w->build->legs[leg]));
    for (int i = 0; i < w->a->leg_count; i++)
        w->feet[i].passed = false;
}

/* It sets off with the foot that is farthest behind. */
static void start_clock(walker *w)
{
    double direction = w->c->velocity.x != 0 ? copysign(1, w->c->velocity.x) : w->c->heading;
    double farthest = -INFINITY;
    int first = 0;
    for (int i = 0; i < w->a->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        double behind =
            (walker_hip(w, i).x + leg->splay * w->c->facing - w->feet[i].hold.place.x) * direction;
        if (w->feet[i].mode == FOOT_PLANTED && behind > farthest + 0.001 * w->a->size) {
            farthest = behind;
            first = i;
        }
    }
    gait_shape(w);
    gait_set_phase(w, first, gait_duty(&w->c->gait, &w->build->legs[first]));
    w->c->gait.settled = false;
}

bool gait_can_spare(const walker *w, int leg)
{
    const gait *g = &w->c->gait;
    if (g->tempo > 0.35)
        return true;
    int able = 0;
    for (int i = 0; i < w->a->leg_count; i++)
        able += w->feet[i].mode != FOOT_HANGING;
    int others = w->c->planted - (w->feet[leg].mode == FOOT_PLANTED);
    return others >= 1 && others >= able / 2;
}

double gait_clock_rate(const walker *w)
{
    switch (w->a->when) {
    case METHOD_NATURAL:
        return w->c->gait.frequency;
    case METHOD_TIMER:
        return 1 / (2 * w->build->value.step.period);
    case METHOD_PREDICT:
        return trigger_predict_rate(w);
    default:
        return 0;
    }
}

void gait_advance(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    gait *g = &c->gait;
    bool moving = c->velocity.x != 0 || c->aim != 0 || c->turning < 1;
    g->tempo = approach(g->tempo, tempo_for_pace(w), a->dt / (CHANGE_TIME * a->beat));
    if (g->settled && moving)
        start_clock(w);
    if (c->step % (c->acceleration == 0 && c->route.calm ? 4 * SHAPE_INTERVAL : SHAPE_INTERVAL) ==
        0)
        gait_shape(w);
    if (g->settled || c->mode != BODY_GROUNDED)
        return;

    bool waiting = false, at_ease = !moving;
    for (int i = 0; i < a->leg_count; i++) {
        const foot *f = &w->feet[i];
        waiting |= f->mode == FOOT_PLANTED && f->why == WAIT_SUPPORT;
        at_ease &= f->mode == FOOT_HANGING || (f->mode == FOOT_PLANTED && f->why == WAIT_AT_EASE);
    }
    g->settled = at_ease;
    if (!waiting)
        g->cycle += a->dt * gait_clock_rate(w);
}
