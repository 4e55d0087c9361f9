/* Draws an author's arrows and measures, and makes labels of their texts. */
#pragma once

#include "draw/labels.h"

struct scene;

/* The pose is scratch space. The title is not among these; it belongs to the whole picture. */
void draw_annotations(picture *p, const view *v, const theme *t, const struct scene *s, int lane,
                      const annotations *all, gp_pose *pose, labels *texts);
