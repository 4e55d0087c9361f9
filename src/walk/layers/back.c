#include "walk/layers/back.h"

#include "walk/natural/gait.h"

/* In radians: nose up, and the bend from end to end, with the middle highest. */
typedef struct back_shape {
    double pitch, arch;
} back_shape;

/* In a gallop the end whose feet are down is the lower one. The back arches as the hind feet reach
 * forward to land, and hollows as they push off. */
static back_shape striding_shape(const walker *w)
{
    const double ROCK = 0.16, FLEX = 0.4, WRIGGLE = 0.3;
    const double NOSE_HIGHEST = 0.2, MOST_ARCHED = -0.05; /* cycles after a hind foot lands */
    const double FULL_WRIGGLE = 0.4;                      /* a pace */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double bounding = gait_by_tempo(&c->gait, a->bounding);
    double wriggling = a->sprawls * lesser(fabs(c->speed) * a->per_speed / FULL_WRIGGLE, 1);
    if (c->mode != BODY_GROUNDED || bounding + wriggling == 0)
        return (back_shape){0, 0};
    double phase = gait_phase(&c->gait, &w->build->legs[a->rear_leg]);
    double bend = (FLEX * bounding + WRIGGLE * wriggling) * w->settings->layer.flex;
    return (back_shape){ROCK * bounding * w->settings->layer.sway *
                            cycle_turn(phase - NOSE_HIGHEST).x,
                        bend * cycle_turn(phase - MOST_ARCHED).x};
}

void back_update(walker *w)
{
    const double SQUAT = -0.12;  /* radians for each g */
    const double TOP_PACE = 0.5; /* of a node, for when a landing sets the gait clock anew */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    back_shape shape = striding_shape(w);
    shape.pitch += SQUAT * w->settings->layer.lean * c->acceleration * c->facing / GRAVITY;
    /* A longer body turns less, so that its ends move no farther. */
    double share = 1 / greater(1, square(a->length * a->per_leg_length));
    double before = node_offset(a, a->root_node), after = node_offset(a, a->root_node + 1);
    for (int n = 0; n < a->node_count; n++) {
        /* A parabola, raised so that the root stays where it is. */
        double x = node_offset(a, n), sag = (square(x) + before * after) / (2 * a->length);
        w->nodes[n].flex =
            (float)approach(w->nodes[n].flex, share * (shape.pitch * x - shape.arch * sag),
                            TOP_PACE * a->unit_speed * a->dt);
    }
}
