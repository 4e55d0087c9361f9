#include "formats/import/grid.h"

#include "formats/import/nest.h"
#include "formats/limits.h"

#include <stdlib.h>

enum { FILLED = 1, TOP_TRACED = 2 }; /* the bits of a cell */

/* A person then fits a corridor two tiles high. */
static const double METRES_PER_TILE = 1;

void grid_suggest_scale(importer *im, double tile_height)
{
    /* Tiles of a pixel or two are a fine grid to draw on, and say nothing of a person's size. */
    const double least_tile = 8, most_tile = 128;
    im->choices.unit = "pixel";
    import_suggest_scale(im, METRES_PER_TILE / clamp(tile_height, least_tile, most_tile));
}

bool grid_too_large(const importer *im)
{
    return IMPORT_FAIL(im, 0, "the tile layers span more than the limit of %d cells; crop the map",
                       LIMIT_TILES);
}

bool grid_create(importer *im, gp_vec2 size, grid *g)
{
    if ((double)im->tile_count + size.x * size.y > LIMIT_TILES)
        return grid_too_large(im);
    im->tile_count += (size_t)(size.x * size.y);
    *g = (grid){(int)size.x, (int)size.y, calloc((size_t)size.x, (size_t)size.y), 0};
    return g->cells || import_out_of_memory(im);
}

static uint8_t *cell_at(const grid *g, cell c)
{
    bool inside = c.x >= 0 && c.y >= 0 && c.x < g->width && c.y < g->height;
    return inside ? &g->cells[(size_t)c.y * (size_t)g->width + (size_t)c.x] : NULL;
}

void grid_fill(grid *g, cell c)
{
    g->cells[(size_t)c.y * (size_t)g->width + (size_t)c.x] = FILLED;
    g->filled++;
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

bool grid_trace(importer *im, const grid *g, gp_vec2 corner, gp_vec2 cell_size)
{
    size_t first = im->shapes.count;
    tally_add(&im->found, "tile", g->filled);
    for (cell c = {0, 0}; g->filled > 0 && c.y < g->height; c.y++) {
        for (c.x = 0; c.x < g->width; c.x++) {
            if (*cell_at(g, c) != FILLED || filled(g, (cell){c.x, c.y - 1}))
                continue;
            ring r = {0};
            bool traced = trace(g, c, im, &r);
            for (size_t i = 0; i < r.count; i++)
                r.points[i] = vec(corner.x + r.points[i].x * cell_size.x,
                                  -corner.y - r.points[i].y * cell_size.y);
            traced = traced && import_shape(im, &im->shapes, GP_SHAPE_SOLID, &r);
            polyline_free(&r);
            if (!traced)
                return false;
        }
    }
    return nest_outlines(im, first, false);
}
