/* Adds UTF-8 text to a picture: measured, shortened or wrapped. */
#pragma once

#include "draw/picture.h"

/* One line. at.y is the middle of the line, and at.x its left, centre or right. */
void picture_text(picture *p, gp_vec2 at, const char *text, text_style style);
double picture_text_width(const picture *p, const char *text, text_style style);
/* One line, cut short with an ellipsis if it is wider than `width`. */
void picture_text_within(picture *p, gp_vec2 at, double width, const char *text, text_style style);
/* Lines broken at spaces and newlines to the area's width, from its top down. Both return the
 * height that this takes; the area's own height is not used. */
double picture_paragraph(picture *p, rect area, const char *text, text_style style);
double picture_paragraph_height(const picture *p, double width, const char *text, text_style style);
