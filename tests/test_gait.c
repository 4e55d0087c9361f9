/* The natural method's gaits, on level ground. */
#include "base/angle.h"
#include "support/trial.h"

/* One steady cycle of leg 0, from footfall to footfall. */
typedef struct cycle {
    double stride, bounce;    /* in leg lengths */
    double mid_stance_height; /* of the root, from 0 at its lowest to 1 at its highest */
    double duties[MAX_LEGS], phases[MAX_LEGS];
    double knee_bends[2];   /* the least and the most, in degrees */
    double strike, toe_off; /* the sole's angles then, in degrees */
    int fewest_down;
} cycle;

static double sole_angle(const gp_leg *leg)
{
    return degrees(atan2(leg->toe.y - leg->heel.y, leg->toe.x - leg->heel.x));
}

static double knee_bend(const gp_leg *leg)
{
    gp_vec2 thigh = vec_sub(leg->joints[1], leg->joints[0]),
            shin = vec_sub(leg->joints[2], leg->joints[1]);
    return degrees(atan2(vec_cross(shin, thigh), vec_dot(thigh, shin)));
}

static cycle next_cycle(trial *t)
{
    enum { LONGEST = 2000 };
    for (int seen = t->steps[0], k = 0; t->steps[0] == seen; k++) {
        assert_true(k < LONGEST);
        trial_tick(t);
    }
    cycle c = {
        .knee_bends = {180, 0}, .strike = sole_angle(&t->pose->legs[0]), .fewest_down = MAX_LEGS};
    double start = trial_root(t).x, heights[LONGEST], low = INFINITY, high = 0;
    int ticks = 0;
    for (int seen = t->steps[0]; t->steps[0] == seen && ticks < LONGEST; ticks++) {
        trial before = *t;
        trial_tick(t);
        heights[ticks] = trial_root(t).y;
        low = lesser(low, heights[ticks]);
        high = greater(high, heights[ticks]);
        c.knee_bends[0] = lesser(c.knee_bends[0], knee_bend(&t->pose->legs[0]));
        c.knee_bends[1] = greater(c.knee_bends[1], knee_bend(&t->pose->legs[0]));
        c.fewest_down = (int)lesser(c.fewest_down, trial_feet_down(t));
        if (t->pose->legs[0].planted && t->steps[0] == seen)
            c.toe_off = sole_angle(&t->pose->legs[0]);
        for (int i = 0; i < t->pose->leg_count; i++) {
            c.duties[i] += t->pose->legs[i].planted;
            c.phases[i] = t->steps[i] > before.steps[i] ? ticks + 1 : c.phases[i];
        }
    }
    c.mid_stance_height =
        (heights[(int)(c.duties[0] / 2)] - low) / (high - low); // NOLINT(clang-analyzer-core.*)
    for (int i = 0; i < t->pose->leg_count; i++) {
        c.duties[i] /= ticks;
        c.phases[i] /= ticks;
    }
    c.stride = trial_root(t).x - start;
    c.bounce = high - low;
    return c;
}

static cycle steady_cycle(const char *creature, const char *settings, double froude)
{
    trial t = trial_create(creature, settings);
    trial_start(&t);
    trial_set_pace(&t, sqrt(froude));
    trial_run(&t, 16);
    cycle c = next_cycle(&t);
    trial_assert_sound(&t, creature);
    trial_destroy(&t);
    return c;
}

static void assert_phase(double actual, double expected)
{
    assert_within(wrap_cycle(actual - expected + 0.5), 0.5, 0.06);
}

/* The expected figures are those of the people whom docs/gait.md cites. */
static void a_walk_vaults_and_rolls_from_heel_to_toe(void **state)
{
    (void)state;
    cycle c = steady_cycle("bob", "", 0.18);
    assert_within(c.stride, 1.49, 0.05);
    assert_within(c.duties[0], 0.62, 0.025);
    assert_between(c.bounce, 0.03, 0.06);
    assert_between(c.mid_stance_height, 0.85, 1);
    assert_between(c.knee_bends[0], 2, 10);
    assert_within(c.knee_bends[1], 62.0, 10);
    assert_between(c.strike, 8, 25);
    assert_between(c.toe_off, -70, -40);
    assert_int_equal(c.fewest_down, 1);
}

static void a_run_compresses_and_flies(void **state)
{
    (void)state;
    cycle c = steady_cycle("bob", "", 1.45);
    assert_within(c.stride, 2.85, 0.1);
    assert_within(c.duties[0], 0.337, 0.03);
    assert_between(c.bounce, 0.05, 0.12);
    assert_between(c.mid_stance_height, 0, 0.3);
    assert_within(c.knee_bends[1], 105.0, 15);
    assert_int_equal(c.fewest_down, 0);
}

static void size_does_not_change_the_gait_at_one_froude_number(void **state)
{
    (void)state;
    for (int running = 0; running < 2; running++) {
        cycle small = steady_cycle("bob", "body.scale=0.25", running ? 0.6 : 0.4);
        cycle large = steady_cycle("bob", "body.scale=5", running ? 0.6 : 0.4);
        assert_within(small.stride, large.stride, 0.06);
        assert_int_equal(small.duties[0] < 0.5, running);
        assert_int_equal(large.duties[0] < 0.5, running);
    }
}

static void four_legs_take_the_gait_for_their_speed_and_build(void **state)
{
    (void)state;
    /* When the far hind, near fore and far fore feet land, after the near hind. */
    static const struct {
        const char *creature, *settings;
        double froude, phases[3];
    } GAITS[] = {{"dog", "", 0.1, {0.5, 0.25, 0.75}},
                 {"dog", "", 1, {0.5, 0.5, 0}},
                 {"dog", "gait.run=pace", 1, {0.5, 0.04, 0.54}},
                 {"dog", "gait.gallop=transverse", 2.6, {0.27, 0.29, 0.56}},
                 {"dog", "gait.gallop=transverse", 5, {0.13, 0.48, 0.62}},
                 {"dog", "", 5, {0.13, 0.62, 0.48}},
                 {"dog", "gait.pattern=canter", 1, {0.27, 0.56, 0.29}},
                 {"gecko", "", 0.1, {0.5, 0.44, 0.94}},
                 {"gecko", "", 4, {0.5, 0.5, 0}}};
    for (size_t i = 0; i < COUNT_OF(GAITS); i++) {
        cycle c = steady_cycle(GAITS[i].creature, GAITS[i].settings, GAITS[i].froude);
        for (int leg = 1; leg < 4; leg++)
            assert_phase(c.phases[leg], GAITS[i].phases[leg - 1]);
        assert_int_equal(c.fewest_down, GAITS[i].froude < 0.5 ? 2 : 0);
    }
}

/* A measured ostrich's is 1.8 leg lengths here, and a person's 2.4. */
static void what_goes_on_its_toes_takes_a_shorter_stride(void **state)
{
    (void)state;
    assert_between(steady_cycle("ostrich", "", 0.89).stride, 1.7, 2.05);
    assert_between(steady_cycle("dog", "", 0.85).stride, 1.7, 2.05);
}

static void six_legs_make_tripods_and_many_a_wave(void **state)
{
    (void)state;
    cycle beetle = steady_cycle("beetle", "", 0.6);
    for (int leg = 1; leg < 6; leg++)
        assert_phase(beetle.phases[leg], leg == 3 || leg == 4 ? 0 : 0.5);
    assert_true(steady_cycle("spider", "", 0.1).fewest_down >= 4);
    cycle centipede = steady_cycle("centipede", "", 0.1);
    for (int leg = 2; leg < 20; leg++)
        assert_phase(centipede.phases[leg] - centipede.phases[leg - 2], 0.2);
    assert_true(centipede.fewest_down >= 10);
}

static void a_runner_stops_or_turns_at_any_moment_without_stumbling(void **state)
{
    (void)state;
    for (int k = 0; k < 24; k++) {
        trial t = trial_create(k % 2 ? "bob" : "dog", "");
        trial_start(&t);
        trial_set_pace(&t, 1.1);
        trial_run(&t, 10 + 0.09 * k);
        trial_set_pace(&t, k % 4 < 2 ? 0 : -1.1);
        for (int tick = 0; tick < 2 * GP_TICKS_PER_SECOND; tick++) {
            trial_tick(&t);
            assert_int_not_equal(t.pose->state, GP_STATE_AIR);
        }
        trial_assert_sound(&t, "stop or turn");
        trial_destroy(&t);
    }
}

static void a_shorter_stance_on_one_side_is_a_limp(void **state)
{
    (void)state;
    cycle c = steady_cycle("bob", "leg.main.far.stance=0.45", 0.08);
    assert_true(c.duties[1] < c.duties[0] - 0.1);
    assert_int_equal(c.fewest_down, 1);
}

static void it_walks_on_without_one_leg_and_sinks_without_two(void **state)
{
    (void)state;
    trial t = trial_create("dog", "");
    trial_start(&t);
    trial_set_pace(&t, 0.3);
    trial_run(&t, 6);
    trial_set(&t, "leg.fore.near.enabled", "off");
    trial_run(&t, 8);
    cycle lame = next_cycle(&t);
    assert_near(lame.duties[2], 0.0);
    assert_phase(lame.phases[1], 1.0 / 3);
    assert_int_equal(lame.fewest_down, 2);
    trial_assert_sound(&t, "on three legs");

    trial_set(&t, "leg.hind.far.enabled", "off");
    trial_run(&t, 10);
    assert_between(trial_root(&t).y, 0.1, 0.35);
    assert_near(t.pose->velocity.x, 0.0);
    trial_set(&t, "legs.enabled", "on");
    trial_run(&t, 14);
    assert_between(trial_root(&t).y, 0.8, 1);
    assert_within(t.pose->velocity.x, 0.3 * t.unit_speed, 0.01);
    trial_destroy(&t);
}

static double torso_lean(const trial *t)
{
    gp_vec2 torso = vec_sub(t->pose->parts[0].b, t->pose->parts[0].a);
    return degrees(atan2(torso.x, torso.y));
}

static void the_torso_leans_into_acceleration_unless_that_layer_is_off(void **state)
{
    (void)state;
    for (int on = 0; on < 2; on++) {
        trial t = trial_create("bob", on ? "" : "layer.lean=0;layer.sway=0;layer.breathing=0");
        trial_start(&t);
        trial_set_pace(&t, 1.4);
        trial_run(&t, 2.5);
        assert_between(torso_lean(&t), on ? 10 : -0.01, on ? 25 : 0.01);
        trial_run(&t, 8);
        trial_set_pace(&t, 0);
        trial_run(&t, 2);
        assert_between(torso_lean(&t), on ? -20 : -0.01, on ? -5 : 0.01);
        trial_destroy(&t);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_vaults_and_rolls_from_heel_to_toe),
        cmocka_unit_test(a_run_compresses_and_flies),
        cmocka_unit_test(size_does_not_change_the_gait_at_one_froude_number),
        cmocka_unit_test(four_legs_take_the_gait_for_their_speed_and_build),
        cmocka_unit_test(what_goes_on_its_toes_takes_a_shorter_stride),
        cmocka_unit_test(six_legs_make_tripods_and_many_a_wave),
        cmocka_unit_test(a_runner_stops_or_turns_at_any_moment_without_stumbling),
        cmocka_unit_test(a_shorter_stance_on_one_side_is_a_limp),
        cmocka_unit_test(it_walks_on_without_one_leg_and_sinks_without_two),
        cmocka_unit_test(the_torso_leans_into_acceleration_unless_that_layer_is_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
