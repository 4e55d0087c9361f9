/* The options that make a figure of a scene: its style, its lanes' titles and its annotations. */
#pragma once

#include "cli/request.h"
#include "scene/scene.h"

/* --label and the like add to the scene's own. */
bool figure_options_apply(presentation *shown, const request *r, failure *why);
/* Whether the creatures have all that those options point at. The pose is scratch space. */
bool figure_options_check(const scene *s, const request *r, gp_pose *pose, failure *why);
/* --pass all */
bool figure_options_step_fabrik(const request *r);
