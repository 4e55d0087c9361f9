/* What a file may hold. Past any of these it is refused, with a message that gives the figure. */
#ifndef GAITPAD_FORMATS_LIMITS_H
#define GAITPAD_FORMATS_LIMITS_H

enum {
    LIMIT_POINTS = 2500000,   /* in one terrain, after curves are flattened */
    LIMIT_TILES = 1 << 25,    /* in the bounding boxes of the tile layers that are read */
    LIMIT_ELEMENTS = 2500000, /* in an SVG or a TMX file */
    LIMIT_NESTING = 200,      /* of brackets or elements */
};

#endif
