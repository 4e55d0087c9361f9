/* The geometry of a gp_placement, and the motions that files can give a shape. */
#pragma once

#include "base/frame.h"
#include "base/portable.h"

/* A turn about the origin, as a unit vector, and then a shift. */
typedef struct transform {
    gp_vec2 turn, shift;
} transform;

static const transform IDENTITY = {{1, 0}, {0, 0}};

static inline transform transform_of(const gp_placement *placement)
{
    double angle = radians(placement->angle);
    return (transform){vec(portable_cos(angle), portable_sin(angle)), placement->position};
}

static inline gp_vec2 transform_point(const transform *t, gp_vec2 point)
{
    return vec_add(vec_rotate(point, t->turn), t->shift);
}

static inline transform transform_inverse(const transform *t)
{
    gp_vec2 back = vec(t->turn.x, -t->turn.y);
    return (transform){back, vec_scale(vec_rotate(t->shift, back), -1)};
}

/* The bounds of the transformed box. */
static inline gp_box transform_box(const transform *t, gp_box box)
{
    box = box_from_frame(vec_left(t->turn), box);
    return (gp_box){vec_add(box.min, t->shift), vec_add(box.max, t->shift)};
}

static const double USUAL_PERIOD = 4;      /* seconds */
static const double FASTEST_GROUND = 1000; /* metres a second, of a belt */
/* A quicker motion would skip about between ticks. */
static const double SHORTEST_PERIOD = 0.05, LONGEST_PERIOD = 86400; /* seconds */
static const double MOST_DEGREES = 36000;

static inline bool motion_turns(const gp_motion *m) { return m->turn != 0 || m->spin != 0; }

static inline bool motion_travels(const gp_motion *m)
{
    return m->move.x != 0 || m->move.y != 0 || motion_turns(m);
}

static inline double motion_period(const gp_motion *m)
{
    return m->period > 0 ? m->period : USUAL_PERIOD;
}

static inline bool motion_is_set(const gp_motion *m) { return motion_travels(m) || m->belt != 0; }

/* With `move` and `turn` this share of the way, and turned by `spun` degrees more. */
static inline gp_placement motion_placement(const gp_motion *m, double share, double spun)
{
    gp_placement p = {.angle = m->turn * share + spun, .belt = m->belt};
    gp_vec2 turned = vec_rotate(m->pivot, transform_of(&p).turn);
    p.position = vec_along(vec_sub(m->pivot, turned), m->move, share);
    return p;
}

static inline gp_placement motion_at(const gp_motion *m, double seconds)
{
    double share = (1 - portable_cos(2 * PI * seconds / motion_period(m))) / 2;
    return motion_placement(m, share, m->spin * seconds);
}
