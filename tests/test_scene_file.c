#include "scene/describe.h"
#include "scene/edit_creatures.h"
#include "scene/edit_terrain.h"
#include "scene/history.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

#define FLAT "\"shapes\": [{\"kind\": \"ground\", \"points\": [[-50, 0], [50, 0]]}]"

static void assert_setting(const scene *s, int creature, const char *key, const char *expected)
{
    char value[64];
    assert_int_equal(gp_build_get(scene_build(s, creature), key, value, sizeof value), GP_OK);
    assert_string_equal(value, expected);
}

static void a_scene_written_by_hand_needs_only_names(void **state)
{
    (void)state;
    scene *s = sandbox_open(
        "{\"Terrain\": \"stairs\", \"text\": [\"One.\", \"Two.\"], \"overlays\": [\"ik\", "
        "\"reach\"],"
        "\"creatures\": [\"Bob\", {\"preset\": \"bob\", \"start\": 1, \"facing\": \"left\","
        "\"settings\": {\"legs.bones\": [0.5, 0.45], \"step.lift\": 0.25}, \"feet\": [null, [1, "
        "2]]}],"
        "\"script\": [\"0 @1 speed 1\", \"1 jump\"], \"camera\": {\"width\": 6}}");
    assert_true(terrain_point_count(scene_terrain(s)) > 10);
    assert_string_equal(scene_creature_name(s, 0), "bob");
    assert_setting(s, 1, "step.lift", "0.25");
    assert_near(build_rig(scene_build(s, 1))->leg_length, 0.95);
    assert_true(!scene_pinned(s, 1, 0, NULL) && scene_pinned(s, 1, 1, NULL));
    assert_string_equal(scene_shown(s)->text, "One. Two.");
    assert_string_equal(scene_shown(s)->overlays, "ik,reach");
    assert_true(scene_shown(s)->view_follows);
    scene_destroy(s);
}

static void a_document_holds_what_the_edits_add_up_to(void **state)
{
    (void)state;
    char message[SCENE_MESSAGE_SIZE];
    scene *s = sandbox_open(
        "{" FLAT ", \"creatures\": [\"bob\", \"bob\"], \"script\": \"0 @2 speed 1; 1 @1 jump\"}");
    assert_true(scene_seek(s, 2));
    assert_true(scene_add_shape(s, GP_SHAPE_LINE, PLACES({1.0 / 3, 5}, {2, 5})) != 0);
    assert_true(scene_set(s, 1, "body.scale", "2", message) && scene_remove_creature(s, 0));
    assert_int_equal(
        scene_add_creatures(s, "\"third\"", scene_build(s, 1), vec(9, GP_TOP), 1, 3, false), 2);
    assert_true(scene_pin(s, 2, 1, &(gp_vec2){9.5, 1}) &&
                scene_pin(s, 2, ROOT, &(gp_vec2){9, 1.5}));
    assert_true(scene_cue(s, (command){.kind = COMMAND_JUMP, .creature = 1}));

    scene *again = sandbox_reopen(s, SCENE_DOCUMENT);
    assert_int_equal(hash_terrain(again), hash_terrain(s));
    assert_int_equal(scene_creature_count(again), 4);
    assert_setting(again, 0, "body.scale", "2");
    assert_string_equal(scene_creature_name(again, 3), "\"third\"");
    assert_true(scene_pinned(again, 1, 1, NULL) && scene_pinned(again, 1, ROOT, NULL));
    assert_near(scene_time(again), 0);
    buffer script = {0};
    script_write(&script, scene_log(again));
    assert_string_equal(buffer_text(&script), "0 @1 speed 1");
    buffer_free(&script);
    scene_destroy(again);
    scene_destroy(s);
}

static void without_a_script_a_creature_is_saved_where_it_has_walked_to(void **state)
{
    (void)state;
    scene *s = sandbox_open("{" FLAT "}");
    assert_true(scene_cue(s, (command){.kind = COMMAND_SPEED, .amount = -1}) && scene_seek(s, 5));
    scene *again = sandbox_reopen(s, SCENE_DOCUMENT);
    assert_within(root_of(again, 0), root_of(s, 0), 0.1);
    assert_int_equal(scene_log(again)->count, 0);
    scene_destroy(again);
    scene_destroy(s);
}

static void what_is_shown_comes_back_to_the_last_bit(void **state)
{
    (void)state;
    scene *s = sandbox_open("{" FLAT ", \"seed\": \"18446744073709551615\"}");
    presentation shown = {.view_centre = {1.0 / 3, -1e-7 / 3},
                          .view_width = PI,
                          .density = 0.1 + 0.2,
                          .from = 2.0 / 7,
                          .stride = -1.0 / 7,
                          .width = 640,
                          .height = 360,
                          .strobe = 5,
                          .transparent = true,
                          .one_leg = true,
                          .no_legend = true,
                          .caption = "a \"b\"\n\\ é",
                          .theme = "dark",
                          .title = "T",
                          .thing_to_try = "Go"};
    scene_show(s, &shown);
    assert_true(scene_seek(s, 1.0 / 7));
    scene *again = sandbox_reopen(s, SCENE_TAKE);
    const presentation *back = scene_shown(again);
    assert_within(back->view_centre, shown.view_centre, 0);
    assert_within(vec(back->view_width, back->density), vec(PI, shown.density), 0);
    assert_within(vec(back->from, back->stride), vec(shown.from, shown.stride), 0);
    assert_within(scene_time(again), scene_time(s), 0);
    assert_string_equal(back->caption, shown.caption);

    buffer first = {0}, second = {0};
    scene_write(&first, s, SCENE_TAKE);
    scene_write(&second, again, SCENE_TAKE);
    assert_string_equal(buffer_text(&first), buffer_text(&second));
    assert_contains(buffer_text(&first), "18446744073709551615");
    buffer_free(&first);
    buffer_free(&second);
    scene_destroy(again);
    scene_destroy(s);
}

static scene *open_fixture(const char *path)
{
    failure why;
    scene *s = scene_load(path, &why);
    if (!s)
        fail_msg("%s", why.text);
    return s;
}

/* These files must open in every later release. Never rewrite them. */
static void version_1_files_open_whole(void **state)
{
    (void)state;
    scene *s = open_fixture("tests/fixtures/scene-v1.json");
    assert_int_equal(terrain_shape_count(scene_terrain(s)), 3);
    assert_false(solid_at(s, 3, -1.5));
    assert_int_equal(scene_present_count(s), 4);
    assert_int_equal(scene_focus(s), 1);
    assert_setting(s, 0, "step.lift", "0.2");
    assert_true(scene_pinned(s, 0, 1, NULL));
    assert_string_equal(scene_lanes(s), "timer,natural");
    assert_near(scene_shown(s)->view_centre, vec(1.5, 1));
    assert_int_equal(scene_log(s)->count, 9);
    scene_destroy(s);

    s = open_fixture("tests/fixtures/take-v1.json");
    assert_near(scene_time(s), 2.5);
    assert_near(top_at(s, 6), 1);
    assert_int_equal(scene_present_count(s), 1);
    assert_string_equal(scene_creature_name(s, 1), "pup");
    assert_true(scene_seek(s, 0));
    assert_near(top_at(s, 6), 0);
    assert_int_equal(terrain_shape_count(scene_terrain(s)), 1);
    assert_true(scene_seek(s, 4));
    assert_int_equal(scene_lane_count(s), 2);
    assert_false(solid_at(s, 0.2, -1.8));
    scene_destroy(s);
}

static void a_fault_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"shapes\": 5,\n\"version\": 2}",
         "bad.json:2: this scene is version 2, from a newer gaitpad"},
        {"[]", "a scene is an object"},
        {"{\n\"terrain\": \"moon\"}", "bad.json:2:"},
        {"{\"creature\": \"yeti\"}", "bob"},
        {"{\"creature\": {\"preset\": \"bob\",\n\"setings\": {}}}",
         "bad.json:2: a creature has no key \"setings\""},
        {"{\"creature\": {\"preset\": \"bob\", \"settings\": {\n\"body.scale\": -1}}}",
         "bad.json:2:"},
        {"{\"creature\": {\"preset\": \"bob\", \"count\": 1e9}}",
         "\"count\" must be a number from 1 to"},
        {"{\"creature\": {\"preset\": \"bob\", \"feet\": [null, null, [0, 0]]}}", "2 legs"},
        {"{\"creature\": {}}", "either a \"preset\""},
        {"{\n\n\"script\": \"0 fly\"}", "bad.json:3: in the script"},
        {"{\"script\": \"0 set nothing.here=1\"}", "set nothing.here=1"},
        {"{\"script\": \"0 @2 jump\"}", "only 1 creature"},
        {"{\"time\": 1e999}", "bad.json:1:"},
        {"{\"log\": [{\"tick\": 2, \"do\": \"jump\"}, {\"tick\": 1, \"do\": \"jump\"}]}",
         "in order"},
        {"{\"log\": [{\"do\": \"build\"}]}", "lacks a field"},
        {"{\"log\": [{\"do\": \"terrain\", \"change\": \"points\"}]}", "needs the number"},
        {"{" FLAT
         ", \"log\": [{\"tick\": 9, \"do\": \"terrain\", \"on\": true, \"change\": \"points\","
         "\"shape\": 1, \"old\": [[7, 7]], \"new\": [[8, 8]]}]}",
         "do not fit the shapes"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        source in;
        failure why;
        assert_true(source_from_bytes(&in, "bad.json", CASES[i][0], strlen(CASES[i][0]), &why));
        assert_null(scene_read(&in, &why));
        assert_contains(why.text, CASES[i][1]);
        source_close(&in);
    }
}

/* Numbers changed at random keep the JSON sound, but give ids, counts and ticks that are wrong. */
static void a_damaged_log_is_refused_or_plays_safely(void **state)
{
    (void)state;
    dice d = {3};
    int opened = 0, refused = 0;
    for (int trial = 0; trial < 300; trial++) {
        size_t size = 0;
        char *text = scratch_read("tests/fixtures/take-v1.json", &size);
        for (char *c = strstr(text, "\"shape_ids\""); *c; c++)
            if (*c >= '0' && *c <= '9' && dice_chance(&d, 0.015))
                *c = (char)('0' + dice_below(&d, 10));
        source in;
        failure why;
        assert_true(source_from_bytes(&in, "damaged.json", text, size, &why));
        scene *s = scene_read(&in, &why);
        if (s) {
            scene_keep_history(s, trial % 8 == 0);
            scene_seek(s, 4);
            assert_true(scene_seek(s, 0));
            scene_def document;
            assert_true(scene_describe(s, SCENE_DOCUMENT, &document));
            scene_def_free(&document);
        } else {
            assert_contains(why.text, "damaged.json");
        }
        *(s ? &opened : &refused) += 1;
        scene_destroy(s);
        source_close(&in);
        free(text);
    }
    assert_true(opened > 20 && refused > 20);
}

static void a_path_in_a_scene_is_taken_from_its_own_folder(void **state)
{
    (void)state;
    static const char CREATURE[] = "[legs a]\nbones = 0.2 0.2\n",
                      SCENE[] = "{\"creature\": \"pet.ini\"}";
    scratch_path folder = scratch_create();
    scratch_write(&folder, "pet.ini", CREATURE, strlen(CREATURE));
    scratch_path path = scratch_write(&folder, "scene.json", SCENE, strlen(SCENE));
    scene *s = open_fixture(path.text);
    assert_string_equal(scene_creature_name(s, 0), "pet");
    scene_destroy(s);
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_written_by_hand_needs_only_names),
        cmocka_unit_test(a_document_holds_what_the_edits_add_up_to),
        cmocka_unit_test(without_a_script_a_creature_is_saved_where_it_has_walked_to),
        cmocka_unit_test(what_is_shown_comes_back_to_the_last_bit),
        cmocka_unit_test(version_1_files_open_whole),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(a_damaged_log_is_refused_or_plays_safely),
        cmocka_unit_test(a_path_in_a_scene_is_taken_from_its_own_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
