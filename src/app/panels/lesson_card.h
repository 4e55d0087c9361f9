/* A lesson's card: its words, and its sliders with the lines of code that they change. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/ui.h"

/* Starts as {0}. */
typedef struct lesson_card {
    bool flipped; /* where there is room for only the words or the sliders, it shows the sliders */
} lesson_card;

/* At this width. */
double lesson_card_height(const lesson_card *card, const ui *u, double width,
                          const presentation *shown);
void lesson_card_show(lesson_card *card, ui *u, rect area, workspace *w);
