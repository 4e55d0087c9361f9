#include "build/keys.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "support/check.h"
#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

/* A file for version 1.0. Every later version must read it. */
static const char VERSION_1[] = "[body]\nlength = 0.6\nheight = 0.45\nradius = 0.09\n\n"
                                "[legs hind]\nat = 0\nbones = 0.27 0.25\nbend = ankle\n\n"
                                "[leg hind.far]\nstance = 0.35\n\n"
                                "[legs fore]\nat = 1\nbones = 0.26 0.25\nbend = knee\n\n"
                                "[colour]\nbody = #c98a4b\n";

static failure why;

static gp_build *read_text(const char *text)
{
    source in;
    assert_true(source_from_bytes(&in, "in", text, strlen(text), &why));
    gp_build *build = creature_read(&in, &why);
    source_close(&in);
    return build;
}

/* A creature file with only the settings that were given, and no comments. */
static void write_given(buffer *out, const gp_build *build)
{
    build_entry entry, last = {0};
    for (int i = 0; build_entry_at(build, i, &entry); i++) {
        if (!entry.given)
            continue;
        if (strcmp(last.heading, entry.heading) != 0)
            buffer_printf(out, "%s[%s]\n", *last.heading ? "\n" : "", entry.heading);
        buffer_printf(out, "%s = %s\n", entry.setting->name, entry.value);
        last = entry;
    }
}

/* The settings that the text gives, or why it is refused. */
static const char *given_by(const char *text)
{
    static buffer given;
    gp_build *build = read_text(text);
    if (!build)
        return why.text;
    buffer_cut(&given, 0);
    write_given(&given, build);
    gp_build_destroy(build);
    return given.data;
}

static void a_file_reads_the_same_however_it_was_typed(void **state)
{
    (void)state;
    assert_string_equal(given_by(VERSION_1), VERSION_1);
    buffer text = {0};
    buffer_printf(&text, "\xef\xbb\xbf# %0500d\r\nbody.length = .6\r\n[ Body ] ; %0500d\r\n", 0, 0);
    buffer_add(
        &text,
        "\tHEIGHT\u00a0: 0,45;m\r\n    radius=9e-2 # thin\r\n"
        "  [LEGS  Hind]\r\n  at = 0\r\n  bones = 0,27, 0,25\r\n  bend = \"Ankle\"\r\n"
        "[legs fore] // front\r\nat = 1\r\nbones = 0.26,0.25\r\nbend = knee\r\nbend = knee\r\n"
        "[leg hind.far]\r\nstance = 0.35\r\nmove time = auto\r\n[colour]\r\nbody = #C98A4B # tan");
    assert_string_equal(given_by(text.data), VERSION_1);
    buffer_free(&text);
}

#define LEGS "[legs main]\nbones = 0.4 0.4\n"

static void a_mistake_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {LEGS "[body]\nhieght = 1", "in:4: ", "body.height"},
        {LEGS "bend = elbow", "in:3: ", "ankle"},
        {LEGS "[body]\n\nradius = nan", "in:5: ", "radius"},
        {LEGS "[body]\nradius =", "in:4: ", "has no value"},
        {LEGS "[body]\nradius 1", "in:4: ", "key = value"},
        {LEGS "[body\n", "in:3: ", "heading"},
        {LEGS "[legs main]\nbones = 1 1", "in:4: ", "already set on line 2"},
        {"[legs hind]\n" LEGS, "in:1: ", "no bones"},
        {LEGS "\n[legs fore]\nat = 1", "in:5: ", "bones"},
        {"radius = 1\n" LEGS, "in:1: ", "before any heading"},
        {"[body]\nradius = 0.1\nheight = 2\n" LEGS, "in:5: ", "too short"},
        {"[body]\nradius = 0.1", "in:", "legs"},
        {"{\"shapes\": []}", "in: ", "a scene or a terrain"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_null(read_text(CASES[i][0]));
        assert_contains(why.text, CASES[i][1]);
        assert_contains(why.text, CASES[i][2]);
    }
}

static void a_long_setting_is_refused_and_not_cut(void **state)
{
    (void)state;
    buffer text = {0};
    buffer_printf(&text, "[legs main]\nbones = 0.4 0.4%0300d 0.4", 0);
    assert_contains(given_by(text.data), "in:2: a setting may have at most");
    buffer_free(&text);
}

static gp_vec2 toe_after_a_walk(const gp_build *build)
{
    gp_world *world = gp_world_create();
    gp_pose *pose = gp_pose_create();
    gp_terrain_add(gp_world_terrain(world), GP_SHAPE_GROUND, (gp_vec2[]){{-20, -1}, {20, 1}}, 2);
    gp_creature_id id = gp_creature_create(world, build, NULL);
    assert_int_equal(gp_creature_set_speed(world, id, 1), GP_OK);
    for (int i = 0; i < 10; i++)
        gp_world_advance(world, 0.2);
    assert_int_equal(gp_creature_pose(world, id, pose), GP_OK);
    gp_vec2 toe = pose->legs[0].toe;
    gp_pose_destroy(pose);
    gp_world_destroy(world);
    return toe;
}

static void each_preset_moves_the_same_after_being_printed_and_loaded(void **state)
{
    (void)state;
    catalog list;
    catalog_list(CATALOG_CREATURES, &list);
    assert_true(list.count >= 9);
    for (int i = 0; i < list.count && list.entries[i].built_in; i++) {
        buffer full = {0}, brief = {0};
        gp_build *preset = creature_load(list.entries[i].name, &why);
        assert_non_null(preset);
        creature_write(&full, preset, "two\nlines");
        write_given(&brief, preset);
        assert_contains(full.data, "\n; scale = 1 ");
        assert_string_equal(given_by(full.data), brief.data);
        gp_build *copy = read_text(full.data);
        assert_within(toe_after_a_walk(copy), toe_after_a_walk(preset), 0);
        gp_build_destroy(copy);
        gp_build_destroy(preset);
        buffer_free(&full);
        buffer_free(&brief);
    }
}

static void any_printed_default_can_be_uncommented(void **state)
{
    (void)state;
    buffer full = {0};
    gp_build *build = read_text(VERSION_1);
    creature_write(&full, build, "dog");
    gp_build_destroy(build);
    for (char *at = strstr(full.data, "[body]"); (at = strstr(at, "\n; ")) != NULL; at++) {
        at[1] = ' ';
        build = read_text(full.data);
        if (!build)
            fail_msg("%s", why.text);
        gp_build_destroy(build);
        at[1] = ';';
    }
    buffer_free(&full);
}

static void an_unknown_name_lists_the_known_ones(void **state)
{
    (void)state;
    assert_null(creature_load("dgo", &why));
    assert_contains(why.text, "bob, ostrich, catbot, dog, spider, beetle, centipede, mech, tripod");
    char name[SETTING_KEY_SIZE];
    creature_name("pets/My Dog.ini", name, sizeof name);
    assert_string_equal(name, "My Dog");
}

static void the_reference_page_is_up_to_date(void **state)
{
    (void)state;
    buffer tables = {0};
    char *page = scratch_read("docs/creatures.md", NULL);
    creature_write_reference(&tables);
    bool current = strstr(page, tables.data) != NULL;
    free(page);
    buffer_free(&tables);
    if (!current)
        fail_msg("%s", "the settings have changed; run `make reference`");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_typed),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(a_long_setting_is_refused_and_not_cut),
        cmocka_unit_test(each_preset_moves_the_same_after_being_printed_and_loaded),
        cmocka_unit_test(any_printed_default_can_be_uncommented),
        cmocka_unit_test(an_unknown_name_lists_the_known_ones),
        cmocka_unit_test(the_reference_page_is_up_to_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
