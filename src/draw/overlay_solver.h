/* Overlays of how a leg is solved. */
#ifndef GAITPAD_DRAW_OVERLAY_SOLVER_H
#define GAITPAD_DRAW_OVERLAY_SOLVER_H

#include "draw/subject.h"

overlay_painter paint_ik, paint_ghost, paint_reach, paint_fabrik;

#endif
