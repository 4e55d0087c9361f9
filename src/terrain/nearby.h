/* The few edges of ground near a place, copied out so that many queries of them are cheap. Every
 * edge blocks from both sides. Queries start from a point known to be outside the ground, such as
 * a hip, so buried edges and the side that is solid never matter. */
#pragma once

#include "base/frame.h"

enum { MAX_NEARBY_EDGES = 256 };

typedef struct ground_edge {
    gp_vec2 a, b;
    int surface;
    uint32_t shape;
} ground_edge;

/* The ground as one creature meets it, which is not the same for all where it is one-way. */
typedef struct ground_view {
    const gp_ground_source *source;
    bool (*holds)(const void *viewer, const gp_edge *one_way); /* NULL: all of it does */
    const void *viewer;
} ground_view;

/* The box, the edges and all queries are in the frame `up`. */
typedef struct nearby_ground {
    const ground_view *view;
    gp_vec2 up;
    gp_box box;
    int count;
    bool too_many; /* to copy, so that each query goes back to the source */
    ground_edge edges[MAX_NEARBY_EDGES];
} nearby_ground;

void nearby_gather(nearby_ground *ground, const ground_view *view, gp_vec2 up, gp_box box);

typedef void edge_reader(void *context, const ground_edge *edge);

/* Reads every edge that touches the box, and perhaps others. */
void nearby_read(const nearby_ground *ground, gp_box box, edge_reader *read, void *context);

typedef struct contact {
    gp_vec2 point;
    gp_vec2 along; /* the unit direction of the edge, rightward */
    int surface;
    uint32_t shape;
    bool found;
} contact;

/* The height of the first surface straight below the point, or -INFINITY. */
double nearby_floor_height(const nearby_ground *ground, gp_vec2 from);
contact nearby_floor(const nearby_ground *ground, gp_vec2 from);
/* The height of the lowest ground in the box, or INFINITY. */
double nearby_roof_height(const nearby_ground *ground, gp_box box);
contact nearby_ray(const nearby_ground *ground, gp_vec2 from, gp_vec2 to);
bool nearby_crosses(const nearby_ground *ground, gp_vec2 a, gp_vec2 b);
/* The nearest point of ground, if there is one within the radius. */
contact nearby_nearest(const nearby_ground *ground, gp_vec2 to, double radius);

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
