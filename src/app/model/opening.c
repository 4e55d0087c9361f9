#include "app/model/opening.h"

#include "formats/scene_file.h"

#include <stdlib.h>

static bool read_scene(opening *o, const source *in)
{
    scene_def def;
    if (!scene_def_read(in, &def, &o->why))
        return false;
    char message[SCENE_MESSAGE_SIZE];
    if (scene_def_can_reach(&def, def.time, message))
        o->scene = scene_create_at_start(&def, message);
    o->time = def.time;
    o->from_picture = in->from_picture;
    scene_def_free(&def);
    return o->scene || FAIL(&o->why, o->path, 0, "%s", message);
}

static void read_file(void *context)
{
    opening *o = context;
    terrain_options options = import_settings_options(&o->import);
    options.seed = o->seed;
    if (o->purpose == OPENING_GROUND) {
        o->read = terrain_load(o->path, &options, &o->terrain, &o->why);
        return;
    }
    source in;
    if (!source_open(&in, o->path, &o->why))
        return;
    o->kind = o->purpose == OPENING_FILE ? source_kind_of(&in) : SOURCE_SCENE;
    o->read = o->kind == SOURCE_SCENE     ? read_scene(o, &in)
              : o->kind == SOURCE_TERRAIN ? terrain_parse(&in, &options, &o->terrain, &o->why)
                                          : true;
    source_close(&in);
}

opening *opening_begin(const opening *request)
{
    opening *o = malloc(sizeof *o);
    if (o) {
        *o = *request;
        o->stamp = file_stamp(o->path);
        o->reader = thread_start(read_file, o);
    }
    return o;
}

static void discard(void *context)
{
    opening *o = context;
    if (o->read)
        shape_list_free(&o->terrain.shapes);
    scene_destroy(o->scene);
    free(o);
}

void opening_end(opening *o)
{
    if (o)
        recovery_close(o->claim);
    if (o && o->reader)
        thread_abandon(o->reader, discard);
    else if (o)
        discard(o);
}
