/* How a document's camera maps onto the window, and the camera's moves that depend on that. */
#pragma once

#include "app/model/document.h"
#include "draw/draw.h"

typedef struct viewport {
    const picture *picture; /* the window's, for its size and its measuring of text */
    const theme *theme;
    margins covered; /* by the panels */
    gp_vec2 aside;   /* viewport_aside, eased as the camera is when a panel opens */
} viewport;

draw_options viewport_options(const viewport *v, const document *d);
/* Points from the middle of the window to the middle of what the panels leave of it. */
gp_vec2 viewport_aside(const viewport *v, const document *d);
/* Adds this frame's camera and overlays to the scene's screencast. */
void viewport_record(viewport *v, document *d, double seconds);
view viewport_lane(const viewport *v, const document *d, int lane);
int viewport_lane_at(const viewport *v, const document *d, gp_vec2 point);

/* Moves the camera after the creature. `steering`: a key for walking is down. False once the camera
 * is at rest. */
bool viewport_follow(const viewport *v, document *d, bool steering, double seconds);
/* Whether the focused creature is in view, and large enough to work on. */
bool viewport_shows_creature(const viewport *v, const document *d);
/* Multiplies the width of the view, about a point of the window. */
void viewport_zoom(const viewport *v, document *d, gp_vec2 point, double factor);
/* Drags the scene by that many points. */
void viewport_pan(const viewport *v, document *d, gp_vec2 points);
/* All the creatures and all the ground, but for long level stretches. */
void viewport_show_all(const viewport *v, document *d);
