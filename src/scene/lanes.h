/* Lanes: the same scene side by side, each with one method or setting of its own. */
#pragma once

#include "scene/build_text.h"
#include "scene/command.h"

enum { MAX_LANES = 5, LANE_LABEL_SIZE = 100, LANES_TEXT_SIZE = 512 };

typedef struct lane_set {
    int count;
    char labels[MAX_LANES][LANE_LABEL_SIZE];
    char text[LANES_TEXT_SIZE]; /* the labels with commas between */
} lane_set;

/* "" gives one lane with no label. */
bool lanes_read(const char *text, lane_set *lanes, char message[SCENE_MESSAGE_SIZE]);

/* A copy of the build with the lane's setting, or NULL and a message. */
gp_build *lane_build(const lane_set *lanes, int lane, const gp_build *build,
                     char message[SETTING_MESSAGE_SIZE]);

/* Whether every lane's setting can be given to the build. */
bool lanes_check(const lane_set *lanes, const gp_build *build, char message[SCENE_MESSAGE_SIZE]);
