/* Paging through the lessons. The user's own scene is set aside meanwhile, unchanged. */
#ifndef GAITPAD_APP_MODEL_LESSONS_H
#define GAITPAD_APP_MODEL_LESSONS_H

#include "app/model/workspace.h"
#include "formats/catalog.h"

typedef struct lessons {
    catalog list;
    char titles[CATALOG_MOST_ENTRIES][sizeof((presentation *)0)->title]; /* "" until read */
} lessons;

const char *lessons_title(lessons *l, int lesson);
/* Treats the document that is shown as the named lesson. False if there is none of that name. */
bool lessons_adopt(const lessons *l, workspace *w, const char *name);
void lessons_open(const lessons *l, workspace *w, int lesson);
/* Goes on or back by `step`. Beyond either end it leaves the lessons. */
void lessons_turn(const lessons *l, workspace *w, int step);
void lessons_leave(workspace *w);

#endif
