/* The tools that handle creatures: one carries them about, and one poses them. */
#ifndef GAITPAD_EDITOR_TOOL_CREATURE_H
#define GAITPAD_EDITOR_TOOL_CREATURE_H

#include "editor/tool.h"

extern const tool_handlers CREATURE_TOOL, POSE_TOOL;

#endif
