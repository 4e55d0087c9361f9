/* A world as a game would set it up, through the public API alone. */
#pragma once

#include "support/check.h"

#define assert_ok(call) assert_int_equal(call, GP_OK)

enum { SURFACE_GRASS = 7 };

typedef struct game {
    gp_world *world;
    gp_build *biped, *spider; /* the spider has six legs of three bones */
    gp_pose *pose;
    gp_shape_id ground;
} game;

/* cmocka fixtures. The ground is grass: flat at y = 0 up to x = 20, with hills from there to 200.
 */
int game_set_up(void **state);
int game_tear_down(void **state);
#define game_test(test) cmocka_unit_test_setup_teardown(test, game_set_up, game_tear_down)

gp_creature_id game_spawn(const game *g, const gp_build *build, double x, double speed);
/* In frames of 1/60 s. */
void game_play(const game *g, double seconds);
/* It holds until the next call. */
const gp_pose *game_pose(const game *g, gp_creature_id id);
/* Of every joint, sole and part: equal only if the poses are. */
uint64_t game_fingerprint(const game *g, gp_creature_id id);
