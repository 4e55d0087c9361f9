/* A scene's terrain, lent to its worlds in a way that replays exactly.
 *
 * A terrain's own revision and the order of its segments depend on every edit that it has seen,
 * those of a rewind included. The land shows a world neither: its revision is the number of changes
 * in force, and its segments come sorted. */
#ifndef GAITPAD_SCENE_LAND_H
#define GAITPAD_SCENE_LAND_H

#include "scene/command.h"

typedef struct land {
    gp_terrain *terrain;
    uint64_t revision;
    size_t cursor; /* the terrain is as the log's first `cursor` commands leave it */

    gp_segment *found; /* by the queries in progress, since a visitor may ask again */
    size_t found_count, found_capacity;
} land;

/* The terrain starts as the shapes, which are what the log's first `cursor` commands leave. */
bool land_begin(land *l, const shape_list *shapes, const command_list *log, size_t cursor);
void land_end(land *l);

/* Makes or unmakes the log's changes, up to the cursor. False if one does not fit. */
bool land_move(land *l, const command_list *log, size_t cursor);

/* It points to the land, which must not move. */
gp_ground land_ground(land *l);

#endif
