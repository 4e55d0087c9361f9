/* Sorting closed outlines into solids and their holes. */
#pragma once

#include "formats/import/import.h"

/* Takes the import's solids from `first` on, which must not cross. One that lies in another becomes
 * its hole, and one that lies in a hole is an island; but by the nonzero rule, only one that runs
 * the other way makes a hole. */
bool nest_outlines(importer *im, size_t first, bool nonzero);
