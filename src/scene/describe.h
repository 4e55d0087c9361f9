/* Turning a scene back into a def, to be saved or copied. */
#pragma once

#include "scene/def.h"

typedef struct scene scene;

typedef enum scene_extent {
    /* What Ctrl+S keeps: the ground and the settings after every edit, and the script that
     * the scene came with. Without a script, the creatures start where they now are. */
    SCENE_DOCUMENT,
    /* The start, the whole log, the present moment and the screencast. */
    SCENE_TAKE,
    /* The same without the screencast's camera and overlays, since a picture has its own. */
    SCENE_FIGURE
} scene_extent;

/* Fills in a def for the caller to free. A document shares nothing with the scene. */
bool scene_describe(const scene *s, scene_extent extent, scene_def *def);
/* The same for a document, reusing the memory of an earlier def. */
bool scene_describe_again(const scene *s, scene_def *def);
