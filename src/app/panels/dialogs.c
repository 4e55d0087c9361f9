#include "app/panels/dialogs.h"

#include "app/model/files.h"
#include "app/panels/toolbar.h"
#include "platform/browser.h"

static const colour DIMMING = {0, 0, 0, 90}; /* over all that is behind a dialog */

/* ---- The menu ---- */

static const double MENU_WIDTH = 290, DIVIDER = 9, FINGER_ROW = 36;

/* ACTION_NONE is a dividing line. */
static const action MENU[] = {
    ACTION_NEW,   ACTION_RESTART,    ACTION_OPEN,      ACTION_KEPT_WORK,     ACTION_NONE,
    ACTION_SAVE,  ACTION_SAVE_AS,    ACTION_SAVE_TAKE, ACTION_SAVE_CREATURE, ACTION_SAVE_GROUND,
    ACTION_NONE,  ACTION_SCREENSHOT, ACTION_COPY,      ACTION_COPY_LINK,     ACTION_NONE,
    ACTION_THEME, ACTION_HIDE,       ACTION_HELP,      ACTION_QUIT};

/* None for an action that this system lacks, or that only a key could take back. */
static double menu_row_height(const ui *u, action which)
{
    if (u->touch && which == ACTION_HIDE)
        return 0;
    return !which ? DIVIDER : key_row_of(which)->keys ? (u->touch ? FINGER_ROW : UI_ROW) : 0;
}

/* False once a click outside it has closed it. */
static bool show_menu(ui *u)
{
    rect card = {UI_GAP, UI_GAP + TOOLBAR_HEIGHT + UI_SMALL_GAP / 2.0, MENU_WIDTH,
                 2 * UI_SMALL_GAP};
    double full = 0, room = u->picture->area.height - rect_bottom(card) - UI_GAP;
    for (size_t i = 0; i < COUNT_OF(MENU); i++)
        full += menu_row_height(u, MENU[i]);
    double squeeze = lesser(1, room / full); /* in a low window */
    card.height += squeeze * full;
    ui_card(u, card);
    rect inside = rect_inset(card, UI_SMALL_GAP);
    for (size_t i = 0; i < COUNT_OF(MENU); i++) {
        rect area = cut_top(&inside, squeeze * menu_row_height(u, MENU[i]));
        const key_row *row = key_row_of(MENU[i]);
        button b = {.label = row->does};
        if (!MENU[i])
            picture_rect(u->picture, centred_in(area, area.width, 1), 0, u->theme->border);
        else if (area.height > 0 && ui_item(u, area, b, u->touch ? NULL : row->keys))
            u->command = (int)MENU[i];
    }
    return !u->released || ui_dragged(u, card);
}

/* ---- Help ---- */

enum { MAX_COLUMNS = 4 };
static const double COLUMN_WIDTH = 304, KEYS_WIDTH = 86, LINE = 20;

/* How many lines the group under a heading takes, with the heading and a gap. */
static int group_lines(const key_row *heading)
{
    int rows = 1;
    while (heading[rows].does)
        rows++;
    return rows + 1;
}

/* How many columns the groups fill, kept whole, at this many lines to a column. */
static int columns_needed(int max_lines)
{
    int columns = 1, used = 0;
    for (const key_row *heading = KEY_ROWS; heading->keys; heading += group_lines(heading) - 1) {
        if (used > 0 && used + group_lines(heading) > max_lines) {
            columns++;
            used = 0;
        }
        used += group_lines(heading);
    }
    return columns;
}

static void show_groups(ui *u, rect area, int max_lines)
{
    int used = 0;
    for (const key_row *row = KEY_ROWS; row->keys; row++) {
        bool new_group = !row->does && used > 0;
        used += new_group; /* the gap above its heading */
        if (new_group && used + group_lines(row) > max_lines) {
            area.x += COLUMN_WIDTH;
            used = 0;
        }
        rect line = {area.x, area.y + LINE * used++, COLUMN_WIDTH - UI_GAP, LINE};
        rect keys = cut_left(&line, KEYS_WIDTH);
        cut_left(&line, UI_GAP);
        if (row->does) {
            ui_label(u, keys, row->keys, TEXT_KEY, ALIGN_RIGHT);
            ui_label(u, line, row->does, TEXT_PLAIN, ALIGN_LEFT);
        } else {
            ui_label(u, line, row->keys, TEXT_STRONG, ALIGN_LEFT);
        }
    }
}

/* False once the user has closed it. */
static bool show_help(ui *u, scroll_state *scroll)
{
    rect space = rect_inset(u->picture->area, UI_GAP);
    double border = 2 * (UI_PADDING + UI_GAP), heading = UI_ROW + 2 * UI_PADDING;
    int columns = (int)clamp(floor((space.width - border) / COLUMN_WIDTH), 1, MAX_COLUMNS);
    int lines = 1;
    while (columns_needed(lines) > columns)
        lines++;
    rect card = centred_in(space, columns_needed(lines) * COLUMN_WIDTH + border,
                           lesser(space.height, heading + lines * LINE + UI_GAP));
    ui_card(u, card);

    rect inside = {card.x + UI_GAP, card.y, card.width - 2 * UI_GAP, card.height - UI_GAP};
    rect top = centred_in(cut_top(&inside, heading), card.width - border, UI_ROW);
    bool closed = ui_close_button(u, cut_right(&top, UI_ROW));
    cut_right(&top, UI_GAP);
    ui_label(u, top, "gaitpad " GP_VERSION, TEXT_TITLE, ALIGN_LEFT);
    if (!ui_narrow(u))
        ui_label(u, top, "Cmd works wherever Ctrl does", TEXT_FAINT, ALIGN_RIGHT);

    column c = column_begin(u, inside, scroll);
    show_groups(u, column_row(&c, lines * LINE), lines);
    column_end(&c);
    return !closed && (!u->released || ui_dragged(u, card));
}

/* ---- Choosing a file ---- */

static const char *const SCENES[] = {".json", NULL}, *const CREATURES[] = {".ini", NULL};
static const char *const GROUNDS[] = {".svg", ".csv", ".json", NULL};
static const char *const READABLE[] = {".json", ".ini", ".png", ".svg", ".tmx", ".tmj",
                                       ".ldtk", ".gpx", ".csv", ".tsv", ".txt", NULL};

/* An export's name and ending come from its format. */
static const struct {
    bool (*use)(workspace *w, const char *path, failure *why);
    const char *suggested_name;
    chooser_request request;
} PROMPTS[ACTION_COUNT] = {
    [ACTION_OPEN] = {files_open,
                     "",
                     {"Open", false, READABLE,
                      "A scene, a creature, a PNG that gaitpad saved, or ground from SVG, Tiled, "
                      "LDtk, GPX or CSV."}},
    [ACTION_SAVE_AS] = {files_save_scene, "scene.json", {"Save the scene", true, SCENES, NULL}},
    [ACTION_SAVE_TAKE] =
        {files_save_take,
         "take.json",
         {"Save the take", true, SCENES,
          "A take holds every key and edit so far, so `gaitpad record` can render it again."}},
    [ACTION_SAVE_CREATURE] = {files_save_creature,
                              "creature.ini",
                              {"Save the creature", true, CREATURES,
                               IN_BROWSER ? NULL : "Those in gaitpad's own folder join the list."}},
    [ACTION_SAVE_GROUND] = {files_save_ground,
                            "ground.svg",
                            {"Export the ground", true, GROUNDS,
                             "End the name with .svg, .csv or .json."}},
    [ACTION_EXPORT_AS] = {files_export, "", {"Export", true, NULL, NULL}},
};

static void suggest_creature_path(const presets *p, const char *name, char path[PATH_SIZE])
{
    char folder[PATH_SIZE];
    if (presets_path(p, name))
        path_printf(path, "%s", presets_path(p, name));
    else if (folder_for_data(folder, "creatures") && folder_make_all(folder, NULL))
        path_printf(path, "%s/my-%s.ini", folder, name);
    else
        path_printf(path, "my-%s.ini", name);
}

static void ask_for_file(chooser *c, ui *u, workspace *w, action which)
{
    chooser_request request = PROMPTS[which].request;
    char path[PATH_SIZE];
    bool resaving = which == ACTION_SAVE_AS && w->doc->save_path[0];
    path_printf(path, "%s", resaving ? w->doc->save_path : PROMPTS[which].suggested_name);
    if (which == ACTION_EXPORT_AS) {
        request.endings = w->exporter.format->endings;
        path_printf(path, "%s%s", w->exporter.format->stem, request.endings[0]);
    } else {
        editor_finish(w->doc->editor);
    }
    if (which == ACTION_SAVE_CREATURE && document_build(w->doc))
        suggest_creature_path(&w->presets, document_creature_name(w->doc), path);
    chooser_open(c, u, request, path);
}

/* False once it is cancelled, or its file has been used. A failure is shown in the chooser. */
static bool show_chooser(chooser *c, ui *u, workspace *w, action purpose)
{
    char path[PATH_SIZE];
    if (chooser_show(c, u, path) && PROMPTS[purpose].use(w, path, &c->error))
        chooser_close(c);
    return c->open;
}

/* ---- All of them ---- */

void dialogs_act(dialogs *d, ui *u, workspace *w, action which)
{
    if (IN_BROWSER && which == ACTION_OPEN) {
        browser_ask_for_file();
        which = ACTION_NONE;
    }
    bool opens = which == ACTION_MENU || which == ACTION_HELP || which == ACTION_KEPT_WORK ||
                 PROMPTS[which].use;
    d->open = opens && which != d->open ? which : ACTION_NONE;
    chooser_close(&d->chooser);
    if (PROMPTS[d->open].use)
        ask_for_file(&d->chooser, u, w, which);
    if (d->open == ACTION_KEPT_WORK)
        kept_dialog_open(&d->kept, w);
}

void dialogs_show(dialogs *d, ui *u, workspace *w)
{
    ui_cover(u, u->picture->area);
    if (d->open != ACTION_MENU)
        picture_rect(u->picture, u->picture->area, 0, DIMMING);
    bool stays = d->open == ACTION_MENU        ? show_menu(u)
                 : d->open == ACTION_KEPT_WORK ? kept_dialog_show(&d->kept, u, w)
                 : d->open == ACTION_HELP      ? show_help(u, &d->help_scroll)
                                               : show_chooser(&d->chooser, u, w, d->open);
    if (!stays)
        d->open = ACTION_NONE;
}
