/* Moving ground can close in on a creature, which then gets out of the way. */
#pragma once

#include "walk/walker.h"

/* Call it every `seconds` while there are movers near. */
void squeeze_escape(walker *w, double seconds);
