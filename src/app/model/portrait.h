/* A creature in mid-stride, in a world of its own, for the list of presets. */
#pragma once

#include "formats/catalog.h"

#include <gaitpad/gaitpad.h>

/* Starts as {0}. */
typedef struct portrait {
    char name[CATALOG_NAME_SIZE];
    gp_world *world; /* holds the build that the pose refers to */
    gp_pose *pose;   /* NULL if the creature's file has a mistake */
} portrait;

/* Poses the creature, unless it is the one already posed. */
void portrait_take(portrait *p, const char *name);
void portrait_clear(portrait *p);
