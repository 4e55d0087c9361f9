/* Tiled maps: choosing the layers that are ground, and reading their objects. A unit is a pixel. */
#ifndef GAITPAD_FORMATS_IMPORT_TILED_H
#define GAITPAD_FORMATS_IMPORT_TILED_H

#include "formats/import/import.h"

bool import_tmx(importer *im);
bool import_tiled_json(importer *im, const json_value *root);

#endif
