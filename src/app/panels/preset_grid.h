/* A page of the presets as pictures, each with the digit that picks it. */
#pragma once

#include "app/model/presets.h"
#include "app/widgets/column.h"

void preset_grid(column *c, document *d, presets *p);
