#include "formats/terrain_file.h"

#include "base/vec.h"
#include "formats/catalog.h"
#include "formats/import/csv.h"
#include "formats/import/gpx.h"
#include "formats/import/ldtk.h"
#include "formats/import/svg.h"
#include "formats/import/tiled.h"
#include "formats/import/xml.h"
#include "formats/source_kind.h"
#include "formats/terrain_generate.h"
#include "text/text.h"

/* ---- Reading ---- */

static bool read_start(importer *im, const json_value *start)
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

static bool read_own_json(importer *im, const json_value *root)
{
    const json_value *shapes = json_member(root, "shapes"), *version = json_member(root, "version");
    double number = TERRAIN_VERSION;
    if (json_number(version, &number) && number > TERRAIN_VERSION)
        return IMPORT_FAIL(im, json_line(version),
                           "is from a newer gaitpad: it has version %d, and gaitpad " GP_VERSION
                           " reads up to version %d",
                           (int)lesser(number, 1e9), TERRAIN_VERSION);
    const json_value *other_terrain = json_member(root, "terrain");
    if (json_string(other_terrain))
        return IMPORT_FAIL(im, json_line(other_terrain),
                           "this scene takes its ground from \"%.100s\"; name that as the terrain, "
                           "or open the scene itself",
                           json_string(other_terrain));
    if (!shapes)
        return IMPORT_FAIL(im, json_line(root),
                           "has no \"shapes\", and is not a Tiled map; a terrain is {\"shapes\": "
                           "[{\"kind\": \"ground\", \"points\": [[0, 0], [5, 1]]}]}");
    import_suggest_scale(im, 1);
    return json_read_shapes(im->in, shapes, &im->shapes, im->why) &&
           read_start(im, json_member(root, "start"));
}

static bool read_json(importer *im, terrain_format *format)
{
    /* In a Tiled map each point has an "x". An object has an "x" and a "width", and counts as four
     * corners unless it has points of its own. */
    static const point_marker MARKERS[] = {
        {"\"x\"", 1}, {"\"width\"", 3}, {"\"poly", -4}, {NULL, 0}};

    json_value *root = import_within_limit(im, MARKERS) ? json_parse(im->in, im->why) : NULL;
    *format = json_member(root, "shapes")   ? TERRAIN_JSON
              : json_member(root, "layers") ? TERRAIN_TILED
              : is_ldtk(root)               ? TERRAIN_LDTK
                                            : TERRAIN_JSON;
    bool read = root && (*format == TERRAIN_TILED  ? import_tiled_json(im, root)
                         : *format == TERRAIN_LDTK ? import_ldtk(im, root)
                                                   : read_own_json(im, root));
    json_free(root);
    return read;
}

static bool read_xml(importer *im, terrain_format *format)
{
    static const struct {
        const char *root;
        terrain_format format;
        bool (*read)(importer *im);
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

static bool read_any(importer *im, terrain_format *format)
{
    const char *text = text_skip_space(im->in->text.data), *name = im->in->name;
    if (*text == '<')
        return read_xml(im, format);
    if (*text == '{')
        return read_json(im, format);
    if (source_kind_of(im->in) == SOURCE_CREATURE && !text_ends(name, "sv"))
        return IMPORT_FAIL(im, 0, "is a creature file, not a terrain; give it with --creature");
    /* A file that starts wrongly gets a better message from the reader that its name suggests than
     * from the CSV reader. */
    if (text_ends(name, ".json") || text_ends(name, ".tmj") || text_ends(name, ".ldtk"))
        return read_json(im, format);
    if (text_ends(name, ".svg") || text_ends(name, ".tmx") || text_ends(name, ".gpx"))
        return read_xml(im, format);
    *format = TERRAIN_CSV;
    return import_csv(im);
}

bool terrain_parse(const source *in, const terrain_options *options, loaded_terrain *loaded,
                   failure *why)
{
    importer im = {.in = in, .why = why, .choices.unit = "unit"};
    if (options)
        im.options = *options;
    *loaded = (loaded_terrain){.built_in = in->built_in};
    im.scale = im.options.scale;
    if (!(im.scale >= 0 && im.scale <= COORDINATE_LIMIT))
        return FAIL(why, in->name, 0, "the scale must be a positive number of metres per unit");
    bool read = read_any(&im, &loaded->format) && import_finish(&im, loaded);
    loaded->choices = im.choices;
    loaded->choices.scale = read && loaded->format != TERRAIN_JSON ? im.scale : 0;
    import_free(&im);
    return read;
}

bool terrain_load(const char *name_or_path, const terrain_options *options, loaded_terrain *loaded,
                  failure *why)
{
    if (word_equal(name_or_path, GENERATED_TERRAIN)) {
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

/* ---- Writing. SVG and CSV carry each shape's kind, so that they read back the same ---- */

static void write_pair(buffer *out, double x, double y)
{
    buffer_add_number(out, x, MICROMETRE_DECIMALS);
    buffer_add_number_after(out, ",", y, MICROMETRE_DECIMALS);
}

static void write_json(buffer *out, const shape_list *shapes, const gp_vec2 *start)
{
    buffer_add_char(out, '{');
    if (start && (start->x != 0 || start->y < GP_TOP)) {
        buffer_add(out, "\"start\": ");
        json_write_place(out, *start);
        buffer_add(out, ", ");
    }
    buffer_add(out, "\"shapes\": ");
    json_write_shapes(out, shapes);
    buffer_add(out, "}\n");
}

/* A row for each point. A hole is a shape of its own, after the one that it is in. */
static void write_csv(buffer *out, const shape_list *shapes)
{
    size_t number = 0;
    buffer tail = {0};
    buffer_add(out, "x (m),y (m),shape,kind,surface\n");
    for (size_t i = 0; i < shapes->count; i++) {
        const shape *s = &shapes->shapes[i];
        for (size_t r = 0; r <= s->hole_count; r++) {
            const ring *points = shape_ring(s, r);
            buffer_cut(&tail, 0);
            buffer_printf(&tail, ",%zu,%s,%d\n", ++number, r ? "hole" : SHAPE_KIND_NAMES[s->kind],
                          s->surface);
            for (size_t k = 0; k < points->count; k++) {
                write_pair(out, points->points[k].x, points->points[k].y);
                buffer_add(out, buffer_text(&tail));
            }
        }
    }
    out->failed |= tail.failed;
    buffer_free(&tail);
}

/* An SVG has a path for each shape, in centimetres, which suit a drawing program. */
static const double SVG_UNITS_PER_METRE = 100;

static void write_svg_point(buffer *out, const char *command, gp_vec2 point)
{
    buffer_add(out, command);
    write_pair(out, point.x * SVG_UNITS_PER_METRE, -point.y * SVG_UNITS_PER_METRE);
}

static void write_svg_ring(buffer *out, const ring *r)
{
    for (size_t i = 0; i < r->count; i++)
        write_svg_point(out, i == 0 ? "M" : i == 1 ? " L" : " ", r->points[i]);
}

static void write_svg_shape(buffer *out, const shape *s, double bottom)
{
    buffer_printf(out, "  <path data-kind=\"%s\"", SHAPE_KIND_NAMES[s->kind]);
    if (s->surface != 0)
        buffer_printf(out, " data-surface=\"%d\"", s->surface);
    buffer_add(out, s->kind == GP_SHAPE_LINE ? " fill=\"none\" d=\"" : " d=\"");
    write_svg_ring(out, &s->outline);
    if (s->kind == GP_SHAPE_GROUND) { /* two more corners fill it, and the reader drops them */
        write_svg_point(out, " ", vec(s->outline.points[s->outline.count - 1].x, bottom));
        write_svg_point(out, " ", vec(s->outline.points[0].x, bottom));
    }
    buffer_add(out, s->kind == GP_SHAPE_LINE ? "" : " Z");
    for (size_t i = 0; i < s->hole_count; i++) {
        buffer_add_char(out, ' ');
        write_svg_ring(out, &s->holes[i]);
        buffer_add(out, " Z");
    }
    buffer_add(out, "\"/>\n");
}

static void write_svg(buffer *out, const shape_list *shapes)
{
    const double margin = 2;         /* metres */
    const double page_pixels = 1600; /* along the longer side */
    gp_box bounds = shapes->count > 0 ? shape_list_bounds(shapes) : (gp_box){{0, 0}, {0, 0}};
    gp_box page = box_grown(bounds, margin);
    gp_vec2 size = vec_sub(page.max, page.min);
    double pixels_per_metre = page_pixels / greater(size.x, size.y);
    buffer_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"");
    buffer_add_number(out, size.x * pixels_per_metre, MICROMETRE_DECIMALS);
    buffer_add_number_after(out, "\" height=\"", size.y * pixels_per_metre, MICROMETRE_DECIMALS);
    write_svg_point(out, "\" viewBox=\"", vec(page.min.x, page.max.y));
    write_svg_point(out, " ", vec(size.x, -size.y));
    buffer_add_number_after(out, "\" data-metres-per-unit=\"", 1 / SVG_UNITS_PER_METRE,
                            MICROMETRE_DECIMALS);
    buffer_add(out, "\">\n<g id=\"terrain\" fill=\"#d9cfbd\" fill-rule=\"evenodd\" "
                    "stroke=\"#4a4339\" stroke-width=\"4\" stroke-linejoin=\"round\">\n");
    for (size_t i = 0; i < shapes->count; i++)
        write_svg_shape(out, &shapes->shapes[i], page.min.y);
    buffer_add(out, "</g>\n</svg>\n");
}

void terrain_write(buffer *out, const shape_list *shapes, const gp_vec2 *start,
                   terrain_format format)
{
    if (format == TERRAIN_SVG)
        write_svg(out, shapes);
    else if (format == TERRAIN_CSV)
        write_csv(out, shapes);
    else
        write_json(out, shapes, start);
}

bool terrain_save_as(const char *path, const shape_list *shapes, const gp_vec2 *start,
                     terrain_format format, failure *why)
{
    for (size_t i = 0; i < shapes->count && format != TERRAIN_JSON; i++)
        if (shapes->shapes[i].one_way || motion_is_set(&shapes->shapes[i].motion))
            return FAIL(why, NULL, 0,
                        "%s cannot hold shape %zu, which %s; save the terrain as .json",
                        format == TERRAIN_SVG ? "SVG" : "CSV", i + 1,
                        shapes->shapes[i].one_way ? "is one-way" : "moves");
    buffer text = {0};
    terrain_write(&text, shapes, start, format);
    bool saved = file_save_buffer(path, &text, why);
    buffer_free(&text);
    return saved;
}

bool terrain_save(const char *path, const shape_list *shapes, const gp_vec2 *start, failure *why)
{
    terrain_format format = text_ends(path, ".svg")   ? TERRAIN_SVG
                            : text_ends(path, ".csv") ? TERRAIN_CSV
                                                      : TERRAIN_JSON;
    if (format == TERRAIN_JSON && !text_ends(path, ".json") &&
        text_holds(file_base_name(path), "."))
        return FAIL(why, path, 0,
                    "terrain is saved as .json, .svg or .csv; use one of those endings");
    return terrain_save_as(path, shapes, start, format, why);
}
