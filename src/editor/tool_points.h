/* The tool that selects, drags, splits and deletes points. */
#pragma once

#include "editor/tool.h"

extern const tool_handlers POINTS_TOOL;
