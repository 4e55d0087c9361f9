/* Sorting closed outlines into solids and their holes. */
#pragma once

#include "formats/import/import.h"

/* Adds the solids to the import, and empties the list. One that lies in another becomes its hole,
 * and one that lies in a hole is an island. */
bool import_nested(importer *im, shape_list *solids);
