/* Where and when a falling creature's feet meet the ground. */
#pragma once

#include "walk/forecast.h"

/* In the air, picks the frame to land in: that of the ground ahead, if it can hold on there. */
void landing_update(walker *w);
/* False until the ground is near. */
bool landing_forecast(const walker *w, const limb *leg, forecast *expected);
/* Plants a foot that has missed its foothold on any ground that it is about to touch. */
void landing_take_any_ground(walker *w, const limb *leg);
