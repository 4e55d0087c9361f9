#include "walk/natural/gait.h"

#include "base/portable.h"
#include "walk/method.h"
#include "walk/natural/fitted.h"

/* Alexander (1976): a stride is about 2.3 hip heights times Froude^0.3. In leg lengths, and by the
 * people whom Fukuchi measured, the factor is a little more. */
static const double STRIDE_FACTOR = 2.5, STRIDE_POWER = 0.6;
/* Dogs and ostriches, whose legs are more bent, take shorter strides for their length. */
static const double TOE_STRIDE_FACTOR = 2.05;
/* The pace at which each tempo gives way to the next. Animals change from a walk to a run near
 * Froude 0.5, and leave the trot between Froude 2 and 3. */
static const double TOP_PACES[] = {
    [TEMPO_WALK] = 0.707, [TEMPO_TROT] = 1.45, [TEMPO_CANTER] = 1.76};

/* ---- The shape of a stride ---- */

/* By the number of legs. In a walk the duty falls in a straight line with pace, and in a run toward
 * a floor. A biped's are from Fukuchi's people; three legs keep two down; many legs scuttle. */
static const struct duty_rule {
    double walk, walk_slope, run_floor, run_extra, least_run;
} DUTY_RULES[] = {
    /* two */ {0.72, 0.22, 0.25, 0, 0.24},
    /* three */ {0.76, 0.1, 0.27, 0, 0.24},
    /* four */ {0.76, 0.25, 0.27, 0, 0.24},
    /* more */ {0.72, 0.2, 0.27, 0.1, 0.4},
    /* fewer than two are switched on */ {0.72, 0.2, 0.27, 0, 0.24},
};

/* Legs that cannot cover the stroke spend less of a run on the ground: at most `reachable`. */
static double duty_at(int legs, double pace, double running, double reachable)
{
    const double RUN_CURVE = 0.11;                   /* over the pace, added to the floor */
    const double LEAST_WALK = 0.57, MOST_RUN = 0.48; /* a walk overlaps its feet, and a run flies */
    const struct duty_rule *rule = &DUTY_RULES[legs < 2 ? 4 : legs > 4 ? 3 : legs - 2];
    double walk = greater(rule->walk - rule->walk_slope * pace, LEAST_WALK);
    double run = lesser(rule->run_floor + RUN_CURVE / pace + rule->run_extra, reachable);
    return mix(walk, lesser(greater(run, rule->least_run), MOST_RUN), running);
}

double gait_lead_share(const walker *w, const leg_build *leg)
{
    const double MOST_SHIFT = 0.25; /* of the stroke */
    double trail =
        fitted_at(TRAIL, gait_running(&w->creature->gait)) * lesser(w->settings->layer.roll, 1);
    return 0.5 - lesser(trail * leg->toe / leg->chain.length, MOST_SHIFT);
}

double gait_strike(const walker *w, double stroke)
{
    const double FULL_STROKE = 0.7; /* leg lengths; a shorter step lands flatter */
    return w->anatomy->strike * ramp(stroke, 0, FULL_STROKE * w->anatomy->leg_length) *
           w->settings->layer.roll;
}

/* Each stroke is centred on the foot's rest point, as far as the leg's usable reach allows. */
static void place_strokes(walker *w)
{
    const double LEAST_TRAIL = 0.25; /* leg lengths, so that a tiny step does not raise the heel */
    double stroke = w->creature->gait.stroke;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        double lead = gait_lead_share(w, leg);
        double rearmost = leg->rearmost + lead * stroke, foremost = leg->foremost - lead * stroke;
        w->feet[i].stroke_centre =
            (float)(rearmost < foremost ? clamp(leg->splay, rearmost, foremost)
                                        : (rearmost + foremost) / 2);
        w->feet[i].stroke_trail =
            (float)greater((1 - lead) * stroke, LEAST_TRAIL * w->anatomy->leg_length);
    }
}

/* A leg that reaches out ahead is that much less high. A very low body rises to walk instead. */
static double sag_for_stroke(const walker *w)
{
    const double RISEN = 0.3;        /* of the longest stroke, by which it has risen */
    const double FARTHEST_OUT = 0.7; /* of the leg's longest */
    const anatomy *a = w->anatomy;
    const gait *g = &w->creature->gait;
    double height = route_height(a, &w->creature->here), strike = gait_strike(w, g->stroke);
    double rise =
        greater(a->moving_height - height, 0) * (1 - w->creature->here.steep * (a->wall_hang > 0));
    rise *= ramp(g->stroke, 0, RISEN * a->stroke);
    /* In a turn its knees swing under it, so it stands as tall as on rough ground. */
    if (w->creature->turning < TURN_OVER)
        rise = greater(rise, (a->rough_height - height) * (1 - w->creature->here.steep));
    double sag = -rise * (1 - w->creature->duck);
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        double out = fabs((double)w->feet[i].stroke_centre) + gait_lead_share(w, leg) * g->stroke;
        /* A tilted foot lifts the ankle, and brings it back if the heel strikes first. */
        double ankle = leg->ankle + (strike > 0 ? strike * leg->heel : -0.5 * strike * leg->toe);
        out = lesser(out - strike * leg->ankle, FARTHEST_OUT * leg->longest);
        sag = greater(sag, height - ankle - sqrt(square(leg->longest) - square(out)));
    }
    return sag + fitted_at(EXTRA_SAG, gait_running(g)) * g->stroke;
}

/* The pace that the feet must step for, which may be more than the body's. */
static double stepping_pace(const creature *c, const anatomy *a)
{
    /* However slowly it goes, it steps as at the slowest pace, and to stop or turn as at a brisk
     * one. Setting off, it steps for its goal speed, up to a little more than that. */
    const double SLOWEST = 0.14, BRISK = 0.55, SETTING_OFF = BRISK + 0.1;
    const double SWEEP = 0.4; /* of a long body's length: the radius on which its hips turn */
    double turning = c->turning < 1 ? SWEEP * PI * a->length / a->turn_time : 0;
    double goal = fabs(c->goal_speed) * a->per_speed;
    return greater((fabs(c->speed) + turning) * a->per_speed,
                   goal == 0 || c->turning < 1 ? BRISK : clamp(goal, SLOWEST, SETTING_OFF));
}

void gait_shape(walker *w)
{
    /* The shares of the stride lost on rough ground and in a crouch, and of the longest stroke. */
    const double ROUGH_LOSS = 0.12, CROUCH_LOSS = 0.3, ROUGH_STROKE_LOSS = 0.15;
    /* A slope shortens it somewhat more than Pythagoras says, but less where it has treads. */
    const double SLOPE_WEIGHT = 1.5, TREAD_RELIEF = 0.6;
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gait *g = &c->gait;
    double pace = stepping_pace(c, a), rough = c->here.rough;
    double factor = a->on_its_toes ? TOE_STRIDE_FACTOR : STRIDE_FACTOR;
    double stride =
        factor * a->leg_length * portable_pow(pace, STRIDE_POWER) * w->settings->gait.stride;
    stride *= (1 - ROUGH_LOSS * rough) * (1 - CROUCH_LOSS * c->crouch);
    double longest_stroke = a->stroke * (1 - ROUGH_STROKE_LOSS * rough);
    double slope_share =
        1 / sqrt(1 + SLOPE_WEIGHT * square(c->here.slope) * (1 - TREAD_RELIEF * rough));
    g->duty = duty_at(a->enabled_count, pace, gait_running(g), longest_stroke / stride);
    stride = lesser(stride, longest_stroke / g->duty) * slope_share;

    double frequency = pace * a->unit_speed / stride;
    for (int i = 0; i < a->leg_count; i++) /* a swing under way still lands on time */
        if (w->feet[i].mode == FOOT_SWINGING && w->feet[i].why == STEP_CLOCK)
            w->feet[i].duration *= (float)(g->frequency / frequency);
    g->frequency = frequency;
    g->stroke = (float)lesser(fabs(c->speed) * g->duty / frequency, a->stroke);
    place_strokes(w);
    g->sag = (float)sag_for_stroke(w);
}

motion gait_vault(const walker *w, int node_index, double cycle)
{
    const double MANY_LEGS_BOB = 0.02; /* of the stroke, so that they do not just glide */
    const anatomy *a = w->anatomy;
    const gait *g = &w->creature->gait;
    double bounce = w->settings->layer.bounce, walking = 1 - gait_running(g);
    double regained = a->vault * greater(g->sag, 0) * walking;
    double depth =
        (regained + (a->leg_count > 2 ? MANY_LEGS_BOB * g->stroke * walking : 0)) * bounce;
    double steady = g->sag - regained * lesser(bounce, 1);
    if (depth == 0)
        return (motion){steady, 0, 0};
    gp_vec2 wave = cycle_turn(2 * (cycle - a->node_phases[node_index] - SKEW.walk));
    double rate = 4 * PI * g->frequency;
    return (motion){steady + depth * (1 + wave.x) / 2, -depth * wave.y * rate / 2,
                    -depth * wave.x * rate * rate / 2};
}

gp_vec2 gait_bound(const walker *w)
{
    const gait *g = &w->creature->gait;
    gp_vec2 sum = {0, 0};
    for (int i = 0; i < 4 && w->anatomy->leg_count == 4 && g->tempo > 0; i++)
        sum = vec_along(sum, cycle_turn(g->cycle - w->feet[i].dial),
                        w->build->legs[i].offset > 0 ? -1 : 1);
    return vec_scale(sum, gait_running(g) * (w->anatomy->enabled_count == 4) / 4);
}

/* ---- The clock ---- */

static double tempo_for_pace(const creature *c, const anatomy *a)
{
    const double HYSTERESIS = 0.04; /* of pace, so that it does not flutter between gaits */
    /* Past this pace it goes partly by its goal, so that a sprint skips most of the walk. */
    const double UNDER_WAY = 0.35, GOAL_SHARE = 0.35;
    double pace = fabs(c->speed) * a->per_speed;
    if (pace > UNDER_WAY)
        pace = mix(pace, greater(c->goal_speed * copysign(a->per_speed, c->speed), 0), GOAL_SHARE);
    int tempo = TEMPO_WALK;
    while (tempo < (a->gallops ? TEMPO_GALLOP : TEMPO_TROT) &&
           pace > TOP_PACES[tempo] + (c->gait.tempo > tempo + 0.5 ? -HYSTERESIS : HYSTERESIS))
        tempo++;
    return tempo;
}

static double dial_for_tempo(const gait *g, const leg_build *leg)
{
    int below = g->tempo < TEMPO_GALLOP ? (int)g->tempo : TEMPO_CANTER;
    return mix(leg->phases[below], leg->phases[below + 1], g->tempo - (float)below);
}

void gait_set_phase(walker *w, const leg_build *leg, double phase)
{
    gait *g = &w->creature->gait;
    g->cycle += wrap_cycle(phase - g->cycle + dial_for_tempo(g, leg));
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        w->feet[i].dial = (float)dial_for_tempo(g, &w->build->legs[i]);
        w->feet[i].had_turn = false;
    }
}

/* A foot moves to its place in a new pattern by quicker or slower swings, a little at a time. No
 * stance is ever cut short or drawn out, so a change of gait has no hitch. */
void gait_take_turn(const gait *g, const limb *leg)
{
    foot *f = leg->foot;
    double off = wrap_cycle(dial_for_tempo(g, leg->build) - f->dial + 0.5) - 0.5;
    f->dial += (float)clamp(off, -MOST_DIAL_CHANGE, MOST_DIAL_CHANGE);
    f->had_turn = true;
}

/* It sets off with the foot that is farthest behind. */
static void start_clock(walker *w)
{
    const double TIE = 0.001; /* leg lengths, so that rounding does not pick the foot */
    creature *c = w->creature;
    double direction = c->speed != 0 ? copysign(1, c->speed) : c->heading;
    double farthest = -INFINITY;
    const leg_build *first = &w->build->legs[0];
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        limb leg = walker_limb(w, i);
        double behind = (leg.build->splay * c->facing - limb_foot_x(&leg)) * direction;
        if (leg.foot->mode == FOOT_PLANTED && behind > farthest + TIE * w->anatomy->leg_length) {
            farthest = behind;
            first = leg.build;
        }
    }
    gait_shape(w);
    gait_set_phase(w, first, gait_duty(&c->gait, first));
    c->gait.settled = false;
}

void gait_restart(walker *w)
{
    w->creature->gait.tempo = (float)tempo_for_pace(w->creature, w->anatomy);
    w->creature->gait.settled = false;
    gait_shape(w);
}

void gait_update(walker *w)
{
    const double CHANGE_TIME = 1.6, SLOWING_TIME = 0.7; /* beats, to the next tempo up and down */
    enum { SHAPE_INTERVAL = 4, STEADY_INTERVAL = 16 };  /* substeps; the shape changes slowly */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gait *g = &c->gait;
    bool moving = c->speed != 0 || c->goal_speed != 0 || c->turning < 1;
    double tempo = tempo_for_pace(c, a);
    g->tempo = (float)approach(g->tempo, tempo,
                               a->dt_beats / (tempo < g->tempo ? SLOWING_TIME : CHANGE_TIME));
    if (g->settled && moving)
        start_clock(w);
    if (c->age % (c->acceleration == 0 && w->calm ? STEADY_INTERVAL : SHAPE_INTERVAL) == 0)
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
    if (!waiting && w->when->cadence)
        g->cycle += a->dt * w->when->cadence(w);
}
