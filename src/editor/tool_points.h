/* The tool that selects, drags, splits and deletes points. */
#ifndef GAITPAD_EDITOR_TOOL_POINTS_H
#define GAITPAD_EDITOR_TOOL_POINTS_H

#include "editor/tool.h"

extern const tool_handlers POINTS_TOOL;

#endif
