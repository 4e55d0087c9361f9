#include "app/model/model.h"

#include "app/model/files.h"

static const double FRAME_SECONDS = 1.0 / 60; /* for stepping frame by frame, at full speed */
static const overlay_set DEFAULT_OVERLAYS =
    OVERLAY_BIT(OVERLAY_TARGETS) | OVERLAY_BIT(OVERLAY_LERP) | OVERLAY_BIT(OVERLAY_REACH);

_Static_assert(ACTION_POSE - ACTION_PENCIL + 1 == TOOL_COUNT, "each tool has an action");

static void creature_action(document *d, action which, bool shift, toasts *t)
{
    if (which == ACTION_JUMP)
        play_jump(d);
    else if (which == ACTION_PUSH)
        play_push(d, shift);
    else if (which == ACTION_WANDER)
        play_set_wandering(d, !scene_wandering(d->scene, scene_focus(d->scene)));
    else if (which == ACTION_METHOD)
        creatures_cycle_method(d, shift ? -1 : 1, t);
    else if (which == ACTION_BEND)
        creatures_flip_bend(d, t);
    else if (which == ACTION_LEG_OFF)
        creatures_disable_next_leg(d, t);
    else if (which == ACTION_LEGS_ON)
        creatures_enable_all_legs(d, t);
    else if (which == ACTION_NEXT_CREATURE)
        creatures_focus_next(d, t);
}

static void playback_action(playback *p, document *d, action which)
{
    double now = scene_time(d->scene), frame = FRAME_SECONDS * PLAY_RATES[p->rate].factor;
    if (which == ACTION_LEFT || which == ACTION_RIGHT) {
        /* The keys take over from wandering or a script, even at the speed that they last gave. */
        p->speed = NAN;
        if (!d->camera.following)
            camera_resume(&d->camera);
    } else if (which == ACTION_PAUSE) {
        p->paused = !p->paused;
    } else if (which == ACTION_FRAME_BACK || which == ACTION_FRAME_ON) {
        play_seek(p, d, which == ACTION_FRAME_ON ? now + frame : now - frame);
    } else if (which == ACTION_SECOND_BACK || which == ACTION_SECOND_ON) {
        play_seek(p, d, which == ACTION_SECOND_ON ? now + 1 : now - 1);
    } else if (which == ACTION_SLOWER || which == ACTION_FASTER) {
        p->rate = (int)clamp(p->rate + (which == ACTION_SLOWER ? 1 : -1), 0, PLAY_RATE_COUNT - 1);
    }
}

static void choose_tool(document *d, tool chosen)
{
    editor_set_tool(d->editor, chosen);
    /* A moving foot is hard to grab, so the pose tool stops the creature. */
    const gp_pose *pose = chosen == TOOL_POSE ? document_pose(d) : NULL;
    if (pose && (scene_wandering(d->scene, scene_focus(d->scene)) || pose->state != GP_STATE_STAND))
        play_set_wandering(d, false);
}

static void editor_action(document *d, action which, toasts *t)
{
    if (which >= ACTION_PENCIL && which <= ACTION_POSE) {
        choose_tool(d, (tool)(which - ACTION_PENCIL));
    } else if (which == ACTION_ENTER) {
        editor_key_down(d->editor, EDITOR_ENTER);
    } else if (which == ACTION_BACKSPACE || which == ACTION_DELETE) {
        editor_key_down(d->editor, which == ACTION_DELETE ? EDITOR_DELETE : EDITOR_BACKSPACE);
    } else if (which == ACTION_UNDO || which == ACTION_REDO) {
        document_release_slider(d);
        if (!(which == ACTION_UNDO ? editor_undo(d->editor) : editor_redo(d->editor)))
            toast(t, TOAST_STATUS, "Nothing to %s", which == ACTION_UNDO ? "undo" : "redo");
    } else if (which == ACTION_GRID) {
        snapping snap = editor_snapping(d->editor);
        snap.grid = !snap.grid;
        editor_set_snapping(d->editor, snap);
        toast(t, TOAST_STATUS, "Snapping to the grid is %s", snap.grid ? "on" : "off");
    }
}

static void workspace_action(workspace *w, action which)
{
    if (which == ACTION_FOLLOW)
        document_frame_creature(w->doc);
    else if (which == ACTION_SHOW_ALL)
        viewport_show_all(&w->viewport, w->doc);
    else if (which == ACTION_THEME)
        w->viewport.theme = theme_find(w->viewport.theme->dark ? "light" : "dark");
    else if (which == ACTION_RECOVER)
        workspace_recover(w);
    else if (which == ACTION_SAVE)
        files_save(w);
    else if (which == ACTION_SCREENSHOT)
        exporter_screenshot(w);
    else if (which == ACTION_COPY)
        exporter_copy(w);
}

static void toggle_overlays(overlay_set *shown, overlay_set *hidden)
{
    overlay_set before = *shown;
    *shown = before ? 0 : *hidden ? *hidden : DEFAULT_OVERLAYS;
    *hidden = before;
}

void model_act(model *m, action which, bool shift)
{
    workspace *w = &m->workspace;
    creature_action(w->doc, which, shift, &w->toasts);
    playback_action(&w->play, w->doc, which);
    editor_action(w->doc, which, &w->toasts);
    workspace_action(w, which);
    if (which == ACTION_OVERLAY)
        toggle_overlays(&w->doc->overlays, &m->hidden_overlays);
    else if (which == ACTION_LESSON_BACK || which == ACTION_LESSON_ON)
        lessons_turn(&m->lessons, w, which == ACTION_LESSON_ON ? 1 : -1);
}
