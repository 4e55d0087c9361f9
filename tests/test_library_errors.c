/* The public API under misuse and without memory: it says so, and changes nothing. */
#include "support/game.h"

#include "base/vec.h"
#include "support/memory.h"

#include <stdlib.h>

#define assert_refused(call) assert_int_equal(call, GP_ERROR_ARGUMENT)

static void assert_every_call_gives(gp_result expected, const game *g, gp_world *world,
                                    gp_creature_id id)
{
    static char bytes[1 << 16];
    assert_int_equal(gp_creature_set_speed(world, id, 1), expected);
    assert_int_equal(gp_creature_set_crouch(world, id, 1), expected);
    assert_int_equal(gp_creature_set_build(world, id, g->biped), expected);
    assert_int_equal(gp_creature_jump(world, id), expected);
    assert_int_equal(gp_creature_push(world, id, vec(1, 0)), expected);
    assert_int_equal(gp_creature_teleport(world, id, vec(1, 1)), expected);
    assert_int_equal(gp_creature_drive(world, id, vec(1, 1), vec(0, 0)), expected);
    assert_int_equal(gp_creature_release(world, id), expected);
    assert_int_equal(gp_creature_snapshot(world, id, bytes, sizeof bytes), expected);
    assert_int_equal(gp_creature_restore(world, id, bytes, sizeof bytes), expected);
    assert_int_equal(gp_creature_pose(world, id, g->pose), expected);
    assert_int_equal(gp_creature_destroy(world, id), expected);
    assert_int_equal(gp_creature_snapshot_size(world, id), 0);
    assert_false(gp_creature_next_event(world, id, &(gp_event){0}));
}

static void an_id_stays_stale_after_its_place_is_reused(void **state)
{
    const game *g = *state;
    gp_creature_id old = game_spawn(g, g->biped, 0, 1);
    assert_ok(gp_creature_destroy(g->world, old));
    assert_every_call_gives(GP_ERROR_STALE_ID, g, g->world, old);
    gp_creature_id fresh = game_spawn(g, g->spider, 0, 1);
    assert_every_call_gives(GP_ERROR_STALE_ID, g, g->world, old);
    assert_every_call_gives(GP_ERROR_STALE_ID, g, g->world, (gp_creature_id){0, 0});
    assert_every_call_gives(GP_ERROR_STALE_ID, g, g->world, (gp_creature_id){UINT32_MAX, 1});
    assert_int_equal(game_pose(g, fresh)->leg_count, 6);
}

static void null_pointers_are_refused(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 1);
    size_t size = gp_creature_snapshot_size(g->world, id);
    char text[8];
    assert_every_call_gives(GP_ERROR_ARGUMENT, g, NULL, id);
    assert_refused(gp_world_advance(NULL, 0.01));
    assert_refused(gp_world_begin_advance(NULL, 0.01));
    assert_refused(gp_world_advance_group(NULL, 0, 1));
    assert_refused(gp_world_set_ground(NULL, NULL));
    assert_refused(gp_build_set(NULL, "body.scale", "2"));
    assert_refused(gp_build_set(g->biped, NULL, "2"));
    assert_refused(gp_build_get(NULL, "body.scale", text, sizeof text));
    assert_refused(gp_build_get(g->biped, NULL, text, sizeof text));
    assert_refused(gp_build_get(g->biped, "body.scale", NULL, sizeof text));
    assert_refused(gp_creature_set_build(g->world, id, NULL));
    assert_refused(gp_creature_snapshot(g->world, id, NULL, size));
    assert_refused(gp_creature_restore(g->world, id, NULL, size));
    assert_refused(gp_creature_pose(g->world, id, NULL));
    assert_refused(gp_pose_piece(NULL, 0, &(gp_piece){0}));
    assert_refused(gp_pose_piece(game_pose(g, id), 0, NULL));
    assert_int_equal(gp_creature_create(NULL, g->biped, NULL).generation, 0);
    assert_int_equal(gp_creature_create(g->world, NULL, NULL).generation, 0);
    assert_int_equal(gp_pose_piece_count(NULL), 0);
    assert_int_equal(gp_pose_find_piece(NULL, "head"), -1);
    assert_int_equal(gp_pose_find_piece(g->pose, NULL), -1);
    assert_null(gp_world_terrain(NULL));
    assert_null(gp_build_copy(NULL));
    assert_non_null(gp_build_problem(NULL));
    game_play(g, 2);
    assert_false(gp_creature_next_event(g->world, id, NULL));
    gp_world_destroy(NULL);
    gp_build_destroy(NULL);
    gp_pose_destroy(NULL);
}

static void a_pose_that_was_never_solved_has_no_pieces(void **state)
{
    const game *g = *state;
    assert_int_equal(gp_pose_piece_count(g->pose), 0);
    assert_int_equal(gp_pose_find_piece(g->pose, "head"), -1);
    assert_refused(gp_pose_piece(g->pose, 0, &(gp_piece){0}));
}

static void senseless_numbers_are_refused_and_change_nothing(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 1), twin = game_spawn(g, g->biped, 0, 1);
    const double SENSELESS[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300};
    for (const double *bad = SENSELESS; bad < SENSELESS + COUNT_OF(SENSELESS); bad++) {
        assert_refused(gp_creature_set_speed(g->world, id, *bad));
        assert_refused(gp_creature_set_crouch(g->world, id, *bad));
        assert_refused(gp_creature_push(g->world, id, vec(0, *bad)));
        assert_refused(gp_creature_teleport(g->world, id, vec(*bad, 1)));
        assert_refused(gp_creature_drive(g->world, id, vec(*bad, 1), vec(0, 0)));
        assert_refused(gp_creature_drive(g->world, id, vec(0, 1), vec(*bad, 0)));
        gp_spawn_def spawn = gp_default_spawn_def();
        spawn.position.x = *bad;
        assert_int_equal(gp_creature_create(g->world, g->biped, &spawn).generation, 0);
    }
    assert_refused(gp_world_advance(g->world, NAN));
    assert_refused(gp_world_advance(g->world, -0.01));
    assert_refused(gp_world_advance_group(g->world, 2, 2));
    assert_refused(gp_world_advance_group(g->world, -1, 2));
    assert_refused(gp_world_advance_group(g->world, 0, 0));
    game_play(g, 1);
    assert_int_equal(game_fingerprint(g, id), game_fingerprint(g, twin));
}

static void definitions_that_did_not_come_from_their_defaults_are_refused(void **state)
{
    const game *g = *state;
    assert_int_equal(
        gp_creature_create(g->world, g->biped, &(gp_spawn_def){.facing = 1}).generation, 0);
    gp_ground ground = gp_default_ground();
    assert_refused(gp_world_set_ground(g->world, &ground)); /* it has no `segments` */
    ground = gp_terrain_ground(gp_world_terrain(g->world));
    ground.size = 0;
    assert_refused(gp_world_set_ground(g->world, &ground));
}

static void a_build_says_what_is_wrong_with_it(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 0);
    char value[16];
    assert_int_equal(gp_build_set(g->biped, "body.hieght", "1"), GP_ERROR_KEY);
    assert_int_equal(gp_build_set(g->biped, "body.height", "tall"), GP_ERROR_VALUE);
    assert_null(gp_build_problem(g->biped));
    assert_ok(gp_build_set(g->biped, "body.height", "3"));
    assert_ok(gp_build_get(g->biped, "body.height", value, sizeof value));
    assert_string_equal(value, "3");
    assert_refused(gp_build_get(g->biped, "legs.main.bones", value, 3));
    assert_contains(gp_build_problem(g->biped), "height");
    assert_int_equal(gp_creature_create(g->world, g->biped, NULL).generation, 0);
    assert_int_equal(gp_creature_set_build(g->world, id, g->biped), GP_ERROR_BUILD);
    assert_ok(gp_build_set(g->biped, "body.height", NULL));
    assert_ok(gp_creature_set_build(g->world, id, g->biped));
    for (int result = GP_OK; result <= GP_ERROR_FILE; result++)
        assert_string_not_equal(gp_result_text((gp_result)result),
                                gp_result_text((gp_result)(result + 1)));
}

static void a_snapshot_of_another_build_or_size_is_refused(void **state)
{
    const game *g = *state;
    gp_creature_id small = game_spawn(g, g->biped, 0, 1), spider = game_spawn(g, g->spider, 0, 1);
    assert_ok(gp_build_set(g->biped, "body.scale", "2"));
    gp_creature_id big = game_spawn(g, g->biped, 0, 1);
    size_t size = gp_creature_snapshot_size(g->world, small);
    static char bytes[1 << 16];
    assert_int_not_equal(gp_creature_restore(g->world, small, bytes, size), GP_OK); /* all zeros */
    assert_refused(gp_creature_snapshot(g->world, small, bytes, size - 1));
    assert_ok(gp_creature_snapshot(g->world, small, bytes, size));
    assert_int_not_equal(gp_creature_restore(g->world, small, bytes, size - 1), GP_OK);
    assert_int_equal(gp_creature_restore(g->world, big, bytes, size), GP_ERROR_BUILD);
    assert_int_equal(gp_creature_restore(g->world, spider, bytes, size), GP_ERROR_BUILD);
}

/* Whether all of it worked. The sanitizers see to it that nothing leaks when it does not. */
static bool set_a_game_up(const game *g)
{
    gp_world *world = gp_world_create();
    gp_build *empty = gp_build_create(), *copy = gp_build_copy(g->spider);
    gp_pose *pose = gp_pose_create();
    bool worked =
        world && empty && copy && pose &&
        gp_terrain_add(gp_world_terrain(world), GP_SHAPE_GROUND, (gp_vec2[]){{-9, 0}, {9, 0}}, 2) &&
        gp_build_set(empty, "legs.main.bones", "1 1") == GP_OK;
    for (int i = 0; worked && i < 40; i++)
        worked = gp_creature_create(world, i % 2 ? empty : copy, NULL).generation != 0;
    if (world)
        assert_ok(gp_world_advance(world, 0.02));
    gp_pose_destroy(pose);
    gp_build_destroy(copy);
    gp_build_destroy(empty);
    gp_world_destroy(world);
    return worked;
}

static void each_failed_allocation_is_reported(void **state)
{
    size_t allowed = 0;
    for (bool worked = false; !worked; allowed++) {
        memory_fail_after(allowed);
        worked = set_a_game_up(*state);
        assert_int_equal(worked, !memory_failed());
    }
    assert_true(allowed > 5);
}

static void a_creature_keeps_its_build_if_memory_for_another_runs_out(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 1), twin = game_spawn(g, g->biped, 0, 1);
    for (size_t allowed = 0;; allowed++) {
        game_play(g, 0.2);
        memory_fail_after(allowed);
        gp_result result = gp_creature_set_build(g->world, id, g->spider);
        assert_int_equal(result, memory_failed() ? GP_ERROR_MEMORY : GP_OK);
        if (result == GP_OK)
            break;
        assert_int_equal(game_fingerprint(g, id), game_fingerprint(g, twin));
    }
    assert_int_equal(game_pose(g, id)->leg_count, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(an_id_stays_stale_after_its_place_is_reused),
        game_test(null_pointers_are_refused),
        game_test(a_pose_that_was_never_solved_has_no_pieces),
        game_test(senseless_numbers_are_refused_and_change_nothing),
        game_test(definitions_that_did_not_come_from_their_defaults_are_refused),
        game_test(a_build_says_what_is_wrong_with_it),
        game_test(a_snapshot_of_another_build_or_size_is_refused),
        game_test(each_failed_allocation_is_reported),
        game_test(a_creature_keeps_its_build_if_memory_for_another_runs_out),
    };
    return cmocka_run_group_tests_name("library errors", tests, NULL, NULL);
}
