/* The tools that are worked corner by corner: straight ground, thin lines and solids. */
#pragma once

#include "editor/tool.h"

extern const tool_handlers CORNERS_TOOL;
