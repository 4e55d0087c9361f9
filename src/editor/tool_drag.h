/* The tools that work in one drag: the pencil, stairs and the eraser. */
#ifndef GAITPAD_EDITOR_TOOL_DRAG_H
#define GAITPAD_EDITOR_TOOL_DRAG_H

#include "editor/tool.h"

extern const tool_handlers PENCIL_TOOL, STAIRS_TOOL, ERASER_TOOL;

#endif
