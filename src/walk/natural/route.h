/* The route: what the next few leg lengths of ground ask of the body. It is worked out from a
 * survey about once in each leg length of travel, and every tick between only reads it. */
#pragma once

#include "build/build.h"

/* One for every second column of the survey. */
typedef struct knot {
    float ride;    /* the height for hips, over route.base */
    uint8_t rough; /* 0 smooth to 255 stairs */
    uint8_t duck;  /* 0 upright to 255 as low as it can get */
    uint8_t pace;  /* the highest safe speed, in 32nds of sqrt(g L) */
} knot;

typedef struct route {
    double origin, per_knot; /* knot k is at x = origin + k / per_knot */
    double base;
    double laid_at;
    double wall;       /* the x that bars the way, infinite if none does */
    double brink;      /* the x at which to leave the ground, likewise */
    float brink_slope; /* the ground's rise for each metre of travel up to the brink */
    int8_t direction;  /* 1 or -1; 0 if there is no route */
    bool sheer;        /* the brink is a drop, and not just a crest to fly over */
    bool calm;         /* the ground nearby is gentle and open */
} route;

typedef struct route_sample {
    double ride, slope, curve; /* hip height, and its first two derivatives by x */
    double rough, duck;        /* from 0 to 1 */
    double pace;               /* in metres a second */
} route_sample;

/* For a root at x that is going in `direction` at `speed`. The seed is a point under its feet. */
void route_lay(route *r, knot *knots, const anatomy *a, const gp_ground *ground, double x,
               gp_vec2 seed, int direction, double speed);

/* The knots are the control points of a quadratic B-spline, so the slope has no kinks. */
static inline route_sample route_at(const route *r, const knot *knots, const anatomy *a, double x)
{
    double place = clamp((x - r->origin) * r->per_knot, 0.5, a->knot_count - 1.5001);
    int k = (int)(place + 0.5);
    double t = place - k;
    const knot *here = &knots[k], *toward = t < 0 ? here - 1 : here + 1;
    double rise = 0.5 * (here[1].ride - here[-1].ride);
    double bend = (double)here[1].ride - 2.0 * here->ride + here[-1].ride;
    return (route_sample){
        .ride = r->base + here->ride + rise * t + bend * (0.125 + 0.5 * t * t),
        .slope = (rise + bend * t) * r->per_knot,
        .curve = bend * r->per_knot * r->per_knot,
        .rough = mix(here->rough, toward->rough, fabs(t)) * (1.0 / 255),
        .duck = mix(here->duck, toward->duck, fabs(t)) * (1.0 / 255),
        .pace = mix(here->pace, toward->pace, fabs(t)) * (1.0 / 32) * a->unit_speed,
    };
}

/* The height of the hips over the ground, before any crouch. */
static inline double route_height(const anatomy *a, double rough)
{
    return mix(a->height, a->rough_height, rough);
}

/* The lowest that the hips may go. On rough ground the feet need space to lift. */
static inline double route_lowest(const anatomy *a, double rough)
{
    return mix(a->lowest, greater(a->lowest, 0.72 * a->rough_height), rough);
}

/* How hard it brakes by choice, in metres a second squared. */
static inline double route_braking(const anatomy *a) { return 1.5 * a->acceleration; }
