/* A finished line and what it is to become. The drawing tools differ only in how they get one. */
#ifndef GAITPAD_EDITOR_DRAWING_H
#define GAITPAD_EDITOR_DRAWING_H

#include "editor/tools.h"

typedef struct drawing {
    outline_role role; /* ground, a line, a solid or a carving */
    polyline line;
    double reach; /* within which the end of new ground is drawn on to the old */
} drawing;

/* A closed line makes a solid if it started in the air, and carves if it started in the ground. */
outline_role closed_role(const editor *e, gp_vec2 start);

/* Both free the drawing. */
void drawing_make(editor *e, drawing d);
void drawing_sketch(editor *e, drawing d);

#endif
