/* Lanes: the same scene side by side, each with one method, setting or creature of its own. */
#pragma once

#include "scene/build_text.h"
#include "scene/command.h"

enum { MAX_LANES = 5, LANE_LABEL_SIZE = 100, LANES_TEXT_SIZE = 512 };

typedef struct lane_set {
    int count;
    char labels[MAX_LANES][LANE_LABEL_SIZE];
    char text[LANES_TEXT_SIZE]; /* the labels with commas between */
} lane_set;

/* The creatures that a lane's label may name. A scene keeps their builds, so it needs no files.
 * Start from {0}. */
typedef struct lane_creatures {
    struct lane_creature {
        char name[LANE_LABEL_SIZE];
        char *build_text;
    } * members;
    size_t count, capacity;
} lane_creatures;

/* NULL if no member has the name. */
const char *lane_creatures_build_text(const lane_creatures *c, const char *name);
/* Returns its name in the list, which has a number added if another has taken the one given; or
 * NULL if memory ran out. */
const char *lane_creatures_add(lane_creatures *c, const char *name, const char *build_text);
void lane_creatures_free(lane_creatures *c);

/* Of the method that a label names, counting from 1; or 0. */
int method_number(const char *label);

/* "" gives one lane with no label. */
bool lanes_read(const char *text, lane_set *lanes, char message[SCENE_MESSAGE_SIZE]);

/* What the lane makes of the build, for the caller to destroy; or NULL and a message. */
gp_build *lane_build(const lane_set *lanes, const lane_creatures *creatures, int lane,
                     const gp_build *build, char message[SETTING_MESSAGE_SIZE]);

/* Whether every lane's setting can be given to the build. */
bool lanes_check(const lane_set *lanes, const lane_creatures *creatures, const gp_build *build,
                 char message[SCENE_MESSAGE_SIZE]);
