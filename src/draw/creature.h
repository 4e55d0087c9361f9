/* Draws one pose: for scenes, strobe pictures and sprite sheets. */
#pragma once

#include "draw/options.h"

void draw_creature(picture *p, const view *v, const gp_pose *pose, creature_style style);

/* The leg that one_leg shows. */
int first_near_leg(const gp_pose *pose);

/* The part of the world that draw_creature covers. */
gp_box drawn_bounds(const gp_pose *pose);
