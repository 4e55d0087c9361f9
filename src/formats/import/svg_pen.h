/* Flattening an SVG element's lines and curves into shapes. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/svg_values.h"

/* Draws one element in its own coordinates, and keeps each subpath as a shape. After a failure it
 * draws no more. With an import whose scale is still 0, it draws curves roughly. */
typedef struct svg_pen {
    importer *im;
    affine to_terrain;
    bool fills_open, fills_closed; /* which subpaths are solids, and go to the import's shapes */
    bool strokes;                  /* the rest are lines, and go to `lines` */
    bool literal;                  /* the subpaths are gaitpad's own rings: keep them as they are */
    gp_vec2 at, subpath_start;
    ring subpath;
    shape_list lines;
    double length;
    size_t pieces; /* lines and curves, before flattening */
    bool curved, failed;
} svg_pen;

void pen_move(svg_pen *pen, gp_vec2 to);
void pen_line(svg_pen *pen, gp_vec2 to);
void pen_cubic(svg_pen *pen, gp_vec2 first, gp_vec2 second, gp_vec2 to);
/* The path command A: part of an ellipse that is tilted by `tilt` degrees. */
void pen_arc(svg_pen *pen, gp_vec2 radii, double tilt, bool large, bool sweep, gp_vec2 to);
void pen_end_subpath(svg_pen *pen, bool closed);
