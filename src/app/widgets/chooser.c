#include "app/widgets/chooser.h"

#include "platform/browser.h"
#include "text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_ENTRIES = 20000 }; /* each costs a little time in every frame */
/* A browser saves by downloading, so there it only asks for a name. */
static const double WIDTH = 560, HEIGHT = IN_BROWSER ? 146 : 460, BUTTON_WIDTH = 78;

/* ---- Folders ---- */

static bool is_folder(const char *path) { return file_inspect(path).kind == FILE_FOLDER; }

/* The name may also be a path of its own, or start with "~/". */
static bool join(char path[PATH_SIZE], const char *folder, const char *name)
{
    if (folder_home() && name[0] == '~' && (name[1] == '/' || !name[1]))
        return path_printf(path, "%s%s", folder_home(), name + 1);
    if (name[0] == '/')
        return path_printf(path, "%s", name);
    return path_printf(path, "%s%s%s", folder, text_ends(folder, "/") ? "" : "/", name);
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
    folder_listing_free(&c->listing);
    free(c->entries);
    c->entries = NULL;
    c->entry_count = 0;
}

/* Picks from the listing the folders and the files of the wanted kinds, leaving out hidden ones. */
static void list_entries(chooser *c)
{
    c->entries = calloc((size_t)c->listing.count + 1, sizeof *c->entries);
    if (!c->entries)
        return;
    if (strcmp(c->folder, "/") != 0)
        c->entries[c->entry_count++] = (folder_entry){"..", true};
    for (int i = 0; i < c->listing.count && c->entry_count < MAX_ENTRIES; i++) {
        const char *name = c->listing.names[i];
        char path[PATH_SIZE];
        if (name[0] == '.' || !join(path, c->folder, name))
            continue;
        folder_entry entry = {name, is_folder(path)};
        if (entry.folder || has_ending(c, name))
            c->entries[c->entry_count++] = entry;
    }
    qsort(c->entries, (size_t)c->entry_count, sizeof *c->entries, folders_then_names);
}

static bool enter_folder(chooser *c, const char *path)
{
    char absolute[PATH_SIZE];
    folder_listing listing;
    if (!path_absolute(absolute, path) || !folder_list(absolute, &listing))
        return FAIL(&c->error, path, 0, "%s", strerror(errno));
    forget_entries(c);
    path_printf(c->folder, "%s", absolute);
    c->listing = listing;
    if (!IN_BROWSER)
        list_entries(c);
    c->highlighted = -1;
    c->scroll = (scroll_state){0};
    c->error.text[0] = c->to_replace[0] = '\0';
    return true;
}

/* ---- Choosing ---- */

static void suggest_name(ui *u, const char *name)
{
    field_begin(&u->field, "file", name, PATH_SIZE);
}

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
    suggest_name(u, name);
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
    suggest_name(u, c->entries[index].name);
}

void chooser_key(chooser *c, ui *u, int key)
{
    if (key == KEY_UP || key == KEY_DOWN)
        highlight(c, u, c->highlighted + (key == KEY_UP ? -1 : 1));
    for (int i = 0; key == KEY_TAB && i < c->entry_count; i++)
        if (text_starts(c->entries[i].name, u->field.text)) {
            highlight(c, u, i);
            return;
        }
}

/* A file is replaced only when it is chosen twice in a row. */
static bool may_write(chooser *c, char path[PATH_SIZE])
{
    size_t length = strlen(path);
    if (!has_ending(c, path))
        snprintf(path + length, PATH_SIZE - length, "%s", c->request.endings[0]);
    char first[PATH_SIZE]; /* of numbered frames */
    const char *number = strstr(path, "%04d");
    path_printf(first, "%s", path);
    if (number)
        memset(first + (number - path), '0', strlen("%04d"));
    if (IN_BROWSER || !file_exists(first) || strcmp(c->to_replace, path) == 0)
        return true;
    snprintf(c->to_replace, sizeof c->to_replace, "%s", path);
    return FAIL(&c->error, NULL, 0, "%s is there already. Save again to replace it.",
                file_base_name(first));
}

static bool accept_name(chooser *c, ui *u, char path[PATH_SIZE])
{
    if (!u->field.text[0])
        return false;
    if (!join(path, c->folder, u->field.text))
        return FAIL(&c->error, NULL, 0, "That path is too long.");
    if (!is_folder(path))
        return !c->request.saving || may_write(c, path);
    if (enter_folder(c, path))
        suggest_name(u, "");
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

/* A path that is too wide loses its start, since its end says more. */
static void show_folder(const chooser *c, ui *u, rect area)
{
    const char *tail = c->folder;
    while (strchr(tail + 1, '/') && ui_text_width(u, tail, TEXT_FAINT) > area.width - UI_ROW)
        tail = strchr(tail + 1, '/');
    char text[PATH_SIZE + sizeof "…"];
    snprintf(text, sizeof text, "%s%s", tail == c->folder ? "" : "…", tail);
    ui_label(u, area, text, TEXT_FAINT, ALIGN_LEFT);
}

static void show_note(const chooser *c, ui *u, rect *inside)
{
    const char *note = c->error.text[0] ? c->error.text : c->request.note;
    if (!note)
        return;
    text_style style = ui_style(u, TEXT_FAINT);
    if (c->error.text[0])
        style.colour = u->theme->warning;
    double height = ui_text_height(u, inside->width, note, TEXT_FAINT);
    picture_paragraph(u->picture, cut_bottom(inside, height), note, style);
    cut_bottom(inside, UI_GAP);
}

bool chooser_show(chooser *c, ui *u, char path[PATH_SIZE])
{
    rect whole = u->picture->area;
    rect card = centred_in(whole, lesser(WIDTH, whole.width - 2 * UI_GAP),
                           lesser(HEIGHT, whole.height - 2 * UI_PADDING));
    ui_card(u, card);
    rect inside = rect_inset(card, UI_PADDING + UI_SMALL_GAP);
    ui_label(u, cut_top(&inside, UI_ROW), c->request.title, TEXT_TITLE, ALIGN_LEFT);
    if (!IN_BROWSER)
        show_folder(c, u, cut_top(&inside, UI_ROW));

    rect last = cut_bottom(&inside, UI_ROW + UI_SMALL_GAP);
    cut_bottom(&inside, UI_GAP);
    show_note(c, u, &inside);
    rect list = {card.x + UI_SMALL_GAP, inside.y, card.width - 2 * UI_SMALL_GAP, inside.height};
    bool accepted = !IN_BROWSER && show_entries(c, u, list);

    button accept = {.label = c->request.saving ? "Save" : "Open", .chosen = true};
    accepted |= ui_button(u, cut_right(&last, BUTTON_WIDTH), accept) || u->field.entered;
    cut_right(&last, UI_GAP);
    if (ui_button(u, cut_right(&last, BUTTON_WIDTH), (button){.label = "Cancel"}))
        chooser_close(c);
    cut_right(&last, UI_GAP);
    ui_active_field(u, last);
    u->field.entered = false;
    return accepted && accept_name(c, u, path);
}
