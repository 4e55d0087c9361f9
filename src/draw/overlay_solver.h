/* Overlays of how a leg is solved. */
#pragma once

#include "draw/subject.h"

overlay_painter paint_ik, paint_ghost, paint_reach, paint_fabrik;
