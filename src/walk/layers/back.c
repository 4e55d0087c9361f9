#include "walk/layers/back.h"

#include "walk/natural/gait.h"

/* In radians. */
typedef struct back_shape {
    double pitch; /* nose up, about the root */
    double
        squat;   /* the same about whichever end is higher, which then stays in reach of its feet */
    double arch; /* the bend from end to end, with the middle highest */
} back_shape;

double back_wriggling(const walker *w)
{
    const double FULL_PACE = 0.4;
    const anatomy *a = w->anatomy;
    return a->sprawls * lesser(fabs(w->creature->speed) * a->per_speed / FULL_PACE, 1);
}

/* In a gallop the end whose feet are down is the lower one. The back arches as the hind feet reach
 * forward to land, and hollows as they push off. */
static back_shape striding_shape(const walker *w)
{
    const double ROCK = 0.17, SQUAT = 0.05, FLEX = 0.5, WRIGGLE = 0.3;
    const double NOSE_HIGHEST = 0.08, MOST_ARCHED = -0.17; /* cycles after the hind feet land */
    const values *v = w->settings;
    if (w->creature->mode != BODY_GROUNDED)
        return (back_shape){0, 0, 0};
    if (w->anatomy->sprawls)
        return (back_shape){.arch = WRIGGLE * v->layer.flex * back_wriggling(w) *
                                    cycle_turn(w->creature->gait.cycle).x};
    gp_vec2 bound = gait_bound(w);
    return (back_shape){ROCK * v->layer.sway * vec_dot(bound, cycle_turn(NOSE_HIGHEST)),
                        SQUAT * vec_length(bound),
                        FLEX * v->layer.flex * vec_dot(bound, cycle_turn(MOST_ARCHED))};
}

void back_update(walker *w)
{
    const double SQUAT = -0.09; /* radians for each g */
    const double RATE = 10;     /* a beat, at which it takes up the shape */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    back_shape shape = striding_shape(w);
    shape.squat += SQUAT * w->settings->layer.lean * c->acceleration * c->facing / GRAVITY;
    /* A longer body turns less, so that its ends move no farther. */
    double share = 1 / greater(1, square(a->length * a->per_leg_length));
    double before = node_offset(a, a->root_node), after = node_offset(a, a->root_node + 1);
    for (int n = 0; n < a->node_count; n++) {
        /* A parabola, raised so that the root stays where it is. */
        double x = node_offset(a, n), sag = (square(x) + before * after) / (2 * a->length);
        double goal = share * (shape.pitch * x - shape.arch * sag + shape.squat * x -
                               fabs(shape.squat) * a->half_length);
        w->nodes[n].flex = (float)mix(w->nodes[n].flex, goal, RATE * a->dt_beats);
    }
}
