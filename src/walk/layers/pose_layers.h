/* The pose layers: lean, sway, arm swing, breathing and fidgets, as angles added to the spring
 * bones. They only follow the motion, and their sizes were chosen by eye. */
#pragma once

#include "walk/layers/idle.h"

enum { BREATH_BEATS = 12 }; /* from one breath to the next */

/* The motion that they follow. Angles are anticlockwise, for a creature that faces right. */
typedef struct motion_cues {
    double lean;         /* radians */
    double sway, breath; /* waves from -1 to 1: one for each step, and a slow one at rest */
    double scissor;      /* how far the first foot is ahead of the second, in leg lengths */
    double running, flying, crouch; /* from 0 to 1 */
    double look;                    /* radians above straight ahead */
    double pace;
    double pitches[2]; /* of the spine's rear and front segments */
    gp_vec2 jolt;      /* forward acceleration in g, and upward pace off the route */
    double wriggle;    /* the phase of a sprawler's wave, in cycles, and ... */
    double wriggling;  /* ... its size, from 0 to 1 */
    fidget idle;
    bool upright;
} motion_cues;

/* Turns the head a little toward what it looks at, or back. */
void gaze_update(walker *w);
motion_cues read_cues(const walker *w);
double layered_angle(const spring_bone_build *bone, const motion_cues *cues, const values *v);
