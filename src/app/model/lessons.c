#include "app/model/lessons.h"

#include "text/text.h"

#include <stdio.h>

const char *lessons_title(lessons *l, int lesson)
{
    const char *name = l->list.entries[lesson].name;
    char *title = l->titles[lesson];
    if (title[0])
        return title;
    source in;
    scene_def def = {0};
    if (catalog_open(CATALOG_LESSONS, name, &in, NULL)) {
        scene_def_read(&in, &def, NULL);
        source_close(&in);
    }
    snprintf(title, sizeof *l->titles, "%s", def.shown.title[0] ? def.shown.title : name);
    scene_def_free(&def);
    return title;
}

static void begin(workspace *w, int lesson)
{
    w->doc->lesson = lesson;
    w->play.rate = 0;
    document_set_caption(w->doc, ""); /* the lesson's card takes its place */
    if (scene_shown(w->doc->scene)->one_leg)
        editor_set_tool(w->doc->editor, TOOL_POSE);
}

bool lessons_adopt(const lessons *l, workspace *w, const char *name)
{
    for (int i = 0; i < l->list.count; i++)
        if (text_same(l->list.entries[i].name, name)) {
            begin(w, i);
            return true;
        }
    return false;
}

static document *load(const char *name, failure *why)
{
    source in;
    if (!catalog_open(CATALOG_LESSONS, name, &in, why))
        return NULL;
    scene *s = scene_read(&in, why);
    source_close(&in);
    return s ? document_create(s, NULL, NULL, why) : NULL;
}

static void show_in_same_theme(workspace *w, document *d)
{
    const theme *chosen = w->viewport.theme;
    workspace_show(w, d);
    w->viewport.theme = chosen;
}

void lessons_open(const lessons *l, workspace *w, int lesson)
{
    failure why;
    document *d = load(l->list.entries[lesson].name, &why);
    if (!d) {
        toast_failure(&w->toasts, &why);
        return;
    }
    if (w->doc->lesson == NO_LESSON) {
        editor_finish(w->doc->editor);
        document_close(w->set_aside);
        w->set_aside = w->doc;
        w->doc = NULL;
    }
    show_in_same_theme(w, d);
    begin(w, lesson);
}

void lessons_turn(const lessons *l, workspace *w, int step)
{
    int lesson = w->doc->lesson + step;
    if (lesson >= 0 && lesson < l->list.count)
        lessons_open(l, w, lesson);
    else if (w->doc->lesson != NO_LESSON)
        lessons_leave(w);
}

void lessons_leave(workspace *w)
{
    if (w->set_aside)
        show_in_same_theme(w, w->set_aside);
    else
        w->doc->lesson = NO_LESSON;
    w->set_aside = NULL;
}
