/* Places labels so that none covers a creature or another label, and none is cut off. One for
 * which there is no room is left out. */
#pragma once

#include "draw/occupancy.h"
#include "draw/overlay.h"

enum { LABEL_TEXT_SIZE = 128, MOST_LABELS = 160 };

/* Points from one label to the next in a list. */
#define LABEL_ROW 23.0

typedef struct label {
    char text[LABEL_TEXT_SIZE];
    gp_vec2 anchor;   /* what it is about; a leader line runs to it */
    gp_vec2 wanted;   /* the preferred position of its middle */
    legend_entry key; /* a symbol before the text, if it has a meaning; and the leader's hue */
    bool without_leader;
    rect area; /* set by labels_place; no size if it was left out */
} label;

typedef struct labels {
    label list[MOST_LABELS];
    int count;
} labels;

/* Earlier labels are placed first. */
void labels_add(labels *all, const label *added);

/* Places them within the bounds, always clear of the creatures' items, and clear of the overlays'
 * marks if that is possible nearby. */
void labels_place(labels *all, const picture *p, rect bounds, item_range creatures,
                  item_range marks);

void labels_draw(const labels *all, picture *p, const theme *t);
