/* What part of the world the window shows. */
#ifndef GAITPAD_APP_CAMERA_H
#define GAITPAD_APP_CAMERA_H

#include "draw/view.h"

typedef struct camera {
    gp_vec2 centre;
    double width; /* metres across; 0 until it has first followed */

    bool following;
    double zoom; /* the width wanted, in widths of the view that frames the creature; 0: as it is */
    gp_vec2 offset; /* from that view's centre, in the same measure */
    double grip;    /* from 0 just after standing still, to 1 when it keeps pace */
    double last_x;  /* of the creature */
    bool tracking;  /* last_x is from the frame before */
} camera;

/* What the camera follows. */
typedef struct subject {
    view framing;
    gp_vec2 position;
} subject;

/* Moves toward the subject. False once it has arrived. */
bool camera_follow(camera *c, subject goal, double seconds);
/* Stands still, and sets off gently afterwards. */
void camera_hold(camera *c);

/* Stops following. */
void camera_pan(camera *c, gp_vec2 metres);
/* Multiplies the width, keeping the place where it is on the screen. It goes on following, unless
 * that puts the subject out of sight. */
void camera_zoom(camera *c, gp_vec2 place, double factor, subject goal);
/* Follows again, with the subject in the middle. */
void camera_resume(camera *c);

#endif
