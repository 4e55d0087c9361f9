/* Draws one pose: for scenes, strobe pictures and sprite sheets. */
#ifndef GAITPAD_DRAW_CREATURE_H
#define GAITPAD_DRAW_CREATURE_H

#include "draw/picture.h"
#include "draw/theme.h"
#include "draw/view.h"

typedef struct creature_style {
    const theme *theme;
    double opacity;
    bool one_leg;    /* only the first near leg, and no body */
    double paleness; /* from 0 to 1: toward the sky's colour, so that a diagram reads over it */
    bool flat;       /* no shading and no face, which is several times quicker */
} creature_style;

void draw_creature(picture *p, const view *v, const gp_pose *pose, creature_style style);

/* The leg that one_leg shows. */
int first_near_leg(const gp_pose *pose);

/* The part of the world that draw_creature covers. */
gp_box drawn_bounds(const gp_pose *pose);

#endif
