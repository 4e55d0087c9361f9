/* A scene file's "labels": its labels, arrows, measures and title. */
#pragma once

#include "formats/scene_fields.h"

void scene_annotations_read(scene_reader *r, const json_value *root);
void scene_annotations_write(buffer *out, const annotations *all);
