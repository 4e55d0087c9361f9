#include "formats/import/csv.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_importer(data, size, import_csv);
    return 0;
}
