#include "walk/layers/idle.h"

#include "base/random.h"

/* A habit is acted on once in each period, at a random moment. Both times are in beats. */
typedef struct habit {
    uint64_t salt;
    double period, duration;
} habit;

static const habit SHIFTING = {1, 13, 4}, LOOKING = {2, 6, 1}, CRANING = {3, 17, 3.5},
                   FLICKING = {4, 15, 3};
/* Beats for which it just stands, so that a pause is not a fidget. */
static const double PATIENCE = 3;

typedef struct act {
    double from, to; /* random, from -1 to 1; the first is from 0 */
    double progress;
} act;

/* The random numbers of one period. Each time that it stops, it has new ones. */
static uint64_t dice_for(const creature *c, habit h, uint64_t period)
{
    return c->random + ((uint64_t)(c->age - c->stood) << 32) + (period << 3) + h.salt;
}

static act act_at(const walker *w, habit h, uint32_t substeps)
{
    double beats = greater(substeps * w->anatomy->dt_beats - PATIENCE, 0);
    uint64_t period = (uint64_t)(beats / h.period);
    uint64_t now = dice_for(w->creature, h, period), before = dice_for(w->creature, h, period - 1);
    act a = {period > 0 ? 2 * random_next(&before) - 1 : 0, 2 * random_next(&now) - 1, 0};
    double start = (double)period * h.period + random_next(&now) * (h.period - h.duration);
    a.progress = ramp(beats, start, start + h.duration);
    return a;
}

/* It moves to a new posture, and holds that. */
static double posture(const walker *w, habit h, uint32_t substeps)
{
    act a = act_at(w, h, substeps);
    return mix(a.from, a.to, ease(a.progress)) * w->settings->layer.idle;
}

/* Two quick wags that swell and die away. */
static double flick(const walker *w)
{
    double t = act_at(w, FLICKING, w->creature->stood).progress;
    return 4 * t * (1 - t) * cycle_turn(2 * t).y * w->settings->layer.idle;
}

fidget idle_fidget(const walker *w)
{
    uint32_t stood = w->creature->stood;
    if (stood == 0)
        return (fidget){0, 0, 0, 0};
    return (fidget){posture(w, SHIFTING, stood), posture(w, LOOKING, stood),
                    posture(w, CRANING, stood), flick(w)};
}

void idle_update(walker *w)
{
    const double SWAY = 0.014; /* leg lengths, to each side */
    creature *c = w->creature;
    if (c->speed != 0 || c->turning < 1 || c->mode != BODY_GROUNDED || c->posed) {
        c->stood = 0;
        return;
    }
    /* Only a body that is its own, and that is not straining at a wall or holding on to one. */
    if (w->anatomy->tilts && !c->driven && c->wanted_speed == 0 && !route_is_climb(&c->here))
        c->s += (posture(w, SHIFTING, c->stood + 1) - posture(w, SHIFTING, c->stood)) * SWAY *
                w->anatomy->leg_length * c->facing;
    c->stood++;
}
