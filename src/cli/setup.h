/* The scene that a command line describes: its files first, whatever their order, then defaults for
 * what they leave out, then its options. */
#pragma once

#include "app/app.h"
#include "cli/request.h"
#include "scene/scene.h"

typedef struct setup {
    scene_def def;      /* its shapes are freed once the scene has its own copy */
    scene *scene;       /* at time 0; NULL for `terrain` and `bench`, which need only the def */
    gp_pose *pose;      /* scratch space, made with the scene */
    bool is_figure;     /* it came from a PNG, and opens at the moment that the PNG shows */
    app_options window; /* where it came from; the other commands read the paths and the notes */
} setup;

/* Start from {0}. Free the def, the scene and the pose whatever this returns. */
bool setup_load(setup *given, const request *r, failure *why);

/* Whether a FILE argument names a file, a preset or a built-in terrain. */
bool setup_can_open(const char *word);

/* The creature that the camera follows, which options change. NULL if there is none. */
creature_def *setup_focus(const setup *given);
/* The scene's or the terrain's file, for messages. NULL if there is none. */
const char *setup_file(const setup *given);
