/* The side panel's page for choosing a creature, its method, its legs and the ground. */
#ifndef GAITPAD_APP_PANELS_CREATURES_PAGE_H
#define GAITPAD_APP_PANELS_CREATURES_PAGE_H

#include "app/model/presets.h"
#include "app/widgets/column.h"

/* True if a crowd was added. */
bool creatures_page(column *c, document *d, presets *p, const catalog *terrains, toasts *t);

#endif
