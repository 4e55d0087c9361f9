#include "walk/layers/back.h"

#include "walk/natural/gait.h"

/* In radians: nose up, and the bend from end to end, with the middle highest. */
typedef struct back_shape {
    double pitch, arch;
} back_shape;

/* A longer body turns less, so that its ends move no farther. */
static double share_for_length(const anatomy *a)
{
    return 1 / greater(1, square(a->length * a->per_leg_length));
}

/* The lasting part of the pitch: it dips its nose to speed up, and gallops from low haunches. */
static double squat(const walker *w, gp_vec2 bound)
{
    const double PER_G = -0.09, GALLOPING = 0.05; /* radians */
    const creature *c = w->creature;
    return PER_G * w->settings->layer.lean * c->acceleration * c->facing / GRAVITY +
           GALLOPING * vec_length(bound);
}

double back_sink(const walker *w)
{
    const anatomy *a = w->anatomy;
    return a->upright ? 0 : fabs(squat(w, gait_bound(w))) * a->half_length * share_for_length(a);
}

double back_wriggling(const walker *w)
{
    const double FULL_PACE = 0.4;
    const anatomy *a = w->anatomy;
    return a->sprawls * lesser(fabs(w->creature->speed) * a->per_speed / FULL_PACE, 1);
}

/* In a gallop the end whose feet are down is the lower one. The back arches as the hind feet reach
 * forward to land, and hollows as they push off. */
static back_shape wanted_shape(const walker *w)
{
    const double ROCK = 0.18, FLEX = 0.5, WRIGGLE = 0.3;
    const double NOSE_HIGHEST = 0.08, MOST_ARCHED = -0.17; /* cycles after the hind feet land */
    const values *v = w->settings;
    bool grounded = w->creature->mode == BODY_GROUNDED;
    gp_vec2 bound = grounded ? gait_bound(w) : vec(0, 0);
    double rock = ROCK * vec_dot(bound, cycle_turn(NOSE_HIGHEST));
    double arch = FLEX * vec_dot(bound, cycle_turn(MOST_ARCHED));
    if (grounded && w->anatomy->sprawls)
        arch += WRIGGLE * back_wriggling(w) * cycle_turn(w->creature->gait.cycle).x;
    return (back_shape){squat(w, bound) + v->layer.sway * rock, v->layer.flex * arch};
}

void back_update(walker *w)
{
    const double RATE = 10; /* a beat, at which it takes up the shape */
    const anatomy *a = w->anatomy;
    back_shape shape = wanted_shape(w);
    double before = node_offset(a, a->root_node), after = node_offset(a, a->root_node + 1);
    for (int n = 0; n < a->node_count; n++) {
        /* A parabola, raised so that the root stays where it is. */
        double x = node_offset(a, n), sag = (square(x) + before * after) / (2 * a->length);
        double goal = share_for_length(a) * (shape.pitch * x - shape.arch * sag);
        w->nodes[n].flex = (float)mix(w->nodes[n].flex, goal, RATE * a->dt_beats);
    }
}
