/* A scene with all that it takes to make the window's frames, but for the window. */
#ifndef GAITPAD_BENCH_FRAMES_H
#define GAITPAD_BENCH_FRAMES_H

#include "measure.h"

#include "draw/draw.h"
#include "render/renderer.h"
#include "scene/scene.h"

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720 };

#define FRAME_BUDGET_MS 16.7

typedef struct stage {
    scene *scene;
    draw_options options;
    renderer *renderer;
    picture picture;
    image image;
} stage;

/* Takes the shapes. Bob starts at x, and walks. */
scene *scene_with_bob(shape_list *shapes, double x);

/* Takes the scene. */
stage stage_create(scene *s);
/* Bobs wandering on hills that fill the view, each about 40 pixels tall. */
stage crowd_in_view(int count);
void stage_destroy(stage *s);
/* On by a sixtieth of a second. */
void stage_advance(stage *s);
void stage_draw(stage *s);

#endif
