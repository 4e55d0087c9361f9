/* What each row of the key table does, whether a key or a button asked for it. */
#include "app/state.h"

static const double FRAME_SECONDS = 1.0 / 60;
static const double ZOOM_PER_KEY = 1.25;
static const overlay_set FIRST_OVERLAYS =
    OVERLAY_BIT(OVERLAY_TARGETS) | OVERLAY_BIT(OVERLAY_LERP) | OVERLAY_BIT(OVERLAY_REACH);

_Static_assert(ACTION_POSE - ACTION_PENCIL + 1 == TOOL_COUNT, "each tool has an action");
_Static_assert(ACTION_EXPORT - ACTION_CREATURES + 2 == PANEL_COUNT, "each panel has an action");

static void choose_tool(app *a, tool t)
{
    editor_set_tool(a->doc->editor, t);
    /* A foot cannot be caught while it walks. */
    const scene *s = a->doc->scene;
    if (t == TOOL_POSE && scene_pose(s, 0, scene_focus(s), a->pose) &&
        (scene_wandering(s, scene_focus(s)) || a->pose->state != GP_STATE_STAND))
        play_set_wandering(a, false);
}

/* Closes the topmost thing that is open. */
static void escape(app *a)
{
    if (a->chooser.open)
        chooser_close(&a->chooser);
    else if (field_active(&a->ui.field))
        field_end(&a->ui.field);
    else if (a->help_open || a->menu_open)
        a->help_open = a->menu_open = false;
    else if (a->tuning.dragging) {
        scene_cancel_gesture(a->doc->scene);
        a->ui.held = false;
    } else if (editor_key_down(a->doc->editor, EDITOR_ESCAPE))
        return;
    else if (a->export.job)
        exporting_cancel(a);
    else if (a->panel)
        a->panel = PANEL_NONE;
    else {
        a->offer_shown = false;
        for (toast_kind kind = 0; kind < TOAST_KINDS; kind++)
            toast_clear(&a->toasts, kind);
    }
}

static void undo_or_redo(app *a, bool undo)
{
    /* A slider that is still held would at once make its change again. */
    a->ui.held = false;
    tune_end_drag(a);
    if (!(undo ? editor_undo(a->doc->editor) : editor_redo(a->doc->editor)))
        toast(&a->toasts, TOAST_STATUS, "Nothing to %s", undo ? "undo" : "redo");
}

static void toggle_grid(app *a)
{
    snapping snap = editor_snapping(a->doc->editor);
    snap.grid = !snap.grid;
    editor_set_snapping(a->doc->editor, snap);
    toast(&a->toasts, TOAST_STATUS, "Snapping to the grid is %s", snap.grid ? "on" : "off");
}

static void toggle_overlays(app *a)
{
    overlay_set shown = a->doc->overlays;
    a->doc->overlays = shown ? 0 : a->hidden_overlays ? a->hidden_overlays : FIRST_OVERLAYS;
    a->hidden_overlays = shown;
}

static void change_rate(app *a, int step)
{
    a->play.slowness = (int)clamp(a->play.slowness + step, 0, play_rate_count() - 1);
}

static bool creature_action(app *a, action which)
{
    bool shift = a->modifiers & KMOD_SHIFT;
    switch (which) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
        /* The keys take over from wandering or a script, even at the speed that they last gave. */
        a->play.speed_given = NAN;
        if (!a->doc->camera.following)
            camera_resume(&a->doc->camera);
        return true;
    case ACTION_JUMP:
        play_jump(a);
        return true;
    case ACTION_PUSH:
        play_push(a, shift);
        return true;
    case ACTION_WANDER:
        play_set_wandering(a, !scene_wandering(a->doc->scene, scene_focus(a->doc->scene)));
        return true;
    case ACTION_METHOD:
        creatures_next_method(a, shift ? -1 : 1);
        return true;
    case ACTION_BEND:
        creatures_flip_bend(a);
        return true;
    case ACTION_LEG_OFF:
        creatures_disable_next_leg(a);
        return true;
    case ACTION_LEGS_ON:
        creatures_enable_all_legs(a);
        return true;
    case ACTION_NEXT_CREATURE:
        creatures_focus_next(a);
        return true;
    default:
        return false;
    }
}

static bool time_action(app *a, action which)
{
    double now = scene_time(a->doc->scene), frame = FRAME_SECONDS * play_rate(a->play.slowness);
    switch (which) {
    case ACTION_PAUSE:
        a->play.paused = !a->play.paused;
        return true;
    case ACTION_FRAME_BACK:
    case ACTION_FRAME_ON:
        play_seek(a, which == ACTION_FRAME_ON ? now + frame : now - frame);
        return true;
    case ACTION_SECOND_BACK:
    case ACTION_SECOND_ON:
        play_seek(a, which == ACTION_SECOND_ON ? now + 1 : now - 1);
        return true;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        change_rate(a, which == ACTION_SLOWER ? 1 : -1);
        return true;
    default:
        return false;
    }
}

static bool edit_action(app *a, action which)
{
    switch (which) {
    case ACTION_ENTER:
        editor_key_down(a->doc->editor, EDITOR_ENTER);
        return true;
    case ACTION_BACKSPACE:
        editor_key_down(a->doc->editor, EDITOR_BACKSPACE);
        return true;
    case ACTION_DELETE:
        editor_key_down(a->doc->editor, EDITOR_DELETE);
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        undo_or_redo(a, which == ACTION_UNDO);
        return true;
    case ACTION_GRID:
        toggle_grid(a);
        return true;
    default:
        return false;
    }
}

static bool view_action(app *a, action which)
{
    gp_vec2 point = a->ui.pointing ? a->ui.pointer : rect_centre(stage_view(a, 0).area);
    switch (which) {
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        stage_zoom(a, point, which == ACTION_ZOOM_OUT ? ZOOM_PER_KEY : 1 / ZOOM_PER_KEY);
        return true;
    case ACTION_FOLLOW:
        document_frame_creature(a->doc);
        return true;
    case ACTION_SHOW_ALL:
        stage_show_all(a);
        return true;
    case ACTION_OVERLAY:
        toggle_overlays(a);
        return true;
    case ACTION_THEME:
        a->theme = theme_at(a->theme == theme_at(0));
        return true;
    case ACTION_TIMINGS:
        a->timings.shown = !a->timings.shown;
        return true;
    case ACTION_FULL_SCREEN:
        window_toggle_full_screen(&a->window);
        return true;
    case ACTION_LESSON_BACK:
    case ACTION_LESSON_ON:
        lessons_turn(a, which == ACTION_LESSON_ON ? 1 : -1);
        return true;
    default:
        return false;
    }
}

static bool file_action(app *a, action which)
{
    switch (which) {
    case ACTION_OPEN:
    case ACTION_SAVE_AS:
    case ACTION_SAVE_TAKE:
    case ACTION_SAVE_CREATURE:
    case ACTION_SAVE_GROUND:
        files_ask(a, which);
        return true;
    case ACTION_RECOVER:
        files_recover(a);
        return true;
    case ACTION_SAVE:
        files_save(a);
        return true;
    case ACTION_SCREENSHOT:
        exporting_screenshot(a);
        return true;
    case ACTION_COPY:
        exporting_copy(a);
        return true;
    case ACTION_QUIT:
        a->quitting = true;
        return true;
    default:
        return false;
    }
}

void action_do(app *a, action which)
{
    typedef bool family(app * a, action which);
    static family *const FAMILIES[] = {creature_action, time_action, edit_action, view_action,
                                       file_action};
    if (which == ACTION_NONE)
        return;
    if (which == ACTION_ESCAPE) {
        escape(a);
        return;
    }
    a->help_open = which == ACTION_HELP && !a->help_open;
    a->menu_open = which == ACTION_MENU && !a->menu_open;
    if (which >= ACTION_PENCIL && which <= ACTION_POSE)
        choose_tool(a, (tool)(which - ACTION_PENCIL));
    else if (which >= ACTION_CREATURES && which <= ACTION_EXPORT)
        panels_toggle(a, (panel)(PANEL_CREATURES + which - ACTION_CREATURES));
    for (size_t i = 0; i < COUNT_OF(FAMILIES); i++)
        if (FAMILIES[i](a, which))
            return;
}
