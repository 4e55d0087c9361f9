/* The named points of a creature, which annotations point at: every piece ("head", "hind.near.1"),
 * the root and the hands, and each leg's joints, sole and stepping points ("hind.near.knee",
 * "hind.near.target"). Words may be left out of a name, as in "knee" or "far.target". */
#pragma once

#include "scene/scene.h"

typedef struct landmark {
    char name[SPOT_NAME_SIZE];
    int creature; /* -1 for a point of the world, which has only its two places */
    side side;
    gp_vec2 place;
    /* These are for placing text, and do not swing with the steps. */
    gp_vec2 steady_place;
    double level; /* roughly how high it is: 0 at the soles, 1 at the hips, 2 at the head */
    double along; /* and how far forward: 0 at the rear hips, 1 at the front ones */
} landmark;

/* False if its creature is not there, or has no such landmark. That creature is left in `pose`. */
bool landmark_find(const scene *s, int lane, const spot *wanted, gp_pose *pose, landmark *found);
typedef struct annotation_places {
    landmark ends[2];
    landmark subject; /* what its text belongs to: the middle of a measure, or else the first end */
} annotation_places;

/* False for a title too. The subject's creature, if it has one, is left in `pose`. */
bool annotation_find(const scene *s, int lane, const annotation *a, gp_pose *pose,
                     annotation_places *found);

/* The nearest landmark within the radius of the place, or else the part of a creature that the
 * place is on, or else the place itself. */
spot landmark_near(const scene *s, int lane, gp_vec2 place, double radius, gp_pose *pose);
/* False if it is on a creature that lacks it in every lane. The message says what would be right.
 */
bool landmark_check(const scene *s, const spot *wanted, gp_pose *pose,
                    char message[SCENE_MESSAGE_SIZE]);
