/* Carries out a plan from reshape_plan.h as edits to a scene. */
#pragma once

#include "editor/reshape_plan.h"
#include "scene/scene.h"

/* Call it within a gesture, with the terrain as it was for the plan. */
bool reshape_apply(scene *s, const reshape *plan);
