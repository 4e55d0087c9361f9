/* The card below the scene that holds a lesson's text and its buttons for paging. */
#ifndef GAITPAD_APP_PANELS_LESSON_CARD_H
#define GAITPAD_APP_PANELS_LESSON_CARD_H

#include "app/model/lessons.h"
#include "app/widgets/ui.h"

double lesson_card_height(const ui *u, double width, const presentation *shown);
void lesson_card_show(ui *u, rect area, workspace *w, int lesson_count);

#endif
