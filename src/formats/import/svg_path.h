/* The grammar of a path's "d" attribute. */
#pragma once

#include "formats/import/svg_pen.h"

/* Returns where the first error in the data is, or NULL if there is none. */
const char *svg_draw_path(svg_pen *pen, const char *data);
