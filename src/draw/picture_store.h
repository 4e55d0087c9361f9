/* The picture's growing arrays, shared by the files that add to it. */
#ifndef GAITPAD_DRAW_PICTURE_STORE_H
#define GAITPAD_DRAW_PICTURE_STORE_H

#include "draw/picture.h"

/* Each does nothing once the picture has failed. */
void picture_add_item(picture *p, const item *added);
void picture_add_point(picture *p, gp_vec2 point);
void picture_add_contour(picture *p, contour added);
/* Returns the place in `text` of a printable copy. */
size_t picture_add_string(picture *p, const char *text, size_t length);

#endif
