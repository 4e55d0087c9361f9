/* A scene's terrain, lent to its worlds in a way that replays exactly.
 *
 * A terrain's own revision counts every edit that it has seen, those of a rewind included. A world
 * is shown the number of changes in force instead, which depends on the moment alone. */
#ifndef GAITPAD_SCENE_LAND_H
#define GAITPAD_SCENE_LAND_H

#include "scene/command.h"

typedef struct land {
    gp_terrain *terrain;
    gp_ground own; /* the terrain's */
    uint64_t revision;
    size_t cursor; /* the terrain is as the log's first `cursor` commands leave it */
} land;

/* The terrain starts as the shapes, which are what the log's first `cursor` commands leave. */
bool land_begin(land *l, const shape_list *shapes, const command_list *log, size_t cursor);
void land_end(land *l);

/* Makes or unmakes the log's changes, up to the cursor. False if one does not fit. */
bool land_move(land *l, const command_list *log, size_t cursor);

/* It points to the land, which must not move. */
gp_ground land_ground(land *l);

#endif
