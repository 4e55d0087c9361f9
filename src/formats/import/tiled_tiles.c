#include "formats/import/tiled_tiles.h"

#include "base/vec.h"
#include "formats/import/nest.h"
#include "formats/import/svg_values.h"
#include "formats/limits.h"
#include "formats/unpack.h"
#include "text/text.h"

#include <stdlib.h>

enum { FILLED = 1, TOP_TRACED = 2 }; /* the bits of a cell */

/* A tile's id has flips and turns in its top four bits. */
static const uint32_t TILE_ID_BITS = 0x0FFFFFFF;

typedef struct cell {
    int x, y; /* y runs down */
} cell;

/* Covers all of the layer's chunks; a map that is not infinite is one chunk. */
typedef struct grid {
    tiled_node format; /* has the encoding and the compression */
    gp_box bounds;
    int width, height;
    uint8_t *cells;
    size_t filled, decoded;
} grid;

/* ---- Decoding ---- */

typedef struct chunk {
    grid *grid;
    cell corner;
    size_t width, size, count; /* how many tiles it should have, and has had */
} chunk;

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
           IMPORT_FAIL(node.im, tiled_line(node),
                       "tiles need a width and a height of 1 or more, and a place near the origin");
}

static bool measure_chunk(void *context, tiled_node node)
{
    grid *g = context;
    gp_box bounds;
    if (!chunk_bounds(node, &bounds))
        return false;
    g->bounds = box_union(g->bounds, bounds);
    return true;
}

static void add_tile(chunk *c, bool filled)
{
    if (filled && c->count < c->size) {
        size_t row = (size_t)c->corner.y + c->count / c->width;
        c->grid->cells[row * (size_t)c->grid->width + (size_t)c->corner.x + c->count % c->width] =
            FILLED;
        c->grid->filled++;
    }
    c->count++;
}

static bool names_a_tile(double id)
{
    return id > 0 && id <= UINT32_MAX && ((uint32_t)id & TILE_ID_BITS) != 0;
}

static bool add_listed_tile(void *context, tiled_node tile)
{
    double id = 0;
    if (tile.xml ? !tiled_number(tile, "gid", &id) : !json_number(tile.json, &id))
        return IMPORT_FAIL(tile.im, tiled_line(tile), "a tile must be a number");
    add_tile(context, names_a_tile(id));
    return true;
}

static bool add_csv_tiles(chunk *c, tiled_node data, const char *at)
{
    for (double id; *(at = svg_skip_separators(at)); add_tile(c, names_a_tile(id)))
        if (!svg_numbers(&at, &id, 1))
            return IMPORT_FAIL(data.im, tiled_line(data),
                               "cannot read the tiles at \"%.16s\"; expected numbers and commas",
                               at);
    return true;
}

static bool add_base64_tiles(chunk *c, tiled_node data, const char *text)
{
    const char *compression = tiled_text(c->grid->format, "compression");
    if (*compression && !word_equal(compression, "zlib") && !word_equal(compression, "gzip"))
        return IMPORT_FAIL(data.im, tiled_line(data),
                           "tiles compressed with %.16s cannot be read; in Tiled's map properties, "
                           "set the tile layer format to CSV, zlib or gzip",
                           compression);
    buffer packed = {0}, unpacked = {0};
    unpack_result result = unpack_base64(text, &packed);
    if (result == UNPACK_OK && *compression)
        result = unpack_deflated(packed.data, packed.length, 4 * c->size, &unpacked);
    const buffer *ids = *compression ? &unpacked : &packed;
    for (size_t i = 0; result == UNPACK_OK && i + 4 <= ids->length; i += 4) {
        const uint8_t *id = (const uint8_t *)ids->data + i; /* little-endian */
        add_tile(c, id[0] || id[1] || id[2] || (id[3] & TILE_ID_BITS >> 24));
    }
    buffer_free(&packed);
    buffer_free(&unpacked);
    return result == UNPACK_OK ||
           IMPORT_FAIL(data.im, tiled_line(data), "the tile data is damaged; save the map again");
}

static bool too_many_tiles(tiled_node node)
{
    return IMPORT_FAIL(node.im, tiled_line(node),
                       "the tile layers span more than the limit of %d cells; crop the map",
                       LIMIT_TILES);
}

static bool decode_chunk(void *context, tiled_node node)
{
    grid *g = context;
    gp_box bounds;
    if (!chunk_bounds(node, &bounds))
        return false;
    gp_vec2 corner = vec_sub(bounds.min, g->bounds.min), size = vec_sub(bounds.max, bounds.min);
    chunk c = {g, {(int)corner.x, (int)corner.y}, (size_t)size.x, (size_t)(size.x * size.y), 0};
    if ((g->decoded += c.size) > LIMIT_TILES)
        return too_many_tiles(node);
    tiled_node data = tiled_is_layer(node, "tilelayer") ? g->format : node;
    const char *text = data.xml ? xml_text(data.tree, data.xml) : tiled_text(data, "data");
    bool decoded = !*text_skip_space(text) ? tiled_each(data, "data", "tile", add_listed_tile, &c)
                   : word_equal(tiled_text(g->format, "encoding"), "base64")
                       ? add_base64_tiles(&c, data, text)
                       : add_csv_tiles(&c, data, text);
    return decoded &&
           (c.count == c.size || c.count == 0 ||
            IMPORT_FAIL(node.im, tiled_line(data),
                        "has %zu tiles where its width and height call for %zu", c.count, c.size));
}

static bool each_chunk(grid *g, tiled_node layer, tiled_visitor *visit)
{
    if (tiled_has(g->format, layer.xml ? "chunk" : "chunks"))
        return tiled_each(g->format, "chunks", "chunk", visit, g);
    return visit(g, layer);
}

static bool decode_layer(grid *g, tiled_node layer)
{
    *g = (grid){.format = layer, .bounds = box_empty()};
    if (layer.xml && (g->format.xml = xml_child(layer.tree, layer.xml, "data")) == NULL)
        return true;
    if (!each_chunk(g, layer, measure_chunk))
        return false;
    if (box_is_empty(g->bounds))
        return true;
    gp_vec2 size = vec_sub(g->bounds.max, g->bounds.min);
    if ((double)layer.im->tile_count + size.x * size.y > LIMIT_TILES)
        return too_many_tiles(layer);
    layer.im->tile_count += (size_t)(size.x * size.y);
    g->cells = calloc((size_t)size.x, (size_t)size.y);
    if (!g->cells)
        return import_out_of_memory(layer.im);
    g->width = (int)size.x;
    g->height = (int)size.y;
    return each_chunk(g, layer, decode_chunk);
}

/* ---- Tracing ---- */

static uint8_t *cell_at(const grid *g, cell c)
{
    bool inside = c.x >= 0 && c.y >= 0 && c.x < g->width && c.y < g->height;
    return inside ? &g->cells[(size_t)c.y * (size_t)g->width + (size_t)c.x] : NULL;
}

static bool filled(const grid *g, cell c) { return cell_at(g, c) && *cell_at(g, c) & FILLED; }

static cell moved(cell c, cell by) { return (cell){c.x + by.x, c.y + by.y}; }

/* Follows the cells' corners from the top left of `start`, keeping filled cells on the right. Cells
 * that touch only at a corner get an outline each. */
static bool trace(const grid *g, cell start, importer *im, ring *corners)
{
    /* For heading east, south, west and north: the step, and the cell ahead on the right. */
    static const cell STEP[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const cell RIGHT[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    cell at = start;
    int heading = 0;
    do {
        if (heading == 0)
            *cell_at(g, at) |= TOP_TRACED;
        at = moved(at, STEP[heading]);
        int left = (heading + 3) % 4;
        int next = !filled(g, moved(at, RIGHT[heading])) ? (heading + 1) % 4
                   : filled(g, moved(at, RIGHT[left]))   ? left
                                                         : heading;
        if (next != heading && !import_point(im, corners, vec(at.x, at.y)))
            return false;
        heading = next;
    } while (heading != 0 || at.x != start.x || at.y != start.y);
    return true;
}

static bool trace_all(const grid *g, importer *im, const affine *to_terrain, shape_list *solids)
{
    for (cell c = {0, 0}; c.y < g->height; c.y++) {
        for (c.x = 0; c.x < g->width; c.x++) {
            if (*cell_at(g, c) != FILLED || filled(g, (cell){c.x, c.y - 1}))
                continue;
            ring corners = {0};
            bool traced = trace(g, c, im, &corners);
            for (size_t i = 0; i < corners.count; i++)
                corners.points[i] = affine_apply(to_terrain, corners.points[i]);
            traced = traced && import_shape(im, solids, GP_SHAPE_SOLID, &corners);
            polyline_free(&corners);
            if (!traced)
                return false;
        }
    }
    return true;
}

bool tiled_import_tiles(tiled_node layer, gp_vec2 offset, gp_vec2 tile_size, bool unless_full)
{
    grid g;
    shape_list solids = {0};
    bool read = decode_layer(&g, layer);
    bool backdrop = unless_full && g.filled == (size_t)g.width * (size_t)g.height;
    if (read && g.filled > 0 && !backdrop) {
        affine in_pixels = {{tile_size.x, 0}, {0, -tile_size.y}, {offset.x, -offset.y}};
        affine to_terrain = affine_chain(in_pixels, affine_move(g.bounds.min));
        tally_add(&layer.im->found, "tile", g.filled);
        read = trace_all(&g, layer.im, &to_terrain, &solids) && import_nested(layer.im, &solids);
    }
    shape_list_free(&solids);
    free(g.cells);
    return read;
}
