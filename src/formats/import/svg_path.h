/* The grammar of a path's "d" attribute. */
#ifndef GAITPAD_FORMATS_IMPORT_SVG_PATH_H
#define GAITPAD_FORMATS_IMPORT_SVG_PATH_H

#include "formats/import/svg_pen.h"

/* Returns where the first error in the data is, or NULL if there is none. */
const char *svg_draw_path(svg_pen *pen, const char *data);

#endif
