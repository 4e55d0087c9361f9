/* The parts of the SVG importer: import_svg.c walks the document and uses the rest. */
#ifndef GAITPAD_FORMATS_IMPORT_SVG_H
#define GAITPAD_FORMATS_IMPORT_SVG_H

#include "formats/import/import.h"
#include "formats/import/xml.h"
#include "formats/limits.h"

/* ---- Numbers and transforms: svg_values.c ---- */

/* Where the two axes and the origin go. */
typedef struct affine {
    gp_vec2 x, y, origin;
} affine;

affine affine_move(gp_vec2 by);
affine affine_scale(double x, double y);
/* `inner` is applied first. */
affine affine_chain(affine outer, affine inner);
gp_vec2 affine_apply(const affine *m, gp_vec2 point);

/* Past any spaces and commas. */
const char *svg_skip_separators(const char *text);
/* Reads the next `count` numbers of a list and moves past them. */
bool svg_numbers(const char **text, double *numbers, int count);
/* In user units; a percentage is of `whole`. */
bool svg_length(const char *text, double whole, double *length);
bool svg_transform(const char *text, affine *m);
/* Fits a viewBox into a viewport as preserveAspectRatio, which may be NULL, asks. */
affine svg_fit(gp_box view, gp_vec2 viewport, const char *aspect);

/* ---- The few properties that decide what is ground: svg_style.c ---- */

typedef enum svg_property {
    SVG_DISPLAY,
    SVG_VISIBILITY,
    SVG_OPACITY,
    SVG_FILL,
    SVG_STROKE,
    SVG_PROPERTY_COUNT
} svg_property;

/* Off is "none", "hidden" or zero; on is any other value. */
typedef enum svg_switch { SVG_UNSET, SVG_ON, SVG_OFF } svg_switch;

typedef struct svg_style {
    svg_switch of[SVG_PROPERTY_COUNT];
} svg_style;

/* Gathers the rules of all <style> elements whose selector is one tag, class or id. They point into
 * the tree. */
void svg_read_style_sheets(const xml_tree *tree, buffer *rules);
svg_style svg_style_of(const xml_tree *tree, const xml_node *node, const buffer *rules,
                       svg_style inherited);

/* ---- Outlines: svg_pen.c draws them and svg_path.c reads path data ---- */

/* Draws one element in its own coordinates, and keeps each subpath as a shape. After a failure it
 * draws no more. With an import whose scale is still 0, it keeps only the bounds and length. */
typedef struct svg_pen {
    import *im;
    affine to_terrain;
    bool fills;   /* an open subpath is a solid all the same */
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

/* Returns where the data stops making sense, or NULL if all of it does. */
const char *svg_draw_path(svg_pen *pen, const char *data);

/* ---- The document and its shapes: svg_shapes.c ---- */

typedef struct svg {
    import *im;
    xml_tree tree;
    buffer rules, ids; /* sorted, to be searched */
    gp_box page;       /* in the terrain's coordinates; empty if the file gives no size */
    const xml_node *open_uses[LIMIT_NESTING];
    int use_depth;
    size_t copied_bytes, drawn, strokes;
    bool has_backdrop; /* the first shape is a rectangle that covers the page */
    gp_box bounds;
    double length;
} svg;

/* What an element passes down to its children. */
typedef struct svg_context {
    affine to_terrain;
    gp_vec2 viewport;
    svg_style style;
    int depth;
    bool wanted; /* no --layer was given, or this lies in it */
} svg_context;

const char *svg_attribute(const svg *s, const xml_node *node, const char *key);
bool svg_is(const svg *s, const xml_node *node, const char *name);
/* Fails, quoting the attribute's text from where it went wrong. */
bool svg_refuse(const svg *s, const xml_node *node, const char *key, const char *from,
                const char *expected);
/* Reads a horizontal and a vertical length. One that is absent keeps its value. */
bool svg_read_pair(const svg *s, const xml_node *node, const svg_context *c, const char *x_key,
                   const char *y_key, gp_vec2 *pair);

bool svg_is_shape(const svg *s, const xml_node *node);
bool svg_add_shape(svg *s, const xml_node *node, const svg_context *c);

#endif
