/* The track of a disc that is rolled along the outline of the ground. The disc bridges cracks,
 * rounds outer corners, changes wall in inner ones and goes round the end of a thin line, all by
 * one rule: step on at the heading nearest to the ground that keeps its distance. */
#pragma once

#include "build/build.h"
#include "terrain/nearby.h"

typedef struct track_point {
    gp_vec2 ground; /* the disc's point of contact, or its lowest point as it turns in a hollow */
    gp_vec2 normal; /* from there to its centre */
    double radius;  /* less than usual under a low roof */
    double roof;    /* the free height over `ground`, or INFINITY */
    double hollow;  /* as it turns in one, how far its lowest point gets from the ground; else 0 */
} track_point;

enum { MAX_TRACK_POINTS = 768 };

/* Points are numbered in the direction of travel, so what reads them knows no left or right. */
typedef struct track {
    int first, last;
    int start;              /* the point under the root */
    gp_vec2 footing_normal; /* of the ground that it stands on, which the disc may be too big for */
    track_point points[MAX_TRACK_POINTS];
} track;

enum { AHEAD, BEHIND };

/* Where a creature is, and where it is going. */
typedef struct bearing {
    gp_vec2 root, up;
    gp_vec2 footing;   /* a point of the ground that it stands on */
    double heights[2]; /* the y of the two ends of the spine, by AHEAD and BEHIND */
    int direction;     /* 1 is rightward in the frame `up`, and -1 leftward */
    grip grip;         /* GRIP_NONE unless it is climbing */
    bool driven;       /* a game holds it level, even against a wall or over an edge */
} bearing;

/* Rolls both ways from under the root. With no ground near, the track is a single point. */
void track_roll(track *t, const anatomy *a, const ground_view *view, const bearing *from);

static inline gp_vec2 track_centre(const track_point *p)
{
    return vec_along(p->ground, p->normal, p->radius);
}
