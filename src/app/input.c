#include "app/input.h"

#include "app/model/files.h"
#include "app/panels/tool_options.h"
#include "platform/clock.h"
#include "platform/console.h"

static const double PAN_THRESHOLD = 4; /* points that tell a right drag from a right click */
static const double ZOOM_PER_NOTCH = 1.2, ZOOM_PER_KEY = 1.25;
static const double POINTS_PER_NOTCH = 24;
static const double TOUCHPAD_MEMORY = 0.5; /* seconds */

/* If unsaved work cannot be kept, the first try offers to save it somewhere else. */
static void quit(input *in)
{
    failure why;
    in->quitting = workspace_may_leave(in->workspace, &why);
    if (in->quitting)
        return;
    console_say(why.text);
    interface_act(in->face, in->workspace, ACTION_SAVE_AS);
    in->face->dialogs.chooser.error = why;
}

void input_act(input *in, action which)
{
    workspace *w = in->workspace;
    const ui *u = &in->face->ui;
    if (which == ACTION_NONE)
        return;
    if (which != ACTION_ESCAPE)
        tool_options_keep_label_text(&in->face->ui, w->doc->editor);
    interface_act(in->face, w, which);
    workspace_act(w, which, in->modifiers & MODIFIER_SHIFT);
    if (which == ACTION_ZOOM_IN || which == ACTION_ZOOM_OUT) {
        gp_vec2 middle = rect_centre(viewport_lane(&w->viewport, w->doc, 0).area);
        viewport_zoom(&w->viewport, w->doc, u->pointing ? u->pointer : middle,
                      which == ACTION_ZOOM_OUT ? ZOOM_PER_KEY : 1 / ZOOM_PER_KEY);
    }
    if (which == ACTION_FULL_SCREEN)
        window_toggle_full_screen();
    if (which == ACTION_QUIT)
        quit(in);
}

/* ---- The mouse ---- */

static pointer editor_pointer(input *in, int clicks)
{
    const workspace *w = in->workspace;
    gp_vec2 point = in->face->ui.pointer;
    /* A stroke stays in the lane in which it began. */
    if (!editor_busy(w->doc->editor) || in->lane >= scene_lane_count(w->doc->scene))
        in->lane = viewport_lane_at(&w->viewport, w->doc, point);
    view v = viewport_lane(&w->viewport, w->doc, in->lane);
    pointer p = {.place = view_place(&v, point),
                 .camera = v.centre,
                 .pixel = 1 / v.scale,
                 .lane = in->lane,
                 .shift = in->modifiers & MODIFIER_SHIFT,
                 .ctrl = in->modifiers & MODIFIER_CTRL,
                 .clicks = clicks,
                 .picture_width = w->viewport.picture->area.width / v.scale};
    for (int lane = 0; lane < MAX_LANES; lane++)
        for (int i = 0; i < MAX_ANNOTATIONS; i++)
            if (rect_contains(w->doc->labels.in_lane[lane][i], point)) {
                p.text = i + 1;
                p.text_place = view_place(&v, rect_centre(w->doc->labels.in_lane[lane][i]));
            }
    return p;
}

void input_repeat_pointer(input *in)
{
    if (in->face->ui.pointing && !in->face->ui.held)
        editor_move(in->workspace->doc->editor, editor_pointer(in, 0));
}

static void mouse_moved(input *in, ui *u, workspace *w, gp_vec2 point)
{
    if (in->panning && (in->panned || vec_distance(point, in->pan_start) > PAN_THRESHOLD)) {
        viewport_pan(&w->viewport, w->doc, vec_sub(point, in->panned ? u->pointer : in->pan_start));
        in->panned = true;
    }
    u->pointer = point;
    if (w->doc->mouse_held)
        editor_move(w->doc->editor, editor_pointer(in, 0));
}

/* True if it went to the controls, and false if to the editor. */
static bool left_button(input *in, ui *u, document *d, const event *e)
{
    if (e->down && ui_covers(u, u->pointer)) {
        u->held = u->pressed = true;
        u->press_point = u->pointer;
        u->clicks = e->clicks;
    } else if (e->down && field_active(&u->field) && !tool_options_keep_label_text(u, d->editor)) {
        u->field.entered = true;
    } else if (e->down) {
        d->mouse_held = true;
        editor_press(d->editor, editor_pointer(in, e->clicks));
        return false;
    } else if (d->mouse_held) {
        d->mouse_held = false;
        editor_release(d->editor, editor_pointer(in, 0));
        return false;
    } else {
        u->released = u->held;
        u->held = false;
    }
    return true;
}

static bool mouse_event(input *in, ui *u, workspace *w, const event *e)
{
    mouse_moved(in, u, w, vec_scale(e->position, in->points_per_mouse_unit));
    bool controls_used = e->kind == EVENT_LEFT_BUTTON && left_button(in, u, w->doc, e);
    if (e->kind == EVENT_RIGHT_BUTTON && !e->down && in->panning && !in->panned)
        editor_key_down(w->doc->editor, EDITOR_ENTER);
    if (e->kind == EVENT_RIGHT_BUTTON || e->kind == EVENT_MIDDLE_BUTTON) {
        in->panning = e->down && !ui_covers(u, u->pointer);
        in->panned = false;
        in->pan_start = u->pointer;
    }
    u->pointing = !w->doc->mouse_held && !in->panning;
    return controls_used;
}

static void scrolled(input *in, ui *u, workspace *w, gp_vec2 scroll)
{
    /* The event does not say what scrolled. A wheel moves in whole notches, only up and down. */
    double now = clock_seconds();
    if (scroll.x != 0 || scroll.y != round(scroll.y))
        in->touchpad_until = now + TOUCHPAD_MEMORY;

    if (ui_covers(u, u->pointer))
        u->wheel += scroll.y;
    else if (now < in->touchpad_until && !(in->modifiers & MODIFIER_CTRL))
        viewport_pan(&w->viewport, w->doc, vec_scale(vec(-scroll.x, scroll.y), POINTS_PER_NOTCH));
    else if (in->modifiers & MODIFIER_SHIFT)
        viewport_pan(&w->viewport, w->doc, vec(2 * scroll.y * POINTS_PER_NOTCH, 0));
    else
        viewport_zoom(&w->viewport, w->doc, u->pointer, pow(ZOOM_PER_NOTCH, -scroll.y));
}

void input_cancel_drag(input *in)
{
    document *d = in->workspace->doc;
    if (d->mouse_held)
        editor_key_down(d->editor, EDITOR_ESCAPE);
    d->mouse_held = false;
}

static void swiped(input *in, ui *u, workspace *w, const event *e)
{
    gp_vec2 moved = vec_scale(e->moved, in->points_per_mouse_unit);
    input_cancel_drag(in);
    u->pointer = vec_scale(e->position, in->points_per_mouse_unit);
    u->pointing = u->held = false;
    if (ui_covers(u, u->pointer)) {
        u->swipe += moved.y;
        return;
    }
    if (moved.x != 0 || moved.y != 0)
        viewport_pan(&w->viewport, w->doc, moved);
    viewport_zoom(&w->viewport, w->doc, u->pointer, 1 / e->spread);
}

cursor input_cursor(const input *in)
{
    const ui *u = &in->face->ui;
    const document *d = in->workspace->doc;
    tool t = editor_tool(d->editor);
    if (in->panned)
        return CURSOR_MOVE;
    if (u->held || (!d->mouse_held && ui_covers(u, u->pointer)) || t == TOOL_POINTS ||
        t == TOOL_MOTION)
        return CURSOR_ARROW;
    return t == TOOL_CREATURE || t == TOOL_POSE || t == TOOL_BODY ? CURSOR_HAND : CURSOR_CROSSHAIR;
}

/* ---- The keyboard ---- */

bool input_held(const input *in, action which)
{
    for (int i = 0; i < SCANCODE_COUNT; i++)
        if (in->held[i] == which)
            return true;
    return false;
}

/* While text is being typed, only the keys that type nothing keep their actions. */
static bool key_while_typing(input *in, ui *u, keystroke key, action meant)
{
    chooser *c = &in->face->dialogs.chooser;
    if (field_key(&u->field, key))
        return u->field.entered;
    if (c->open)
        chooser_key(c, u, key.code);
    bool types_nothing = key.modifiers & MODIFIER_CTRL || key.code >= KEY_F1;
    if (meant != ACTION_ESCAPE && meant != ACTION_QUIT && (c->open || !types_nothing))
        return false;
    input_act(in, meant);
    return true;
}

static bool key_down(input *in, ui *u, workspace *w, const event *e)
{
    action meant = key_action(e->key);
    if (e->repeat && !key_row_of(meant)->repeats)
        meant = ACTION_NONE;
    if (field_active(&u->field))
        return key_while_typing(in, u, e->key, meant);
    if (in->face->dialogs.open == ACTION_KEPT_WORK &&
        kept_dialog_key(&in->face->dialogs.kept, e->key.code))
        return true;
    if (meant == ACTION_NONE)
        return false;
    in->held[e->key.scancode] = meant;
    input_act(in, meant);
    if (meant == ACTION_PRESET)
        presets_pick(&w->presets, w->doc, key_digit(e->key));
    return !e->repeat;
}

static bool key_event(input *in, ui *u, workspace *w, const event *e)
{
    in->modifiers = e->key.modifiers;
    bool acted = e->down && key_down(in, u, w, e);
    if (!e->down)
        in->held[e->key.scancode] = ACTION_NONE;
    play_steer(&w->play, w->doc, input_held(in, ACTION_RIGHT) - input_held(in, ACTION_LEFT),
               in->modifiers & MODIFIER_SHIFT, input_held(in, ACTION_CROUCH));
    return acted;
}

/* ---- All events ---- */

bool input_handle(input *in, const event *e)
{
    ui *u = &in->face->ui;
    workspace *w = in->workspace;
    failure why;
    switch (e->kind) {
    case EVENT_MOUSE_MOVE:
    case EVENT_LEFT_BUTTON:
    case EVENT_MIDDLE_BUTTON:
    case EVENT_RIGHT_BUTTON:
        return mouse_event(in, u, w, e);
    case EVENT_SCROLL:
        scrolled(in, u, w, e->scroll);
        return false;
    case EVENT_SWIPE:
        swiped(in, u, w, e);
        return false;
    case EVENT_MOUSE_LEAVE:
        u->pointing = false;
        return false;
    case EVENT_KEY:
        return key_event(in, u, w, e);
    case EVENT_TEXT:
    case EVENT_COMPOSING:
        if (field_active(&u->field))
            (e->kind == EVENT_TEXT ? field_type : field_compose)(&u->field, e->text);
        return false;
    case EVENT_DROP_FILE:
        if (in->face->dialogs.chooser.open)
            input_act(in, ACTION_ESCAPE);
        if (!files_open(w, e->text, &why))
            toast_failure(&why);
        return true;
    case EVENT_QUIT:
        input_act(in, ACTION_QUIT);
        return true;
    default:
        return e->kind == EVENT_RESIZE;
    }
}
