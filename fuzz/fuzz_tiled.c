#include "formats/import/ldtk.h"
#include "formats/import/tiled.h"
#include "harness.h"

static bool import_either(importer *im)
{
    if (im->in->text.data[0] != '{')
        return import_tmx(im);
    json_value *root = json_parse(im->in, im->why);
    bool read = root && (is_ldtk(root) ? import_ldtk : import_tiled_json)(im, root);
    json_free(root);
    return read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_importer(data, size, import_either);
    return 0;
}
