/* What the public API promises a game. */
#include "support/game.h"

#include "base/vec.h"
#include "support/memory.h"

#include <pthread.h>
#include <stdlib.h>

static const double TICK = 1.0 / GP_TICKS_PER_SECOND;

static void stepping_and_posing_allocate_nothing(void **state)
{
    const game *g = *state;
    gp_creature_id ids[] = {game_spawn(g, g->biped, 18, 4), game_spawn(g, g->spider, 18, 1)};
    size_t before = memory_allocations();
    assert_true(before > 0); /* the count is live */
    for (int turn = 0; turn < 6; turn++) {
        gp_creature_id id = ids[turn % 2];
        game_play(g, 1);
        assert_ok(gp_creature_jump(g->world, id));
        assert_ok(gp_creature_push(g->world, id, vec(-1, 0)));
        assert_ok(gp_pose_piece(game_pose(g, id), 0, &(gp_piece){0}));
        assert_true(gp_creature_next_event(g->world, id, &(gp_event){0}));
        assert_ok(gp_creature_teleport(g->world, ids[1 - turn % 2], vec(25, GP_TOP)));
    }
    assert_int_equal(memory_allocations(), before);
}

/* ---- A game's own ground: a floor without end, which can move ---- */

typedef struct lift {
    double height;
    uint64_t moves;
} lift;

enum { SURFACE_STEEL = 3 };

static void lift_segments(void *context, gp_box box, gp_segment_visitor *visit, void *visit_context)
{
    (void)box;
    double y = ((const lift *)context)->height;
    visit(visit_context, &(gp_segment){{-1000, y}, {1000, y}, SURFACE_STEEL, false});
}

static bool lift_inside(void *context, gp_vec2 point)
{
    return point.y < ((lift *)context)->height;
}

static uint64_t lift_revision(void *context) { return ((lift *)context)->moves; }

static void assert_footfalls(const game *g, gp_creature_id id, double y, int surface)
{
    int footfalls = 0;
    while (gp_creature_next_event(g->world, id, &(gp_event){0}))
        continue;
    for (int frame = 0; frame < 120; frame++) {
        game_play(g, 1.0 / 60);
        for (gp_event event; gp_creature_next_event(g->world, id, &event);) {
            if (event.kind != GP_EVENT_FOOTFALL)
                continue;
            assert_within(event.position.y, y, 1e-3);
            assert_int_equal(event.surface, surface);
            footfalls++;
        }
    }
    assert_true(footfalls >= 2);
}

static void creatures_walk_on_callbacks_and_notice_when_the_ground_moves(void **state)
{
    const game *g = *state;
    lift floor = {5, 0};
    gp_ground ground = gp_default_ground();
    ground.context = &floor;
    ground.segments = lift_segments;
    assert_ok(gp_world_set_ground(g->world, &ground)); /* the other two are optional */
    gp_creature_id id = game_spawn(g, g->biped, 0, 1);
    assert_footfalls(g, id, 5, SURFACE_STEEL);

    ground.inside = lift_inside;
    ground.revision = lift_revision;
    assert_ok(gp_world_set_ground(g->world, &ground));
    for (int move = 0; move < 2; move++) {
        floor = (lift){move ? 4 : 6.5, floor.moves + 1};
        game_play(g, 2);
        assert_footfalls(g, id, floor.height, SURFACE_STEEL);
    }

    assert_ok(gp_world_set_ground(g->world, NULL));
    game_play(g, 3);
    assert_footfalls(g, id, 0, SURFACE_GRASS);
}

static void worlds_that_share_a_terrain_move_alike(void **state)
{
    const game *g = *state;
    game other = *g;
    other.world = gp_world_create();
    gp_ground shared = gp_terrain_ground(gp_world_terrain(g->world));
    assert_ok(gp_world_set_ground(other.world, &shared));
    gp_creature_id here = game_spawn(g, g->spider, 20, 1),
                   there = game_spawn(&other, g->spider, 20, 1);
    game_play(g, 3);
    game_play(&other, 3);
    assert_int_equal(game_fingerprint(g, here), game_fingerprint(&other, there));
    gp_world_destroy(other.world);
}

/* ---- Teleports and snapshots ---- */

static void a_teleport_shows_at_once_with_no_streak(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 1);
    assert_ok(gp_world_advance(g->world, 20.5 * TICK));
    assert_ok(gp_creature_teleport(g->world, id, vec(-30, 10)));
    assert_within(game_pose(g, id)->position, vec(-30, 0.9), 0.15);
    assert_within(g->pose->legs[0].toe, vec(-30, 0), 0.5);
}

static void a_restored_creature_repeats_its_motion_exactly(void **state)
{
    const game *g = *state;
    for (int i = 0; i < 2; i++) {
        const gp_build *build = i ? g->spider : g->biped;
        gp_creature_id id = game_spawn(g, build, 19, 1.5), other = game_spawn(g, build, -9, -1);
        game_play(g, 1.3);
        size_t size = gp_creature_snapshot_size(g->world, id);
        char *block = malloc(size + 1), *bytes = block + 1; /* it needs no alignment */
        assert_ok(gp_creature_snapshot(g->world, id, bytes, size));
        game_play(g, 2);
        uint64_t expected = game_fingerprint(g, id);
        assert_ok(gp_creature_restore(g->world, id, bytes, size));
        assert_ok(gp_creature_restore(g->world, other, bytes, size));
        free(block);
        assert_int_not_equal(game_fingerprint(g, id), expected);
        game_play(g, 2);
        assert_int_equal(game_fingerprint(g, id), expected);
        assert_int_equal(game_fingerprint(g, other), expected);
    }
}

/* ---- Events ---- */

static void footfalls_alternate_and_tell_place_speed_and_surface(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 1.3);
    game_play(g, 2);
    while (gp_creature_next_event(g->world, id, &(gp_event){0}))
        continue;
    int footfalls = 0, last_leg = -1;
    for (int frame = 0; frame < 5 * 60; frame++) {
        game_play(g, 1.0 / 60);
        for (gp_event event; gp_creature_next_event(g->world, id, &event);) {
            assert_between(event.age, 0, 2.01 * TICK);
            assert_int_equal(event.surface, SURFACE_GRASS);
            if (event.kind != GP_EVENT_FOOTFALL)
                continue;
            assert_int_not_equal(event.leg, last_leg);
            assert_within(event.speed, 1.3, 0.25);
            assert_within(event.position, game_pose(g, id)->legs[event.leg].heel, 0.3);
            last_leg = event.leg;
            footfalls++;
        }
    }
    assert_in_range(footfalls, 7, 12);
}

static void a_jump_is_followed_by_one_landing(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 0);
    assert_ok(gp_creature_jump(g->world, id));
    int jumps = 0, landings = 0;
    for (int frame = 0; frame < 3 * 60; frame++) {
        game_play(g, 1.0 / 60);
        for (gp_event event; gp_creature_next_event(g->world, id, &event);) {
            jumps += event.kind == GP_EVENT_JUMP;
            if (event.kind != GP_EVENT_LANDING)
                continue;
            assert_int_equal(++landings, jumps);
            assert_int_equal(event.surface, SURFACE_GRASS);
            assert_within(event.position, vec(0, 0), 0.3);
            assert_true(event.speed > 1);
        }
    }
    assert_int_equal(landings, 1);
}

/* ---- Artwork ---- */

static void pieces_have_lasting_names_and_lie_on_their_bones(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, -1.3);
    int thigh = gp_pose_find_piece(game_pose(g, id), "main.near.1");
    int torso = gp_pose_find_piece(g->pose, "torso");
    assert_true(gp_pose_find_piece(g->pose, "main.far.1") < torso && torso < thigh);
    assert_int_equal(gp_pose_find_piece(g->pose, "wing"), -1);
    game_play(g, 2);

    const gp_pose *pose = game_pose(g, id);
    gp_piece piece;
    for (int i = 0; i < gp_pose_piece_count(pose); i++) {
        assert_ok(gp_pose_piece(pose, i, &piece));
        assert_int_equal(piece.order, i);
        assert_int_equal(gp_pose_find_piece(pose, piece.name), i);
    }
    assert_int_equal(gp_pose_piece(pose, gp_pose_piece_count(pose), &piece), GP_ERROR_ARGUMENT);
    assert_ok(gp_pose_piece(pose, thigh, &piece));
    gp_vec2 along = {cos(radians(piece.angle)), sin(radians(piece.angle))};
    assert_near(piece.origin, pose->legs[0].joints[0]);
    assert_near(vec_along(piece.origin, along, piece.length), pose->legs[0].joints[1]);
    assert_within(piece.length, 0.44, 1e-6);
}

/* ---- Time ---- */

static void any_frame_times_give_the_same_motion_and_smooth_poses(void **state)
{
    const game *g = *state;
    game ragged = *g;
    ragged.world = gp_world_create();
    gp_ground shared = gp_terrain_ground(gp_world_terrain(g->world));
    assert_ok(gp_world_set_ground(ragged.world, &shared));
    gp_creature_id steady = game_spawn(g, g->biped, 0, 1.3),
                   id = game_spawn(&ragged, g->biped, 0, 1.3);
    game_play(g, 4);

    dice d = {1};
    double left = 4, x = 0;
    while (left > 0) {
        double frame = lesser(left, dice_between(&d, 0.0005, dice_chance(&d, 0.9) ? 0.004 : 0.1));
        assert_ok(gp_world_advance(ragged.world, frame));
        left -= frame;
        double moved = game_pose(&ragged, id)->position.x - x;
        if (left < 2)
            assert_within(moved / frame, 1.3, 0.4);
        x += moved;
    }
    gp_vec2 knee = game_pose(&ragged, id)->legs[0].joints[1];
    assert_within(knee, game_pose(g, steady)->legs[0].joints[1], 1e-6);

    assert_ok(gp_world_advance(ragged.world, 3600)); /* a stall is not caught up with */
    assert_between(game_pose(&ragged, id)->position.x - x, 0.2, 0.45);
    gp_world_destroy(ragged.world);
}

/* ---- Threads ---- */

enum { GROUPS = 3, CROWD = 20 };

typedef struct job {
    gp_world *world;
    int group;
    gp_result result;
} job;

static void *run_job(void *context)
{
    job *j = context;
    j->result = gp_world_advance_group(j->world, j->group, GROUPS);
    return NULL;
}

static void advance_on_threads(gp_world *world, double seconds)
{
    pthread_t threads[GROUPS];
    job jobs[GROUPS];
    assert_ok(gp_world_begin_advance(world, seconds));
    for (int i = 0; i < GROUPS; i++) {
        jobs[i] = (job){world, GROUPS - 1 - i, GP_OK};
        assert_int_equal(pthread_create(&threads[i], NULL, run_job, &jobs[i]), 0);
    }
    for (int i = 0; i < GROUPS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_ok(jobs[i].result);
    }
}

static void threads_give_identical_results(void **state)
{
    const game *g = *state;
    uint64_t alone[CROWD];
    for (int threaded = 0; threaded < 2; threaded++) {
        gp_creature_id ids[CROWD];
        for (int i = 0; i < CROWD; i++)
            ids[i] = game_spawn(g, i % 3 ? g->biped : g->spider, 20 + 5 * i, 0.3 * i - 2);
        for (int frame = 0; frame < 60; frame++) {
            if (threaded)
                advance_on_threads(g->world, 4 * TICK);
            else
                assert_ok(gp_world_advance(g->world, 4 * TICK));
        }
        for (int i = 0; i < CROWD; i++) {
            if (threaded)
                assert_int_equal(game_fingerprint(g, ids[i]), alone[i]);
            alone[i] = game_fingerprint(g, ids[i]);
            assert_ok(gp_creature_destroy(g->world, ids[i]));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(stepping_and_posing_allocate_nothing),
        game_test(creatures_walk_on_callbacks_and_notice_when_the_ground_moves),
        game_test(worlds_that_share_a_terrain_move_alike),
        game_test(a_teleport_shows_at_once_with_no_streak),
        game_test(a_restored_creature_repeats_its_motion_exactly),
        game_test(footfalls_alternate_and_tell_place_speed_and_surface),
        game_test(a_jump_is_followed_by_one_landing),
        game_test(pieces_have_lasting_names_and_lie_on_their_bones),
        game_test(any_frame_times_give_the_same_motion_and_smooth_poses),
        game_test(threads_give_identical_results),
    };
    return cmocka_run_group_tests_name("library", tests, NULL, NULL);
}
