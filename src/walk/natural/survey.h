/* A survey reads the track: how steep and rough it is, and where the creature's grip ends. */
#pragma once

#include "walk/natural/track.h"

typedef enum end_kind {
    END_NONE,
    END_STEEP, /* a wall, or a slope that its grip does not hold on */
    END_LOW,   /* a roof */
    END_BRINK  /* a drop or a gap */
} end_kind;

enum { ROUGH, STEEP };

typedef struct survey_point {
    double length; /* of the ground up to here */
    /* The way that the ground runs, taken over the size of a ledge so that a step is no wall. It is
     * a unit vector, with x in the direction of travel. */
    gp_vec2 chord;
    double effort[2]; /* by ROUGH and STEEP: 0 for none, and 1 or more for the most */
} survey_point;

typedef struct survey_end {
    end_kind kind;
    int footing;   /* the last point that it can stand on */
    gp_vec2 place; /* the ground that ends it */
} survey_end;

typedef struct survey {
    track track;
    survey_point points[MAX_TRACK_POINTS];
    survey_end ends[2]; /* by AHEAD and BEHIND */
    bool holds;         /* the feet can stay where they are */
    int first, last;    /* the points that the hips follow */
} survey;

void survey_take(survey *s, const anatomy *a, const ground_view *ground, const bearing *from);

/* From 0 to 1: how far it takes its climbing posture, on a slope with this cosine. */
static inline double slope_steepness(double cosine)
{
    const double WALKING = 0.79, CLIMBING = 0.5; /* 38 and 60 degrees */
    return ramp(cosine, WALKING, CLIMBING);
}
