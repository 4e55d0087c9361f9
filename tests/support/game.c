#include "support/game.h"

#include <math.h>
#include <stdlib.h>

static gp_build *build_of(const char *const settings[][2], size_t count)
{
    gp_build *build = gp_build_create();
    for (size_t i = 0; i < count; i++)
        assert_ok(gp_build_set(build, settings[i][0], settings[i][1]));
    assert_null(gp_build_problem(build));
    return build;
}

int game_set_up(void **state)
{
    static const char *const BIPED[][2] = {{"legs.main.bones", "0.44 0.43"}};
    static const char *const SPIDER[][2] = {{"body.length", "0.5"},
                                            {"body.height", "0.4"},
                                            {"legs.hind.bones", "0.25 0.25 0.3"},
                                            {"legs.hind.at", "0"},
                                            {"legs.mid.bones", "0.25 0.25 0.3"},
                                            {"legs.mid.at", "0.5"},
                                            {"legs.fore.bones", "0.25 0.25 0.3"},
                                            {"legs.fore.at", "1"}};
    enum { POINTS = 500 };
    game *g = malloc(sizeof *g);
    assert_non_null(g);
    *g = (game){gp_world_create(), build_of(BIPED, 1), build_of(SPIDER, 8), gp_pose_create(), 0};
    gp_vec2 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        double x = i * 0.5 - 50;
        points[i] = (gp_vec2){x, x > 20 ? 0.6 * sin((x - 20) / 3) : 0};
    }
    g->ground = gp_terrain_add(gp_world_terrain(g->world), GP_SHAPE_GROUND, points, POINTS);
    *state = g;
    assert_ok(gp_terrain_set_surface(gp_world_terrain(g->world), g->ground, SURFACE_GRASS));
    return 0;
}

int game_tear_down(void **state)
{
    game *g = *state;
    gp_world_destroy(g->world);
    gp_build_destroy(g->biped);
    gp_build_destroy(g->spider);
    gp_pose_destroy(g->pose);
    free(g);
    return 0;
}

gp_creature_id game_spawn(const game *g, const gp_build *build, double x, double speed)
{
    gp_spawn_def spawn = gp_default_spawn_def();
    spawn.position = (gp_vec2){x, GP_TOP};
    gp_creature_id id = gp_creature_create(g->world, build, &spawn);
    assert_ok(gp_creature_set_speed(g->world, id, speed));
    return id;
}

void game_play(const game *g, double seconds)
{
    for (long frame = 0; frame < lround(seconds * 60); frame++)
        assert_ok(gp_world_advance(g->world, 1.0 / 60));
}

const gp_pose *game_pose(const game *g, gp_creature_id id)
{
    assert_ok(gp_creature_pose(g->world, id, g->pose));
    return g->pose;
}

/* FNV-1a. */
static void absorb(uint64_t *hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *hash = (*hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3;
}

uint64_t game_fingerprint(const game *g, gp_creature_id id)
{
    const gp_pose *pose = game_pose(g, id);
    uint64_t hash = 0xcbf29ce484222325;
    absorb(&hash, pose->parts, (size_t)pose->part_count * sizeof *pose->parts);
    for (const gp_leg *leg = pose->legs; leg < pose->legs + pose->leg_count; leg++) {
        absorb(&hash, leg->joints, (size_t)leg->joint_count * sizeof *leg->joints);
        absorb(&hash, &leg->heel, sizeof leg->heel);
        absorb(&hash, &leg->toe, sizeof leg->toe);
    }
    return hash;
}
