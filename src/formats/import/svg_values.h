/* The values of SVG's attributes: numbers, lengths and transforms. */
#pragma once

#include <gaitpad/gaitpad.h>

/* A transform, as where it takes the two unit vectors and the origin. */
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
/* As an attribute or as CSS writes it. Percentages are of `size`. */
bool svg_transform(const char *text, gp_vec2 size, affine *m);
/* A transform-origin, such as "center bottom" or "10px 50%", in a box of that size. */
gp_vec2 svg_origin(const char *text, gp_vec2 size);
/* Fits a viewBox into a viewport as preserveAspectRatio, which may be NULL, asks. */
affine svg_fit(gp_box view, gp_vec2 viewport, const char *aspect);
