/* Sends each event to the controls, the editor, the camera or an action. */
#pragma once

#include "app/panels/interface.h"
#include "platform/window.h"

typedef struct input {
    workspace *workspace;
    interface *face;
    double points_per_mouse_unit;
    bool quitting;

    bool panning; /* the right or the middle button is down */
    bool panned;  /* and the mouse has moved since */
    gp_vec2 pan_start;
    int lane;              /* the one that the editor works in */
    double touchpad_until; /* in clock_seconds: scrolling is taken to come from two fingers */

    int modifiers;
    action held[SCANCODE_COUNT]; /* the action of each key that is down */
} input;

/* True if a frame should be drawn before the next event, since controls act as they are drawn. */
bool input_handle(input *in, const event *e);
/* Does an action, whether a key or a button asked for it. */
void input_act(input *in, action which);
/* Tells the editor where the pointer is, after the world or a modifier key has moved. */
void input_repeat_pointer(input *in);
/* Undoes what the left button has drawn since it went down, and lets go of it. */
void input_cancel_drag(input *in);
bool input_held(const input *in, action which);
cursor input_cursor(const input *in);
