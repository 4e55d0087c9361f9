/* GPX tracks and routes, as elevation against the distance travelled. */
#pragma once

#include "formats/import/import.h"

bool import_gpx(importer *im);
