/* An object of a Tiled map, of a template or of a tile, and its outline. */
#pragma once

#include "formats/import/svg_values.h"
#include "formats/import/tiled_node.h"

/* In pixels, with y down. */
typedef struct tiled_object {
    const char *kind; /* "rectangle", "ellipse", "capsule", "polygon", "polyline" or "text" */
    tiled_node shape; /* which has its points */
    gp_vec2 at, size;
    double angle, visible;
    double gid; /* of a tile object; else 0 */
    bool one_way;
    bool player, actor; /* as its name or its class says */
} tiled_object;

extern const tiled_object NEW_OBJECT;

/* Sets what the node states and leaves the rest, so that a template can be read first. */
bool tiled_read_object(tiled_node node, tiled_object *o);
bool tiled_is_drawn(const tiled_object *o);
bool tiled_is_point(const tiled_object *o);
/* From the object's own frame to its layer's. */
affine tiled_frame(const tiled_object *o);
/* Adds its outline to the list, moved from its layer's frame by `to_list`. */
bool tiled_add_outline(const tiled_object *o, affine to_list, shape_list *list);
