/* Sends each event to the controls, the editor, the camera or an action. */
#include "app/state.h"

static const double PAN_THRESHOLD = 4;    /* points that tell a right drag from a right click */
static const double ZOOM_PER_NOTCH = 1.2; /* of the wheel */
static const double POINTS_PER_SCROLL = 24;
static const double TOUCHPAD_MEMORY = 0.5; /* seconds */

/* ---- The mouse ---- */

static pointer editor_pointer(app *a, int clicks)
{
    /* A stroke stays in the lane in which it began. */
    if (!editor_busy(a->doc->editor) || a->mouse.lane >= scene_lane_count(a->doc->scene))
        a->mouse.lane = stage_lane_at(a, a->ui.pointer);
    view v = stage_view(a, a->mouse.lane);
    return (pointer){.place = view_place(&v, a->ui.pointer),
                     .pixel = 1 / v.scale,
                     .lane = a->mouse.lane,
                     .shift = a->modifiers & KMOD_SHIFT,
                     .ctrl = key_ctrl(a->modifiers),
                     .clicks = clicks};
}

void input_repeat_pointer(app *a)
{
    if (a->ui.pointing && !a->ui.held)
        editor_move(a->doc->editor, editor_pointer(a, 0));
}

static void pan_by(app *a, gp_vec2 points)
{
    double scale = stage_view(a, 0).scale;
    camera_pan(&a->doc->camera, vec(-points.x / scale, points.y / scale));
}

static void mouse_moved(app *a, gp_vec2 point)
{
    mouse *m = &a->mouse;
    if (m->panning && (m->panned || vec_distance(point, m->pan_start) > PAN_THRESHOLD)) {
        pan_by(a, vec_sub(point, m->panned ? a->ui.pointer : m->pan_start));
        m->panned = true;
    }
    a->ui.pointer = point;
    a->ui.pointing = !m->editing && !m->panning;
    if (m->editing)
        editor_move(a->doc->editor, editor_pointer(a, 0));
}

static bool left_button(app *a, bool down, int clicks)
{
    ui *u = &a->ui;
    if (down && ui_covers(u, u->pointer)) {
        u->held = u->pressed = true;
        u->press_point = u->pointer;
        u->clicks = clicks;
    } else if (down && field_active(&u->field)) {
        u->field.entered = true;
    } else if (down) {
        a->mouse.editing = true;
        editor_press(a->doc->editor, editor_pointer(a, clicks));
        return false;
    } else if (a->mouse.editing) {
        a->mouse.editing = false;
        editor_release(a->doc->editor, editor_pointer(a, 0));
        return false;
    } else {
        u->released = u->held;
        u->held = false;
    }
    return true;
}

static bool mouse_button(app *a, const SDL_MouseButtonEvent *event)
{
    mouse *m = &a->mouse;
    bool down = event->state == SDL_PRESSED, controls_used = false;
    gp_vec2 point = window_point(&a->window, event->x, event->y);
    mouse_moved(a, point);
    if (event->button == SDL_BUTTON_LEFT) {
        controls_used = left_button(a, down, event->clicks);
    } else if (event->button == SDL_BUTTON_RIGHT || event->button == SDL_BUTTON_MIDDLE) {
        if (!down && m->panning && !m->panned && event->button == SDL_BUTTON_RIGHT)
            editor_key_down(a->doc->editor, EDITOR_ENTER);
        m->panning = down && !ui_covers(&a->ui, point);
        m->panned = false;
        m->pan_start = point;
    }
    a->ui.pointing = !m->editing && !m->panning;
    return controls_used;
}

/* SDL does not say what scrolled. A wheel moves in whole notches, and only up and down. */
static bool from_touchpad(mouse *m, gp_vec2 scroll)
{
    double now = clock_seconds();
    if (scroll.x != 0 || scroll.y != round(scroll.y))
        m->touchpad_until = now + TOUCHPAD_MEMORY;
    return now < m->touchpad_until;
}

static void scrolled(app *a, const SDL_MouseWheelEvent *event)
{
#if SDL_VERSION_ATLEAST(2, 0, 18)
    gp_vec2 scroll = vec(event->preciseX, event->preciseY);
#else
    gp_vec2 scroll = vec(event->x, event->y);
#endif
    bool touchpad = from_touchpad(&a->mouse, scroll);
    if (ui_covers(&a->ui, a->ui.pointer))
        a->ui.wheel += scroll.y;
    else if (touchpad && !key_ctrl(a->modifiers))
        pan_by(a, vec_scale(vec(-scroll.x, scroll.y), POINTS_PER_SCROLL));
    else if (a->modifiers & KMOD_SHIFT)
        pan_by(a, vec(2 * scroll.y * POINTS_PER_SCROLL, 0));
    else
        stage_zoom(a, a->ui.pointer, pow(ZOOM_PER_NOTCH, -scroll.y));
}

/* ---- The keyboard ---- */

bool input_held(const app *a, action which)
{
    for (int i = 0; i < SDL_NUM_SCANCODES; i++)
        if (a->held[i] == which)
            return true;
    return false;
}

/* While text is being typed, only the keys that type nothing keep their actions. */
static bool typing_key(app *a, SDL_Keysym key, action meant)
{
    if (field_key(&a->ui.field, key))
        return a->ui.field.entered;
    if (a->chooser.open)
        chooser_key(&a->chooser, &a->ui, key.sym);
    bool types_nothing = key_ctrl(key.mod) || (key.sym >= SDLK_F1 && key.sym <= SDLK_F12);
    if (meant != ACTION_ESCAPE && meant != ACTION_QUIT && (a->chooser.open || !types_nothing))
        return false;
    action_do(a, meant);
    return true;
}

static bool key_down(app *a, const SDL_KeyboardEvent *event)
{
    action meant = key_action(event->keysym);
    a->skip_text = false;
    if (field_active(&a->ui.field))
        return typing_key(a, event->keysym, meant);

    /* On AZERTY the key for 6 also types a minus, which must not zoom as well. */
    a->skip_text = meant != ACTION_NONE;
    if (meant == ACTION_NONE || (event->repeat && !key_row_of(meant)->repeats))
        return false;
    a->held[event->keysym.scancode] = meant;
    if (meant == ACTION_PRESET)
        creatures_pick(a, key_digit(event->keysym) - 1);
    else
        action_do(a, meant);
    return !event->repeat;
}

static bool key_moved(app *a, const SDL_KeyboardEvent *event)
{
    bool acted = false;
    a->modifiers = event->keysym.mod;
    if (event->state == SDL_PRESSED)
        acted = key_down(a, event);
    else
        a->held[event->keysym.scancode] = ACTION_NONE;
    play_steer(a);
    return acted;
}

static void typed(app *a, const char *text)
{
    if (a->skip_text)
        return;
    if (field_active(&a->ui.field))
        field_type(&a->ui.field, text);
    else
        action_do(a, key_typed_action(text));
}

/* ---- The rest ---- */

static void dropped(app *a, char *path)
{
    failure why;
    chooser_close(&a->chooser);
    if (!files_open(a, path, &why))
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
    SDL_free(path);
}

bool input_handle(app *a, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        mouse_moved(a, window_point(&a->window, event->motion.x, event->motion.y));
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return mouse_button(a, &event->button);
    case SDL_MOUSEWHEEL:
        scrolled(a, &event->wheel);
        return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_moved(a, &event->key);
    case SDL_TEXTINPUT:
        typed(a, event->text.text);
        return false;
    case SDL_DROPFILE:
        dropped(a, event->drop.file);
        return true;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            a->ui.pointing = false;
        return event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    case SDL_QUIT:
        a->quitting = true;
        return true;
    default:
        return false;
    }
}
