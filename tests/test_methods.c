/* The four older methods do what their sources teach, flaws included. */
#include "base/vec.h"
#include "support/trial.h"

#include <stdio.h>

static const char *const METHODS[] = {"reach", "timer", "rest", "predict", "natural"};

static trial walking(const char *creature, const char *settings, double pace)
{
    trial t = trial_create(creature, settings);
    trial_start(&t);
    trial_set_pace(&t, pace);
    trial_run(&t, 8);
    return t;
}

static double highest_sole(trial *t, double beats)
{
    double highest = 0;
    for (int k = 0; k < beats * t->beat * GP_TICKS_PER_SECOND; k++) {
        trial_tick(t);
        highest = greater(highest, lesser(t->pose->legs[0].heel.y, t->pose->legs[0].toe.y));
    }
    return highest;
}

static void reach_shuffles_both_feet_together(void **state)
{
    (void)state;
    trial t = walking("bob", "step.method=reach", 0.35);
    assert_near(highest_sole(&t, 10), 0.0);
    assert_true(t.steps[0] >= 4);
    assert_within(t.pose->legs[0].toe, t.pose->legs[1].toe, 0.1);
    trial_destroy(&t);
}

static void timer_steps_once_a_period_by_turns(void **state)
{
    (void)state;
    trial t = walking("bob", "step.method=timer;step.period=0.4;step.lift=0.15", 0.35);
    int before[2] = {t.steps[0], t.steps[1]};
    assert_within(highest_sole(&t, 8 / t.beat), 0.15, 0.005);
    assert_between(t.steps[0] - before[0], 10, 10);
    assert_between(t.steps[1] - before[1], 10, 10);
    trial_destroy(&t);
}

static void rest_lifts_both_feet_only_if_it_does_not_wait(void **state)
{
    (void)state;
    trial patient = walking("bob", "step.method=rest", 0.7);
    trial hasty = walking("bob", "step.method=rest;step.wait=off", 0.7);
    assert_int_equal(patient.judge->unsupported_ticks, 0);
    assert_true(hasty.judge->unsupported_ticks > 0);
    trial_destroy(&patient);
    trial_destroy(&hasty);
}

static void predict_centres_each_stance_under_the_hip(void **state)
{
    (void)state;
    for (int fast = 0; fast < 2; fast++) {
        trial t = walking("bob", "step.method=predict", fast ? 0.5 : 0.2);
        double lead = 0, ticks = 0;
        for (int k = 0; k < 1200; k++) {
            trial_tick(&t);
            const gp_leg *leg = &t.pose->legs[0];
            lead += leg->planted ? leg->joints[2].x - leg->joints[0].x : 0;
            ticks += leg->planted;
        }
        assert_within(lead / ticks, 0.0, 0.04);
        trial_destroy(&t);
    }
}

static void rest_finds_footholds_on_separate_pillars(void **state)
{
    (void)state;
    trial t = trial_create("spider", "step.method=rest");
    course ground;
    dice d = {4};
    course_begin(&ground, 1, 2);
    course_add(&ground, STRETCH_PILLARS, 8, &d);
    course_step(&ground, 99, 0);
    trial_add(&t, GP_SHAPE_GROUND, ground.points, ground.count);
    trial_start(&t);
    trial_set_pace(&t, 0.3);
    for (int k = 0; k < 2400 && trial_root(&t).x < 12; k++) {
        trial_tick(&t);
        for (int i = 0; i < t.pose->leg_count; i++)
            assert_true(t.pose->legs[i].toe.y > -0.15 * t.size || !t.pose->legs[i].planted);
    }
    assert_true(trial_root(&t).x >= 12);
    trial_destroy(&t);
}

static void assert_gets_over_a_hill(const char *creature, const char *settings)
{
    trial t = trial_create(creature, settings);
    trial_add(&t, GP_SHAPE_GROUND, (gp_vec2[]){{-99, 0}, {1, 0}, {3, 0.5}, {5, 0}, {99, 0}}, 5);
    trial_start(&t);
    trial_set_pace(&t, 0.35);
    trial_run(&t, 24);
    int fewest = t.steps[0];
    for (int i = 0; i < t.pose->leg_count; i++)
        fewest = t.steps[i] < fewest ? t.steps[i] : fewest;
    if (trial_root(&t).x < 4 || fewest < 2 || t.judge->worst[FAULT_STRETCH].amount > 0.001)
        fail_msg("%s with %s: at %g L after %d steps", creature, settings, trial_root(&t).x,
                 fewest);
    trial_destroy(&t);
}

static void every_method_drives_every_preset(void **state)
{
    (void)state;
    for (size_t k = 0; k < COUNT_OF(PRESETS) * COUNT_OF(METHODS); k++) {
        char settings[64];
        snprintf(settings, sizeof settings, "step.method=%s", METHODS[k % COUNT_OF(METHODS)]);
        assert_gets_over_a_hill(PRESETS[k / COUNT_OF(METHODS)], settings);
    }
}

static void any_one_stage_can_come_from_another_method(void **state)
{
    (void)state;
    static const char *const STAGES[] = {"when", "where", "travel", "body"};
    for (size_t k = 0; k < COUNT_OF(METHODS) * COUNT_OF(METHODS) * COUNT_OF(STAGES); k++) {
        char settings[64];
        snprintf(settings, sizeof settings, "step.method=%s;stage.%s=%s", METHODS[k % 5],
                 STAGES[k / 25], METHODS[k / 5 % 5]);
        assert_gets_over_a_hill("bob", settings);
    }
}

static void every_method_falls_off_a_cliff_and_stops_at_a_wall(void **state)
{
    (void)state;
    for (size_t m = 0; m < COUNT_OF(METHODS); m++) {
        trial t = trial_create("bob", "");
        gp_build_set(t.build, "step.method", METHODS[m]);
        trial_add(&t, GP_SHAPE_GROUND,
                  (gp_vec2[]){{-9, 0}, {2, 0}, {2, -3}, {8, -3}, {8, 9}, {9, 9}}, 6);
        trial_start(&t);
        trial_set_pace(&t, 0.35);
        trial_run(&t, 40);
        assert_int_equal(t.pose->state, GP_STATE_BLOCKED);
        assert_within(trial_root(&t), vec(7.5, -2), 0.25);
        trial_destroy(&t);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reach_shuffles_both_feet_together),
        cmocka_unit_test(timer_steps_once_a_period_by_turns),
        cmocka_unit_test(rest_lifts_both_feet_only_if_it_does_not_wait),
        cmocka_unit_test(predict_centres_each_stance_under_the_hip),
        cmocka_unit_test(rest_finds_footholds_on_separate_pillars),
        cmocka_unit_test(every_method_drives_every_preset),
        cmocka_unit_test(any_one_stage_can_come_from_another_method),
        cmocka_unit_test(every_method_falls_off_a_cliff_and_stops_at_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
