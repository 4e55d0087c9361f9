/* LDtk projects and levels: the cells of their IntGrid layers. A unit is a pixel. */
#pragma once

#include "formats/import/import.h"

bool is_ldtk(const json_value *root);
bool import_ldtk(importer *im, const json_value *root);
