/* What a file may hold. Past any of these it is refused, with a message that gives the figure. */
#pragma once

#include "text/failure.h"

enum {
    LIMIT_POINTS = 2500000,   /* in one terrain, after curves are flattened */
    LIMIT_TILES = 1 << 25,    /* in the bounding boxes of the tile layers that are read */
    LIMIT_ELEMENTS = 2500000, /* in an SVG or a TMX file */
    LIMIT_STYLED = 30000,     /* elements of an SVG that its style sheet can tell apart */
    LIMIT_MATCHES = 30000000, /* those, times the rules that set any one property */
    LIMIT_SIDE_FILES = 1000,  /* tilesets and templates of one map */
    LIMIT_CROSSINGS = 20000,  /* among outlines that are filled or clipped together */
    LIMIT_NESTING = 200,      /* of brackets or elements */
};

static inline bool too_many_points(failure *why, const char *file)
{
    return FAIL(why, file, 0, "more than the limit of %d points; crop or simplify the terrain",
                LIMIT_POINTS);
}
