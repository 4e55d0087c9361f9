/* Creature files: INI text to a build and back. */
#pragma once

#include "formats/source.h"

#include <gaitpad/gaitpad.h>

/* A build from which a creature can be made, or NULL. Free it with gp_build_destroy. */
gp_build *creature_read(const source *in, failure *why);
/* The same in the form of scene/build_text.h, added to the buffer. */
bool creature_read_as_text(const source *in, buffer *build_text, failure *why);
/* catalog_open, then creature_read. */
gp_build *creature_load(const char *name_or_path, failure *why);

/* What to call it: "dog" for "Dog" or "pets/dog.ini". */
void creature_name(const char *name_or_path, char *name, size_t size);

/* Every setting with its unit and help. Those that have their defaults are written as comments. */
void creature_write(buffer *out, const gp_build *build, const char *name);
/* Only the settings that differ from their defaults. */
void creature_write_short(buffer *out, const gp_build *build);
