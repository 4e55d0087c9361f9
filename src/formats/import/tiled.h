/* Tiled maps: choosing the layers that are ground, and reading their objects. A unit is a pixel. */
#pragma once

#include "formats/import/import.h"

bool import_tmx(importer *im);
bool import_tiled_json(importer *im, const json_value *root);
