/* GPX tracks and routes, as elevation against the distance travelled. */
#ifndef GAITPAD_FORMATS_IMPORT_GPX_H
#define GAITPAD_FORMATS_IMPORT_GPX_H

#include "formats/import/import.h"

bool import_gpx(importer *im);

#endif
