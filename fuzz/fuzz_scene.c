/* Scene files, and scripts. */
#include "harness.h"

#include "formats/scene_file.h"

#include <stdlib.h>

static void read_scene(const source *in)
{
    scene_def def;
    failure why = {""};
    if (!scene_def_read(in, &def, &why)) {
        require_message(&why);
        return;
    }
    buffer text = {0};
    source again;
    scene_def_write(&text, &def);
    scene_def_free(&def);
    require(source_from_bytes(&again, "again", text.data, text.length, NULL));
    require(scene_def_read(&again, &def, NULL));
    scene_def_free(&def);
    source_close(&again);
    buffer_free(&text);
}

static void read_script(const char *text)
{
    scene_def def = {0};
    char message[SCENE_MESSAGE_SIZE] = "";
    if (script_read(text, &def.log, message)) {
        buffer written = {0};
        script_write(&written, &def.log);
        require(!written.failed && script_read(buffer_text(&written), &def.log, message));
        buffer_free(&written);
    } else {
        require(message[0]);
    }
    scene_def_free(&def);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    source in;
    if (!open_input(&in, data, size))
        return 0;
    if (in.text.data[0] == '{')
        read_scene(&in);
    else
        read_script(in.text.data);
    source_close(&in);
    return 0;
}
