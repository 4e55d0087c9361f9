/* Edits of a scene's creatures. scene.h says how they fail, and undo.h how they are undone. */
#pragma once

#include "scene/scene.h"

/* Settings and builds belong to a whole crowd. A NULL value resets the setting. */
bool scene_set(scene *s, int creature, const char *key, const char *value,
               char message[SCENE_MESSAGE_SIZE]);
bool scene_set_build(scene *s, int creature, const char *name, const gp_build *build,
                     char message[SCENE_MESSAGE_SIZE]);

/* Adds `count` creatures, the first at the place and the rest spread over the terrain. Returns the
 * first's number, or -1. */
int scene_add_creatures(scene *s, const char *name, const gp_build *build, gp_vec2 place,
                        int facing, int count, bool wandering);
bool scene_remove_creature(scene *s, int creature);
/* Holds its root at the place. This opens a gesture, and it falls when that ends. */
bool scene_carry(scene *s, int creature, gp_vec2 place);
/* Stands it on the first surface below the place; y = GP_TOP for the top one. */
bool scene_put(scene *s, int creature, gp_vec2 place);

/* Stands every creature where it started, facing as it did. */
bool scene_restart(scene *s);
/* Pins a leg's ankle, or the ROOT. A NULL place releases it. */
bool scene_pin(scene *s, int creature, int leg, const gp_vec2 *place);
bool scene_unpin_all(scene *s, int creature);

/* Two to five methods, names of the lanes' creatures or KEY=VALUE, with commas between; "" for a
 * single lane again. The lanes start from where the first lane now is. It is logged, but cannot be
 * undone. */
bool scene_set_lanes(scene *s, const char *lanes, char message[SCENE_MESSAGE_SIZE]);
