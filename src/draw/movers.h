/* The marks that show how a shape moves: its rail, its pivot, and the ribs of a belt. */
#pragma once

#include "draw/picture.h"
#include "draw/theme.h"
#include "draw/view.h"

void draw_mover_marks(picture *p, const view *v, const theme *t, const gp_terrain *terrain);
