#include "walk/crouch.h"

void crouch_update(walker *w)
{
    const double RATE = 3.5;                     /* of what is left, in a beat */
    const double LEAST_GAP = 0.02;               /* added to what is left, so that it arrives */
    const double DUCKING = 1.75, HURRIED = 0.35; /* a beat at this pace, and half that at rest */
    creature *c = w->creature;
    double wanted = c->jump.gathering > 0 ? 1 : c->wanted_crouch;
    double easing = RATE * w->anatomy->dt_beats, gap = fabs(wanted - c->crouch);
    c->crouch = (float)approach(c->crouch, wanted, (gap + LEAST_GAP) * easing);
    if (c->mode == BODY_GROUNDED)
        c->duck = (float)approach(
            c->duck, c->here.duck,
            DUCKING * ramp(fabs(c->speed) * w->anatomy->per_speed, -HURRIED, HURRIED) *
                w->anatomy->dt_beats);
}

double crouch_depth(const walker *w, const route_sample *there)
{
    /* The share of the way to its lowest that a full crouch takes it, and how much of that is given
     * up on rough ground, where the feet need room to lift. */
    const double FULL_CROUCH = 0.85, ROUGH_LOSS = 0.6;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (c->crouch == 0 && c->duck == 0 && a->can_stand)
        return 0;
    double rough = there->rough, height = route_height(a, there);
    if (!a->can_stand)
        return height - a->radius;
    return greater(FULL_CROUCH * c->crouch * (1 - ROUGH_LOSS * rough) *
                       (height - route_lowest(a, rough)),
                   FULL_DUCK * c->duck * (height - a->lowest));
}

double kinematic_hip_height(const walker *w)
{
    const double EXTENSION = 0.87; /* of a leg; it stays bent so as to have some reach left */
    double height = w->anatomy->height;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        height = lesser(height, leg->ankle + EXTENSION * leg->chain.length);
    }
    return greater(height - crouch_depth(w, &(route_sample){0}), w->anatomy->radius);
}
