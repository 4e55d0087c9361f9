/* A scene file's log: one object for each command, with the fields of scene/command.h. */
#ifndef GAITPAD_FORMATS_SCENE_LOG_H
#define GAITPAD_FORMATS_SCENE_LOG_H

#include "formats/scene_fields.h"

void scene_log_read(scene_reader *r, const json_value *root);
void scene_log_write(buffer *out, const scene_def *def);

#endif
