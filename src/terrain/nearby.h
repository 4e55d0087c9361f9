/* The few edges of ground near a place, copied out so that many queries of them are cheap. Every
 * edge blocks from both sides. Queries start from a point known to be outside the ground, such as
 * a hip, so buried edges and the side that is solid never matter. */
#pragma once

#include "base/vec.h"

enum { MAX_NEARBY_EDGES = 512 };

typedef struct ground_edge {
    gp_vec2 a, b;
    int surface;
} ground_edge;

typedef struct nearby_ground {
    gp_box box;
    double grain;
    int count;
    bool overflowed;
    ground_edge edges[MAX_NEARBY_EDGES];
} nearby_ground;

/* Runs of edges shorter than `grain` are joined, and the grain coarsens until all fit. */
void nearby_gather(nearby_ground *ground, const gp_ground *source, gp_box box, double grain);

typedef struct contact {
    gp_vec2 point;
    gp_vec2 along; /* the unit direction of the edge, rightward */
    int surface;
    bool found;
} contact;

/* The height of the first surface straight below the point, or -INFINITY. */
double nearby_floor_height(const nearby_ground *ground, gp_vec2 from);
contact nearby_floor(const nearby_ground *ground, gp_vec2 from);
contact nearby_ray(const nearby_ground *ground, gp_vec2 from, gp_vec2 to);
bool nearby_crosses(const nearby_ground *ground, gp_vec2 a, gp_vec2 b);

/* The part of the edge between two x, left end first. False if there is none. */
static inline bool edge_between(const ground_edge *edge, double left, double right, gp_vec2 *ends)
{
    gp_vec2 a = edge->a, b = edge->b;
    if (a.x > b.x) {
        a = edge->b;
        b = edge->a;
    }
    if (b.x < left || a.x > right)
        return false;
    double slope = b.x > a.x ? (b.y - a.y) / (b.x - a.x) : 0;
    ends[0] = a.x < left ? vec(left, a.y + slope * (left - a.x)) : a;
    ends[1] = b.x > right ? vec(right, b.y + slope * (right - b.x)) : b;
    return true;
}

typedef struct clearance {
    double gap;   /* negative if the capsule is in the ground */
    gp_vec2 away; /* the unit direction that widens it */
    double along; /* where on the capsule it is narrowest, from 0 at `a` to 1 at `b` */
} clearance;

/* Of a capsule whose end `a` is outside the ground. The gap is at most `enough`. */
clearance nearby_clearance(const nearby_ground *ground, gp_capsule capsule, double enough);
