/* The option --foot LEG=X,Y, which pins an ankle or the hip of the focused creature. */
#ifndef GAITPAD_CLI_PINS_H
#define GAITPAD_CLI_PINS_H

#include "cli/request.h"
#include "scene/scene.h"

bool pins_apply(scene *s, const request *r, failure *why);

#endif
