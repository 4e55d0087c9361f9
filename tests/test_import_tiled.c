#include "support/imported.h"
#include "terrain/find.h"
#include "terrain/terrain.h"

#include <string.h>

#define MAP(layers) "<map tilewidth='10' tileheight='10'>" layers "</map>"
#define OBJECTS(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define TILES(format, data)                                                                        \
    "<layer name='t' width='3' height='2'><data " format ">" data "</data></layer>"
#define BOX "<object width='4' height='2'/>"
#define LINE "<object><polyline points='0,0 9,0'/></object>"

static void objects_are_turned_and_offset_in_both_formats(void **state)
{
    (void)state;
    const char *expected =
        "solid 11,-22 11,-26 9,-26 9,-22; line 10,-20 15,-19; solid 10,-20 11,-20 11,-21";
    assert_shapes(MAP("<group offsetx='10'><objectgroup offsety='20'>"
                      "<object x='1' y='2' width='4' height='2' rotation='90'/>"
                      "<object><polyline points='0,0 5,-1'/></object>"
                      "<object><polygon points='0,0 1,0 1,1'/></object></objectgroup></group>"),
                  expected);
    assert_shapes(
        "{\"layers\": [{\"type\": \"group\", \"offsetx\": 10, \"layers\": ["
        "{\"type\": \"objectgroup\", \"offsety\": 20, \"objects\": ["
        "{\"x\": 1, \"y\": 2, \"width\": 4, \"height\": 2, \"rotation\": 90},"
        "{\"polyline\": [{\"x\": 0, \"y\": 0}, {\"x\": 5, \"y\": -1}]},"
        "{\"polygon\": [{\"x\": 0, \"y\": 0}, {\"x\": 1, \"y\": 0}, {\"x\": 1, \"y\": 1}]}]}]}]}",
        expected);
}

static void what_is_not_ground_is_counted(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported(MAP(OBJECTS("things", "<object x='1' width='4' height='2'><ellipse/></object>"
                                       "<object><point/></object><object gid='1' width='9' "
                                       "height='9'/><object name='Coin' width='9' height='9'/>")));
    assert_bounds(t, 1, -2, 5, 0, 1e-6);
    assert_contains(t->notes, "read 1 ellipse;");
    assert_contains(t->notes, "skipped 1 point, 1 tile object, 1 marker");
}

static void the_likeliest_layer_wins(void **state)
{
    (void)state;
    const char *line = "line 0,0 9,0", *box = "solid 0,0 4,0 4,-2 0,-2";
    assert_shapes(MAP(OBJECTS("Coins", LINE) OBJECTS("Ground", BOX)), box);
    assert_shapes(MAP(OBJECTS("Background", BOX) OBJECTS("Layer 2", LINE)), line);
    assert_shapes(MAP(OBJECTS("ground", LINE) "<group name='COLLISION' visible='0'>" OBJECTS(
                      "a", BOX) "</group>"),
                  box);
    assert_shapes(MAP(OBJECTS("collision", "") OBJECTS("b", BOX)), box);
    assert_shapes(MAP("<objectgroup visible='0'>" LINE "</objectgroup>" OBJECTS("b", BOX)), box);
    assert_shapes(MAP(OBJECTS("a", BOX) TILES("", "1,1,1,1,1,1") TILES("", "0,0,0,1,0,0")),
                  "solid 10,-10 10,-20 0,-20 0,-10");
}

static void another_layer_can_be_asked_for(void **state)
{
    (void)state;
    const char *map = MAP(OBJECTS("Coins", LINE) OBJECTS("Ground", BOX));
    assert_string_equal(
        described(imported_with(map, (terrain_options){.scale = 1, .layer = "coins"})),
        "line 0,0 9,0");
    assert_int_equal(imported_with(map, (terrain_options){.layer = "Ground, Coins"})->shapes.count,
                     2);
    assert_contains(refusal_with(map, (terrain_options){.layer = "Sky"}),
                    "its layers are \"Coins\", \"Ground\"");
}

static void every_tile_encoding_gives_the_same_outline(void **state)
{
    (void)state;
    static const char *const MAPS[] = {
        MAP(TILES("encoding='csv'", "\n0,7,2147483648,\n1,1,2147483650\n")),
        MAP(TILES("",
                  "<tile/><tile gid='7'/><tile/><tile gid='1'/><tile gid='1'/><tile gid='2'/>")),
        MAP(TILES("encoding='base64'", " AAAAAAcAAAAAAACAAQAAAAEAAAACAACA ")),
        MAP(TILES("encoding='base64' compression='zlib'", "eJxjYGBgYGcAgwZGIAHCTEA2AAfAAQw=")),
        MAP(TILES("encoding='base64' compression='gzip'",
                  "H4sIAAAAAAACA2NgYGBgZwCDBkYgAcJMQDYA/k5R8hgAAAA=")),
        MAP(TILES("encoding='base64' compression='zstd'",
                  "KLUv/SAYnQAAWAAAAAAHAAECAAAAAgC7LAZQBA==")),
        MAP("<layer offsetx='20'><data encoding='csv'><chunk x='-2' y='0' width='2' "
            "height='2'>0,7,1,1</chunk>"
            "<chunk x='0' y='0' width='2' height='2'>0,0,2,0</chunk></data></layer>"),
        "{\"tilewidth\": 10, \"tileheight\": 10, \"layers\": [{\"type\": \"tilelayer\", \"width\": "
        "3, \"height\": 2, \"data\": [0, 7, 0, 1, 1, 2]}]}",
        "{\"tilewidth\": 10, \"tileheight\": 10, \"layers\": [{\"type\": \"tilelayer\", "
        "\"encoding\": \"base64\", \"compression\": \"zlib\", \"chunks\": [{\"x\": 0, \"y\": 0, "
        "\"width\": 3, \"height\": 2, \"data\": \"eJxjYGBgYGcAgwZGIAHCTEA2AAfAAQw=\"}]}]}",
    };
    for (size_t i = 0; i < COUNT_OF(MAPS); i++)
        assert_shapes(MAPS[i], "solid 20,0 20,-10 30,-10 30,-20 0,-20 0,-10 10,-10 10,0");
}

static void random_tiles_are_solid_exactly_where_they_are_filled(void **state)
{
    (void)state;
    enum { SIDE = 14 };
    dice d = {3};
    for (int round = 0; round < 40; round++) {
        bool filled[SIDE * SIDE];
        buffer map = {0};
        buffer_printf(&map,
                      "<map tilewidth='1' tileheight='1'><layer width='%d' height='%d'><data>",
                      SIDE, SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) {
            filled[i] = dice_chance(&d, 0.4 + 0.012 * round);
            buffer_add(&map, filled[i] ? "1," : "0,");
        }
        buffer_add(&map, "</data></layer></map>");
        gp_terrain *terrain = gp_terrain_create();
        assert_int_equal(terrain_put_all(terrain, &imported(map.data)->shapes), GP_OK);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                assert_int_equal(terrain_shape_containing(terrain, vec(x + 0.5, -y - 0.5)) != 0,
                                 filled[y * SIDE + x]);
        gp_terrain_destroy(terrain);
        buffer_free(&map);
    }
}

static void a_tile_is_a_metre_and_the_player_marks_the_start(void **state)
{
    (void)state;
    const loaded_terrain *t = imported_with(
        MAP(OBJECTS("ground", "<object width='600' height='10'/>") OBJECTS(
            "things", "<object name='Player' x='400' y='-20' width='10' height='20'/>")),
        (terrain_options){0});
    assert_bounds(t, 0, -1, 60, 0, 1e-9);
    assert_within(t->start, vec(40.5, 0.5), 0.5);
}

/* Tile 1 is a block, 2 a wedge that is half as high at its right, and 3 has no shape. */
#define SET_CONTENT                                                                                \
    "<tile id='0'><objectgroup><object width='10' height='10'/></objectgroup></tile>"              \
    "<tile id='1'><objectgroup><object y='10'><polygon points='0,0 10,-5 "                         \
    "10,0'/></object></objectgroup></tile>"
#define SET "<tileset firstgid='1' tilewidth='10' tileheight='10'>" SET_CONTENT "</tileset>"

static void tiles_collide_by_their_shapes_however_they_are_flipped(void **state)
{
    (void)state;
    assert_shapes(MAP(SET TILES("", "2,0,0,0,0,0")), "solid 0,-10 10,-5 10,-10");
    assert_shapes(MAP(SET TILES("", "2147483650,0,0,0,0,0")), "solid 10,-10 0,-5 0,-10");
    assert_shapes(MAP(SET TILES("", "1073741826,0,0,0,0,0")), "solid 0,0 10,-5 10,0");
    assert_shapes(MAP(SET TILES("", "2684354562,0,0,0,0,0")), "solid 0,0 5,-10 0,-10");
    const loaded_terrain *t = imported(MAP(SET TILES("", "3,2,0,1,1,1")));
    assert_int_equal(t->shapes.count, 1);
    assert_within(fabs(ring_area(&t->shapes.shapes[0].outline)), 325, 1e-9);
    assert_contains(t->notes, "skipped 1 tile with no collision shape");
    assert_shapes(
        MAP("<tileset tilewidth='10' tileheight='20'><tileoffset x='1' y='2'/>" SET_CONTENT
            "</tileset>" TILES("", "0,0,0,2,0,0")),
        "solid 1,-12 11,-7 11,-12");
    assert_bounds(
        imported(MAP("<tileset tilewidth='10' tileheight='10'><tile id='1'><properties><property "
                     "name='collides' value='true'/></properties></tile></tileset>" TILES(
                         "", "1,1,1,1,2,1"))),
        10, -20, 20, -10, 0);
}

static void shaped_tiles_count_in_any_layer_but_scenery(void **state)
{
    (void)state;
    const loaded_terrain *t = imported(MAP(SET OBJECTS("Ground", BOX) TILES(
        "", "0,2,3,0,0,0") "<layer name='Background' width='1' height='1'><data>1</data></layer>"));
    assert_string_equal(described(t), "solid 0,0 4,0 4,-2 0,-2; solid 10,-10 20,-5 20,-10");
    assert_contains(t->notes,
                    "the ground is layer \"Ground\", \"t\"; --layer picks from \"Background\"");
}

static void tile_objects_are_stretched_from_their_anchors(void **state)
{
    (void)state;
    assert_shapes(
        MAP(SET OBJECTS("a",
                        "<object gid='2' x='5' y='40' width='20' height='40'/><object gid='3'/>")),
        "solid 5,-40 25,-20 25,-40");
    assert_shapes(
        MAP("<tileset tilewidth='10' tileheight='10' objectalignment='center'>" SET_CONTENT
            "</tileset>" OBJECTS("a", "<object gid='2' rotation='90'/>")),
        "solid -5,5 0,-5 -5,-5");
    assert_bounds(imported(MAP("<tileset tilewidth='8'/>" OBJECTS(
                      "Platforms", "<object gid='9' y='9' width='4' height='2'/>"))),
                  0, -9, 4, -7, 0);
}

static void a_capsule_has_round_ends(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported(MAP(OBJECTS("a", "<object width='6' height='2'><capsule/></object>")));
    assert_bounds(t, 0, -2, 6, 0, 1e-6);
    assert_within(fabs(ring_area(&t->shapes.shapes[0].outline)), 8 + PI, 0.01);
}

static scratch_path write_text(const scratch_path *folder, const char *name, const char *text)
{
    return scratch_write(folder, name, text, strlen(text));
}

static void files_beside_a_map_are_read_or_named(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    write_text(&folder, "set.tsx",
               "<tileset tilewidth='10' tileheight='10'>" SET_CONTENT "</tileset>");
    write_text(&folder, "ledge.tj", "{\"object\": {\"width\": 4, \"height\": 2}}");
    write_text(&folder, "wedge.tx",
               "<template><tileset firstgid='5' source='set.tsx'/><object gid='6'/></template>");
    scratch_path map =
        write_text(&folder, "a.tmx",
                   MAP("<tileset source='gone.tsx'/>" OBJECTS(
                       "Ground", "<object template='ledge.tj' x='1' width='8'/><object "
                                 "template='wedge.tx'/><object template='gone.tx'/>")));
    loaded_terrain t;
    failure why;
    assert_true(terrain_load(map.text, &(terrain_options){.scale = 1}, &t, &why));
    assert_string_equal(described(&t), "solid 1,0 9,0 9,-2 1,-2; solid 0,0 10,5 10,0");
    assert_contains(t.notes, "could not find \"gone.tsx\", \"gone.tx\"");
    shape_list_free(&t.shapes);
    write_text(&folder, "gone.tsx", "\n<tileset tilewidth='wide'/>");
    assert_false(terrain_load(map.text, NULL, &t, &why));
    assert_contains(why.text, "gone.tsx:2: \"tilewidth\" must be");
    scratch_remove(&folder);
}

#define LDTK_LAYER(name, cells)                                                                    \
    "{\"__identifier\": \"" name                                                                   \
    "\", \"__type\": \"IntGrid\", \"layerDefUid\": 7, \"__cWid\": 2, "                             \
    "\"__cHei\": 1, \"__gridSize\": 10, \"intGridCsv\": [" cells "]}"

static void ldtk_levels_lie_where_their_world_puts_them(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    write_text(&folder, "b.ldtkl", "{\"layerInstances\": [" LDTK_LAYER("Walls", "0,1") "]}");
    scratch_path project =
        write_text(&folder, "a.ldtk",
                   "{\"defs\": {\"layers\": [{\"uid\": 7, \"intGridValues\": [{\"value\": 2, "
                   "\"identifier\": \"ladder\"}]}]},"
                   "\"worldLayout\": \"LinearHorizontal\", \"levels\": [{\"worldX\": -1, "
                   "\"pxWid\": 20, \"layerInstances\": [" LDTK_LAYER("Walls", "1,2") "," LDTK_LAYER(
                       "Sky", "1,1") "]}, {\"externalRelPath\": \"b.ldtkl\"}]}");
    loaded_terrain t;
    assert_true(terrain_load(project.text, NULL, &t, NULL));
    assert_string_equal(described(&t), "solid 1,0 1,-1 0,-1 0,0; solid 4,0 4,-1 3,-1 3,0");
    assert_contains(t.notes, "--layer picks from \"Sky\"; skipped 1 cell of a ladder");
    shape_list_free(&t.shapes);
    scratch_remove(&folder);
    assert_bounds(imported("{\"worldX\": 100, \"worldY\": 50, \"layerInstances\": [" LDTK_LAYER(
                      "a", "1,1") "]}"),
                  100, -60, 120, -50, 0);
    assert_contains(refusal("{\"layerInstances\": [" LDTK_LAYER("a", "1") "]}"),
                    "in:1: \"intGridCsv\" has 1 cells");
}

static void a_map_that_cannot_be_used_says_why(void **state)
{
    (void)state;
    assert_contains(refusal("<map orientation='isometric'/>"), "the map is isometric");
    assert_contains(refusal(MAP("\n" TILES("", "1,1"))),
                    "in:2: has 2 tiles where its width and height call for 6");
    assert_contains(refusal(MAP(TILES("encoding='base64' compression='zstd'", "AAAA"))), "damaged");
    assert_contains(refusal(MAP(TILES("encoding='base64' compression='lzma'", "AAAA"))),
                    "zlib, gzip or zstd");
    assert_contains(refusal(MAP(TILES("encoding='base64' compression='zlib'", "AAAA"))), "damaged");
    assert_contains(refusal(MAP("<layer width='99999' height='99999'><data/></layer>")),
                    "limit of");
    assert_contains(refusal(MAP(OBJECTS("a", "\n<object x='left'/>"))),
                    "in:2: \"x\" must be a finite number");
    assert_contains(refusal(MAP(OBJECTS("Coins", BOX))), "--layer picks from \"Coins\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_are_turned_and_offset_in_both_formats),
        cmocka_unit_test(what_is_not_ground_is_counted),
        cmocka_unit_test(the_likeliest_layer_wins),
        cmocka_unit_test(another_layer_can_be_asked_for),
        cmocka_unit_test(every_tile_encoding_gives_the_same_outline),
        cmocka_unit_test(random_tiles_are_solid_exactly_where_they_are_filled),
        cmocka_unit_test(a_tile_is_a_metre_and_the_player_marks_the_start),
        cmocka_unit_test(tiles_collide_by_their_shapes_however_they_are_flipped),
        cmocka_unit_test(shaped_tiles_count_in_any_layer_but_scenery),
        cmocka_unit_test(tile_objects_are_stretched_from_their_anchors),
        cmocka_unit_test(a_capsule_has_round_ends),
        cmocka_unit_test(files_beside_a_map_are_read_or_named),
        cmocka_unit_test(ldtk_levels_lie_where_their_world_puts_them),
        cmocka_unit_test(a_map_that_cannot_be_used_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
