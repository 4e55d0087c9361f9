#include "formats/scene_file.h"

#include "base/vec.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "formats/scene_creatures.h"
#include "formats/scene_log.h"
#include "formats/scene_presentation.h"
#include "formats/scene_screencast.h"
#include "formats/terrain_file.h"
#include "text/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

/* ---- Reading ---- */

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
        path_beside(r->in->name, name, path);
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
    scene_lanes_read(&r, root);
    scene_screencast_read(&r, root);
    def->time = field_number(&r, root, "time", 0, SCENE_MOST_SECONDS, 0);
    scene_presentation_read(&r, root, &def->shown);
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
    scene_presentation_write(out, &def->shown);
    scene_lanes_write(out, def);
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
    scene_screencast_write(out, &def->screencast);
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
