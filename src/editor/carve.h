/* Digging: a polygon is taken out of the terrain. Call these within a gesture. */
#pragma once

#include "editor/polyline.h"
#include "scene/scene.h"

/* Pieces that are cut off become shapes of their own, unless they are less than `least_size`
 * across. */
bool carve_shape(scene *s, gp_shape_id id, const polyline *polygon, double least_size);
/* The same for every ground and solid, and with `lines` for the thin lines too. */
bool carve_all(scene *s, const polyline *polygon, double least_size, bool lines);

typedef struct id_list {
    gp_shape_id *ids;
    size_t count, capacity;
    bool failed;
} id_list;

/* The shapes whose bounds touch the box, as a list, so that the terrain can be changed while going
 * through them. Free `ids`. */
id_list shapes_in(const gp_terrain *terrain, gp_box box);
