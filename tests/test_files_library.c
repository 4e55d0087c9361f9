#include "base/vec.h"
#include "support/check.h"
#include "support/memory.h"
#include "terrain/terrain.h"

#include <gaitpad/files.h>

#include <string.h>

static const char SCENE[] = "{\"version\": 1, \"shapes\": [{\"kind\": \"ground\", \"surface\": 7, "
                            "\"points\": [[-9, 2], [9, 2]], "
                            "\"holes\": [[[0, 0], [1, 0], [1, 1]]]}, {\"kind\": \"line\", "
                            "\"points\": [[-9, 9], [-8, 9]]}], "
                            "\"creatures\": [{\"preset\": \"dog\", \"start\": 3, \"facing\": "
                            "\"left\", \"settings\": {\"body.scale\": 2}}, \"bob\"]}";

static gp_message message;

static void a_build_comes_from_a_preset_a_file_or_a_scene(void **state)
{
    (void)state;
    char value[32];
    gp_build *preset = gp_build_load("Spider", NULL),
             *tuned = gp_build_parse(SCENE, strlen(SCENE), &message);
    assert_null(gp_build_problem(preset));
    assert_int_equal(gp_build_get(tuned, "body.scale", value, sizeof value), GP_OK);
    assert_string_equal(value, "2");
    assert_string_equal(message.text, "");
    assert_null(gp_build_parse("[body]\nradius = x", 17, &message));
    assert_contains(message.text, "(memory):2: ");
    gp_build_destroy(preset);
    gp_build_destroy(tuned);
}

static void an_import_is_scaled_and_says_where_to_start(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(),
                 file = scratch_write(&folder, "a.csv", "x,y\n100,10\n300,10\n", 18);
    gp_terrain *terrain = gp_terrain_create();
    gp_import_def def = gp_default_import_def();
    gp_vec2 start;
    def.scale = 0.1;
    assert_int_equal(gp_terrain_load(terrain, file.text, &def, &start, &message), GP_OK);
    assert_contains(message.text, "20 m wide");
    assert_near(gp_terrain_cast_ray(terrain, start, vec(start.x, -9)).point, vec(start.x, 1));
    assert_int_equal(gp_terrain_load(terrain, "generated", NULL, NULL, NULL), GP_OK);
    assert_int_equal(gp_terrain_load(terrain, "none.svg", NULL, NULL, &message), GP_ERROR_FILE);
    assert_int_equal(terrain_shape_count(terrain), 2);
    gp_terrain_destroy(terrain);
    scratch_remove(&folder);
}

static void a_scene_brings_its_ground_and_creatures(void **state)
{
    (void)state;
    gp_world *world = gp_world_create();
    gp_pose *pose = gp_pose_create();
    gp_creature_id ids[3];
    int count = 3;
    assert_int_equal(gp_scene_parse(world, SCENE, strlen(SCENE), ids, &count, &message), GP_OK);
    assert_int_equal(count, 2);
    assert_int_equal(gp_creature_pose(world, ids[0], pose), GP_OK);
    assert_int_equal(pose->leg_count, 4);
    assert_near(pose->facing, -1.0);
    assert_within(pose->position, vec(3, 2.9), 0.3);
    assert_int_equal(gp_terrain_cast_ray(gp_world_terrain(world), vec(0, 5), vec(0, 0)).surface, 7);
    gp_pose_destroy(pose);
    gp_world_destroy(world);
}

static void running_out_of_memory_changes_nothing(void **state)
{
    (void)state;
    gp_result result = GP_ERROR_MEMORY;
    for (size_t allowed = 0; result != GP_OK; allowed++) {
        gp_world *world = gp_world_create();
        gp_creature_id ids[2];
        int count = 2;
        memory_fail_after(allowed);
        result = gp_scene_parse(world, SCENE, strlen(SCENE), ids, &count, &message);
        assert_true(memory_failed() || result == GP_OK);
        assert_int_equal(terrain_shape_count(gp_world_terrain(world)), result == GP_OK ? 2 : 0);
        assert_int_equal(message.text[0] == '\0', result == GP_OK);
        gp_world_destroy(world);
    }
}

static void bad_arguments_are_errors(void **state)
{
    (void)state;
    gp_world *world = gp_world_create();
    gp_terrain *terrain = gp_world_terrain(world);
    int count = 1;
    assert_null(gp_build_load(NULL, &message));
    assert_string_equal(message.text, gp_result_text(GP_ERROR_ARGUMENT));
    assert_int_equal(gp_terrain_load(NULL, "flat", NULL, NULL, NULL), GP_ERROR_ARGUMENT);
    assert_int_equal(gp_terrain_load(terrain, "flat", &(gp_import_def){0}, NULL, NULL),
                     GP_ERROR_ARGUMENT);
    assert_int_equal(gp_terrain_parse(terrain, NULL, 0, NULL, NULL, NULL), GP_ERROR_ARGUMENT);
    assert_int_equal(gp_scene_load(world, "a.json", NULL, &count, NULL), GP_ERROR_ARGUMENT);
    gp_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_comes_from_a_preset_a_file_or_a_scene),
        cmocka_unit_test(an_import_is_scaled_and_says_where_to_start),
        cmocka_unit_test(a_scene_brings_its_ground_and_creatures),
        cmocka_unit_test(running_out_of_memory_changes_nothing),
        cmocka_unit_test(bad_arguments_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
