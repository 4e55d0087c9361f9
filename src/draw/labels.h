/* Places labels so that none covers a creature or another label, none is cut off, and none hops.
 *
 * A search for a free place would hop, as its answer changes all at once. So each label has a side
 * of the creature and a rank among the others, and both last. It is only ever pushed, toward its
 * side and in order of rank, by an amount that grows from nothing as something comes near. */
#pragma once

#include "draw/overlay.h"
#include "draw/picture.h"
#include "draw/view.h"
#include "scene/annotation.h"

enum { LABEL_TEXT_SIZE = ANNOTATION_TEXT_SIZE + 64, MOST_LABELS = 96, MOST_OBSTACLES = 2048 };
/* Points from one label to the next in a list. */
#define LABEL_ROW 23.0

typedef struct label {
    char text[LABEL_TEXT_SIZE];
    gp_vec2 anchor;   /* what it is about; a leader line runs to it */
    gp_vec2 wanted;   /* the place that it takes if nothing pushes it */
    text_align align; /* which part of it goes there */
    label_side side;
    int creature; /* the one that it is beside or under, or -1 */
    double rank;  /* of two that meet, the one with the lower goes above */
    /* An author's labels over or under a creature stand in a row, in order of `along`. `forward`
     * is the x of the way that it faces, or 0 for a label that is in no row. */
    double along, forward;
    double least_width; /* kept free for it, if its text changes in length */
    legend_entry key;   /* a symbol before the text, if it has a meaning; and the leader's hue */
    bool without_leader;
    int annotation; /* its number, from 1, if it is the author's: larger, and never left out */
    rect area;      /* set by labels_place; no size if there was no room for it */
} label;

/* The bounds of one piece of a creature. */
typedef struct obstacle {
    rect area;
    int creature;
} obstacle;

typedef struct labels {
    label list[MOST_LABELS];
    obstacle obstacles[MOST_OBSTACLES];
    int count, obstacle_count;
} labels;

/* Earlier labels have the first claim on the room. */
void labels_add(labels *all, const label *added);
/* Keeps them off a creature; with `only_leg` of 0 or more, off that leg alone. */
void labels_avoid(labels *all, const view *v, const gp_pose *pose, int creature, int only_leg);

/* The side that suits a label at a landmark's `level`. An upright creature has them on both hands:
 * `lean` is -1 for left and 1 for right. A long one has them over and under it, where a turn does
 * not leave them at the wrong end. */
label_side label_usual_side(const gp_pose *pose, double level, double lean);
/* Sets the wanted place and the rank of a label whose side is known: just outside the room that the
 * creature needs to walk in, and in line with `steady`, a point of the picture. */
void label_stand_by(label *l, const view *v, const gp_pose *pose, gp_vec2 steady, double level);

/* The width that an author's label would like, and the most that it can then be given. */
double label_room(const picture *p, const char *text, double width_of_lane);

void labels_place(labels *all, const picture *p, rect bounds);
void labels_draw(const labels *all, picture *p, const theme *t);
