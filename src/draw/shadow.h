/* Contact shadows: soft lens shapes just under the surface, which fade as the creature rises. */
#pragma once

#include "draw/picture.h"
#include "draw/theme.h"
#include "draw/view.h"

/* Under the body and each foot; with `only_leg` of 0 or more, under that foot alone. */
void draw_shadows(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  const gp_pose *pose, int only_leg);
