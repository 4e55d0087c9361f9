/* Draws one pose: for scenes, strobe pictures and sprite sheets. */
#pragma once

#include "build/rig.h"
#include "draw/options.h"

void draw_creature(picture *p, const view *v, const gp_pose *pose, creature_style style);

/* Whether it is much taller than it is long. */
bool is_upright(const rig *body);
/* The leg that one_leg shows. */
int first_near_leg(const gp_pose *pose);

/* The part of the world that draw_creature covers, and that one of the rig's pieces does. */
gp_box drawn_bounds(const gp_pose *pose);
gp_box piece_bounds(const gp_pose *pose, int index);
/* The room that it would take standing, whichever way it faced, turned as it is now. The limbs are
 * not measured, so it does not shake with each step. */
gp_box standing_bounds(const gp_pose *pose);
