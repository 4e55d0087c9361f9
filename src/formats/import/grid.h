/* A grid of cells, and the outlines round the filled ones. */
#pragma once

#include "formats/import/import.h"

typedef struct cell {
    int x, y; /* y runs down */
} cell;

typedef struct grid {
    int width, height;
    uint8_t *cells; /* the caller's to free */
    size_t filled;
} grid;

/* Sets the scale for a map of tiles this many pixels high. */
void grid_suggest_scale(importer *im, double tile_height);

/* Counts the cells against the limit. The size must be whole numbers of 1 or more. */
bool grid_create(importer *im, gp_vec2 size, grid *g);
/* Always fails. */
bool grid_too_large(const importer *im);
/* The cell must be in the grid. */
void grid_fill(grid *g, cell c);
/* Adds the solids. `corner` is the grid's top left, in pixels with y down. */
bool grid_trace(importer *im, const grid *g, gp_vec2 corner, gp_vec2 cell_size);
