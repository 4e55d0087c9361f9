/* The `rest` method. */
#ifndef GAITPAD_WALK_CLASSIC_REST_H
#define GAITPAD_WALK_CLASSIC_REST_H

#include "walk/method.h"

extern const method REST_METHOD;

#endif
