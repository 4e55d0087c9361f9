/* SVG drawings. A unit is the viewBox's. Curves are flattened to a tolerance in metres, so without
 * a given scale the document is walked twice: once to measure it, and once to keep its shapes. */
#pragma once

#include "formats/import/import.h"

bool import_svg(importer *im);
