#include "formats/scene_file.h"

#include "base/number.h"
#include "base/vec.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "formats/scene_creatures.h"
#include "formats/scene_log.h"
#include "formats/terrain_file.h"
#include "text/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

/* ---- Reading ---- */

/* Limits that keep absurd numbers out. */
enum { MOST_PIXELS = 8192, MOST_DENSITY = 1000, MOST_STROBE = 1000 };

static void read_version(scene_reader *r, const json_value *root)
{
    const json_value *value = json_member(root, "version");
    double version = SCENE_FILE_VERSION;
    if (value && (!json_number(value, &version) || version < 1 || version != floor(version)))
        reader_fail(r, value, "\"version\" must be a whole number, such as %d", SCENE_FILE_VERSION);
    else if (version > SCENE_FILE_VERSION)
        reader_fail(
            r, value,
            "this scene is version %.0f, from a newer gaitpad; gaitpad %s reads version %d, "
            "so update it to open this file",
            version, GP_VERSION, SCENE_FILE_VERSION);
}

/* JSON's numbers hold only 53 bits, so a large seed is written as text. */
static uint64_t read_seed(scene_reader *r, const json_value *root)
{
    const json_value *value = json_member(root, "seed");
    const char *digits = json_string(value);
    if (!digits)
        return (uint64_t)field_number(r, root, "seed", 0, 0x1p53, 0);
    char *end = NULL;
    errno = 0;
    uint64_t seed = strtoull(digits, &end, 10);
    if (!text_is_digit(*digits) || *end || errno != 0)
        reader_fail(r, value, "\"seed\" must be a whole number, not below 0");
    return seed;
}

/* Returns where a creature starts unless it says otherwise. */
static gp_vec2 read_terrain(scene_reader *r, const json_value *root)
{
    gp_vec2 start = vec(0, GP_TOP);
    const char *name = field_string(r, root, "terrain");
    if (name && !r->failed) {
        char path[PATH_SIZE];
        loaded_terrain loaded;
        failure cause;
        reader_resolve(r, name, path);
        if (terrain_load(path, &(terrain_options){.seed = r->def->seed}, &loaded, &cause)) {
            r->def->shapes = loaded.shapes;
            start = loaded.start;
        } else {
            reader_fail(r, json_member(root, "terrain"), "%s", cause.text);
        }
    }
    const json_value *shapes = json_member(root, "shapes");
    if (shapes && !r->failed)
        reader_check(r, json_read_shapes(r->in, shapes, &r->def->shapes, r->why));
    return field_place(r, root, "start", start);
}

static void read_script(scene_reader *r, const json_value *root)
{
    buffer script = {0};
    char message[SCENE_MESSAGE_SIZE];
    field_join(r, root, "script", "; ", &script);
    if (!r->failed && !script_read(buffer_text(&script), &r->def->log, message))
        reader_fail(r, json_member(root, "script"), "%s", message);
    buffer_free(&script);
}

static void read_camera(scene_reader *r, const json_value *camera, presentation *shown)
{
    if (!camera || !reader_expect_keys(r, camera, "\"camera\"", "centre, width, follow"))
        return;
    const json_value *centre = json_member(camera, "centre");
    if (centre && (!json_point(centre, &shown->view_centre) || !point_in_range(shown->view_centre)))
        reader_fail(r, centre, "\"centre\" must be [x, y], in metres within 10,000 km");
    shown->view_width = field_number(r, camera, "width", 0, 100 * COORDINATE_LIMIT, 0);
    shown->view_follows = field_switch(r, camera, "follow", !centre);
}

static void read_picture(scene_reader *r, const json_value *picture, presentation *shown)
{
    static const char KEYS[] =
        "width, height, density, transparent, strobe, from, stride, one_leg, legend";
    if (!picture || !reader_expect_keys(r, picture, "\"picture\"", KEYS))
        return;
    shown->width = field_whole(r, picture, "width", 0, MOST_PIXELS, 0);
    shown->height = field_whole(r, picture, "height", 0, MOST_PIXELS, 0);
    shown->density = field_number(r, picture, "density", 0, MOST_DENSITY, 0);
    shown->transparent = field_switch(r, picture, "transparent", false);
    shown->strobe = field_whole(r, picture, "strobe", 0, MOST_STROBE, 0);
    shown->from = field_number(r, picture, "from", 0, SCENE_MOST_SECONDS, 0);
    shown->stride = field_number(r, picture, "stride", -COORDINATE_LIMIT, COORDINATE_LIMIT, 0);
    shown->one_leg = field_switch(r, picture, "one_leg", false);
    shown->no_legend = !field_switch(r, picture, "legend", true);
}

static void read_presentation(scene_reader *r, const json_value *root, presentation *shown)
{
    field_text(r, root, "title", " ", shown->title, sizeof shown->title);
    field_text(r, root, "text", " ", shown->text, sizeof shown->text);
    field_text(r, root, "try", " ", shown->thing_to_try, sizeof shown->thing_to_try);
    field_text(r, root, "caption", " ", shown->caption, sizeof shown->caption);
    field_text(r, root, "overlays", ",", shown->overlays, sizeof shown->overlays);
    field_text(r, root, "theme", " ", shown->theme, sizeof shown->theme);
    shown->focus = field_whole(r, root, "focus", 1, MAX_CREATURES, 1) - 1;
    read_camera(r, json_member(root, "camera"), shown);
    read_picture(r, json_member(root, "picture"), shown);
}

static void add_first_preset(scene_reader *r, gp_vec2 start)
{
    catalog presets;
    catalog_list(CATALOG_CREATURES, &presets);
    const char *name = presets.entries[0].name;
    gp_build *build = creature_load(name, r->why);
    if (!reader_check(r, build != NULL))
        return;
    creature_def *added = scene_def_add_creature(r->def, name, build);
    if (added)
        added->start = start;
    else
        reader_fail(r, NULL, "out of memory");
    gp_build_destroy(build);
}

bool scene_def_read(const source *in, scene_def *def, failure *why)
{
    *def = (scene_def){0};
    json_value *root = json_parse(in, why);
    if (!root)
        return false;
    scene_reader r = {.in = in, .why = why, .def = def};
    if (!json_is(root, JSON_OBJECT))
        reader_fail(&r, root, "a scene is an object in { }, with \"version\" and \"shapes\"");
    read_version(&r, root);
    def->seed = read_seed(&r, root);
    gp_vec2 start = read_terrain(&r, root);
    scene_creatures_read(&r, root, start);
    if (!r.failed && def->creature_count == 0 && !json_member(root, "creatures"))
        add_first_preset(&r, start);
    scene_log_read(&r, root);
    read_script(&r, root);
    field_text(&r, root, "compare", ",", def->lanes, sizeof def->lanes);
    def->time = field_number(&r, root, "time", 0, SCENE_MOST_SECONDS, 0);
    read_presentation(&r, root, &def->shown);
    json_free(root);
    if (r.failed)
        scene_def_free(def);
    return !r.failed;
}

scene *scene_read(const source *in, failure *why)
{
    scene_def def;
    if (!scene_def_read(in, &def, why))
        return NULL;
    char message[SCENE_MESSAGE_SIZE];
    scene *s = scene_create(&def, message);
    if (!s)
        failure_set(why, in->name, 0, "%s", message);
    scene_def_free(&def);
    return s;
}

scene *scene_load(const char *path, failure *why)
{
    source in;
    if (!source_open(&in, path, why))
        return NULL;
    scene *s = scene_read(&in, why);
    source_close(&in);
    return s;
}

/* ---- Writing ---- */

enum { TIME_DECIMALS = 9 }; /* finer than the scene's millionths of a tick */

/* The fewest digits that read back as the same double, since a camera moved by any amount could
 * give other pixels. */
static void write_exactly(buffer *out, const char *before, double value)
{
    enum { USUAL_DIGITS = 15, ENOUGH_DIGITS = 17 };
    char text[2 * NUMBER_TEXT_SIZE];
    for (int digits = USUAL_DIGITS; digits <= ENOUGH_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    buffer_add(out, before);
    bool has_point = false; /* the locale's decimal mark may take several bytes */
    for (const char *c = text; *c; c++) {
        bool mark = !text_is_digit(*c) && *c != '-' && *c != '+' && *c != 'e';
        if (!mark || !has_point)
            buffer_add_char(out, (char)(mark ? '.' : *c));
        has_point |= mark;
    }
}

static void write_key(buffer *out, const char *key) { buffer_printf(out, ",\n \"%s\": ", key); }

static void write_text(buffer *out, const char *key, const char *text)
{
    if (*text) {
        write_key(out, key);
        buffer_add_json(out, text);
    }
}

static const char *boolean_word(bool value) { return value ? "true" : "false"; }

static void write_camera(buffer *out, const presentation *shown)
{
    if (shown->view_width <= 0)
        return;
    write_key(out, "camera");
    write_exactly(out, "{\"centre\": [", shown->view_centre.x);
    write_exactly(out, ", ", shown->view_centre.y);
    write_exactly(out, "], \"width\": ", shown->view_width);
    buffer_printf(out, ", \"follow\": %s}", boolean_word(shown->view_follows));
}

static void write_picture(buffer *out, const presentation *p)
{
    if (!p->width && !p->height && p->density == 0 && !p->transparent && !p->strobe &&
        p->from == 0 && p->stride == 0 && !p->one_leg && !p->no_legend)
        return;
    write_key(out, "picture");
    buffer_printf(out, "{\"width\": %d, \"height\": %d", p->width, p->height);
    write_exactly(out, ", \"density\": ", p->density);
    buffer_printf(out, ", \"transparent\": %s,\n  \"strobe\": %d", boolean_word(p->transparent),
                  p->strobe);
    write_exactly(out, ", \"from\": ", p->from);
    write_exactly(out, ", \"stride\": ", p->stride);
    buffer_printf(out, ", \"one_leg\": %s, \"legend\": %s}", boolean_word(p->one_leg),
                  boolean_word(!p->no_legend));
}

static void write_presentation(buffer *out, const presentation *shown)
{
    write_text(out, "title", shown->title);
    write_text(out, "text", shown->text);
    write_text(out, "try", shown->thing_to_try);
    write_text(out, "caption", shown->caption);
    write_text(out, "overlays", shown->overlays);
    write_text(out, "theme", shown->theme);
    if (shown->focus > 0)
        buffer_printf(out, ",\n \"focus\": %d", shown->focus + 1);
    write_camera(out, shown);
    write_picture(out, shown);
}

static bool is_first_of_crowd(const scene_def *def, int creature)
{
    for (int i = 0; i < def->creature_count && creature >= 0; i++) {
        if (creature == 0)
            return true;
        creature -= def->creatures[i].count;
    }
    return false;
}

/* Whether starting poses and a script, which a person can edit, say all that the log does. */
static bool is_pose_and_script(const scene_def *def)
{
    const command *c = def->log.items;
    size_t i = 0;
    for (; i < def->log.count && c[i].kind == COMMAND_PIN; i++) {
        bool in_order = i == 0 || c[i].creature > c[i - 1].creature ||
                        (c[i].creature == c[i - 1].creature && c[i].leg > c[i - 1].leg);
        if (c[i].tick != 0 || !c[i].on || !in_order || !is_first_of_crowd(def, c[i].creature))
            return false;
    }
    while (i < def->log.count && command_is_cue(&c[i]))
        i++;
    return i == def->log.count;
}

static void write_script(buffer *out, const command_list *log)
{
    buffer script = {0};
    script_write(&script, log);
    out->failed |= script.failed;
    write_text(out, "script", buffer_text(&script));
    buffer_free(&script);
}

void scene_def_write(buffer *out, const scene_def *def)
{
    buffer_printf(out, "{\"version\": %d", SCENE_FILE_VERSION);
    write_presentation(out, &def->shown);
    write_text(out, "compare", def->lanes);
    write_key(out, "seed");
    const char *quote = def->seed > UINT32_MAX ? "\"" : "";
    buffer_printf(out, "%s%" PRIu64 "%s", quote, def->seed, quote);
    if (def->time > 0) {
        write_key(out, "time");
        buffer_add_number(out, def->time, TIME_DECIMALS);
    }
    bool plain = is_pose_and_script(def);
    if (plain)
        write_script(out, &def->log);
    write_key(out, "creatures");
    scene_creatures_write(out, def, plain);
    write_key(out, "shapes");
    json_write_shapes(out, &def->shapes);
    if (!plain)
        scene_log_write(out, def);
    buffer_add(out, "}\n");
}

void scene_write(buffer *out, const scene *s, scene_extent extent)
{
    scene_def def;
    if (scene_describe(s, extent, &def))
        scene_def_write(out, &def);
    else
        out->failed = true;
    scene_def_free(&def);
}

bool scene_save(const char *path, const scene *s, scene_extent extent, failure *why)
{
    buffer text = {0};
    scene_write(&text, s, extent);
    bool saved = file_save_buffer(path, &text, why);
    buffer_free(&text);
    return saved;
}
