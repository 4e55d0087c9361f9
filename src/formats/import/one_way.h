/* A one-way platform is drawn as a box or a slope, but only its top counts. */
#pragma once

#include "formats/import/import.h"

/* Makes one-way lines of the import's shapes from `first` on, and joins those that meet. */
bool make_one_way(importer *im, size_t first);
