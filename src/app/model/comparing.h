/* Choosing the lanes that are compared. A lane is named by a method, a creature or KEY=VALUE. */
#pragma once

#include "app/model/presets.h"

/* As --compare takes them; "" for one lane. A lane that stays keeps its title. */
void comparing_set(document *d, const char *lanes);
/* With only one lane, that counts as the creature's own method, and as the creature itself. */
bool comparing_has(const document *d, const char *name);
/* If that would leave one lane, the creature takes on what that lane showed. */
void comparing_toggle(document *d, presets *p, const char *name);
