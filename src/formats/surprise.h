/* Random creatures, each named by its seed: "surprise-7".
 *
 * The seed picks a kind from data/surprises/, which is a creature file with room for chance:
 * "A | B" is one of those values, and "0.2..0.5" a number in that range, whole if both ends are.
 * Lines that read the same come out the same, so that a creature's legs match. */
#pragma once

#include "text/buffer.h"

#include <stdint.h>

#define SURPRISE_PREFIX "surprise-"

/* False unless the name is the prefix and one to nine digits. */
bool surprise_seed(const char *name, uint32_t *seed);

/* Adds the text of its creature file. */
void surprise_write(buffer *out, uint32_t seed);
