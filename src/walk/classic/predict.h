/* The `predict` method. */
#ifndef GAITPAD_WALK_CLASSIC_PREDICT_H
#define GAITPAD_WALK_CLASSIC_PREDICT_H

#include "walk/method.h"

extern const method PREDICT_METHOD;

#endif
