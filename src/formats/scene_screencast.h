/* A take's "screencast": a list of keys for each track of scene/screencast.h. */
#pragma once

#include "formats/scene_fields.h"

void scene_screencast_read(scene_reader *r, const json_value *root);
void scene_screencast_write(buffer *out, const screencast *c);
