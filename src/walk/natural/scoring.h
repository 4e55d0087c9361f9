/* Where a foot goes: the cheapest of a row of places about the ideal one. A knee cannot dodge once
 * the foot is down, so each place is judged by the whole leg, all through the stance. */
#pragma once

#include "walk/forecast.h"

bool scored_target(const walker *w, const limb *leg, const forecast *expected,
                   nearby_ground *ground);
