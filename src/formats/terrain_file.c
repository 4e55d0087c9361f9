#include "formats/terrain_file.h"

#include "base/vec.h"
#include "formats/catalog.h"
#include "formats/import/import.h"
#include "formats/import/xml.h"
#include "formats/terrain_generate.h"
#include "text/text.h"

static const terrain_options NO_OPTIONS = {0};

static bool read_start(import *im, const json_value *start)
{
    im->has_spawn = start != NULL;
    if (!start)
        return true;
    im->spawn.y = GP_TOP;
    bool read = json_point(start, &im->spawn) || json_number(start, &im->spawn.x);
    return (read && fabs(im->spawn.x) <= COORDINATE_LIMIT && im->spawn.y >= -COORDINATE_LIMIT) ||
           IMPORT_FAIL(im, json_line(start), "\"start\" must be x or [x, y], within %d m of 0",
                       (int)COORDINATE_LIMIT);
}

static bool read_own_json(import *im, const json_value *root)
{
    const json_value *shapes = json_member(root, "shapes"), *version = json_member(root, "version");
    double number = TERRAIN_VERSION;
    if (json_number(version, &number) && number > TERRAIN_VERSION)
        return IMPORT_FAIL(im, json_line(version),
                           "is from a newer gaitpad: it has version %d, and gaitpad " GP_VERSION
                           " reads up to version %d",
                           (int)lesser(number, 1e9), TERRAIN_VERSION);
    const json_value *borrowed = json_member(root, "terrain");
    if (json_string(borrowed))
        return IMPORT_FAIL(im, json_line(borrowed),
                           "this scene takes its ground from \"%.100s\"; name that as the terrain, "
                           "or open the scene itself",
                           json_string(borrowed));
    if (!shapes)
        return IMPORT_FAIL(im, json_line(root),
                           "has no \"shapes\", and is not a Tiled map; a terrain is {\"shapes\": "
                           "[{\"kind\": \"ground\", \"points\": [[0, 0], [5, 1]]}]}");
    import_suggest_scale(im, 1);
    return json_read_shapes(im->in, shapes, &im->shapes, im->why) &&
           read_start(im, json_member(root, "start"));
}

static bool read_json(import *im, terrain_format *format)
{
    /* Tiled gives each point an "x", and each object one as well as a "width"; an object with no
     * points of its own has four corners. */
    static const clue CLUES[] = {{"\"x\"", 1}, {"\"width\"", 3}, {"\"poly", -4}, {NULL, 0}};

    json_value *root = import_within_limit(im, CLUES) ? json_parse(im->in, im->why) : NULL;
    bool tiled = json_member(root, "layers") && !json_member(root, "shapes");
    *format = tiled ? TERRAIN_TILED : TERRAIN_JSON;
    bool read = root && (tiled ? import_tiled_json(im, root) : read_own_json(im, root));
    json_free(root);
    return read;
}

static bool read_xml(import *im, terrain_format *format)
{
    static const struct {
        const char *root;
        terrain_format format;
        bool (*read)(import *im);
    } READERS[] = {{"svg", TERRAIN_SVG, import_svg},
                   {"map", TERRAIN_TILED, import_tmx},
                   {"gpx", TERRAIN_GPX, import_gpx}};
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        *format = READERS[i].format;
        if (xml_root_is(im->in, READERS[i].root))
            return READERS[i].read(im);
    }
    return IMPORT_FAIL(im, 0, "is XML, but its outermost element is not <svg>, <map> or <gpx>");
}

static bool read_any(import *im, terrain_format *format)
{
    const char *text = text_skip_space(im->in->text.data), *name = im->in->name;
    if (*text == '<')
        return read_xml(im, format);
    if (*text == '{')
        return read_json(im, format);
    if (source_kind_of(im->in) == SOURCE_CREATURE && !text_ends(name, "sv"))
        return IMPORT_FAIL(im, 0, "is a creature file, not a terrain; give it with --creature");
    /* What starts wrongly is better explained as what its name promises than as a bad table. */
    if (text_ends(name, ".json") || text_ends(name, ".tmj"))
        return read_json(im, format);
    if (text_ends(name, ".svg") || text_ends(name, ".tmx") || text_ends(name, ".gpx"))
        return read_xml(im, format);
    *format = TERRAIN_CSV;
    return import_csv(im);
}

bool terrain_parse(const source *in, const terrain_options *options, loaded_terrain *loaded,
                   failure *why)
{
import im = {.in = in, .options = options ? * options:NO_OPTIONS, .why = why, .unit = "unit" };
    *loaded = (loaded_terrain){.built_in = in->built_in};
    im.scale = im.options.scale;
    if (!(im.scale >= 0 && im.scale <= COORDINATE_LIMIT))
        return FAIL(why, in->name, 0, "the scale must be a positive number of metres per unit");
    bool read = read_any(&im, &loaded->format) && import_finish(&im, loaded);
    import_free(&im);
    return read;
}

bool terrain_load(const char *name_or_path, const terrain_options *options, loaded_terrain *loaded,
                  failure *why)
{
    if (text_same(name_or_path, GENERATED_TERRAIN)) {
        *loaded = (loaded_terrain){.start = vec(0, GP_TOP), .built_in = true};
        return terrain_generate(options ? options->seed : 0, &loaded->shapes) ||
               FAIL(why, name_or_path, 0, "there is not enough memory to make it");
    }
    source in;
    if (!catalog_open(CATALOG_TERRAINS, name_or_path, &in, why))
        return false;
    bool read = terrain_parse(&in, options, loaded, why);
    source_close(&in);
    return read;
}
