/* A tile layer: decoding its cells, and the ground that they make. */
#pragma once

#include "formats/import/tileset.h"

/* Which of the tiles that have no collision shapes fill their cells. */
typedef enum bare_tiles {
    BARE_NONE,
    BARE_UNLESS_FULL, /* as the next, but a layer with no empty cell is taken for a backdrop */
    BARE_SETS,        /* those of tilesets in which no tile has shapes */
    BARE_ALL,
    ONLY_ONE_WAY, /* none, and of the others only those that are one-way */
    ALL_ONE_WAY   /* none: the layer is one-way, so each tile is a shape of its own */
} bare_tiles;

bool tiled_import_tiles(const tiled_library *library, tiled_node layer, gp_vec2 offset,
                        gp_vec2 cell_size, bare_tiles bare);
