/* Terrain JSON, and what comes before any parser: PNG chunks, encodings, the kind of a file. */
#include "harness.h"

#include "formats/source_kind.h"
#include "formats/unpack.h"
#include "text/text.h"

static bool import_shapes(importer *im)
{
    require(utf8_valid(im->in->text.data, im->in->text.length));
    source_kind_of(im->in);
    json_value *root = json_parse(im->in, im->why);
    bool read = root && json_read_shapes(im->in, json_member(root, "shapes"), &im->shapes, im->why);
    json_free(root);
    return read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    buffer text = {0};
    unpack_png_scene(data, size, 1 << 20, &text);
    buffer_free(&text);
    fuzz_importer(data, size, import_shapes);
    return 0;
}
