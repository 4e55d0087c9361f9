/* A scene at its present moment, as a picture. The window and every export use this one call. */
#pragma once

#include "draw/options.h"

struct scene;

/* Fills a picture that has been begun: its size and density are the picture's. */
void draw_scene(picture *p, const struct scene *s, const draw_options *options);
