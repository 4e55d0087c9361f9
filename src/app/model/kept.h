/* Bringing back unsaved work. It is read as any file is, so a large piece can be given up on. */
#pragma once

#include "app/model/workspace.h"

/* Takes an index in w->kept. */
bool kept_recover(workspace *w, size_t index, failure *why);
/* The newest work, and at each further call the next, in a circle. */
void kept_recover_next(workspace *w);
/* Puts the banner away. What it offered is not offered again, but stays in the list. */
void kept_decline(workspace *w);
