/* A scene file's creatures. They are written in full, so that a scene needs no other file and does
 * not change when a preset does. A file written by hand may name a preset instead. */
#pragma once

#include "formats/scene_fields.h"

/* `usual_start` is for those that have no "start". */
void scene_creatures_read(scene_reader *r, const json_value *root, gp_vec2 usual_start);
/* With `pins`, the log's pins are written as each creature's starting pose. */
void scene_creatures_write(buffer *out, const scene_def *def, bool pins);

/* Reads "lane_creatures" and "compare". */
void scene_lanes_read(scene_reader *r, const json_value *root);
void scene_lanes_write(buffer *out, const scene_def *def);
/* Adds to the list each preset or creature file that the lanes name, and puts its name there in
 * their text. Paths start from the folder of `beside`, which is a file's path or "". */
bool lanes_load_creatures(char text[LANES_TEXT_SIZE], lane_creatures *creatures, const char *beside,
                          failure *why);
