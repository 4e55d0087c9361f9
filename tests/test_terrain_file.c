/* Terrain JSON, exports, the built-in terrains and the choice of a start. */
#include "formats/catalog.h"
#include "formats/limits.h"
#include "platform/folder.h"
#include "support/imported.h"
#include "terrain/find.h"
#include "terrain/terrain.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* As version 1.0 wrote it. Every later version must read it. */
static const char VERSION_1[] =
    "{\"start\": [1.5, 2], \"shapes\": [\n"
    "  {\"kind\": \"ground\", \"surface\": 3, \"points\": [[-20, 0], [3, 0], [3, 0], [2.5, "
    "0.200001], "
    "[20, 1]], \"holes\": [[[0, -1], [1, -1], [1, -2]]]},\n"
    "  {\"kind\": \"line\", \"points\": [[5, 2.5], [9, 3]]},\n"
    "  {\"kind\": \"solid\", \"points\": [[12, 0], [13, 0], [13, 1.4], [12, 0]]}\n"
    "]}\n";

static void assert_reads_back(terrain_format format)
{
    buffer exported = {0}, json = {0};
    const loaded_terrain *t = imported(VERSION_1);
    gp_vec2 start = t->start;
    terrain_write(&exported, &t->shapes, &start, format);
    t = imported_with(exported.data, (terrain_options){0});
    assert_int_equal(t->format, format);
    terrain_write(&json, &t->shapes, &start, TERRAIN_JSON);
    assert_string_equal(json.data, VERSION_1);
    buffer_free(&exported);
    buffer_free(&json);
}

static void each_export_reads_back_as_the_same_shapes(void **state)
{
    (void)state;
    assert_reads_back(TERRAIN_JSON);
    assert_reads_back(TERRAIN_SVG);
    assert_reads_back(TERRAIN_CSV);
}

static void a_decimal_comma_locale_changes_nothing(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
        char command[2 * SCRATCH_PATH_SIZE];
        snprintf(command, sizeof command, "localedef -i de_DE -f ISO-8859-1 '%s/de' 2>/dev/null",
                 folder.text);
        setenv("LOCPATH", folder.text, 1);
        if (system(command) == 0)
            setlocale(LC_NUMERIC, "de");
    }
    scratch_remove(&folder);
    if (*localeconv()->decimal_point != ',')
        skip();
    for (int format = TERRAIN_JSON; format <= TERRAIN_CSV; format++)
        assert_reads_back((terrain_format)format);
    assert_shapes("0.12345678901234567890;1.5\n2;3", "ground 0.123,1.5 2,3");
    setlocale(LC_ALL, "C");
}

static void a_mistake_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"shapes\": [\n{\"kind\": \"sold\", \"points\": []}]}", "in:2: unknown kind \"sold\""},
        {"{\"shapes\": [{\"kind\": \"line\", \"points\": [[0, 0],\n\n[1]]}]}",
         "in:3: point 2 is not a pair"},
        {"{\"shapes\": [{\"kind\": \"line\", \"points\": [[0, 0], [1e999, 0]]}]}", "finite"},
        {"{\"shapes\": [{\"kind\": \"line\", \"points\": [[0, 0], [1e8, 0]]}]}", "too far out"},
        {"{\"shapes\": [{\"kind\": \"solid\", \"points\": [[0, 0], [1, 0]]}]}",
         "at least 3 points"},
        {"{\"shapes\": [{\"points\": [[0, 0], [1, 0]]}]}", "no \"kind\""},
        {"{\"shapes\": [1,\n]}", "in:2: not valid JSON at ']}'; JSON allows no comma"},
        {"{\"shapes\": [],\n}", "JSON allows no comma"},
        {"{shapes: []}", "at 'shapes: []}'; keys and text need"},
        {"{\"shapes\": [[NaN]]}", "must be finite"},
        {"{\"shapes\": []}\n}", "in:2: more text follows"},
        {"{\"shapes\": [\n", "ends too early"},
        {"{\"a\": \"C:\\My\"}", "not valid JSON at '\\My"},
        {"{\"a\": \"two\nlines\",\n\"shapes\": 3}", "in:3: \"shapes\" must be a list"},
        {"{\"shapes\": 3}", "\"shapes\" must be a list"},
        {"{\"shape\": []}", "has no \"shapes\""},
        {"{\"version\": 2, \"shapes\": []}", "newer gaitpad: it has version 2"},
        {"[body]\nlength = 1", "is a creature file"},
        {"<html></html>", "not <svg>, <map> or <gpx>"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(refusal(CASES[i][0]), CASES[i][1]);
}

static void numbers_and_text_may_be_spelled_as_people_type_them(void **state)
{
    (void)state;
    assert_shapes("{\"note\": \"a\tb \\\" 01\", \"shapes\": [{\"kind\": \"line\", \"points\": "
                  "[[-.5, 01], [2., +100], [3.05, 1.e1]]}]}",
                  "line -0.5,1 2,100 3.05,10");
}

static const char *repeated(const char *head, const char *item, int count, const char *tail)
{
    static buffer text;
    buffer_cut(&text, 0);
    buffer_add(&text, head);
    for (int i = 0; i < count; i++)
        buffer_add(&text, item);
    buffer_add(&text, tail);
    return text.data;
}

static void a_long_list_reads_like_a_short_one(void **state)
{
    (void)state;
    const char *head = "{\"Shapes\": [{\"points\": [\n", *point = "[1, 2.5],\n";
    const loaded_terrain *t =
        imported(repeated(head, point, 50000, "[3, 4]], \"KIND\": \"Line\"}]}"));
    assert_int_equal(shape_list_point_count(&t->shapes), 50001);
    assert_bounds(t, 1, 2.5, 3, 4, 0);
    assert_contains(refusal(repeated(head, point, 50000, "[3 4]], \"kind\": \"line\"}]}")),
                    "in:50002: not valid JSON");
    assert_contains(refusal(repeated(head, point, 50000, "[3, 4]],\n\"kind\": 1}]}")),
                    "in:50003: unknown kind");
    assert_contains(refusal(repeated(head, point, 50000, "[3, 4")), "cut short");
}

static void input_past_a_limit_is_refused(void **state)
{
    (void)state;
    assert_contains(refusal(repeated("{\"shapes\": ", "[", 100000, "")), "limit of 200 deep");
    assert_contains(refusal(repeated("", "{\"a\": ", 100000, "")), "limit of 200 deep");
    assert_contains(refusal(repeated("<svg>", "<g>", 100000, "")), "limit of 200 deep");
    assert_contains(refusal(repeated("{\"shapes\": [", "[0],", LIMIT_POINTS, "[0]]}")),
                    "limit of 2500000 points");
    assert_contains(refusal(repeated("", "1\n", LIMIT_POINTS + 1000, "")),
                    "limit of 2500000 points");
    assert_contains(refusal(repeated("<svg><path d='M0 0", "h1", LIMIT_POINTS + 1, "'/></svg>")),
                    "limit of 2500000 points");
}

static void the_start_is_inside_a_cave_and_not_on_its_lid(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported("<svg><path fill-rule='evenodd' d='M0 0h60v20h-60z M5 5h30v10h-30z'/></svg>");
    assert_between(t->start.x, 5.5, 20);
    assert_between(t->start.y, -15, -14);
}

static void the_start_avoids_spikes_and_crawlways(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported("<svg><polygon points='0,0 2,-5 4,0 6,-5 8,0 60,0 60,3 0,3'/>"
                 "<path d='M8 -1h22l-11 -30z'/></svg>");
    assert_between(t->start.x, 30, 45);
    assert_between(t->start.y, 0, 1);
    t = imported("{\"shapes\": [{\"kind\": \"ground\", \"points\": [[100, 7], [130, 7]]}]}");
    assert_between(t->start.x, 101, 115);
}

/* Walks the top surface between the end walls, looking across any narrow gap. */
static void assert_walkable(const shape_list *shapes)
{
    const double pace = 0.05, highest_step = 0.2, wall = 4;
    const int widest_gap = 5; /* paces */
    gp_terrain *terrain = gp_terrain_create();
    assert_int_equal(terrain_put_all(terrain, shapes), GP_OK);
    for (int direction = -1; direction <= 1; direction += 2) {
        double y = 0, last = 0, x = 0;
        for (int i = 0, gap = 0; i < 4000 && y < last + wall; i++) {
            x = direction * (i + 0.37) * pace;
            assert_true(terrain_top(terrain, x, &y));
            assert_true(fabs(x) > 2 || y == 0);
            gap = fabs(y - last) > highest_step ? gap + 1 : 0;
            assert_true(gap <= widest_gap);
            last = gap ? last : y;
        }
        assert_true(fabs(x) > 15);
    }
    gp_terrain_destroy(terrain);
}

static void every_built_in_terrain_starts_level_and_can_be_walked(void **state)
{
    (void)state;
    catalog list;
    catalog_list(CATALOG_TERRAINS, &list);
    assert_string_equal(list.entries[0].name, "playground");
    for (int i = 0; i < list.count && list.entries[i].built_in; i++) {
        for (uint64_t seed = 0; seed < (strcmp(list.entries[i].name, "generated") ? 1 : 20);
             seed++) {
            loaded_terrain t;
            assert_true(
                terrain_load(list.entries[i].name, &(terrain_options){.seed = seed}, &t, NULL));
            assert_near(t.start, vec(0, GP_TOP));
            if (!strstr("cliffs platforms", list.entries[i].name)) /* climbed, and ridden */
                assert_walkable(&t.shapes);
            shape_list_free(&t.shapes);
        }
    }
}

static gp_vec2 generated_corner(uint64_t seed)
{
    loaded_terrain t;
    assert_true(terrain_load("generated", &(terrain_options){.seed = seed}, &t, NULL));
    gp_vec2 corner = shape_list_bounds(&t.shapes).max;
    shape_list_free(&t.shapes);
    return corner;
}

static void the_seed_decides_the_generated_terrain(void **state)
{
    (void)state;
    assert_near(generated_corner(1), generated_corner(1));
    assert_true(vec_distance(generated_corner(1), generated_corner(2)) > 0);
}

static void the_users_files_join_the_catalog(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    char path[PATH_SIZE];
    failure why;
    loaded_terrain t;
    setenv("XDG_DATA_HOME", folder.text, 1);
    assert_true(folder_for_data(path, "terrains") && folder_make_all(path, NULL));
    scratch_write(&folder, "gaitpad/terrains/Garden.csv", "0,0\n9,1\n", 8);
    assert_true(terrain_load("garden", NULL, &t, &why));
    assert_string_equal(described(&t), "ground 0,0 9,1");
    shape_list_free(&t.shapes);
    assert_false(terrain_load("hils", NULL, &t, &why));
    assert_contains(why.text,
                    "flat, hills, stairs, ramps, pillars, cliffs, platforms, generated, Garden");
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_export_reads_back_as_the_same_shapes),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(numbers_and_text_may_be_spelled_as_people_type_them),
        cmocka_unit_test(a_long_list_reads_like_a_short_one),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(the_start_is_inside_a_cave_and_not_on_its_lid),
        cmocka_unit_test(the_start_avoids_spikes_and_crawlways),
        cmocka_unit_test(every_built_in_terrain_starts_level_and_can_be_walked),
        cmocka_unit_test(the_seed_decides_the_generated_terrain),
        cmocka_unit_test(the_users_files_join_the_catalog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
