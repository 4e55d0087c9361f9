/* The sandbox on a page: what web/sandbox calls in place of `main`. */
#include "app/app.h"
#include "app/model/files.h"
#include "app/model/kept.h"
#include "platform/web/events.h"
#include "platform/web/exports.h"

#include <string.h>

static app sandbox;

static scene *first_scene(failure *why)
{
    static const char TEXT[] = "{\"terrain\": \"playground\"}";
    char message[SCENE_MESSAGE_SIZE] = NO_MEMORY;
    source in;
    scene_def def = {0};
    bool read =
        source_from_bytes(&in, "", TEXT, strlen(TEXT), why) && scene_def_read(&in, &def, why);
    scene *s = read && scene_def_start_climbing(&def) ? scene_create(&def, message) : NULL;
    if (read && !s)
        failure_set(why, NULL, 0, "%s", message);
    scene_def_free(&def);
    source_close(&in);
    return s;
}

/* This and the next return NULL, or why the sandbox cannot go on. */
const char *EXPORTED(sandbox_start)(bool dark)
{
    static failure why;
    scene *s = first_scene(&why);
    if (!s || !app_start(&sandbox, s, &(app_options){0}, &why))
        return why.text;
    sandbox.workspace.viewport.theme = theme_find(dark ? "dark" : "light");
    return NULL;
}

const char *EXPORTED(sandbox_turn)(void)
{
    static failure why;
    return app_turn(&sandbox, &why) ? NULL : why.text;
}

void EXPORTED(sandbox_report)(const char *problem) { toast(TOAST_FAILURE, "%s", problem); }

/* ---- Links and reloads ---- */

/* A link's scene is read as any file is, but has no file to be saved to. */
void EXPORTED(sandbox_open_link)(const char *path)
{
    workspace *w = &sandbox.workspace;
    failure why;
    if (!files_open(w, path, &why)) {
        toast_failure(&why);
    } else if (strcmp(w->doc->save_path, path) == 0) {
        w->doc->save_path[0] = '\0';
        path_printf(w->doc->source_name, "Shared scene");
    }
}

void EXPORTED(sandbox_open_lesson)(const char *name)
{
    workspace *w = &sandbox.workspace;
    for (int i = 0; i < w->lessons.count; i++)
        if (strcmp(w->lessons.entries[i].name, name) == 0) {
            lesson_open(w, i);
            return;
        }
    toast(TOAST_FAILURE, "There is no lesson named \"%.40s\"", name);
}

/* Keeps any unsaved work. Returns the folder that has the user's own scene, or "" if that is saved,
 * or NULL if it could not be kept. */
const char *EXPORTED(sandbox_keep)(void)
{
    workspace *w = &sandbox.workspace;
    if (!workspace_keep(w))
        return NULL;
    document *d = w->set_aside && !document_unsaved(w->doc) ? w->set_aside : w->doc;
    return recovery_folder(d->recovery);
}

/* False if that folder's work has gone, or another page has it. */
bool EXPORTED(sandbox_resume)(const char *folder)
{
    workspace *w = &sandbox.workspace;
    for (size_t i = 0; i < w->kept.count; i++) {
        if (strcmp(w->kept.items[i].folder, folder) != 0)
            continue;
        failure why;
        if (kept_recover(w, i, &why))
            toast(TOAST_INFO, "Your unsaved work is back");
        else
            toast_failure(&why);
        return true;
    }
    return false;
}

/* ---- Input. Places are in CSS pixels. ---- */

bool EXPORTED(sandbox_has_events)(void) { return events_waiting(); }

/* Whether a finger there is on the controls, and not on the scene. */
bool EXPORTED(sandbox_covers)(double x, double y)
{
    return ui_covers(&sandbox.face.ui, vec_scale(vec(x, y), sandbox.input.points_per_mouse_unit));
}

void EXPORTED(sandbox_set_touch)(bool touch) { sandbox.face.ui.touch = touch; }

/* Buttons are numbered as in a PointerEvent, where -1 is a move. */
void EXPORTED(sandbox_pointer)(int button, bool down, int clicks, double x, double y)
{
    static const event_kind KINDS[] = {EVENT_LEFT_BUTTON, EVENT_MIDDLE_BUTTON, EVENT_RIGHT_BUTTON};
    event_kind kind = (size_t)button < COUNT_OF(KINDS) ? KINDS[button] : EVENT_MOUSE_MOVE;
    events_push((event){.kind = kind, .down = down, .clicks = clicks, .position = vec(x, y)});
}

void EXPORTED(sandbox_leave)(void) { events_push((event){.kind = EVENT_MOUSE_LEAVE}); }

void EXPORTED(sandbox_scroll)(double right, double up)
{
    events_push((event){.kind = EVENT_SCROLL, .scroll = vec(right, up)});
}

void EXPORTED(sandbox_swipe)(double x, double y, double right, double down, double spread)
{
    events_push((event){
        .kind = EVENT_SWIPE, .position = vec(x, y), .moved = vec(right, down), .spread = spread});
}

/* True if the sandbox has a use for the key, so that the browser should not act on it too. */
bool EXPORTED(sandbox_key)(const char *key, const char *code, int modifiers, bool down, bool repeat)
{
    keystroke stroke = keystroke_named(key, code, modifiers);
    events_push((event){.kind = EVENT_KEY, .down = down, .repeat = repeat, .key = stroke});
    return key_action(stroke) != ACTION_NONE;
}

void EXPORTED(sandbox_text)(const char *text, bool composing)
{
    events_push((event){.kind = composing ? EVENT_COMPOSING : EVENT_TEXT, .text = text});
}

void EXPORTED(sandbox_drop)(const char *path)
{
    events_push((event){.kind = EVENT_DROP_FILE, .text = path});
}

void EXPORTED(sandbox_resized)(void) { events_push((event){.kind = EVENT_RESIZE}); }
