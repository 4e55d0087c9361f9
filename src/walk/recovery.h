/* Keeps a creature from being buried by an edit of the ground, or lost in a fall. */
#pragma once

#include "walk/walker.h"

void recovery_update(walker *w);
