#include "formats/import/tiled_tiles.h"

#include "formats/import/grid.h"
#include "formats/import/polygons.h"
#include "formats/limits.h"
#include "formats/unpack.h"
#include "text/text.h"

#include <stdlib.h>

typedef struct tile_layer {
    const tiled_library *library;
    tiled_node format;         /* has the encoding and the compression */
    gp_vec2 corner, cell_size; /* in pixels */
    bare_tiles bare;
    gp_box bounds; /* in cells, of all its chunks; a map that is not infinite is one chunk */
    grid grid;
    size_t decoded, shaped, passable;
    bool collides; /* some tile in it has shapes */
} tile_layer;

typedef struct chunk {
    tile_layer *layer;
    cell corner;
    size_t width, size, count; /* how many tiles it should have, and has had */
} chunk;

/* A tile of another size than the cells stands on its cell's bottom left corner. */
static bool add_shaped_tile(tile_layer *l, cell c, placed_tile t, gp_vec2 size)
{
    gp_vec2 at = vec_add(vec_add(l->corner, t.set->offset),
                         vec(c.x * l->cell_size.x, (c.y + 1) * l->cell_size.y - size.y));
    l->shaped++;
    return tile_add_shapes(l->format.im, t, (affine){{size.x, 0}, {0, -size.y}, {at.x, -at.y}});
}

static bool place_tile(tile_layer *l, cell c, placed_tile t)
{
    gp_vec2 size = t.set->fits_grid || !t.tile ? l->cell_size : tile_size_of(t);
    if (l->bare == ALL_ONE_WAY)
        return add_shaped_tile(l, c, t, size);
    if ((t.tile && t.tile->one_way) != (l->bare == ONLY_ONE_WAY))
        return true;
    bool fills = t.tile ? t.tile->whole && !t.tile->one_way &&
                              vec_distance(size, l->cell_size) + vec_length(t.set->offset) == 0
                        : l->bare == BARE_ALL || (l->bare != BARE_NONE && !t.set->collides);
    l->collides |= t.tile != NULL;
    l->passable += !fills && !t.tile;
    if (fills)
        grid_fill(&l->grid, c);
    return fills || !t.tile || add_shaped_tile(l, c, t, size);
}

static bool add_tile(chunk *c, double gid)
{
    size_t i = c->count++;
    if (i >= c->size || !gid_names_a_tile(gid))
        return true;
    cell at = {c->corner.x + (int)(i % c->width), c->corner.y + (int)(i / c->width)};
    return place_tile(c->layer, at, tile_of(c->layer->library, gid));
}

/* ---- Decoding ---- */

static bool chunk_bounds(tiled_node node, gp_box *bounds)
{
    gp_vec2 corner = {0, 0}, size = {0, 0};
    bool whole_layer = tiled_is_layer(node, "tilelayer");
    if (!tiled_pair(node, "width", "height", &size) ||
        (!whole_layer && !tiled_pair(node, "x", "y", &corner)))
        return false;
    corner = vec(floor(corner.x), floor(corner.y));
    *bounds = (gp_box){corner, {corner.x + floor(size.x), corner.y + floor(size.y)}};
    return (size.x >= 1 && size.y >= 1 && point_in_range(corner)) ||
           TILED_FAIL(node,
                      "tiles need a width and a height of 1 or more, and a place near the origin");
}

static bool measure_chunk(void *context, tiled_node node)
{
    tile_layer *l = context;
    gp_box bounds;
    if (!chunk_bounds(node, &bounds))
        return false;
    l->bounds = box_union(l->bounds, bounds);
    return true;
}

static bool add_listed_tile(void *context, tiled_node listed)
{
    double gid = 0;
    if (listed.xml ? !tiled_number(listed, "gid", &gid) : !json_number(listed.json, &gid))
        return TILED_FAIL(listed, "a tile must be a number");
    return add_tile(context, gid);
}

static bool add_csv_tiles(chunk *c, tiled_node data, const char *at)
{
    for (double gid; *(at = svg_skip_separators(at));) {
        if (!svg_numbers(&at, &gid, 1))
            return TILED_FAIL(
                data, "cannot read the tiles at \"%.16s\"; expected numbers and commas", at);
        if (!add_tile(c, gid))
            return false;
    }
    return true;
}

static bool add_base64_tiles(chunk *c, tiled_node data, const char *text)
{
    const char *compression = tiled_text(c->layer->format, "compression");
    bool zstd = word_equal(compression, "zstd");
    if (*compression && !zstd && !word_equal(compression, "zlib") &&
        !word_equal(compression, "gzip"))
        return TILED_FAIL(data,
                          "tiles compressed with %.16s cannot be read; expected zlib, gzip or zstd",
                          compression);
    buffer packed = {0}, unpacked = {0};
    unpack_result result = unpack_base64(text, &packed);
    if (result == UNPACK_OK && *compression)
        result = (zstd ? unpack_zstd : unpack_deflated)(packed.data, packed.length, 4 * c->size,
                                                        &unpacked);
    const buffer *gids = *compression ? &unpacked : &packed;
    bool added =
        result == UNPACK_OK || TILED_FAIL(data, "the tile data is damaged; save the map again");
    for (size_t i = 0; added && i + 4 <= gids->length; i += 4) {
        const uint8_t *b = (const uint8_t *)gids->data + i; /* little-endian */
        added =
            add_tile(c, (uint32_t)b[3] << 24 | (uint32_t)b[2] << 16 | (uint32_t)b[1] << 8 | b[0]);
    }
    buffer_free(&packed);
    buffer_free(&unpacked);
    return added;
}

static bool decode_chunk(void *context, tiled_node node)
{
    tile_layer *l = context;
    gp_box bounds;
    if (!chunk_bounds(node, &bounds))
        return false;
    gp_vec2 corner = vec_sub(bounds.min, l->bounds.min), size = vec_sub(bounds.max, bounds.min);
    chunk c = {l, {(int)corner.x, (int)corner.y}, (size_t)size.x, (size_t)(size.x * size.y), 0};
    if ((l->decoded += c.size) > LIMIT_TILES)
        return grid_too_large(node.im);
    tiled_node data = tiled_is_layer(node, "tilelayer") ? l->format : node;
    const char *text = data.xml ? xml_text(data.tree, data.xml) : tiled_text(data, "data");
    bool decoded = !*text_skip_space(text) ? tiled_each(data, "data", "tile", add_listed_tile, &c)
                   : word_equal(tiled_text(l->format, "encoding"), "base64")
                       ? add_base64_tiles(&c, data, text)
                       : add_csv_tiles(&c, data, text);
    return decoded && (c.count == c.size || c.count == 0 ||
                       TILED_FAIL(data, "has %zu tiles where its width and height call for %zu",
                                  c.count, c.size));
}

static bool each_chunk(tile_layer *l, tiled_node layer, tiled_visitor *visit)
{
    if (tiled_has(l->format, layer.xml ? "chunk" : "chunks"))
        return tiled_each(l->format, "chunks", "chunk", visit, l);
    return visit(l, layer);
}

bool tiled_import_tiles(const tiled_library *library, tiled_node layer, gp_vec2 offset,
                        gp_vec2 cell_size, bare_tiles bare)
{
    importer *im = layer.im;
    size_t first = im->shapes.count;
    tile_layer l = {library, layer.xml ? tiled_child(layer, "data") : layer, .cell_size = cell_size,
                    .bare = bare, .bounds = box_empty()};
    if (layer.xml && !l.format.xml)
        return true;
    if (!each_chunk(&l, layer, measure_chunk))
        return false;
    if (box_is_empty(l.bounds))
        return true;
    l.corner = vec_add(offset, vec(l.bounds.min.x * cell_size.x, l.bounds.min.y * cell_size.y));
    bool read = grid_create(im, vec_sub(l.bounds.max, l.bounds.min), &l.grid) &&
                each_chunk(&l, layer, decode_chunk);
    bool backdrop =
        bare == BARE_UNLESS_FULL && l.grid.filled == (size_t)l.grid.width * (size_t)l.grid.height;
    read = read && (backdrop || grid_trace(im, &l.grid, l.corner, cell_size)) &&
           (l.shaped == 0 || bare >= ONLY_ONE_WAY || polygons_merge(im, first));
    tally_add(&im->found, "tile", l.shaped);
    tally_add(&im->skipped, "tile~ with no collision shape", l.collides ? l.passable : 0);
    free(l.grid.cells);
    return read;
}
