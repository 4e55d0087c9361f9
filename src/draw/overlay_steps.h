/* Overlays of when, where and why each foot steps. */
#pragma once

#include "draw/subject.h"

overlay_painter paint_targets, paint_lerp, paint_rest, paint_rays, paint_footholds, paint_arcs,
    paint_timers, paint_why;
/* The part of `why` that marks what stops a blocked creature. */
overlay_painter paint_obstacle;
