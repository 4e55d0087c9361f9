/* libgaitpad-files: presets, and the sandbox's creature, terrain and scene files, for a game.
 *
 * Wherever a path is taken, so is the name of a preset or a built-in terrain. Each _parse function
 * reads the bytes of a file that is already in memory. A function that fails has changed nothing,
 * and says why in the message, which may be NULL. */
#ifndef GAITPAD_FILES_H
#define GAITPAD_FILES_H

#include <gaitpad/gaitpad.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One line of UTF-8. After a failure: "FILE:LINE: what is wrong, and what would be right". After an
 * import: the scale chosen and what was skipped. Otherwise empty. */
typedef struct gp_message {
    char text[1024];
} gp_message;

/* A preset such as "dog", a creature file, or the first creature of a scene. NULL on failure. Free
 * it with gp_build_destroy. */
GP_API gp_build *gp_build_load(const char *path, gp_message *message);
GP_API gp_build *gp_build_parse(const void *bytes, size_t size, gp_message *message);

typedef struct gp_import_def {
    size_t size;       /* set by gp_default_import_def */
    double scale;      /* metres per unit of the file; 0 picks one that suits a creature */
    const char *layer; /* of a map or an SVG; NULL picks the likeliest */
    uint64_t seed;     /* of the terrain named "generated" */
} gp_import_def;

GP_API gp_import_def gp_default_import_def(void);

/* Adds the shapes of terrain JSON, a scene, an SVG, a Tiled or LDtk map, a GPX track or a CSV
 * table. Only gp_terrain_load reads the tilesets, templates and levels beside a map. `start`
 * receives a gp_spawn_def position where a creature can walk. `def` and `start` may be NULL. */
GP_API gp_result gp_terrain_load(gp_terrain *terrain, const char *path, const gp_import_def *def,
                                 gp_vec2 *start, gp_message *message);
GP_API gp_result gp_terrain_parse(gp_terrain *terrain, const void *bytes, size_t size,
                                  const gp_import_def *def, gp_vec2 *start, gp_message *message);

/* Adds a scene's ground to the world's terrain, and stands its creatures at their starts, one for
 * each crowd. The script is not run. On the way in, *count is the room in `ids`, and no more
 * creatures than that are made; on the way out, it is how many were. */
GP_API gp_result gp_scene_load(gp_world *world, const char *path, gp_creature_id *ids, int *count,
                               gp_message *message);
GP_API gp_result gp_scene_parse(gp_world *world, const void *bytes, size_t size,
                                gp_creature_id *ids, int *count, gp_message *message);

#ifdef __cplusplus
}
#endif

#endif
