/* The tool that reshapes the focused creature by the handles of its blueprint. */
#pragma once

#include "editor/tool.h"

extern const tool_handlers BODY_TOOL;

/* As editor_edit_body. */
bool body_edit_part(editor *e, part_edit edit, body_part part);
