/* A survey reads the track: how steep and rough it is, and where the creature's grip ends. */
#pragma once

#include "walk/natural/route.h"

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
