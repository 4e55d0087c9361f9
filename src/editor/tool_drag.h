/* The tools that work in one drag: the pencil, stairs and the eraser. */
#pragma once

#include "editor/tool.h"

extern const tool_handlers PENCIL_TOOL, STAIRS_TOOL, ERASER_TOOL;
