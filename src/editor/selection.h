/* A set of a terrain's points, kept as runs so that a million selected points take little memory.
 */
#pragma once

#include "editor/polyline.h"

/* Start from {0}. Runs are sorted and never adjacent. If memory runs out, less is selected. */
typedef struct selection {
    point_run *runs;
    size_t count, capacity;
} selection;

void selection_add(selection *set, point_run run);
void selection_add_shape(selection *set, const gp_terrain *terrain, gp_shape_id id);
void selection_add_box(selection *set, const gp_terrain *terrain, gp_box box);
void selection_remove(selection *set, const terrain_place *place);
bool selection_has(const selection *set, const terrain_place *place);
size_t selection_size(const selection *set);
void selection_free(selection *set);
