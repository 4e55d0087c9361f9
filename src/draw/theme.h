/* The colours of the scenery, the overlays and the interface. */
#pragma once

#include "draw/colour.h"

/* The overlays' colours. They stay apart for colour-blind readers, and each mark also has a shape
 * of its own. */
typedef enum hue {
    HUE_INK, /* neutral */
    HUE_BLUE,
    HUE_ORANGE,
    HUE_GREEN,
    HUE_PURPLE,
    HUE_RED, /* only for a limit that is exceeded */
    HUE_COUNT
} hue;

typedef struct theme {
    const char *name;
    bool dark;
    colour sky, backdrop;
    colour ground, ground_mark, ground_edge, shadow;
    colour hues[HUE_COUNT];

    colour text, faint_text;
    colour panel, border;          /* behind and around text and controls */
    colour control, control_hover; /* buttons and sliders' tracks */
    colour accent, on_accent;      /* what is chosen, and text upon it */
    colour warning;
} theme;

int theme_count(void);
/* 0 is the default, "light"; 1 is "dark". */
const theme *theme_at(int index);
/* In any letter case. NULL if there is none. */
const theme *theme_find(const char *name);

/* For the diagram style: the same, with a ground that is plain and has no colour. */
theme theme_for_diagrams(const theme *t);
