/* The keys of a scene file that say how it is shown, and those of a lesson. */
#pragma once

#include "formats/scene_fields.h"

void scene_presentation_read(scene_reader *r, const json_value *root, presentation *shown);
void scene_presentation_write(buffer *out, const presentation *shown);
