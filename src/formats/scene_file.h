/* Scene files: terrain JSON with more keys, as docs/scenes.md describes. */
#pragma once

#include "formats/source.h"
#include "scene/describe.h"
#include "scene/scene.h"

enum { SCENE_FILE_VERSION = 1 };

/* Fills in a def for the caller to free; on failure there is nothing to free. A file with no
 * "creatures" key gets the first preset; all else that it leaves out stays empty. */
bool scene_def_read(const source *in, scene_def *def, failure *why);
void scene_def_write(buffer *out, const scene_def *def);

/* scene_def_read, then scene_create. */
scene *scene_read(const source *in, failure *why);
/* The same for a scene file, or a PNG that carries one. */
scene *scene_load(const char *path, failure *why);

/* Check out->failed afterwards. */
void scene_write(buffer *out, const scene *s, scene_extent extent);
/* A failure leaves the old file whole. */
bool scene_save(const char *path, const scene *s, scene_extent extent, failure *why);
