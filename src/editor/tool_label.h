/* The tool that places labels, arrows, measures and a title, and moves them. */
#pragma once

#include "editor/tool.h"

extern const tool_handlers LABEL_TOOL;

/* The selected annotation, or NULL. */
const annotation *label_chosen(const editor *e);
/* Replaces it; NULL removes it. */
void label_change(editor *e, const annotation *changed);
