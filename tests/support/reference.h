/* The settings table in Markdown. scripts/reference.c writes it into docs/creatures.md, and a test
 * checks that the page has it. */
#pragma once

#include "text/buffer.h"

void creature_write_reference(buffer *out);
