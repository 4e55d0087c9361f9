/* A drawn line and what it is to become. The drawing tools differ only in how they get the line. */
#pragma once

#include "editor/tool.h"

typedef struct drawing {
    outline_role role; /* ground, a line, a solid or a carving */
    polyline line;
    double reach; /* an end of new ground this near the old is pulled on to it */
} drawing;

/* A closed line makes a solid if it started in the air, and carves if it started in the ground. */
outline_role closed_role(const editor *e, gp_vec2 start);

/* Both free the drawing. */
void drawing_apply(editor *e, drawing d);
void drawing_preview(editor *e, drawing d);
