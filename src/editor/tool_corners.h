/* The tools that are worked corner by corner: straight ground, thin lines and solids. */
#ifndef GAITPAD_EDITOR_TOOL_CORNERS_H
#define GAITPAD_EDITOR_TOOL_CORNERS_H

#include "editor/tool.h"

extern const tool_handlers CORNERS_TOOL;

#endif
