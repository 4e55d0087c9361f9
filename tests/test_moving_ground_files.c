/* Ground that moves or is one-way, in terrain files, scenes, takes and Tiled maps. */
#include "scene/edit_terrain.h"
#include "scene/undo.h"
#include "support/imported.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "terrain/terrain.h"

#include <stdlib.h>

#define SHAPE(kind, keys) "{\"kind\": \"" kind "\", " keys "\"points\": [[0, 1], [2, 1], [2, 2]]}"
#define TERRAIN(shapes) "{\"shapes\": [\n  " shapes "\n]}\n"
#define FLOOR "{\"kind\": \"ground\", \"points\": [[-9, 0], [9, 0]]}"
#define LIFT                                                                                       \
    SHAPE("solid", "\"motion\": {\"move\": [0.5, 2], \"turn\": -30, \"spin\": 1.000001, "          \
                   "\"pivot\": [1, 0], \"period\": 3}, ")
#define LEDGE SHAPE("line", "\"one_way\": true, ")
#define BELT SHAPE("solid", "\"belt\": -1.5, ")

static const char ALL_KINDS[] = TERRAIN(FLOOR ",\n  " LIFT ",\n  " LEDGE ",\n  " BELT);

static void assert_written_as(const shape_list *shapes, const char *expected)
{
    buffer text = {0};
    terrain_write(&text, shapes, NULL, TERRAIN_JSON);
    assert_string_equal(text.data, expected);
    buffer_free(&text);
}

static void assert_ground_is(const scene *s, const char *expected)
{
    shape_list shapes = {0};
    assert_int_equal(terrain_get_all(scene_terrain(s), &shapes), GP_OK);
    assert_written_as(&shapes, expected);
    shape_list_free(&shapes);
}

/* ---- Terrain JSON ---- */

static void a_terrain_file_reads_back_the_same(void **state)
{
    (void)state;
    const shape_list *shapes = &imported(ALL_KINDS)->shapes;
    const gp_motion *lift = &shapes->shapes[1].motion;
    assert_near(lift->move, vec(0.5, 2));
    assert_near(lift->pivot, vec(1, 0));
    assert_near(lift->turn, -30);
    assert_near(lift->spin, 1.000001);
    assert_near(lift->period, 3);
    assert_true(shapes->shapes[2].one_way);
    assert_near(shapes->shapes[3].motion.belt, -1.5);
    assert_written_as(shapes, ALL_KINDS);
}

static void a_scale_changes_the_lengths_of_a_motion(void **state)
{
    (void)state;
    const shape *shapes = imported_with(ALL_KINDS, (terrain_options){.scale = 2})->shapes.shapes;
    assert_near(shapes[1].motion.move, vec(1, 4));
    assert_near(shapes[1].motion.pivot, vec(2, 0));
    assert_near(shapes[1].motion.turn, -30);
    assert_near(shapes[1].motion.period, 3);
    assert_near(shapes[3].motion.belt, -3);
    assert_contains(refusal_with(ALL_KINDS, (terrain_options){.scale = 1000}), "smaller --scale");
}

static void a_bad_value_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"\"motion\": [0, 2]", "in:2: \"motion\" must be an object"},
        {"\"motion\": {\"move\": 2}", "in:2: \"move\" must be a pair of numbers"},
        {"\"motion\": {\"pivot\": [1e9, 0]}", "in:2: \"pivot\" must be a pair of numbers within"},
        {"\"motion\": {\"turn\": \"90\"}", "in:2: \"turn\" must be a number of degrees"},
        {"\"motion\": {\"spin\": 1e6}", "in:2: \"spin\" must be a number of degrees a second"},
        {"\"motion\": {\n\"period\": 0}", "in:3: \"period\" must be a number of seconds from 0.05"},
        {"\"motion\": {\"speed\": 1}", "in:2: a motion has no key \"speed\""},
        {"\"belt\": true", "in:2: \"belt\" must be a number of metres a second"},
        {"\"one_way\": \"up\"", "in:2: \"one_way\" must be true or false"},
        {"\"one_way\": true", "in:2: only a \"line\" can be one-way"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        buffer text = {0};
        buffer_printf(&text, TERRAIN(SHAPE("solid", "%s, ")), CASES[i][0]);
        assert_contains(refusal(text.data), CASES[i][1]);
        buffer_free(&text);
    }
}

static void a_format_that_would_lose_a_motion_is_refused(void **state)
{
    shell *sh = *state;
    shell_write(sh, "lift.json", TERRAIN(FLOOR ", " LIFT));
    shell_write(sh, "belt.json", TERRAIN(BELT));
    shell_write(sh, "ledge.json", TERRAIN(LEDGE));
    shell_write(sh, "old.svg", "kept");
    shell_fails(sh, "gaitpad terrain lift.json -o old.svg", 1,
                "SVG cannot hold shape 2, which moves");
    shell_fails(sh, "gaitpad terrain ledge.json -o a.csv", 1,
                "CSV cannot hold shape 1, which is one-way");
    shell_fails(sh, "gaitpad terrain belt.json --csv", 1, "CSV cannot hold shape 1, which moves");
    assert_string_equal(shell_listing(sh), "belt.json ledge.json lift.json old.svg ");
    char *old = shell_read(sh, "old.svg");
    assert_string_equal(old, "kept");
    free(old);
}

/* ---- Scenes ---- */

static void a_scene_saved_in_mid_motion_has_its_shapes_at_rest(void **state)
{
    (void)state;
    scene *s = sandbox_open(ALL_KINDS);
    assert_true(scene_seek(s, 1));
    scene *again = sandbox_reopen(s, SCENE_DOCUMENT);
    assert_ground_is(again, ALL_KINDS);
    scene_destroy(again);
    scene_destroy(s);
}

static void a_take_replays_the_coming_and_going_of_moving_shapes(void **state)
{
    (void)state;
    scene *s = sandbox_open(TERRAIN(FLOOR));
    assert_true(scene_seek(s, 0.25));
    assert_true(scene_replace_terrain(s, &imported(ALL_KINDS)->shapes));
    assert_true(scene_seek(s, 0.5));
    assert_true(scene_replace_terrain(s, &imported(TERRAIN(FLOOR))->shapes));
    assert_true(scene_undo(s));
    assert_true(scene_seek(s, 1));
    scene *again = sandbox_reopen(s, SCENE_TAKE);
    assert_ground_is(again, ALL_KINDS);
    assert_int_equal(hash_poses(again), hash_poses(s));
    assert_true(scene_seek(again, 0.1));
    assert_ground_is(again, TERRAIN(FLOOR));
    scene_destroy(again);
    scene_destroy(s);
}

/* ---- Tiled ---- */

#define MAP(layers) "<map tilewidth='10' tileheight='10'>" layers "</map>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' type='bool' value='" value "'/></properties>"
#define ONE_WAY PROPERTY("one_way", "true")
#define OBJECTS(name, content) "<objectgroup name='" name "'>" content "</objectgroup>"
#define BOX(content) "<object x='1' y='2' width='4' height='2'>" content "</object>"
#define TILES(content, data)                                                                       \
    "<layer name='t' width='3' height='2'>" content "<data>" data "</data></layer>"
#define SET(tiles) "<tileset firstgid='1' tilewidth='10' tileheight='10'>" tiles "</tileset>"
#define SOLID_BOX "solid 1,-2 5,-2 5,-4 1,-4"
#define TOP_OF_BOX "line 1,-2 5,-2"

/* All the lines of these maps are one-way. */
static void assert_map_gives(const char *map, const char *expected)
{
    const loaded_terrain *t = imported(map);
    assert_string_equal(described(t), expected);
    for (size_t i = 0; i < t->shapes.count; i++)
        assert_int_equal(t->shapes.shapes[i].one_way, t->shapes.shapes[i].kind == GP_SHAPE_LINE);
}

static void a_one_way_object_gives_its_top(void **state)
{
    (void)state;
    assert_map_gives(MAP(OBJECTS("a", BOX(ONE_WAY) BOX(""))), SOLID_BOX "; " TOP_OF_BOX);
    assert_map_gives(
        MAP(OBJECTS("Collision", BOX("")) OBJECTS("b", BOX(PROPERTY("OneWay", "true")))),
        SOLID_BOX "; " TOP_OF_BOX);
    assert_map_gives(MAP(OBJECTS("a", BOX(PROPERTY("one_way", "false")))), SOLID_BOX);
    assert_map_gives(
        MAP(OBJECTS("a", "<object>" ONE_WAY "<polygon points='9,0 4,-3 0,0 4,5'/></object>")),
        "line 0,0 4,3 9,0");
    assert_map_gives(
        MAP(OBJECTS("a", "<object width='4' height='2' rotation='90'>" ONE_WAY "</object>")),
        "line -2,0 0,0");
    const char *sliver = MAP(OBJECTS("a", "<object width='1e-7' height='2'>" ONE_WAY "</object>"));
    assert_true(imported(sliver)->shapes.shapes[0].outline.count >= 2);
}

static void one_way_tiles_join_into_a_line(void **state)
{
    (void)state;
    assert_map_gives(MAP(SET("<tile id='1'>" ONE_WAY "</tile>") TILES("", "0,2,2,1,0,0")),
                     "solid 10,-10 10,-20 0,-20 0,-10; line 10,0 20,0 30,0");
    assert_map_gives(
        MAP(SET("<tile id='0'><objectgroup><object y='4' width='10' height='2'>" ONE_WAY
                "</object></objectgroup></tile>") TILES("", "1,1,0,0,0,1")),
        "line 0,-4 10,-4 20,-4; line 20,-14 30,-14");
    assert_map_gives(
        MAP(SET("<tile id='0'>" ONE_WAY "</tile>") OBJECTS(
            "a", BOX("")) "<group name='Background'>" TILES("", "1,1,0,0,0,0") "</group>"),
        SOLID_BOX);
}

static void a_one_way_layer_passes_that_on_whatever_its_name(void **state)
{
    (void)state;
    assert_map_gives(MAP(OBJECTS("Clouds", ONE_WAY BOX("")) TILES("", "0,0,0,1,0,0")),
                     "solid 10,-10 10,-20 0,-20 0,-10; " TOP_OF_BOX);
    assert_map_gives(MAP(OBJECTS("a", ONE_WAY BOX("") BOX(PROPERTY("one_way", "false")))),
                     SOLID_BOX "; " TOP_OF_BOX);
    assert_map_gives(MAP(OBJECTS("a", BOX("")) "<group visible='0'>" ONE_WAY TILES(
                         "", "1,1,0,0,0,1") "</group>"),
                     SOLID_BOX "; line 0,0 10,0 20,0; line 20,-10 30,-10");
    const char *both = MAP(OBJECTS("a", BOX("")) TILES(ONE_WAY, "1,1,0,0,0,0"));
    assert_string_equal(described(imported_with(both, (terrain_options){.scale = 1, .layer = "a"})),
                        SOLID_BOX);
    assert_string_equal(described(imported_with(both, (terrain_options){.scale = 1, .layer = "t"})),
                        "line 0,0 10,0 20,0");
}

#define JSON_ONE_WAY                                                                               \
    "\"properties\": [{\"name\": \"one_way\", \"type\": \"bool\", \"value\": true}]"

static void a_json_map_says_it_in_the_same_three_ways(void **state)
{
    (void)state;
    assert_map_gives(
        "{\"tilewidth\": 10, \"tileheight\": 10, \"tilesets\": [{\"firstgid\": 1, "
        "\"tilewidth\": 10, \"tileheight\": 10, \"tiles\": [{\"id\": 1, " JSON_ONE_WAY
        "}]}], \"layers\": ["
        "{\"type\": \"objectgroup\", \"objects\": [{\"x\": 1, \"y\": 2, \"width\": 4, \"height\": "
        "2, " JSON_ONE_WAY "}]},"
        "{\"type\": \"tilelayer\", \"width\": 1, \"height\": 2, \"data\": [0, 2]},"
        "{\"type\": \"tilelayer\", \"width\": 2, \"height\": 1, \"data\": [1, 1], " JSON_ONE_WAY
        "}]}",
        TOP_OF_BOX "; line 0,-10 10,-10; line 0,0 10,0 20,0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terrain_file_reads_back_the_same),
        cmocka_unit_test(a_scale_changes_the_lengths_of_a_motion),
        cmocka_unit_test(a_bad_value_is_named_with_its_line),
        SHELL_TEST(a_format_that_would_lose_a_motion_is_refused),
        cmocka_unit_test(a_scene_saved_in_mid_motion_has_its_shapes_at_rest),
        cmocka_unit_test(a_take_replays_the_coming_and_going_of_moving_shapes),
        cmocka_unit_test(a_one_way_object_gives_its_top),
        cmocka_unit_test(one_way_tiles_join_into_a_line),
        cmocka_unit_test(a_one_way_layer_passes_that_on_whatever_its_name),
        cmocka_unit_test(a_json_map_says_it_in_the_same_three_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
