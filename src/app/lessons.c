/* Paging through the lessons. The user's own scene waits meanwhile, as it was. */
#include "app/state.h"

#include "draw/picture_text.h"
#include "text/text.h"

#include <stdio.h>

static const double TRY_WIDTH = 34, PAGER_WIDTH = 128;

static void read_title(app *a, int lesson)
{
    const char *name = a->lessons.entries[lesson].name;
    source in;
    scene_def def = {0};
    if (catalog_open(CATALOG_LESSONS, name, &in, NULL)) {
        scene_def_read(&in, &def, NULL);
        source_close(&in);
    }
    snprintf(a->lesson_titles[lesson], sizeof a->lesson_titles[lesson], "%s",
             def.shown.title[0] ? def.shown.title : name);
    scene_def_free(&def);
}

void lessons_list(app *a)
{
    for (int i = 0; i < a->lessons.count; i++)
        if (!a->lesson_titles[i][0])
            read_title(a, i);
}

int lessons_find(const app *a, const char *name)
{
    for (int i = 0; i < a->lessons.count; i++)
        if (text_same(a->lessons.entries[i].name, name))
            return i;
    return NO_LESSON;
}

void lessons_begin(app *a, int lesson)
{
    a->doc->lesson = lesson;
    a->play.slowness = 0;
    document_set_caption(a->doc, ""); /* the card says it */
    if (scene_shown(a->doc->scene)->one_leg)
        editor_set_tool(a->doc->editor, TOOL_POSE);
}

static document *load(const char *name, failure *why)
{
    source in;
    if (!catalog_open(CATALOG_LESSONS, name, &in, why))
        return NULL;
    scene *s = scene_read(&in, why);
    source_close(&in);
    document *d = s ? document_create(s, NULL, NULL) : NULL;
    if (s && !d)
        failure_set(why, name, 0, "there is not enough memory");
    return d;
}

void lessons_open(app *a, int lesson)
{
    failure why;
    document *d = load(a->lessons.entries[lesson].name, &why);
    if (!d) {
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
        return;
    }
    if (a->doc->lesson == NO_LESSON) {
        editor_finish(a->doc->editor);
        document_close(a->set_aside);
        a->set_aside = a->doc;
        a->doc = NULL;
    }
    const theme *chosen = a->theme;
    files_adopt(a, d);
    a->theme = chosen;
    lessons_begin(a, lesson);
}

/* The user's own scene lies beyond both ends. */
void lessons_turn(app *a, int step)
{
    int lesson = a->doc->lesson + step;
    if (lesson >= 0 && lesson < a->lessons.count)
        lessons_open(a, lesson);
    else if (a->doc->lesson != NO_LESSON)
        lessons_leave(a);
}

void lessons_leave(app *a)
{
    document *own = a->set_aside;
    const theme *chosen = a->theme;
    a->set_aside = NULL;
    if (own)
        files_adopt(a, own);
    else
        a->doc->lesson = NO_LESSON;
    a->theme = chosen;
}

void lessons_panel(app *a, column *c)
{
    column_note(c, "From one leg to a natural walk, an idea at a time. Your own scene waits.");
    for (int i = 0; i < a->lessons.count; i++) {
        char label[sizeof a->lesson_titles[0] + 16];
        snprintf(label, sizeof label, "%d.  %s", i + 1, a->lesson_titles[i]);
        button b = {.label = label, .chosen = i == a->doc->lesson};
        if (ui_item(c->ui, column_row(c, UI_ROW + 2), b, NULL))
            lessons_open(a, i);
    }
}

static double words_height(const app *a, double width, const char *text)
{
    text_style style = ui_style(&a->ui, TEXT_PLAIN);
    return ceil(picture_paragraph_height(&a->picture, width, text, style));
}

double lessons_card_height(app *a, double width)
{
    const presentation *shown = scene_shown(a->doc->scene);
    width -= 2 * UI_PADDING;
    double try_height = words_height(a, width - TRY_WIDTH - PAGER_WIDTH, shown->thing_to_try);
    return UI_ROW + words_height(a, width, shown->text) + greater(try_height, UI_ROW) + 3 * UI_GAP;
}

static void show_pager(app *a, rect line)
{
    int lesson = a->doc->lesson;
    char place[32];
    snprintf(place, sizeof place, "%d of %d", lesson + 1, a->lessons.count);
    cut_left(&line, UI_GAP);
    rect back = cut_left(&line, UI_ROW), on = cut_right(&line, UI_ROW);
    ui_label(&a->ui, line, place, TEXT_FAINT, ALIGN_CENTRE);
    action_button(a, back, (button){.icon = ICON_LEFT, .disabled = lesson == 0},
                  ACTION_LESSON_BACK);
    action_button(a, on, (button){.icon = ICON_RIGHT, .chosen = true}, ACTION_LESSON_ON);
}

void lessons_card(app *a, rect area)
{
    ui *u = &a->ui;
    const presentation *shown = scene_shown(a->doc->scene);
    text_style plain = ui_style(u, TEXT_PLAIN), marked = ui_style(u, TEXT_STRONG);
    marked.colour = u->theme->accent;
    ui_card(u, area);
    rect inside = centred_in(area, area.width - 2 * UI_PADDING, area.height - 2 * UI_GAP);
    rect heading = cut_top(&inside, UI_ROW), leave = cut_right(&heading, UI_ROW);
    ui_label(u, heading, shown->title, TEXT_TITLE, ALIGN_LEFT);
    rect words = cut_top(&inside, words_height(a, inside.width, shown->text) + UI_GAP);
    picture_paragraph(u->picture, words, shown->text, plain);

    /* The pager keeps to the bottom corner, so it stays under the pointer from page to page. */
    rect corner = cut_right(&inside, PAGER_WIDTH);
    if (shown->thing_to_try[0]) {
        picture_paragraph(u->picture, cut_left(&inside, TRY_WIDTH), "Try", marked);
        picture_paragraph(u->picture, inside, shown->thing_to_try, plain);
    }
    /* The buttons come last, because they replace the scene that the words belong to. */
    show_pager(a, cut_bottom(&corner, UI_ROW));
    ui_tip(u, leave, "Leave the lessons", NULL, NULL);
    if (ui_button(u, leave, (button){.icon = ICON_CLOSE, .flat = true}))
        lessons_leave(a);
}
