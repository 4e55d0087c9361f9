/* Flattening an SVG element's lines and curves into shapes. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/svg_values.h"

/* Draws one element in its own coordinates, and keeps each subpath as a shape. After a failure it
 * draws no more. With an import whose scale is still 0, it keeps only the bounds and length. */
typedef struct svg_pen {
    importer *im;
    affine to_terrain;
    bool fills;   /* an open subpath is a solid too */
    bool literal; /* the subpaths are gaitpad's own rings: keep them as they are */
    gp_vec2 at, subpath_start;
    ring subpath;
    shape_list shapes;
    gp_box bounds;
    double length;
    size_t strokes; /* lines and curves, before flattening */
    bool failed;
} svg_pen;

void pen_move(svg_pen *pen, gp_vec2 to);
void pen_line(svg_pen *pen, gp_vec2 to);
void pen_cubic(svg_pen *pen, gp_vec2 first, gp_vec2 second, gp_vec2 to);
/* The path command A: part of an ellipse that is tilted by `tilt` degrees. */
void pen_arc(svg_pen *pen, gp_vec2 radii, double tilt, bool large, bool sweep, gp_vec2 to);
void pen_end_subpath(svg_pen *pen, bool closed);
