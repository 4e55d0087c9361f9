/* The options that change a scene's start state, its script and how it is shown. */
#pragma once

#include "cli/request.h"
#include "scene/scene.h"

/* --start, --facing and --count apply to `focus`, one of the def's creatures. It may be NULL. */
bool overrides_apply(scene_def *def, creature_def *focus, const request *r, failure *why);
/* --foot needs the creature's legs, so it is applied once the scene has been made. */
bool overrides_pin_feet(scene *s, const request *r, failure *why);
