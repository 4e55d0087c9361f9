/* Which parts of an area are taken, as a bit for each cell of a grid. It errs toward "taken". */
#pragma once

#include "draw/picture.h"

enum { OCCUPANCY_COLUMNS = 640, OCCUPANCY_ROWS = 400 };

typedef struct occupancy {
    rect area;
    double cell;
    uint64_t rows[OCCUPANCY_ROWS][OCCUPANCY_COLUMNS / 64];
} occupancy;

/* The items of a picture from `first` up to `end`. */
typedef struct item_range {
    size_t first, end;
} item_range;

void occupancy_begin(occupancy *o, rect area, const picture *p, item_range taken);
void occupancy_take_rect(occupancy *o, rect taken);
bool occupancy_is_free(const occupancy *o, rect wanted);
