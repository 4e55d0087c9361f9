/* Adding, duplicating and removing the parts of a creature. */
#pragma once

#include <gaitpad/gaitpad.h>

typedef enum body_part {
    PART_LEGS,
    PART_BONE,
    PART_ARMS,
    PART_TAIL,
    PART_EARS,
    PART_ANTENNAE,
    PART_COUNT
} body_part;

/* Only legs can be flipped. */
typedef enum part_edit { PART_ADD, PART_DUPLICATE, PART_REMOVE, PART_FLIP } part_edit;

/* The legs and the bone that an edit is of: a group of the build, and a bone from the hip down. */
typedef struct leg_choice {
    int group, bone;
} leg_choice;

/* The nearest choice that the build has. */
leg_choice body_valid_choice(const gp_build *build, leg_choice choice);

/* False at a limit, such as the last pair of legs, or a tail that is not there. */
bool body_can_edit(const gp_build *build, part_edit edit, body_part part, leg_choice choice);
/* An edited copy that can stand, for the caller to destroy, or NULL. The choice moves to what is
 * new. */
gp_build *body_edited(const gp_build *build, part_edit edit, body_part part, leg_choice *choice);
