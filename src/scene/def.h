/* A scene as plain data: what a file holds, and what scene_create starts from. */
#pragma once

#include "scene/lanes.h"
#include "scene/presentation.h"
#include "scene/screencast.h"
#include "scene/script.h"
#include "terrain/shape.h"

enum { CREATURE_NAME_SIZE = 64 };

/* One creature, or a crowd of one build. */
typedef struct creature_def {
    char name[CREATURE_NAME_SIZE];
    char *build_text; /* see build_text.h */
    gp_vec2 start;    /* it stands on the first surface below; y = GP_TOP for the top one */
    int facing;
    int count; /* the first stands at the start, and the rest are spread over the terrain */
} creature_def;

/* Start from {0}: no ground, no creature. */
typedef struct scene_def {
    shape_list shapes; /* the ground as it is at `time`; the log refers to them by id */
    creature_def *creatures;
    int creature_count;
    char lanes[LANES_TEXT_SIZE]; /* as for --compare */
    lane_creatures lane_creatures;
    uint64_t seed;
    command_list log; /* script_read adds to it; pins at tick 0 are the starting pose */
    double time;      /* the moment at which the scene opens */
    presentation shown;
    screencast screencast;
} scene_def;

void scene_def_free(scene_def *def);
/* Checks the time, the builds, the lanes and the script, and fills in `lanes`. */
bool scene_def_check(const scene_def *def, lane_set *lanes, char message[SCENE_MESSAGE_SIZE]);
/* Copies the creatures, the lanes with their creatures, and the seed. */
bool scene_def_copy_start(scene_def *copy, const scene_def *def);

/* Adds one that starts on the top surface at x = 0, facing right. NULL: out of memory. */
creature_def *scene_def_add_creature(scene_def *def, const char *name, const gp_build *build);
creature_def *scene_def_add_copy(scene_def *def, const creature_def *creature);
/* False: out of memory. */
bool creature_def_set_build(creature_def *creature, const char *name, const gp_build *build);

/* Takes the shapes, leaving the list empty, and forgets any edits of the old ground. */
void scene_def_take_shapes(scene_def *def, shape_list *shapes);
/* Forgets the cues, before another script is read into the log. */
void scene_def_clear_script(scene_def *def);
/* Adds "0 climb on". False: out of memory. */
bool scene_def_start_climbing(scene_def *def);

/* ---- The limit on creatures times seconds, in which every lane counts ---- */

enum { MOST_CREATURE_SECONDS = 10000000 }; /* 1.2e9 steps: the better part of an hour */

/* The latest moment within it, for the def's creatures and those that the log adds. */
double scene_def_most_seconds(const scene_def *def, const command_list *log, int lanes);
bool within_most_seconds(double seconds, double most, char message[SCENE_MESSAGE_SIZE]);
/* Both together, before the time that it takes to make a crowd has been spent. */
bool scene_def_can_reach(const scene_def *def, double seconds, char message[SCENE_MESSAGE_SIZE]);
