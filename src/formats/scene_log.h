/* A scene file's log: one object for each command, with the fields of scene/command.h. */
#pragma once

#include "formats/scene_fields.h"

void scene_log_read(scene_reader *r, const json_value *root);
void scene_log_write(buffer *out, const scene_def *def);
