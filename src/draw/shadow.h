/* Contact shadows: soft lenses that follow the outline of the ground near a creature, be it a
 * floor, a wall or a ceiling, and fade as the creature leaves it. */
#pragma once

#include "draw/picture.h"
#include "draw/theme.h"
#include "draw/view.h"

/* Under the body, each foot and each hand that holds; with `only_leg` of 0 or more, under that foot
 * alone. */
void draw_shadows(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  const gp_pose *pose, int only_leg);
