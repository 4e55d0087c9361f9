/* Tables of x and y, of heights alone, or of latitude, longitude and elevation. */
#ifndef GAITPAD_FORMATS_IMPORT_CSV_H
#define GAITPAD_FORMATS_IMPORT_CSV_H

#include "formats/import/import.h"

bool import_csv(importer *im);

#endif
