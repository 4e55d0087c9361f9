/* What part of the world the window shows. */
#pragma once

#include "draw/view.h"

/* Seconds in which it covers half of the way to its goal, sideways. */
#define CAMERA_HALF_LIFE 0.2

typedef struct camera {
    gp_vec2 centre;
    double width; /* metres across; 0 until it has first followed */

    bool following;
    bool focus_only; /* it follows one creature, instead of taking in them all */
    /* These two are in widths of the target's framing, so they suit a creature of any size. */
    double zoom;    /* the width wanted; 0 keeps the present one */
    gp_vec2 offset; /* from the framing's centre */

    double strength; /* of the following: it rises to 1, from below 0 while it waits after a hold */
    gp_vec2 last;    /* the target's position */
    bool tracking;   /* `last` is from the previous frame */
    bool escorting;  /* it is of camera_escort's place instead */
} camera;

/* What the camera follows. */
typedef struct camera_target {
    view framing; /* the view that shows the creature best */
    rect stage;   /* the part of its area that no panel, card or chart covers */
    gp_vec2 position;
    bool climbing; /* its height changes steadily, and is followed without a lag */
} camera_target;

/* Moves toward the target. False once it has arrived. */
bool camera_follow(camera *c, camera_target target, double seconds);
/* Moves as the place does, without zooming or centring, so that a drag on a walker holds true. */
void camera_escort(camera *c, gp_vec2 place, double seconds);
/* Keeps still for this frame. Following starts again gently, after a short wait. */
void camera_hold(camera *c);

/* Stops following. */
void camera_pan(camera *c, gp_vec2 metres);
/* Multiplies the width, keeping the place where it is on the screen. It goes on following, unless
 * that puts the target out of sight. */
void camera_zoom(camera *c, gp_vec2 place, double factor, camera_target target);
/* Follows again, with the target in the middle. */
void camera_resume(camera *c);
