/* The tool that makes a shape move, run as a belt, or hold only from above. */
#pragma once

#include "editor/tool.h"

extern const tool_handlers MOTION_TOOL;

/* See editor_shape and editor_set_motion. */
bool motion_chosen(const editor *e, shape_info *info);
void motion_change(editor *e, const gp_motion *motion, bool one_way);
