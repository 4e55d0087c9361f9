/* What the libFuzzer targets share. Beyond not crashing, what is read must be fit to use, and what
 * is refused must come with a message. */
#pragma once

#include "formats/import/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void require(bool holds);
void require_message(const failure *why);

/* A JSON list is read another way past 16 kB, so the first few "~" become long runs of spaces. */
bool open_input(source *in, const uint8_t *data, size_t size);

/* For choices that must be the same whenever the input is. */
uint32_t hash_input(const uint8_t *data, size_t size);

/* Runs one importer. Now and then it goes on to load, export and reload the whole terrain, which
 * takes much longer. */
void fuzz_importer(const uint8_t *data, size_t size, bool (*import_file)(importer *im));
