/* The natural method on seeded ground and commands, judged for sliding, clipping and stretching. */
#include "base/vec.h"
#include "support/trial.h"
#include "walk/natural/track.h"
#include "world/slots.h"

#include <stdio.h>

static const double WALK = 0.35, RUN = 1.1;

static void assert_crosses(const char *creature, stretch_kind kind, double pace, dice *d)
{
    trial t = trial_create(creature, "");
    gp_box bounds = build_rig(t.build)->bounds;
    double length = (bounds.max.x - bounds.min.x) / t.size;
    course ground;
    course_begin(&ground, 1, length + dice_between(d, 1, 2));
    course_add(&ground, kind, 4, d);
    double goal = course_end(&ground).x + length / 2;
    course_step(&ground, 500, 0);
    trial_add(&t, GP_SHAPE_GROUND, ground.points, ground.count);
    trial_start(&t);
    trial_set_pace(&t, pace);
    for (int beats = 0; beats < goal / (0.5 * WALK) && trial_root(&t).x < goal; beats++)
        trial_run(&t, 1);

    char what[BUILD_TEXT_SIZE + 64];
    snprintf(what, sizeof what, "%s at a pace of %g for %s", STRETCH_NAMES[kind], pace, creature);
    trial_assert_sound(&t, what);
    if (trial_root(&t).x < goal)
        fail_msg("%s: stuck at %g L", what, trial_root(&t).x);
    trial_destroy(&t);
}

static void every_preset_crosses_every_kind_of_ground(void **state)
{
    (void)state;
    dice d = {11};
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++)
        for (int kind = 0; kind < STRETCH_KINDS; kind++)
            assert_crosses(PRESETS[p], (stretch_kind)kind, dice_chance(&d, 0.5) ? WALK : RUN, &d);
}

static void builds_that_nobody_tuned_cross_it_too(void **state)
{
    (void)state;
    dice d = {12};
    for (int round = 0; round < 4 * STRETCH_KINDS; round++) {
        char text[BUILD_TEXT_SIZE];
        sample_build_text(&d, text);
        assert_crosses(text, (stretch_kind)(round % STRETCH_KINDS), round % 2 ? WALK : RUN, &d);
    }
}

static void command_at_random(trial *t, dice *d)
{
    size_t command = dice_below(d, 10);
    if (command < 6)
        trial_set_pace(
            t, command == 0 ? 0 : dice_between(d, 0.1, 1.5) * (dice_chance(d, 0.7) ? 1 : -1));
    else if (command < 8)
        gp_creature_jump(t->world, t->id);
    else if (command == 8)
        gp_creature_set_crouch(t->world, t->id, dice_chance(d, 0.4));
    else
        gp_creature_push(t->world, t->id, vec(dice_between(d, -0.7, 0.7) * t->unit_speed, 0));
}

/* Puts a mound where the creature is, or takes the last one away. Ground that appears inside a leg
 * clips it at once, so it is given a moment to get out. */
static void edit_at_random(trial *t, dice *d, gp_shape_id *mound)
{
    const double GRACE = 3; /* beats */
    if (*mound) {
        assert_int_equal(gp_terrain_remove(gp_world_terrain(t->world), *mound), GP_OK);
        *mound = 0;
    } else {
        gp_vec2 top =
            vec_add(trial_root(t), vec(dice_between(d, -0.7, 0.7), dice_between(d, -0.9, 0.6)));
        const gp_vec2 points[] = {{top.x - 16, top.y - 6},
                                  {top.x - 1, top.y},
                                  {top.x + 1, top.y},
                                  {top.x + 16, top.y - 6}};
        *mound = trial_add(t, GP_SHAPE_SOLID, points, COUNT_OF(points));
    }
    t->judge->excused = (int)(GRACE * t->beat * GP_TICKS_PER_SECOND);
}

/* Pops and shuffles are not judged, nor is anything in the grace after an edit. */
static void
bipeds_neither_slide_nor_clip_under_random_commands_and_once_clear_of_a_mound(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 18; seed++) {
        dice d = {seed};
        trial t = trial_create(PRESETS[seed % 3], "");
        course ground;
        course_begin(&ground, 1, -12);
        for (int k = 0; k < 9; k++) {
            course_add(&ground, (stretch_kind)dice_below(&d, STRETCH_KINDS), dice_between(&d, 2, 5),
                       &d);
            course_step(&ground, dice_between(&d, 0.5, 2), 0);
        }
        course_step(&ground, 500, 0);
        trial_add(&t, GP_SHAPE_GROUND, ground.points, ground.count);
        trial_start(&t);
        gp_shape_id mound = 0;
        for (int turn = 0; turn < 14; turn++) {
            command_at_random(&t, &d);
            trial_run(&t, dice_between(&d, 0.5, 6));
            if (turn % 4 == 2)
                edit_at_random(&t, &d, &mound);
        }
        for (fault kind = FAULT_STRETCH; kind <= FAULT_BODY_CLIP; kind++)
            if (t.judge->worst[kind].amount > judge_limit(kind))
                trial_assert_sound(&t, PRESETS[seed % 3]);
        trial_destroy(&t);
    }
}

static trial bob_on(const gp_vec2 *points, size_t count, double pace)
{
    trial t = trial_create("bob", "");
    trial_add(&t, GP_SHAPE_GROUND, points, count);
    trial_start(&t);
    trial_set_pace(&t, pace);
    return t;
}

static void he_stands_before_a_wall_or_too_steep_a_slope(void **state)
{
    (void)state;
    for (int k = 0; k < 4; k++) {
        double top = k % 2 ? 6 : 7.5; /* sheer, or 63 degrees */
        trial t = bob_on((gp_vec2[]){{-9, 0}, {6, 0}, {top, 3}, {99, 3}}, 4, k / 2 ? RUN : WALK);
        trial_run(&t, 30);
        assert_int_equal(t.pose->state, GP_STATE_BLOCKED);
        assert_int_equal(trial_feet_down(&t), 2);
        assert_between(trial_root(&t).x, 5.3, 5.9);
        trial_assert_sound(&t, "wall");
        trial_destroy(&t);
    }
}

static void he_steps_across_a_slot_whose_far_side_is_higher(void **state)
{
    (void)state;
    trial t = bob_on(
        (gp_vec2[]){{-9, 0}, {3, 0}, {3, -0.46}, {3.31, -0.46}, {3.31, 0.16}, {99, 0.16}}, 6, WALK);
    trial_run(&t, 20);
    assert_between(trial_root(&t).x, 5, 7);
    trial_assert_sound(&t, "slot");
    trial_destroy(&t);
}

static void he_ducks_under_a_low_roof_and_stops_at_a_lower_one(void **state)
{
    (void)state;
    trial t = bob_on((gp_vec2[]){{-9, 0}, {99, 0}}, 2, WALK);
    trial_add(&t, GP_SHAPE_LINE, (gp_vec2[]){{3, 1.65}, {6, 1.65}}, 2);
    trial_add(&t, GP_SHAPE_SOLID, (gp_vec2[]){{10, 0.9}, {12, 0.9}, {12, 5}, {10, 5}}, 4);
    trial_run(&t, 40);
    assert_int_equal(t.pose->state, GP_STATE_BLOCKED);
    assert_between(trial_root(&t).x, 9, 9.9);
    trial_assert_sound(&t, "roofs");
    trial_destroy(&t);
}

static void a_sprint_flies_off_a_crest_that_a_walk_keeps_to(void **state)
{
    (void)state;
    for (int sprint = 0; sprint < 2; sprint++) {
        trial t = bob_on((gp_vec2[]){{-9, 0}, {9, 0}, {14, 1.8}, {24, -2.4}, {99, -2.4}}, 5,
                         sprint ? 2 : WALK);
        for (int k = 0; k < 3000 && trial_root(&t).x < 16.5; k++)
            trial_tick(&t);
        assert_between(trial_root(&t).y - 0.75, sprint ? 1.6 : 0.9,
                       sprint ? 3 : 1.1); /* over the ground */
        trial_run(&t, 8);
        assert_int_equal(t.judge->unsupported_ticks > 0, sprint);
        trial_assert_sound(&t, "crest");
        trial_destroy(&t);
    }
}

static void he_rises_out_of_ground_drawn_over_him_and_falls_when_it_goes(void **state)
{
    (void)state;
    for (int k = 1; k <= 12; k++) {
        double top = 0.2 * k;
        trial t = bob_on((gp_vec2[]){{-9, 0}, {9, 0}}, 2, 0);
        gp_shape_id block =
            trial_add(&t, GP_SHAPE_SOLID, (gp_vec2[]){{-2, -1}, {-2, top}, {2, top}, {2, -1}}, 4);
        trial_run(&t, 8);
        assert_within(trial_root(&t).y, top + 1.06, 0.05);
        assert_int_equal(trial_feet_down(&t), 2);
        gp_terrain_remove(gp_world_terrain(t.world), block);
        trial_run(&t, 9);
        assert_within(trial_root(&t).y, 1.06, 0.05);
        assert_int_equal(trial_feet_down(&t), 2);
        trial_destroy(&t);
    }
}

static void he_starts_on_the_rim_of_a_crack_and_on_top_of_ground_that_he_is_put_in(void **state)
{
    (void)state;
    trial t =
        bob_on((gp_vec2[]){{-9, 0}, {-0.1, 0}, {-0.1, -4}, {0.1, -4}, {0.1, 0}, {9, 0}}, 6, 0);
    assert_within(trial_root(&t).y, 1.0, 0.1);
    assert_int_equal(trial_feet_down(&t), 2);
    assert_int_equal(gp_creature_teleport(t.world, t.id, vec(4, -2)), GP_OK);
    trial_tick(&t);
    assert_within(t.pose->position, vec(4, 0.936), 0.001);
    trial_destroy(&t);
}

static void he_comes_back_after_falling_out_of_the_world(void **state)
{
    (void)state;
    trial t = bob_on((gp_vec2[]){{-9, 0}, {6, 0}}, 2, WALK);
    for (int k = 0; k < 2000 && trial_root(&t).y > -5; k++)
        trial_tick(&t);
    assert_true(trial_root(&t).y <= -5);
    trial_set_pace(&t, 0);
    trial_run(&t, 12);
    assert_int_equal(t.pose->state, GP_STATE_STAND);
    assert_between(trial_root(&t).x, -9, 5);
    assert_within(trial_root(&t).y, 1.06, 0.05);
    trial_destroy(&t);
}

static void a_turn_a_jump_and_a_push_all_end_in_a_tidy_stance(void **state)
{
    (void)state;
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++) {
        trial t = trial_create(PRESETS[p], "");
        trial_start(&t);
        double standing = trial_root(&t).y;
        trial_set_pace(&t, RUN);
        trial_run(&t, 6);
        trial_set_pace(&t, -WALK);
        trial_run(&t, 9);
        assert_near(t.pose->facing, -1.0);
        gp_creature_jump(t.world, t.id);
        trial_run(&t, 1.8);
        assert_true(trial_root(&t).y > standing + 0.3);
        trial_set_pace(&t, 0);
        trial_run(&t, 4);
        gp_creature_push(t.world, t.id, vec(0.6 * t.unit_speed, 0));
        trial_run(&t, 9);
        assert_int_equal(t.pose->state, GP_STATE_STAND);
        assert_int_equal(trial_feet_down(&t), t.pose->leg_count);
        assert_within(trial_root(&t).y, standing, 0.03);
        trial_assert_sound(&t, PRESETS[p]);
        trial_destroy(&t);
    }
}

static void a_track_starts_outside_a_step_that_a_sole_overhangs(void **state)
{
    (void)state;
    trial t = trial_create("dog", "");
    trial_add(&t, GP_SHAPE_GROUND, (gp_vec2[]){{-99, 0}, {0.5, 0}, {0.5, -0.3}, {99, -0.3}}, 4);
    trial_start(&t);
    walker w = {0};
    assert_int_equal(world_find(t.world, t.id, &w), GP_OK);
    static track rolled;
    for (int k = 0; k < 6; k++) {
        bearing from = {vec(0, 0.8 * t.size), UPRIGHT, vec(0.55 * t.size, -0.015 * k * t.size),
                        .direction = 1};
        track_roll(&rolled, w.anatomy, &w.ground, &from);
        assert_true(rolled.footing_normal.y > 0);
    }
    trial_destroy(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_crosses_every_kind_of_ground),
        cmocka_unit_test(builds_that_nobody_tuned_cross_it_too),
        cmocka_unit_test(
            bipeds_neither_slide_nor_clip_under_random_commands_and_once_clear_of_a_mound),
        cmocka_unit_test(he_stands_before_a_wall_or_too_steep_a_slope),
        cmocka_unit_test(he_steps_across_a_slot_whose_far_side_is_higher),
        cmocka_unit_test(he_ducks_under_a_low_roof_and_stops_at_a_lower_one),
        cmocka_unit_test(a_sprint_flies_off_a_crest_that_a_walk_keeps_to),
        cmocka_unit_test(he_rises_out_of_ground_drawn_over_him_and_falls_when_it_goes),
        cmocka_unit_test(he_starts_on_the_rim_of_a_crack_and_on_top_of_ground_that_he_is_put_in),
        cmocka_unit_test(he_comes_back_after_falling_out_of_the_world),
        cmocka_unit_test(a_turn_a_jump_and_a_push_all_end_in_a_tidy_stance),
        cmocka_unit_test(a_track_starts_outside_a_step_that_a_sole_overhangs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
