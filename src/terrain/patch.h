/* A patch: the few edges of ground near a place, copied out so that many questions can be asked of
 * them cheaply. Every edge blocks from both sides. Questions start from a point known to be in the
 * open, such as a hip, so buried edges and the side that is solid never matter. */
#ifndef GAITPAD_TERRAIN_PATCH_H
#define GAITPAD_TERRAIN_PATCH_H

#include "base/vec.h"

enum { PATCH_CAPACITY = 512 };

typedef struct patch_edge {
    gp_vec2 a, b;
    int surface;
} patch_edge;

typedef struct patch {
    gp_box box;
    double grain;
    int count;
    bool overflowed;
    patch_edge edges[PATCH_CAPACITY];
} patch;

/* Runs of edges shorter than `grain` are joined, and the grain coarsens until all fit. */
void patch_gather(patch *p, const gp_ground *ground, gp_box box, double grain);

typedef struct contact {
    gp_vec2 point;
    gp_vec2 along; /* the unit direction of the edge, rightward */
    int surface;
    bool found;
} contact;

/* The height of the first surface straight below the point, or -INFINITY. */
double patch_floor_height(const patch *p, gp_vec2 from);
contact patch_floor(const patch *p, gp_vec2 from);
contact patch_ray(const patch *p, gp_vec2 from, gp_vec2 to);
bool patch_crosses(const patch *p, gp_vec2 a, gp_vec2 b);

/* The part of the edge between two x, left end first. False if there is none. */
static inline bool edge_between(const patch_edge *edge, double left, double right, gp_vec2 *ends)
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

/* Of a capsule whose end `a` is in the open. The gap is at most `enough`. */
clearance patch_clearance(const patch *p, gp_capsule capsule, double enough);

#endif
