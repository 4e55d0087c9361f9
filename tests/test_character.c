/* What games ask of a character besides walking, and a game's own moving ground. */
#include "base/vec.h"
#include "support/game.h"
#include "support/trial.h"

static gp_piece piece_of(const gp_pose *pose, const char *name)
{
    gp_piece piece;
    assert_ok(gp_pose_piece(pose, gp_pose_find_piece(pose, name), &piece));
    return piece;
}

static void every_preset_walks_backward_and_turns_when_freed(void **state)
{
    (void)state;
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++) {
        trial t = trial_create(PRESETS[p], "");
        trial_start(&t);
        assert_ok(gp_creature_set_facing(t.world, t.id, 1));
        trial_set_pace(&t, -0.25);
        trial_run(&t, 20);
        assert_near(t.pose->facing, 1);
        assert_between(trial_root(&t).x, -5.1, -4.3);
        assert_ok(gp_creature_set_facing(t.world, t.id, 0));
        trial_run(&t, 10);
        assert_near(t.pose->facing, -1);
        trial_assert_sound(&t, PRESETS[p]);
        trial_destroy(&t);
    }
}

static double head_angle_looking_at(trial *t, const gp_vec2 *point)
{
    assert_ok(gp_creature_look_at(t->world, t->id, point));
    trial_run(t, 8);
    return piece_of(t->pose, "head").angle;
}

static void a_head_turns_toward_a_point_and_back(void **state)
{
    (void)state;
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++) {
        trial t = trial_create(PRESETS[p], "layer.breathing=0;layer.idle=0");
        trial_start(&t);
        double level = head_angle_looking_at(&t, NULL);
        assert_between(head_angle_looking_at(&t, &(gp_vec2){20, 20}) - level, 15, 60);
        assert_between(head_angle_looking_at(&t, &(gp_vec2){20, -20}) - level, -60, -15);
        assert_within(head_angle_looking_at(&t, NULL), level, 1);
        trial_assert_sound(&t, PRESETS[p]);
        trial_destroy(&t);
    }
}

static void a_hand_goes_to_a_point_or_points_at_one_out_of_reach(void **state)
{
    (void)state;
    trial t = trial_create("bob", "");
    trial_start(&t);
    gp_vec2 hanging = t.pose->hands[0].at, near = {0.35, 1.3}, far = {30, 31.4};
    assert_ok(gp_creature_reach(t.world, t.id, 0, &near));
    trial_run(&t, 5);
    assert_within(t.pose->hands[0].at, near, 0.01);
    assert_false(t.pose->hands[0].planted);
    assert_ok(gp_creature_reach(t.world, t.id, 0, &far));
    trial_run(&t, 5);
    assert_within(t.pose->hands[0].at, vec(0.4, 1.8), 0.1);
    assert_ok(gp_creature_reach(t.world, t.id, 0, NULL));
    trial_run(&t, 10);
    assert_within(t.pose->hands[0].at, hanging, 0.05);
    trial_assert_sound(&t, "reaching");
    trial_destroy(&t);

    t = trial_create("dog", "");
    trial_start(&t);
    assert_int_equal(gp_creature_reach(t.world, t.id, 0, &near), GP_ERROR_BUILD);
    trial_destroy(&t);
}

static void in_a_turn_each_piece_flips_and_no_planted_foot_does(void **state)
{
    (void)state;
    trial t = trial_create("bob", "");
    trial_start(&t);
    int foot = gp_pose_find_piece(t.pose, "main.near.foot");
    for (int i = 0; i < gp_pose_piece_count(t.pose); i++)
        assert_near(gp_pose_piece_facing(t.pose, i), 1);
    trial_set_pace(&t, -0.3);
    for (int tick = 0; tick < 3 * GP_TICKS_PER_SECOND; tick++) {
        trial_tick(&t);
        const gp_leg *leg = t.pose->legs;
        if (leg->planted)
            assert_near(gp_pose_piece_facing(t.pose, foot), copysign(1, leg->toe.x - leg->heel.x));
    }
    for (int i = 0; i < gp_pose_piece_count(t.pose); i++)
        assert_near(gp_pose_piece_facing(t.pose, i), -1);
    trial_destroy(&t);
}

static int count_losses(const game *g, gp_creature_id id, int seconds)
{
    int losses = 0;
    for (int frame = 0; frame < 60 * seconds; frame++) {
        game_play(g, 1.0 / 60);
        for (gp_event event; gp_creature_next_event(g->world, id, &event);)
            losses += event.kind == GP_EVENT_LOST;
    }
    return losses;
}

static void a_fall_off_the_world_is_reported_only_to_a_game_that_asks(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, -46, -2);
    assert_int_equal(count_losses(g, id, 10), 0);
    assert_ok(gp_creature_set_respawn(g->world, id, true));
    assert_in_range(count_losses(g, id, 10), 2, 4);
    assert_ok(gp_creature_set_respawn(g->world, id, false));
    assert_int_equal(count_losses(g, id, 10), 1);
    assert_between(game_pose(g, id)->position.y, -INFINITY, -100);
    assert_ok(gp_creature_teleport(g->world, id, vec(-48, 5)));
    assert_int_equal(count_losses(g, id, 10), 1);
}

/* ---- A raft that the game keeps itself ---- */

enum { RAFT = 40 };

static void raft_edges(void *position, const gp_box *box, gp_edge_visitor *visit, void *context)
{
    (void)box;
    gp_vec2 at = *(gp_vec2 *)position;
    visit(context, &(gp_edge){{at.x - 2, at.y}, {at.x + 2, at.y}, .shape = RAFT, .thin = true});
}

static bool raft_placement(void *position, uint32_t shape, gp_placement *placement)
{
    *placement = (gp_placement){.position = *(gp_vec2 *)position};
    return shape == RAFT;
}

static void a_games_own_ground_carries_too(void **state)
{
    const game *g = *state;
    gp_vec2 raft = {0, 0};
    assert_ok(gp_world_set_ground_source(
        g->world, &(gp_ground_source){sizeof(gp_ground_source), &raft, raft_edges,
                                      .placement = raft_placement}));
    gp_creature_id id = game_spawn(g, g->spider, 0, 0);
    game_play(g, 1);
    gp_vec2 toe = game_pose(g, id)->legs[0].toe, root = g->pose->position;
    for (int frame = 0; frame < 300; frame++) {
        raft = vec(square(frame / 60.0), 0.5 * sin(frame / 30.0));
        game_play(g, 1.0 / 60);
        assert_within(game_pose(g, id)->legs[0].toe, vec_add(toe, raft), 1e-4);
    }
    assert_within(g->pose->position, vec_add(root, raft), 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_walks_backward_and_turns_when_freed),
        cmocka_unit_test(a_head_turns_toward_a_point_and_back),
        cmocka_unit_test(a_hand_goes_to_a_point_or_points_at_one_out_of_reach),
        cmocka_unit_test(in_a_turn_each_piece_flips_and_no_planted_foot_does),
        game_test(a_fall_off_the_world_is_reported_only_to_a_game_that_asks),
        game_test(a_games_own_ground_carries_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
