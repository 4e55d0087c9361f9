/* Whether a scene may be saved over a scene or terrain file without losing any of it. */
#pragma once

#include "text/failure.h"

/* False, with the reason, if the file holds something that a saved scene would leave out. */
bool file_is_replaceable(const char *path, failure *why);
