/* Overlays of when, where and why each foot steps. */
#ifndef GAITPAD_DRAW_OVERLAY_STEPS_H
#define GAITPAD_DRAW_OVERLAY_STEPS_H

#include "draw/subject.h"

overlay_painter paint_targets, paint_lerp, paint_rest, paint_rays, paint_footholds, paint_arcs,
    paint_timers, paint_why;

#endif
