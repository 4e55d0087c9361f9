/* How a document's camera maps onto the window, and the camera's moves that depend on that. */
#pragma once

#include "app/model/document.h"
#include "draw/draw.h"

typedef struct viewport {
    const picture *picture; /* the window's, for its size and its measuring of text */
    const theme *theme;
    margins covered; /* by the panels */
} viewport;

draw_options viewport_options(const viewport *v, const document *d);
view viewport_lane(const viewport *v, const document *d, int lane);
int viewport_lane_at(const viewport *v, const document *d, gp_vec2 point);

/* Moves the camera after the creature. `steering`: a key for walking is down. False once the camera
 * is at rest. */
bool viewport_follow(const viewport *v, document *d, bool steering, double seconds);
/* Multiplies the width of the view, about a point of the window. */
void viewport_zoom(const viewport *v, document *d, gp_vec2 point, double factor);
/* Drags the scene by that many points. */
void viewport_pan(const viewport *v, document *d, gp_vec2 points);
void viewport_show_all(const viewport *v, document *d);
