/* A scene at its present moment, as a picture. The window and every export use this one call. */
#ifndef GAITPAD_DRAW_DRAW_H
#define GAITPAD_DRAW_DRAW_H

#include "draw/options.h"

struct scene;

/* Fills a picture that has been begun: its size and density are the picture's. */
void draw_scene(picture *p, const struct scene *s, const draw_options *options);

#endif
