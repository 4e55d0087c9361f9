/* Overlays of how the body moves. */
#ifndef GAITPAD_DRAW_OVERLAY_MOTION_H
#define GAITPAD_DRAW_OVERLAY_MOTION_H

#include "draw/subject.h"

overlay_painter paint_trails, paint_velocity, paint_prediction, paint_support;

#endif
