/* Steep ground: what each grip takes on, what stops it, and that nothing is trapped. */
#include "base/vec.h"
#include "support/trial.h"

#include <stdio.h>

static const double WALK = 0.35;
static const char *const CLINGERS[] = {"spider", "beetle", "centipede", "tripod", "gecko"};
static const char *const CLIMBERS[] = {"bob", "catbot"};
static const char *const SCRAMBLERS[] = {"dog", "ostrich", "mech", "wolf", "horse", "raptor"};

static trial climber_on(const char *creature, const char *settings, const gp_vec2 *points,
                        size_t count)
{
    trial t = trial_create(creature, settings);
    trial_add(&t, GP_SHAPE_GROUND, points, count);
    trial_start(&t);
    gp_creature_set_climb(t.world, t.id, true);
    trial_set_pace(&t, WALK);
    return t;
}

static trial before_wall(const char *creature, const char *settings, double height)
{
    return climber_on(creature, settings,
                      (gp_vec2[]){{-99, 0}, {8, 0}, {8, height}, {14, height}, {14, 0}, {99, 0}},
                      6);
}

static bool gets_past(trial *t, double x, int beats)
{
    while (beats-- > 0 && trial_root(t).x < x)
        trial_run(t, 1);
    return trial_root(t).x >= x;
}

static obstacle_report obstacle_of(const trial *t)
{
    creature_report report;
    assert_int_equal(creature_inspect(t->world, t->id, &report), GP_OK);
    return report.obstacle;
}

static void a_build_gets_the_grip_that_suits_it(void **state)
{
    (void)state;
    static const char *const GRIPS[PRESET_COUNT] = {
        "hands",    "scramble", "hands",    "scramble", "cling", "cling",   "cling",
        "scramble", "cling",    "scramble", "scramble", "cling", "scramble"};
    for (size_t p = 0; p < PRESET_COUNT; p++) {
        trial t = trial_create(PRESETS[p], "");
        char grip[16];
        gp_build_get(t.build, "move.grip", grip, sizeof grip);
        assert_string_equal(grip, GRIPS[p]);
        trial_destroy(&t);
    }
}

/* The percentage of drawings that they get across with no fault. */
static int share_crossed(const char *const *creatures, size_t count, uint64_t seed)
{
    enum { DRAWINGS = 24 };
    dice d = {seed};
    int crossed = 0;
    for (size_t k = 0; k < DRAWINGS; k++) {
        course ground;
        course_begin(&ground, 1, 6);
        course_add_drawing(&ground, &d);
        double goal = course_end(&ground).x + 1;
        course_step(&ground, 500, 0);
        trial t = climber_on(creatures[k % count], "", ground.points, ground.count);
        char complaint[512];
        bool across = gets_past(&t, goal, 300),
             faulty = judge_complaint(t.judge, complaint, sizeof complaint);
        crossed += across && !faulty;
        if (!across || faulty)
            print_message("%s on drawing %zu: %s\n", creatures[k % count], k,
                          faulty ? complaint : "stopped");
        trial_destroy(&t);
    }
    return 100 * crossed / DRAWINGS;
}

static void each_grip_gets_across_its_share_of_hand_drawn_ground(void **state)
{
    (void)state;
    assert_between(share_crossed(CLINGERS, COUNT_OF(CLINGERS), 1), 90, 100);
    assert_between(share_crossed(CLIMBERS, COUNT_OF(CLIMBERS), 2), 85, 100);
    assert_between(share_crossed(SCRAMBLERS, COUNT_OF(SCRAMBLERS), 3), 70, 100);
}

static void one_that_clings_goes_round_a_block_and_a_thin_line_at_one_speed(void **state)
{
    (void)state;
    const gp_vec2 outline[] = {{-5, 0}, {5, 0}, {5, -4}, {-5, -4}};
    for (size_t k = 0; k < 2 * COUNT_OF(CLINGERS); k++) {
        trial t = trial_create(CLINGERS[k / 2], "");
        trial_add(&t, k % 2 ? GP_SHAPE_LINE : GP_SHAPE_SOLID, outline, k % 2 ? 2 : 4);
        trial_start(&t);
        gp_creature_set_climb(t.world, t.id, true);
        trial_set_pace(&t, WALK);
        double turned = 0;
        for (int beats = 0; beats < 200 && turned > -2 * PI + 0.01; beats++) {
            gp_vec2 up = t.pose->up;
            trial_run(&t, 1);
            turned += atan2(vec_cross(up, t.pose->up), vec_dot(up, t.pose->up));
        }
        assert_within(turned, -2 * PI, 0.5);
        assert_int_equal(t.judge->unsupported_ticks, 0);
        trial_assert_sound(&t, CLINGERS[k / 2]);
        trial_destroy(&t);
    }
}

static void it_turns_on_a_ceiling_and_lands_on_its_feet_when_it_lets_go(void **state)
{
    (void)state;
    for (size_t k = 0; k < COUNT_OF(CLINGERS); k++) {
        trial t = climber_on(CLINGERS[k], "", (gp_vec2[]){{-99, 0}, {8, 0}, {8, 7}, {99, 7}}, 4);
        trial_add(&t, GP_SHAPE_SOLID, (gp_vec2[]){{-30, 6}, {9, 6}, {9, 7}, {-30, 7}}, 4);
        for (int beats = 0; beats < 200 && !(t.pose->up.y < 0 && trial_root(&t).x < -2); beats++)
            trial_run(&t, 1);
        trial_set_pace(&t, -WALK);
        trial_run(&t, 9);
        assert_int_equal(t.pose->state, GP_STATE_CLIMB);
        assert_within(t.pose->up, vec(0, -1), 0.05);
        assert_true(t.pose->facing == -1 && t.pose->velocity.x > 0);
        trial_set_pace(&t, 0);
        trial_run(&t, 4);
        gp_creature_set_climb(t.world, t.id, false);
        trial_run(&t, 12);
        assert_int_equal(t.pose->state, GP_STATE_STAND);
        assert_int_equal(trial_feet_down(&t), t.pose->leg_count);
        assert_between(trial_root(&t).y, 0.2, 1.1);
        trial_assert_sound(&t, CLINGERS[k]);
        trial_destroy(&t);
    }
}

static void a_jump_pushes_off_from_a_wall(void **state)
{
    (void)state;
    trial t = before_wall("spider", "", 20);
    while (trial_root(&t).y < 6 && t.judge->ticks < 5000)
        trial_run(&t, 1);
    gp_creature_jump(t.world, t.id);
    trial_run(&t, 2);
    assert_int_equal(t.pose->state, GP_STATE_AIR);
    assert_between(trial_root(&t).x, 4, 6.8);
    trial_destroy(&t);
}

static void hands_take_it_up_a_wall_and_down_the_far_side(void **state)
{
    (void)state;
    for (size_t k = 0; k < COUNT_OF(CLIMBERS); k++) {
        trial t = before_wall(CLIMBERS[k], "", 4);
        assert_true(gets_past(&t, 11, 80));
        int going_up = t.judge->ticks_on_hands;
        assert_true(gets_past(&t, 16, 80));
        assert_true(going_up > 2 * GP_TICKS_PER_SECOND &&
                    t.judge->ticks_on_hands > going_up + 2 * GP_TICKS_PER_SECOND);
        assert_int_equal(t.judge->unsupported_ticks, 0);
        trial_assert_sound(&t, CLIMBERS[k]);
        trial_destroy(&t);
    }
}

/* A long body rolls over as it drops, and its antennae are still below it when that begins. */
static void it_falls_from_a_ceiling_and_is_not_thrown(void **state)
{
    (void)state;
    trial t = climber_on("centipede", "head.antennae=0.45",
                         (gp_vec2[]){{-99, 0}, {6, 0}, {6, 7}, {99, 7}}, 4);
    trial_add(&t, GP_SHAPE_SOLID, (gp_vec2[]){{-30, 6}, {7, 6}, {7, 7}, {-30, 7}}, 4);
    for (int beats = 0; beats < 200 && !(t.pose->up.y < 0 && trial_root(&t).x < 0); beats++)
        trial_run(&t, 1);
    trial_set_pace(&t, 0);
    trial_run(&t, 3);
    double top = trial_root(&t).y;
    gp_creature_set_climb(t.world, t.id, false);
    trial_run(&t, 0.2);
    assert_between(top - trial_root(&t).y, 0.005, 0.04); /* a free fall is 0.02 */
    trial_destroy(&t);
}

/* Its feet land on the wall while its hips are still most of a leg away. */
static void it_gets_up_a_low_wall_that_it_meets_feet_first(void **state)
{
    (void)state;
    for (int k = 0; k < 30; k++) {
        trial t = before_wall("bob", "", 1 + 0.01 * k);
        trial_set_pace(&t, 0.8);
        gets_past(&t, 4.6, 30);
        gp_creature_jump(t.world, t.id);
        assert_true(gets_past(&t, 9, 30));
        trial_destroy(&t);
    }
}

static void a_jump_at_a_ledge_catches_it_or_falls_back_but_never_hangs(void **state)
{
    (void)state;
    dice d = {4};
    for (int k = 0; k < 24; k++) {
        bool climbs = k % 2;
        trial t =
            before_wall(PRESETS[climbs ? 0 : k / 2 % PRESET_COUNT], "", dice_between(&d, 1.2, 2.6));
        gp_creature_set_climb(t.world, t.id, climbs);
        trial_set_pace(&t, 0.8);
        gets_past(&t, dice_between(&d, 4.5, 6), 30);
        gp_creature_jump(t.world, t.id);
        trial_run(&t, 10);
        assert_int_not_equal(t.pose->state, GP_STATE_AIR);
        assert_true(!climbs || gets_past(&t, 9, 20));
        trial_destroy(&t);
    }
}

static void scramblers_bound_up_a_ledge_and_hop_down(void **state)
{
    (void)state;
    for (size_t k = 0; k < COUNT_OF(SCRAMBLERS); k++) {
        trial t = before_wall(SCRAMBLERS[k], "", 1.3);
        assert_true(gets_past(&t, 17, 90));
        assert_true(t.judge->unsupported_ticks > 0);
        trial_assert_sound(&t, SCRAMBLERS[k]);
        trial_destroy(&t);
    }
}

static void assert_stopped_by(trial t, const char *cause, double x)
{
    trial_run(&t, 50);
    assert_int_equal(t.pose->state, GP_STATE_BLOCKED);
    assert_string_equal(obstacle_of(&t).what, cause);
    assert_within(obstacle_of(&t).place.x / t.size, x, 0.3);
    trial_destroy(&t);
}

static void it_says_what_stops_it_and_where(void **state)
{
    (void)state;
    assert_stopped_by(before_wall("dog", "", 5), "too steep", 8);
    assert_stopped_by(climber_on("dog", "", (gp_vec2[]){{-9, 0}, {8, 0}}, 2), "too far", 8);
    trial t = climber_on("mech", "", (gp_vec2[]){{-9, 0}, {99, 0}}, 2);
    trial_add(&t, GP_SHAPE_LINE, (gp_vec2[]){{2, 5}, {8, 1.2}, {12, 0.1}}, 3);
    trial_run(&t, 50);
    assert_string_equal(obstacle_of(&t).what, "too low");
    trial_destroy(&t);
}

static void it_stops_at_a_wall_with_no_grip_a_classic_method_or_unless_asked_to_climb(void **state)
{
    (void)state;
    assert_stopped_by(before_wall("spider", "move.grip=none", 3), "too steep", 8);
    assert_stopped_by(before_wall("spider", "step.method=rest", 3), "too steep", 8);
    trial t = before_wall("spider", "", 3);
    gp_creature_set_climb(t.world, t.id, false);
    assert_stopped_by(t, "too steep", 8);
}

static void it_starts_in_a_v_where_it_is_put_and_gets_out(void **state)
{
    (void)state;
    dice d = {5};
    for (int k = 0; k < 3 * PRESET_COUNT; k++) {
        double half = dice_between(&d, 1.5, 4), depth = half * dice_between(&d, 1, 2.2);
        trial t = climber_on(PRESETS[k % PRESET_COUNT], "",
                             (gp_vec2[]){{-99, 0}, {-half, 0}, {0, -depth}, {half, 0}, {99, 0}}, 5);
        assert_within(trial_root(&t).x, 0, 0.5);
        assert_true(gets_past(&t, half + 1, 120));
        trial_assert_sound(&t, PRESETS[k % PRESET_COUNT]);
        trial_destroy(&t);
    }
}

static void it_crosses_a_heap_of_1540_pebbles_as_it_would_a_block(void **state)
{
    (void)state;
    trial t = trial_create("mech", "");
    trial_add(&t, GP_SHAPE_GROUND, (gp_vec2[]){{-30, 0}, {30, 0}}, 2);
    for (int k = 0; k < 70 * 22; k++) {
        int column = k / 22, row = k % 22;
        gp_vec2 at = vec(3 + 0.04 * column, 0.04 * row);
        gp_terrain_add(gp_world_terrain(t.world), GP_SHAPE_SOLID,
                       (gp_vec2[]){at, {at.x + 0.035, at.y}, {at.x + 0.017, at.y + 0.035}}, 3);
    }
    trial_start(&t);
    gp_creature_set_speed(t.world, t.id, 1.5);
    trial_run(&t, 3 / t.beat);
    assert_within(t.pose->position, vec(4.2, 3.6), 0.15);
    trial_run(&t, 3 / t.beat);
    assert_within(t.pose->position, vec(8.7, 2.75), 0.15);
    trial_destroy(&t);
}

static void a_part_too_big_to_clear_the_ground_does_not_lift_it_off(void **state)
{
    (void)state;
    static const char *const BUILDS[][2] = {
        {"ostrich", "tail.length=600;tail.angle=-75;tail.segments=1"}, {"bob", "head.radius=400"}};
    for (size_t k = 0; k < COUNT_OF(BUILDS); k++) {
        trial t = trial_create(BUILDS[k][0], BUILDS[k][1]);
        trial_start(&t);
        trial_run(&t, 20);
        assert_between(trial_root(&t).y, 0.5, 1.2);
        assert_true(trial_feet_down(&t) > 0);
        trial_destroy(&t);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_gets_the_grip_that_suits_it),
        cmocka_unit_test(each_grip_gets_across_its_share_of_hand_drawn_ground),
        cmocka_unit_test(one_that_clings_goes_round_a_block_and_a_thin_line_at_one_speed),
        cmocka_unit_test(it_turns_on_a_ceiling_and_lands_on_its_feet_when_it_lets_go),
        cmocka_unit_test(a_jump_pushes_off_from_a_wall),
        cmocka_unit_test(hands_take_it_up_a_wall_and_down_the_far_side),
        cmocka_unit_test(it_falls_from_a_ceiling_and_is_not_thrown),
        cmocka_unit_test(it_gets_up_a_low_wall_that_it_meets_feet_first),
        cmocka_unit_test(a_jump_at_a_ledge_catches_it_or_falls_back_but_never_hangs),
        cmocka_unit_test(scramblers_bound_up_a_ledge_and_hop_down),
        cmocka_unit_test(it_says_what_stops_it_and_where),
        cmocka_unit_test(it_stops_at_a_wall_with_no_grip_a_classic_method_or_unless_asked_to_climb),
        cmocka_unit_test(it_starts_in_a_v_where_it_is_put_and_gets_out),
        cmocka_unit_test(it_crosses_a_heap_of_1540_pebbles_as_it_would_a_block),
        cmocka_unit_test(a_part_too_big_to_clear_the_ground_does_not_lift_it_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
