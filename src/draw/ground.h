/* Draws the terrain. */
#pragma once

#include "draw/picture.h"
#include "draw/theme.h"
#include "draw/view.h"

/* The pattern of pebbles repeats every `stride` metres, unless that is 0. */
void draw_terrain(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  double stride);
