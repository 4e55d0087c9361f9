#include "app/chooser.h"

#include "draw/picture_text.h"
#include "platform/file.h"
#include "text/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { MOST_ENTRIES = 20000 };
static const double WIDTH = 560, HEIGHT = 460;

/* ---- Folders ---- */

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* The name may also be a path of its own, or start with "~/". */
static bool join(char path[PATH_SIZE], const char *folder, const char *name)
{
    const char *home = getenv("HOME");
    if (home && name[0] == '~' && (name[1] == '/' || !name[1]))
        return snprintf(path, PATH_SIZE, "%s%s", home, name + 1) < PATH_SIZE;
    if (name[0] == '/')
        return snprintf(path, PATH_SIZE, "%s", name) < PATH_SIZE;
    return snprintf(path, PATH_SIZE, "%s%s%s", folder, text_ends(folder, "/") ? "" : "/", name) <
           PATH_SIZE;
}

static bool has_ending(const chooser *c, const char *name)
{
    for (const char *const *ending = c->request.endings; *ending; ending++)
        if (text_ends(name, *ending))
            return true;
    return false;
}

static int folders_then_names(const void *first, const void *second)
{
    const folder_entry *a = first, *b = second;
    return a->folder != b->folder ? b->folder - a->folder : strcasecmp(a->name, b->name);
}

static void forget_entries(chooser *c)
{
    for (int i = 0; i < c->entry_count; i++)
        free(c->entries[i].name);
    free(c->entries);
    c->entries = NULL;
    c->entry_count = 0;
}

static void list_entries(chooser *c, DIR *folder)
{
    forget_entries(c);
    c->entries = calloc(MOST_ENTRIES, sizeof *c->entries);
    if (!c->entries)
        return;
    for (struct dirent *found; c->entry_count < MOST_ENTRIES && (found = readdir(folder));) {
        const char *name = found->d_name;
        bool parent = strcmp(name, "..") == 0 && strcmp(c->folder, "/") != 0;
        char path[PATH_SIZE];
        if ((name[0] == '.' && !parent) || !join(path, c->folder, name))
            continue;
        folder_entry entry = {.folder = is_folder(path)};
        entry.name = entry.folder || has_ending(c, name) ? strdup(name) : NULL;
        if (entry.name)
            c->entries[c->entry_count++] = entry;
    }
    qsort(c->entries, (size_t)c->entry_count, sizeof *c->entries, folders_then_names);
}

static bool enter_folder(chooser *c, const char *path)
{
    char *full = realpath(path, NULL);
    DIR *folder = full ? opendir(full) : NULL;
    if (!folder) {
        failure_set(&c->complaint, path, 0, "%s", strerror(errno));
        free(full);
        return false;
    }
    snprintf(c->folder, sizeof c->folder, "%s", full);
    free(full);
    list_entries(c, folder);
    closedir(folder);
    c->highlighted = -1;
    c->scroll = (scrolling){0};
    c->complaint.text[0] = c->to_replace[0] = '\0';
    return true;
}

/* ---- Choosing ---- */

static void offer_name(ui *u, const char *name) { field_begin(&u->field, "file", name, PATH_SIZE); }

void chooser_open(chooser *c, ui *u, chooser_request request, const char *path)
{
    const char *name = file_base_name(path);
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)(name - path), path);
    if (!folder[0])
        snprintf(folder, sizeof folder, "%s", c->folder[0] ? c->folder : ".");
    c->request = request;
    c->open = true;
    if (!enter_folder(c, folder) && !enter_folder(c, "."))
        enter_folder(c, "/");
    offer_name(u, name);
    u->field_drawn = true;
}

void chooser_close(chooser *c)
{
    forget_entries(c);
    c->open = false;
}

static void highlight(chooser *c, ui *u, int index)
{
    if (index < 0 || index >= c->entry_count)
        return;
    c->highlighted = index;
    c->reveal = true;
    offer_name(u, c->entries[index].name);
}

void chooser_key(chooser *c, ui *u, SDL_Keycode key)
{
    if (key == SDLK_UP || key == SDLK_DOWN)
        highlight(c, u, c->highlighted + (key == SDLK_UP ? -1 : 1));
    for (int i = 0; key == SDLK_TAB && i < c->entry_count; i++)
        if (text_starts(c->entries[i].name, u->field.text)) {
            highlight(c, u, i);
            return;
        }
}

/* A file is replaced only when it is chosen twice running. */
static bool may_write(chooser *c, char path[PATH_SIZE])
{
    size_t length = strlen(path);
    if (!has_ending(c, path))
        snprintf(path + length, PATH_SIZE - length, "%s", c->request.endings[0]);
    struct stat status;
    if (stat(path, &status) != 0 || strcmp(c->to_replace, path) == 0)
        return true;
    snprintf(c->to_replace, sizeof c->to_replace, "%s", path);
    return FAIL(&c->complaint, NULL, 0, "%s is there already. Save again to replace it.",
                file_base_name(path));
}

static bool accept_name(chooser *c, ui *u, char path[PATH_SIZE])
{
    if (!u->field.text[0])
        return false;
    if (!join(path, c->folder, u->field.text))
        return FAIL(&c->complaint, NULL, 0, "That path is too long.");
    if (!is_folder(path))
        return !c->request.saving || may_write(c, path);
    if (enter_folder(c, path))
        offer_name(u, "");
    return false;
}

/* True if a file was double-clicked. */
static bool show_entries(chooser *c, ui *u, rect area)
{
    int clicked = -1;
    column list = column_begin(u, area, &c->scroll);
    for (int i = 0; i < c->entry_count; i++) {
        const folder_entry *entry = &c->entries[i];
        rect row = column_row(&list, UI_ROW);
        button b = {.label = entry->name,
                    .icon = entry->folder ? ICON_FOLDER : ICON_FILE,
                    .chosen = i == c->highlighted};
        if (ui_item(u, row, b, NULL))
            clicked = i;
        if (b.chosen && c->reveal)
            column_reveal(&list, row);
    }
    column_end(&list);
    c->reveal = false;

    char path[PATH_SIZE];
    if (clicked < 0)
        return false;
    if (!c->entries[clicked].folder) {
        bool again = clicked == c->highlighted && u->clicks > 1;
        highlight(c, u, clicked);
        return again;
    }
    /* The second click of a double one would land in the folder just entered. */
    if (u->clicks < 2 && join(path, c->folder, c->entries[clicked].name))
        enter_folder(c, path);
    return false;
}

/* Deep folders are told apart by their ends. */
static void show_folder(const chooser *c, ui *u, rect area)
{
    const char *tail = c->folder;
    while (strchr(tail + 1, '/') && ui_text_width(u, tail, TEXT_FAINT) > area.width - UI_ROW)
        tail = strchr(tail + 1, '/');
    char text[PATH_SIZE + 4];
    snprintf(text, sizeof text, "%s%s", tail == c->folder ? "" : "…", tail);
    ui_label(u, area, text, TEXT_FAINT, ALIGN_LEFT);
}

static void show_note(const chooser *c, ui *u, rect *inside)
{
    const char *note = c->complaint.text[0] ? c->complaint.text : c->request.note;
    if (!note)
        return;
    text_style style = ui_style(u, TEXT_FAINT);
    if (c->complaint.text[0])
        style.colour = u->theme->warning;
    double height = ceil(picture_paragraph_height(u->picture, inside->width, note, style));
    picture_paragraph(u->picture, cut_bottom(inside, height), note, style);
    cut_bottom(inside, UI_GAP);
}

bool chooser_show(chooser *c, ui *u, char path[PATH_SIZE])
{
    rect whole = u->picture->area;
    rect card = centred_in(whole, WIDTH, lesser(HEIGHT, whole.height - 2 * UI_PADDING));
    ui_card(u, card);
    rect inside = rect_inset(card, UI_PADDING + 4);
    ui_label(u, cut_top(&inside, UI_ROW), c->request.title, TEXT_TITLE, ALIGN_LEFT);
    show_folder(c, u, cut_top(&inside, UI_ROW));

    rect last = cut_bottom(&inside, UI_ROW + 4);
    cut_bottom(&inside, UI_GAP);
    show_note(c, u, &inside);
    bool accepted = show_entries(c, u, (rect){card.x + 4, inside.y, card.width - 8, inside.height});

    button accept = {.label = c->request.saving ? "Save" : "Open", .chosen = true};
    accepted |= ui_button(u, cut_right(&last, 3 * UI_ROW), accept) || u->field.entered;
    cut_right(&last, UI_GAP);
    if (ui_button(u, cut_right(&last, 3 * UI_ROW), (button){.label = "Cancel"}))
        chooser_close(c);
    cut_right(&last, UI_GAP);
    ui_typing(u, last);
    u->field.entered = false;
    return accepted && accept_name(c, u, path);
}
