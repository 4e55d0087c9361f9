/* `natural`, the default method. docs/gait.md explains it. */
#ifndef GAITPAD_WALK_NATURAL_NATURAL_H
#define GAITPAD_WALK_NATURAL_NATURAL_H

#include "walk/method.h"

extern const method NATURAL_METHOD;

#endif
