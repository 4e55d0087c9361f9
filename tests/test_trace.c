/* `gaitpad trace`, read back as an outside program would. */
#include "support/program.h"

#include "base/vec.h"
#include "cli/cli.h"
#include "formats/scene_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An array of the lines: the header, then the frames. */
static cJSON *read_trace(shell *sh, const char *line)
{
    cJSON *lines = cJSON_CreateArray();
    for (const char *at = shell_ok(sh, line); *at; at++) {
        cJSON *value = cJSON_ParseWithOpts(at, &at, false);
        assert_true(cJSON_IsObject(value) && *at == '\n');
        cJSON_AddItemToArray(lines, value);
    }
    return lines;
}

static int size_at(const cJSON *root, const char *path)
{
    return cJSON_GetArraySize(value_at(root, path));
}

static gp_vec2 point_at(const cJSON *root, const char *path)
{
    const cJSON *point = value_at(root, path);
    assert_int_equal(cJSON_GetArraySize(point), 2);
    return vec(number_at(point, "0"), number_at(point, "1"));
}

static void the_header_describes_the_frames(void **state)
{
    cJSON *trace = read_trace(*state, "gaitpad trace --creature spider --method rest --time 0");
    assert_int_equal(cJSON_GetArraySize(trace), 2);
    assert_string_equal(value_at(trace, "0.creature")->valuestring, "spider");
    assert_string_equal(value_at(trace, "0.method")->valuestring, "rest");
    assert_string_equal(value_at(trace, "0.parts.0")->valuestring, "torso");
    assert_string_equal(value_at(trace, "0.legs.0.side")->valuestring, "near");
    assert_string_equal(value_at(trace, "0.legs.1.side")->valuestring, "far");
    assert_string_equal(value_at(trace, "1.state")->valuestring, "stand");
    assert_int_equal(size_at(trace, "0.legs"), 8);
    assert_int_equal(size_at(trace, "1.legs"), 8);
    assert_int_equal(size_at(trace, "1.body"), size_at(trace, "0.parts"));
    assert_int_equal(size_at(trace, "1.body.0"), 5);
    assert_int_equal(size_at(trace, "1.legs.0.joints"), size_at(trace, "0.legs.0.bones") + 1);
    assert_within(
        vec_distance(point_at(trace, "1.legs.0.joints.0"), point_at(trace, "1.legs.0.joints.1")),
        number_at(trace, "0.legs.0.bones.0"), 1e-5);
    assert_true(cJSON_IsTrue(value_at(trace, "1.legs.0.planted")));
    assert_within(point_at(trace, "1.legs.0.target").y, 0, 1e-6);
    assert_within(point_at(trace, "1.legs.0.lerp").y, 0, 1e-6);
    cJSON_Delete(trace);
}

static void frame_i_is_the_scene_at_i_over_fps(void **state)
{
    shell *sh = *state;
    shell_write(sh, "a.json",
                "{\"version\": 1, \"terrain\": \"hills\", \"script\": \"0 speed 2\"}");
    cJSON *trace = read_trace(sh, "gaitpad trace a.json --time 2 --fps 7");
    assert_int_equal(cJSON_GetArraySize(trace), 1 + 15);
    scene *s = scene_load(scratch_file(&sh->folder, "a.json").text, NULL);
    gp_pose *pose = gp_pose_create();
    for (int i = 14; i >= 0; i--) {
        const cJSON *frame = cJSON_GetArrayItem(trace, i + 1);
        assert_true(scene_seek(s, i / 7.0) && scene_pose(s, 0, 0, pose));
        assert_within(number_at(frame, "t"), i / 7.0, 1e-6);
        assert_within(point_at(frame, "pos"), pose->position, 1e-6);
        assert_within(point_at(frame, "legs.1.joints.1"), pose->legs[1].joints[1], 1e-6);
        assert_within(point_at(frame, "legs.0.heel"), pose->legs[0].heel, 1e-6);
        assert_within(point_at(frame, "legs.0.toe"), pose->legs[0].toe, 1e-6);
    }
    gp_pose_destroy(pose);
    scene_destroy(s);
    cJSON_Delete(trace);
}

static void rounding_loses_no_frame_at_either_end(void **state)
{
    cJSON *trace = read_trace(*state, "gaitpad trace --from 0.07 --time 0.29 --fps 100");
    assert_int_equal(cJSON_GetArraySize(trace), 1 + 23);
    assert_near(number_at(trace, "1.t"), 0.07);
    cJSON_Delete(trace);
}

static int count_changes(const cJSON *trace, bool to_planted)
{
    int count = 0;
    for (const cJSON *frame = value_at(trace, "1"); frame->next; frame = frame->next)
        for (const char *const *leg = (const char *[]){"legs.0.planted", "legs.1.planted", NULL};
             *leg; leg++)
            count += cJSON_IsTrue(value_at(frame, *leg)) != to_planted &&
                     cJSON_IsTrue(value_at(frame->next, *leg)) == to_planted;
    return count;
}

static void a_named_moment_is_the_tick_on_which_it_happens(void **state)
{
    for (int landing = 0; landing < 2; landing++) {
        char line[128];
        snprintf(line, sizeof line, "gaitpad trace flat --speed 1.3 --fps 120 --time %s:3",
                 landing ? "footfall" : "liftoff");
        cJSON *trace = read_trace(*state, line);
        assert_int_equal(count_changes(trace, landing), 3);
        cJSON_DeleteItemFromArray(trace, cJSON_GetArraySize(trace) - 1);
        assert_int_equal(count_changes(trace, landing), 2);
        cJSON_Delete(trace);
    }
    shell_fails(*state, "gaitpad trace flat --speed 0 --time liftoff:1", STATUS_FAILED, "has 0");
}

static void a_jump_has_a_start_an_apex_and_a_landing(void **state)
{
    cJSON *trace = read_trace(*state, "gaitpad trace flat --script '1 jump' --fps 120 --from jump "
                                      "--time landing:1");
    int last = cJSON_GetArraySize(trace) - 1;
    double highest = 0;
    for (int i = 1; i <= last; i++) {
        const cJSON *frame = cJSON_GetArrayItem(trace, i);
        assert_int_equal(strcmp(value_at(frame, "state")->valuestring, "air") == 0, i < last);
        highest = greater(highest, number_at(frame, "pos.1"));
    }
    cJSON_Delete(trace);
    trace = read_trace(
        *state, "gaitpad trace flat --script '1 jump' --fps 120 --from apex --time apex+0.1");
    assert_within(number_at(trace, "1.pos.1"), highest, 1e-3);
    assert_int_equal(cJSON_GetArraySize(trace), 1 + 13);
    cJSON_Delete(trace);
}

static int commas_before(const char *from, const char *to)
{
    int count = 0;
    for (; from < to; from++)
        count += *from == ',';
    return count;
}

static void csv_holds_the_same_numbers_in_named_columns(void **state)
{
    shell *sh = *state;
    cJSON *trace = read_trace(sh, "gaitpad trace dog --from 1 --time 1");
    char heading[64];
    snprintf(heading, sizeof heading, "%s.toe.x", value_at(trace, "0.legs.3.name")->valuestring);
    const char *csv = shell_ok(sh, "gaitpad trace dog --from 1 --time 1 --csv");
    const char *row = strchr(csv, '\n') + 1, *cell = row;
    assert_int_equal(commas_before(csv, row), commas_before(row, row + strlen(row)));
    assert_contains(csv, heading);
    for (int column = commas_before(csv, strstr(csv, heading)); column > 0; column--)
        cell = strchr(cell, ',') + 1;
    assert_near(strtod(cell, NULL), number_at(trace, "1.legs.3.toe.0"));
    cJSON_Delete(trace);
}

static void csv_keeps_its_columns_when_the_skeleton_changes(void **state)
{
    const char *csv = shell_ok(*state, "gaitpad trace flat --csv --fps 1 --time 2 --script "
                                       "'0.5 set tail.length=1; 1.5 set arms.length=0'");
    int columns = commas_before(csv, strchr(csv, '\n')), rows = 0;
    for (const char *row = csv; *row; row = strchr(row, '\n') + 1, rows++)
        assert_int_equal(commas_before(row, strchr(row, '\n')), columns);
    assert_int_equal(rows, 4);
}

static void a_creature_with_arms_has_hands(void **state)
{
    cJSON *trace = read_trace(*state, "gaitpad trace bob --time 0");
    assert_int_equal(size_at(trace, "1.hands"), 2);
    assert_true(cJSON_IsFalse(value_at(trace, "1.hands.1.planted")));
    const char *csv = shell_ok(*state, "gaitpad trace bob --time 0 --csv");
    assert_contains(csv, ",hand.far.planted,hand.far.at.x,hand.far.at.y\n");
    assert_near(strtod(strrchr(csv, ',') + 1, NULL), number_at(trace, "1.hands.1.at.1"));
    assert_null(strstr(shell_ok(*state, "gaitpad trace dog --time 0"), "hands"));
    cJSON_Delete(trace);
}

static bool climbs_with(shell *sh, const char *arguments)
{
    char line[256];
    snprintf(line, sizeof line, "gaitpad shot --time 0 --size 32x32 -o it.png %s", arguments);
    shell_ok(sh, line);
    failure why;
    scene *s = scene_load(scratch_file(&sh->folder, "it.png").text, &why);
    assert_non_null(s);
    bool climbs = scene_climbing(s, 0);
    scene_destroy(s);
    return climbs;
}

static void only_a_new_scene_with_no_orders_climbs_unasked(void **state)
{
    shell_write(*state, "old.json", "{\"version\": 1, \"terrain\": \"flat\"}");
    assert_true(climbs_with(*state, "flat"));
    assert_false(climbs_with(*state, "flat --speed 1"));
    assert_false(climbs_with(*state, "flat --script '1 jump'"));
    assert_false(climbs_with(*state, "old.json"));
    assert_true(climbs_with(*state, "old.json --climb"));
    assert_true(climbs_with(*state, "flat --climb --speed 1"));
    assert_false(climbs_with(*state, "flat --climb --script '0 climb off'"));
}

static void a_files_name_stays_text(void **state)
{
    shell_write(*state, "a\"b\\c.ini", "[legs main]\nbones = 0.4 0.4\n");
    cJSON *trace = read_trace(*state, "gaitpad trace a\"b\\c.ini --time 0");
    assert_string_equal(value_at(trace, "0.creature")->valuestring, "a\"b\\c");
    cJSON_Delete(trace);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_header_describes_the_frames),
        SHELL_TEST(frame_i_is_the_scene_at_i_over_fps),
        SHELL_TEST(rounding_loses_no_frame_at_either_end),
        SHELL_TEST(a_named_moment_is_the_tick_on_which_it_happens),
        SHELL_TEST(a_jump_has_a_start_an_apex_and_a_landing),
        SHELL_TEST(csv_holds_the_same_numbers_in_named_columns),
        SHELL_TEST(csv_keeps_its_columns_when_the_skeleton_changes),
        SHELL_TEST(a_creature_with_arms_has_hands),
        SHELL_TEST(only_a_new_scene_with_no_orders_climbs_unasked),
        SHELL_TEST(a_files_name_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
