/* Tables of x and y, of heights alone, or of latitude, longitude and elevation. */
#pragma once

#include "formats/import/import.h"

bool import_csv(importer *im);
