#include "formats/import/gpx.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_importer(data, size, import_gpx);
    return 0;
}
