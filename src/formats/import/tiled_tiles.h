/* A tile layer: decoding its cells, and tracing round the filled ones. */
#pragma once

#include "formats/import/tiled_node.h"

/* Adds the outlines of a tile layer's filled cells. If `unless_full`, one with no empty cell is
 * taken for a backdrop and adds nothing. */
bool tiled_import_tiles(tiled_node layer, gp_vec2 offset, gp_vec2 tile_size, bool unless_full);
