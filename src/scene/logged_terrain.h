/* A terrain that can be moved to any place in a log, by applying or reverting the log's changes.
 *
 * Creatures plan again when the ground's revision changes. A terrain's own revision also counts the
 * edits of a rewind, which would make a replay differ. So worlds are given the number of changes in
 * force, which depends only on the place in the log. */
#pragma once

#include "scene/command.h"

typedef struct logged_terrain {
    gp_terrain *terrain;
    gp_ground_source own; /* of the terrain */
    uint64_t revision;
    size_t cursor; /* the terrain is as the log's first `cursor` commands leave it */
} logged_terrain;

/* The terrain starts as the shapes, which are what the log's first `cursor` commands leave. */
bool logged_terrain_init(logged_terrain *l, const shape_list *shapes, const command_list *log,
                         size_t cursor);
void logged_terrain_free(logged_terrain *l);

/* False if a change on the way does not fit the terrain. */
bool logged_terrain_seek(logged_terrain *l, const command_list *log, size_t cursor);

/* The result points to `l`, which must stay at its address. */
gp_ground_source logged_terrain_ground(logged_terrain *l);
/* Puts the shapes that move where they are at this tick. False: out of memory. */
bool logged_terrain_set_tick(logged_terrain *l, int64_t tick);
