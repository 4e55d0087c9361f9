/* libgaitpad-files, as gaitpad/files.h declares it.
 *
 * In that library the readers have a private copy of the core, while every gp_ function called from
 * this file is libgaitpad's. So only plain data may pass between the two: a build comes as text,
 * and a terrain as a shape_list. */
#include <gaitpad/files.h>

#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "formats/scene_file.h"
#include "formats/source_kind.h"
#include "formats/terrain_file.h"
#include "formats/terrain_generate.h"
#include "scene/build_text.h"
#include "text/text.h"

#include <stdio.h>

/* A path, or else the bytes of a file. */
typedef struct input {
    const char *path;
    const void *bytes;
    size_t size;
} input;

/* With a `kind`, the path may be the name of a built-in file of that kind. */
static bool open_input(input from, const catalog_kind *kind, source *in, failure *why)
{
    if (from.path)
        return kind ? catalog_open_shipped(*kind, from.path, in, why)
                    : source_open(in, from.path, why);
    return from.bytes && source_from_bytes(in, "(memory)", from.bytes, from.size, why);
}

static gp_result report(gp_result result, const char *text, gp_message *message)
{
    if (message)
        snprintf(message->text, sizeof message->text, "%s",
                 *text || !result ? text : gp_result_text(result));
    return result;
}

/* ---- Builds ---- */

static gp_build *make_build(const source *in, const char *build_text, failure *why)
{
    gp_build *build = gp_build_create();
    gp_result result = build ? GP_OK : GP_ERROR_MEMORY;
    for (build_text_line line; result == GP_OK && build_text_next(&build_text, &line);)
        result = gp_build_set(build, line.key, line.value);
    const char *problem = result == GP_OK ? gp_build_problem(build) : gp_result_text(result);
    if (!problem)
        return build;
    failure_set(why, in->name, 0, "%s", problem);
    gp_build_destroy(build);
    return NULL;
}

static gp_build *first_build_of_scene(const source *in, failure *why)
{
    scene_def def;
    gp_build *build = NULL;
    if (!scene_def_read(in, &def, why))
        return NULL;
    if (def.creature_count > 0)
        build = make_build(in, def.creatures[0].build_text, why);
    else
        failure_set(why, in->name, 0, "the scene has no creature");
    scene_def_free(&def);
    return build;
}

static gp_build *read_build(input from, gp_message *message)
{
    source in = {0};
    failure why = {""};
    buffer text = {0};
    gp_build *build = NULL;
    bool opened = open_input(from, &(catalog_kind){CATALOG_CREATURES}, &in, &why);
    if (opened && source_kind_of(&in) == SOURCE_SCENE)
        build = first_build_of_scene(&in, &why);
    else if (opened && creature_read_as_text(&in, &text, &why))
        build = make_build(&in, buffer_text(&text), &why);
    buffer_free(&text);
    source_close(&in);
    report(build ? GP_OK : GP_ERROR_ARGUMENT, build ? "" : why.text, message);
    return build;
}

gp_build *gp_build_load(const char *path, gp_message *message)
{
    return read_build((input){.path = path}, message);
}

gp_build *gp_build_parse(const void *bytes, size_t size, gp_message *message)
{
    return read_build((input){NULL, bytes, size}, message);
}

/* ---- Terrain ---- */

gp_import_def gp_default_import_def(void) { return (gp_import_def){.size = sizeof(gp_import_def)}; }

static void remove_shapes(gp_terrain *terrain, const shape_list *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        gp_terrain_remove(terrain, list->shapes[i].id);
}

/* Adds all of the shapes, or none. Each shape is given the id that it has in the terrain. */
static gp_result add_shapes(gp_terrain *terrain, shape_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        shape *s = &list->shapes[i];
        s->id = gp_terrain_add(terrain, s->kind, s->outline.points, s->outline.count);
        bool added = s->id && gp_terrain_set_surface(terrain, s->id, s->surface) == GP_OK &&
                     (!s->one_way || gp_terrain_set_one_way(terrain, s->id, true) == GP_OK) &&
                     (!motion_is_set(&s->motion) ||
                      gp_terrain_set_motion(terrain, s->id, &s->motion) == GP_OK);
        for (size_t k = 0; added && k < s->hole_count; k++)
            added =
                gp_terrain_add_hole(terrain, s->id, s->holes[k].points, s->holes[k].count) == GP_OK;
        if (!added) {
            remove_shapes(terrain, list, i + 1);
            return GP_ERROR_MEMORY;
        }
    }
    return GP_OK;
}

static gp_result read_terrain(gp_terrain *terrain, input from, const gp_import_def *def,
                              gp_vec2 *start, gp_message *message)
{
    if (!terrain || (!from.path && !from.bytes) || (def && def->size < sizeof *def))
        return report(GP_ERROR_ARGUMENT, "", message);
    const terrain_options *options =
        def ? &(terrain_options){def->scale, def->layer, def->seed, NULL} : NULL;
    source in = {0};
    failure why;
    loaded_terrain loaded;
    bool read = from.path && word_equal(from.path, GENERATED_TERRAIN)
                    ? terrain_load(from.path, options, &loaded, &why)
                    : open_input(from, &(catalog_kind){CATALOG_TERRAINS}, &in, &why) &&
                          terrain_parse(&in, options, &loaded, &why);
    source_close(&in);
    if (!read)
        return report(GP_ERROR_FILE, why.text, message);
    gp_result result = add_shapes(terrain, &loaded.shapes);
    shape_list_free(&loaded.shapes);
    if (start && result == GP_OK)
        *start = loaded.start;
    return report(result, result == GP_OK ? loaded.notes : "", message);
}

gp_result gp_terrain_load(gp_terrain *terrain, const char *path, const gp_import_def *def,
                          gp_vec2 *start, gp_message *message)
{
    return read_terrain(terrain, (input){.path = path}, def, start, message);
}

gp_result gp_terrain_parse(gp_terrain *terrain, const void *bytes, size_t size,
                           const gp_import_def *def, gp_vec2 *start, gp_message *message)
{
    return read_terrain(terrain, (input){NULL, bytes, size}, def, start, message);
}

/* ---- Scenes ---- */

static gp_creature_id add_creature(gp_world *world, const source *in, const scene_def *def,
                                   int index, failure *why)
{
    gp_spawn_def spawn = gp_default_spawn_def();
    spawn.position = def->creatures[index].start;
    spawn.facing = def->creatures[index].facing;
    spawn.seed = def->seed + (uint64_t)index;
    gp_build *build = make_build(in, def->creatures[index].build_text, why);
    gp_creature_id id = build ? gp_creature_create(world, build, &spawn) : (gp_creature_id){0, 0};
    gp_build_destroy(build);
    return id;
}

static gp_result add_scene(gp_world *world, const source *in, scene_def *def, gp_creature_id *ids,
                           int *count, failure *why)
{
    gp_result result = add_shapes(gp_world_terrain(world), &def->shapes);
    int made = 0;
    for (; result == GP_OK && made < *count && made < def->creature_count; made++) {
        ids[made] = add_creature(world, in, def, made, why);
        if (ids[made].generation == 0) {
            while (made > 0)
                gp_creature_destroy(world, ids[--made]);
            remove_shapes(gp_world_terrain(world), &def->shapes, def->shapes.count);
            return *why->text ? GP_ERROR_FILE : GP_ERROR_MEMORY;
        }
    }
    if (result == GP_OK)
        *count = made;
    return result;
}

static gp_result read_scene(gp_world *world, input from, gp_creature_id *ids, int *count,
                            gp_message *message)
{
    if (!world || (!from.path && !from.bytes) || !count || *count < 0 || (*count > 0 && !ids))
        return report(GP_ERROR_ARGUMENT, "", message);
    source in = {0};
    failure why = {""};
    scene_def def;
    gp_result result = GP_ERROR_FILE;
    if (open_input(from, NULL, &in, &why) && scene_def_read(&in, &def, &why)) {
        result = add_scene(world, &in, &def, ids, count, &why);
        scene_def_free(&def);
    }
    source_close(&in);
    return report(result, result == GP_OK ? "" : why.text, message);
}

gp_result gp_scene_load(gp_world *world, const char *path, gp_creature_id *ids, int *count,
                        gp_message *message)
{
    return read_scene(world, (input){.path = path}, ids, count, message);
}

gp_result gp_scene_parse(gp_world *world, const void *bytes, size_t size, gp_creature_id *ids,
                         int *count, gp_message *message)
{
    return read_scene(world, (input){NULL, bytes, size}, ids, count, message);
}
