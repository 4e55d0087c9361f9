/* Paints a figure's head, face and ears. */
#pragma once

#include "draw/figure.h"

/* The head with its snout, hair and eyes. `snout` may be NULL. */
void paint_head(const figure *f, const rig_piece *head, const rig_piece *snout);

void paint_ear(const figure *f, const rig_piece *ear);
