/* The tools that handle creatures: one carries them about, and one poses them. */
#pragma once

#include "editor/tool.h"

extern const tool_handlers CREATURE_TOOL, POSE_TOOL;
