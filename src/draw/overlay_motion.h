/* Overlays of how the body moves. */
#pragma once

#include "draw/subject.h"

overlay_painter paint_trails, paint_velocity, paint_prediction, paint_support, paint_route;
