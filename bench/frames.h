/* A scene with all that it takes to make the window's frames, but for the window. */
#pragma once

#include "measure.h"

#include "draw/draw.h"
#include "render/renderer.h"
#include "scene/scene.h"

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720 };

#define FRAME_BUDGET_MS 16.7

typedef struct viewer {
    scene *scene;
    draw_options options;
    renderer *renderer;
    picture picture;
    image image;
} viewer;

/* Takes the shapes. Bob starts at x, and walks. */
scene *scene_with_bob(shape_list *shapes, double x);

/* Takes the scene. */
viewer viewer_create(scene *s);
/* Bobs wandering on hills that fill the view, each about 40 pixels tall. */
viewer crowd_in_view(int count);
void viewer_destroy(viewer *s);
/* On by a sixtieth of a second. */
void viewer_advance(viewer *s);
void viewer_draw(viewer *s);
