/* Cleans up a freehand stroke. `pixel` is the size of one, in metres. */
#pragma once

#include "editor/polyline.h"

/* Removes the shake of the hand, but keeps the ends and the corners where they are. */
polyline stroke_smoothed(const polyline *drawn, double pixel);

/* If the stroke closes on itself, cuts it down to that loop and returns true. */
bool stroke_close(polyline *stroke, double pixel);
