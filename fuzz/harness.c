#include "harness.h"

#include "formats/terrain_file.h"
#include "terrain/terrain.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

void require(bool holds)
{
    if (!holds)
        abort();
}

void require_message(const failure *why)
{
    require(why->text[0] && !strchr(why->text, '\n') && utf8_valid(why->text, strlen(why->text)));
}

bool open_input(source *in, const uint8_t *data, size_t size)
{
    const size_t run = 1 << 14;
    buffer bytes = {0};
    for (size_t i = 0; i < size; i++) {
        char *spaces = data[i] == '~' && bytes.length < 3 * run ? buffer_extend(&bytes, run) : NULL;
        if (spaces)
            memset(spaces, ' ', run);
        else
            buffer_add_char(&bytes, (char)data[i]);
    }
    failure why = {""};
    bool opened = source_from_bytes(in, "input", bytes.data, bytes.length, &why);
    buffer_free(&bytes);
    if (!opened)
        require_message(&why);
    return opened;
}

static void require_round_trip(const loaded_terrain *loaded)
{
    buffer first = {0}, second = {0};
    source in;
    loaded_terrain again;
    terrain_write(&first, &loaded->shapes, &loaded->start, TERRAIN_JSON);
    require(source_from_bytes(&in, "again", first.data, first.length, NULL));
    require(terrain_parse(&in, NULL, &again, NULL));
    terrain_write(&second, &again.shapes, &loaded->start, TERRAIN_JSON);
    require(strcmp(first.data, second.data) == 0);
    shape_list_free(&again.shapes);
    source_close(&in);
    buffer_free(&first);
    buffer_free(&second);
}

static void load_whole(const source *in, const terrain_options *options)
{
    loaded_terrain loaded;
    failure why = {""};
    if (!terrain_parse(in, options, &loaded, &why)) {
        require_message(&why);
        return;
    }
    gp_terrain *terrain = gp_terrain_create();
    require(terrain_put_all(terrain, &loaded.shapes) == GP_OK);
    require_round_trip(&loaded);
    gp_terrain_destroy(terrain);
    shape_list_free(&loaded.shapes);
}

uint32_t hash_input(const uint8_t *data, size_t size)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ data[i]) * 16777619U;
    return hash;
}

void fuzz_importer(const uint8_t *data, size_t size, bool (*import_file)(importer *im))
{
    source in;
    if (!open_input(&in, data, size))
        return;
    uint32_t hash = hash_input(data, size);
    terrain_options options = {.scale = hash >> 8 & 3 ? 0 : 0.1,
                               .layer = hash >> 10 & 7 ? NULL : "a"};
    failure why = {""};
    importer im = {.in = &in, .options = options, .why = &why, .scale = options.scale};
    if (!import_file(&im))
        require_message(&why);
    import_free(&im);
    if (hash >> 26 == 0)
        load_whole(&in, &options);
    source_close(&in);
}
