/* Tiled's tilesets and templates, in the map or in files beside it: what a tile collides with. */
#pragma once

#include "formats/import/tiled_object.h"

/* In pixels, with y down. */
typedef struct tile {
    double id;
    gp_vec2 size;
    shape_list shapes;
    bool one_way;
    bool whole; /* it is solid from edge to edge */
} tile;

typedef struct tileset {
    double first_gid;
    gp_vec2 tile_size, offset;
    gp_vec2 anchor; /* the share of a tile object's size that lies left of and above its place */
    bool fits_grid; /* its tiles are drawn at the size of the map's cells */
    bool collides, has_one_way; /* it has such tiles */
    buffer tiles;               /* those that collide, in order of id */
} tileset;

/* All that a map refers to. Starts as {0}. */
typedef struct tiled_library {
    buffer sets;
    struct side_file *files;
    int file_count;
    bool collides, has_one_way; /* some tile has solid shapes; anything is one-way */
} tiled_library;

/* What a gid stands for. */
typedef struct placed_tile {
    const tileset *set; /* an empty one if it is not known */
    const tile *tile;   /* NULL if it has no shapes */
    uint32_t gid;
} placed_tile;

bool tiled_read_tilesets(tiled_library *library, tiled_node map);
void tiled_library_free(tiled_library *library);

/* Reads a layer's object over what `o` holds, with its template if it has one. */
bool tiled_read_instance(tiled_library *library, tiled_node node, tiled_object *o, placed_tile *t);

/* Whether it is not an empty cell. */
bool gid_names_a_tile(double gid);
placed_tile tile_of(const tiled_library *library, double gid);
/* Its own size, on its side if it is flipped across the diagonal. */
gp_vec2 tile_size_of(placed_tile t);
/* Adds its shapes, flipped as its gid says, or all of it if it has none. `box` takes the unit
 * square to its place. */
bool tile_add_shapes(importer *im, placed_tile t, affine box);
