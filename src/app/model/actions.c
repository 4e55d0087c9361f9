#include "app/model/actions.h"

#include "app/model/files.h"
#include "app/model/kept.h"

static const double FRAME_SECONDS = 1.0 / 60; /* for stepping frame by frame, at full speed */
static const overlay_set DEFAULT_OVERLAYS =
    OVERLAY_BIT(OVERLAY_TARGETS) | OVERLAY_BIT(OVERLAY_LERP) | OVERLAY_BIT(OVERLAY_REACH);

static void follow_creature(document *d)
{
    d->camera.focus_only = true;
    document_frame_creature(d);
}

/* The actions that need nothing but the document. */
static void (*const DOCUMENT_ACTIONS[ACTION_COUNT])(document *d) = {
    [ACTION_JUMP] = play_jump,
    [ACTION_CLIMB] = play_toggle_climbing,
    [ACTION_BEND] = creatures_flip_bend,
    [ACTION_LEG_OFF] = creatures_disable_next_leg,
    [ACTION_LEGS_ON] = creatures_enable_all_legs,
    [ACTION_NEXT_CREATURE] = creatures_focus_next,
    [ACTION_RESTART] = creatures_restart,
    [ACTION_FOLLOW] = follow_creature};

static void playback_action(playback *p, document *d, action which)
{
    double now = scene_time(d->scene), frame = FRAME_SECONDS * PLAY_RATES[p->rate].factor;
    if (which == ACTION_LEFT || which == ACTION_RIGHT) {
        /* The keys take over from wandering or a script, even at the speed that they last gave. */
        p->speed = NAN;
        d->camera.focus_only = true;
        if (!d->camera.following)
            camera_resume(&d->camera);
    } else if (which == ACTION_PAUSE) {
        p->paused = !p->paused;
    } else if (which == ACTION_FRAME_BACK || which == ACTION_FRAME_ON) {
        play_seek(p, d, which == ACTION_FRAME_ON ? now + frame : now - frame);
    } else if (which == ACTION_SECOND_BACK || which == ACTION_SECOND_ON) {
        play_seek(p, d, which == ACTION_SECOND_ON ? now + 1 : now - 1);
    } else if (which == ACTION_PASS_BACK || which == ACTION_PASS_ON) {
        play_step_fabrik(p, d, which == ACTION_PASS_ON ? 1 : -1);
    } else if (which == ACTION_FIRST_TOOL + TOOL_LABEL) {
        p->paused = true; /* a moving joint is hard to click */
    } else if (which == ACTION_SLOWER || which == ACTION_FASTER) {
        p->rate = (int)clamp(p->rate + (which == ACTION_SLOWER ? 1 : -1), 0, PLAY_RATE_COUNT - 1);
    }
}

static void choose_tool(const viewport *v, document *d, tool chosen)
{
    bool usual_distance = d->camera.zoom == document_default_zoom(d);
    editor_set_tool(d->editor, chosen);
    if (usual_distance)
        d->camera.zoom = document_default_zoom(d);
    if (chosen == TOOL_BODY && (d->camera.following || !viewport_shows_creature(v, d)))
        follow_creature(d);
    /* A moving foot is hard to grab, so the pose tool stops the creature. */
    const gp_pose *pose = chosen == TOOL_POSE ? document_pose(d) : NULL;
    if (pose && (scene_wandering(d->scene, scene_focus(d->scene)) || pose->state != GP_STATE_STAND))
        play_set_wandering(d, false);
}

static void editor_action(const viewport *v, document *d, action which)
{
    if (which >= ACTION_FIRST_TOOL && which <= ACTION_LAST_TOOL) {
        choose_tool(v, d, (tool)(which - ACTION_FIRST_TOOL));
    } else if (which == ACTION_ENTER) {
        editor_key_down(d->editor, EDITOR_ENTER);
    } else if (which == ACTION_BACKSPACE || which == ACTION_DELETE) {
        editor_key_down(d->editor, which == ACTION_DELETE ? EDITOR_DELETE : EDITOR_BACKSPACE);

    } else if (which == ACTION_GRID) {
        snapping snap = editor_snapping(d->editor);
        snap.grid = !snap.grid;
        editor_set_snapping(d->editor, snap);
        toast(TOAST_STATUS, "Snapping to the grid is %s", snap.grid ? "on" : "off");
    }
}

static void undo_or_redo(workspace *w, bool undo)
{
    editor *e = w->doc->editor;
    document_release_slider(w->doc);
    if (!(undo ? editor_undo(e) || workspace_undo_new(w) : editor_redo(e) || workspace_redo_new(w)))
        toast(TOAST_STATUS, "Nothing to %s", undo ? "undo" : "redo");
}

static void toggle_overlays(overlay_set *shown, overlay_set *hidden)
{
    overlay_set before = *shown;
    *shown = before ? 0 : *hidden ? *hidden : DEFAULT_OVERLAYS;
    *hidden = before;
}

void workspace_act(workspace *w, action which, bool shift)
{
    document *d = w->doc;
    playback_action(&w->play, d, which);
    editor_action(&w->viewport, d, which);
    if (DOCUMENT_ACTIONS[which])
        DOCUMENT_ACTIONS[which](d);
    else if (which == ACTION_UNDO || which == ACTION_REDO)
        undo_or_redo(w, which == ACTION_UNDO);
    else if (which == ACTION_NEW)
        workspace_new(w);
    else if (which == ACTION_PRESET_PAGE)
        presets_turn_page(&w->presets);
    else if (which == ACTION_STYLE)
        scene_presentation(d->scene)->diagram ^= true;
    else if (which == ACTION_PUSH)
        play_push(d, shift);
    else if (which == ACTION_WANDER)
        play_set_wandering(d, !scene_wandering(d->scene, scene_focus(d->scene)));
    else if (which == ACTION_METHOD)
        creatures_cycle_method(d, shift ? -1 : 1);
    else if (which == ACTION_SHOW_ALL)
        viewport_show_all(&w->viewport, d);
    else if (which == ACTION_OVERLAY)
        toggle_overlays(&d->overlays, &w->hidden_overlays);
    else if (which == ACTION_THEME)
        w->viewport.theme = theme_find(w->viewport.theme->dark ? "light" : "dark");
    else if (which == ACTION_TIMINGS)
        w->timings.shown = !w->timings.shown;
    else if (which == ACTION_LESSON_BACK || which == ACTION_LESSON_ON)
        lesson_open(w, d->lesson + (which == ACTION_LESSON_ON ? 1 : -1));
    else if (which == ACTION_RECOVER)
        kept_recover_next(w);
    else if (which == ACTION_SAVE)
        files_save(w);
    else if (which == ACTION_SCREENSHOT)
        exporter_screenshot(&w->viewport, d);
    else if (which == ACTION_COPY_LINK)
        files_copy_link(w);
    else if (which == ACTION_COPY)
        exporter_copy(&w->viewport, d);
}
