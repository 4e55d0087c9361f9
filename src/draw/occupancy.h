/* Which parts of an area are taken, as a bit for each cell of a grid. It errs toward "taken". */
#ifndef GAITPAD_DRAW_OCCUPANCY_H
#define GAITPAD_DRAW_OCCUPANCY_H

#include "draw/picture.h"

enum { OCCUPANCY_COLUMNS = 640, OCCUPANCY_ROWS = 400 };

typedef struct occupancy {
    rect area;
    double cell;
    uint64_t rows[OCCUPANCY_ROWS][OCCUPANCY_COLUMNS / 64];
} occupancy;

void occupancy_begin(occupancy *o, rect area);
void occupancy_take_rect(occupancy *o, rect taken);
void occupancy_take_item(occupancy *o, const picture *p, const item *it);
bool occupancy_is_free(const occupancy *o, rect wanted);

#endif
