#include "base/vec.h"
#include "build/keys.h"
#include "build/rig.h"
#include "support/check.h"

#include <stdio.h>

static gp_build *biped(void)
{
    gp_build *build = gp_build_create();
    assert_int_equal(gp_build_set(build, "legs.main.bones", "0.5 0.5"), GP_OK);
    return build;
}

static void assert_value(const gp_build *build, const char *key, const char *expected)
{
    char value[SETTING_VALUE_SIZE];
    assert_int_equal(gp_build_get(build, key, value, sizeof value), GP_OK);
    assert_string_equal(value, expected);
}

static void bones_alone_make_a_biped_with_a_head_and_arms(void **state)
{
    (void)state;
    gp_build *build = biped();
    assert_null(gp_build_problem(build));
    const rig *body = build_rig(build);
    assert_int_equal(body->leg_count, 2);
    assert_near(body->hip_height, 1.06);
    assert_string_equal(body->pieces[body->part_pieces[0]].name, "torso");
    assert_value(build, "arms.length", "0.676");
    assert_value(build, "step.method", "natural");
    assert_value(build, "legs.main.stance", "auto");
    gp_build_destroy(build);
}

static void a_default_follows_its_source_until_it_is_given(void **state)
{
    (void)state;
    gp_build *build = biped();
    gp_build_set(build, "BODY.Radius", "0.1");
    assert_value(build, "head.radius", "0.1");
    gp_build_set(build, "head.radius", "0.15");
    gp_build_set(build, "body.radius", "0.12");
    assert_value(build, "head.radius", "0.15");
    gp_build_set(build, "head.radius", "auto");
    assert_value(build, "head.radius", "0.12");
    gp_build_destroy(build);
}

static void a_method_sets_every_stage_and_a_stage_can_differ(void **state)
{
    (void)state;
    gp_build *build = biped();
    gp_build_set(build, "stage.travel", "reach");
    assert_string_equal(build_rig(build)->method, "mixed");
    gp_build_set(build, "step.method", "Rest");
    assert_value(build, "stage.travel", "rest");
    assert_string_equal(build_rig(build)->method, "rest");
    gp_build_destroy(build);
}

static void a_mistake_says_what_would_be_right_and_changes_nothing(void **state)
{
    (void)state;
    static const struct {
        const char *key, *value, *message;
    } MISTAKES[] = {
        {"body.hieght", "1", "did you mean body.height?"},
        {"legs.main.boens", "1 1", "did you mean legs.bones?"},
        {"step.height", "1", "did you mean body.height?"},
        {"body.height", "nan", "a number from 0.001 to 1000 m"},
        {"body.height", "1 m", "a number from"},
        {"body.segments", "2.5", "a whole number"},
        {"legs.main.bones", "0.4", "2 to 8 numbers"},
        {"legs.main.bones", "1 1 1 1 1 1 1 1 1", "2 to 8 numbers"},
        {"legs.main.bend", "elbow", "knee or ankle"},
        {"leg.main.bones", "1 1", "already names a pair"},
        {"leg.main.left.lift", "0.1", "near and far"},
        {"leg.main.far.bones", "1 1", "both sides of a pair share"},
        {"leg.other.far.lift", "0.1", "no pair of legs called \"other\""},
        {"colour.body", "#12345", "a colour such as"},
    };
    gp_build *build = biped();
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        char message[SETTING_MESSAGE_SIZE];
        assert_int_not_equal(build_set(build, MISTAKES[i].key, MISTAKES[i].value, message), GP_OK);
        assert_contains(message, MISTAKES[i].message);
        assert_null(gp_build_problem(build));
        assert_near(build_rig(build)->hip_height, 1.06);
    }
    gp_build_destroy(build);
}

static void an_impossible_build_is_explained(void **state)
{
    (void)state;
    static const struct {
        const char *key, *value, *problem, *blamed;
    } CASES[] = {
        {"body.height", "1.5", "\"main\" reaches 1.08 m, and the hip height is 1.5 m",
         "legs.main.bones"},
        {"body.height", "0.15", "cannot fold shorter than 0.18 m", "legs.main.bones"},
        {"body.radius", "2", "lies on the ground", "body.radius"},
        {"legs.main.count", "33", "brings the legs to 66; the most is 64", "legs.main.count"},
        {"legs.fore.at", "1", "\"fore\" has no bones", "legs.fore.bones"},
        {"body.length", "500", "these legs carry at most 40 m", "body.length"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        gp_build *build = biped();
        assert_int_equal(gp_build_set(build, CASES[i].key, CASES[i].value), GP_OK);
        assert_non_null(gp_build_problem(build));
        assert_contains(gp_build_problem(build), CASES[i].problem);
        assert_string_equal(build_problem_key(build), CASES[i].blamed);
        gp_build_destroy(build);
    }
}

static void the_largest_build_names_every_piece_differently(void **state)
{
    (void)state;
    static const char *const SETTINGS[][2] = {{"legs.bones", "1 1 1 1 1 1 1 1"},
                                              {"legs.count", "32"},
                                              {"legs.foot", "0.5"},
                                              {"body.length", "200"},
                                              {"neck.length", "20"},
                                              {"head.ears", "1"},
                                              {"head.snout", "1"},
                                              {"arms.length", "2"},
                                              {"tail.length", "9"},
                                              {"tail.segments", "10"},
                                              {"arms.count", "3"},
                                              {"tail.count", "3"}};
    gp_build *build = biped();
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        assert_int_equal(gp_build_set(build, SETTINGS[i][0], SETTINGS[i][1]), GP_OK);
    assert_null(gp_build_problem(build));
    const rig *body = build_rig(build);
    assert_int_equal(body->piece_count, body->part_count + 64 * 9);
    for (int i = 0; i < body->piece_count; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(body->pieces[i].name, body->pieces[j].name);
    gp_build_destroy(build);
}

/* The ends of every slider, on a biped and on a long body. */
static void no_setting_in_its_range_breaks_the_motion(void **state)
{
    (void)state;
    gp_world *world = gp_world_create();
    gp_pose *pose = gp_pose_create();
    gp_terrain_add(gp_world_terrain(world), GP_SHAPE_GROUND,
                   (gp_vec2[]){{-1e4, 0}, {0.5, 0}, {0.5, 0.2}, {1e4, 900}}, 4);
    int tried = 0;
    for (int variant = 0; variant < 4; variant++) {
        gp_build *base = biped();
        gp_build_set(base, "legs.count", variant / 2 ? "2" : "1");
        build_entry entry;
        for (int i = 0; build_entry_at(base, i, &entry); i++) {
            char value[64];
            snprintf(value, sizeof value, "%.4f",
                     variant % 2 ? entry.slider_max : entry.slider_min);
            gp_build *build = gp_build_copy(base);
            if (gp_build_set(build, entry.key, value) == GP_OK && !gp_build_problem(build)) {
                gp_creature_id id = gp_creature_create(world, build, NULL);
                gp_creature_set_speed(world, id, 2);
                for (int k = 0; k < 4; k++)
                    gp_world_advance(world, 0.25);
                assert_int_equal(gp_creature_pose(world, id, pose), GP_OK);
                assert_between(pose->position.x, -1, 3);
                assert_true(vec_finite(pose->legs[0].toe) &&
                            vec_finite(pose->parts[pose->part_count - 1].b));
                gp_creature_destroy(world, id);
                tried++;
            }
            gp_build_destroy(build);
        }
        gp_build_destroy(base);
    }
    assert_between(tried, 200, 1000);
    gp_pose_destroy(pose);
    gp_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bones_alone_make_a_biped_with_a_head_and_arms),
        cmocka_unit_test(a_default_follows_its_source_until_it_is_given),
        cmocka_unit_test(a_method_sets_every_stage_and_a_stage_can_differ),
        cmocka_unit_test(a_mistake_says_what_would_be_right_and_changes_nothing),
        cmocka_unit_test(an_impossible_build_is_explained),
        cmocka_unit_test(the_largest_build_names_every_piece_differently),
        cmocka_unit_test(no_setting_in_its_range_breaks_the_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
