/* Filling, clipping and merging outlines. Each function replaces the import's shapes
 * from `first` on. */
#pragma once

#include "formats/import/booleans.h"

/* Fills closed outlines that may cross, by the nonzero rule or else the even-odd one. */
bool polygons_fill(importer *im, size_t first, bool nonzero);
/* Keeps what lies within the window, which is the solids from `window` on, and drops those. */
bool polygons_clip(importer *im, size_t first, size_t window);
/* Joins solids that touch, unless there are so many that it would be slow. */
bool polygons_merge(importer *im, size_t first);
