/* Cleans up a freehand stroke. `pixel` is the size of one, in metres. */
#pragma once

#include "editor/polyline.h"

/* In square pixels. A smaller loop is a slip of the hand. */
#define LEAST_LOOP_AREA 50.0

/* Removes the shake of the hand, but keeps the ends and the corners where they are. */
polyline stroke_smoothed(const polyline *drawn, double pixel);

/* If the stroke closes on itself, cuts it down to that loop and returns true. The loop
 * may still cross itself. */
bool stroke_close(polyline *stroke, double pixel);
