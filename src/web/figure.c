/* A live figure: a picture's scene, in a sandbox with no panels. web/figure has its controls. */
#include "app/input.h"
#include "app/model/files.h"
#include "app/model/sliders.h"
#include "app/panels/scene_view.h"
#include "platform/web/events.h"
#include "platform/web/exports.h"
#include "render/renderer.h"

#include <stdlib.h>

/* Points in a CSS pixel. However small the page shows a picture, its text is drawn no smaller. */
static const double MOST_POINTS_PER_PIXEL = 1.25;

typedef struct live_figure {
    renderer *renderer;
    picture picture;
    workspace workspace;
    interface face;
    input input;
    double points_across; /* in the saved picture */
    double moment;        /* that the saved picture shows */
    bool side_by_side;    /* its lanes, where there is room */
} live_figure;

static failure last_failure;

const char *EXPORTED(figure_failure)(void) { return last_failure.text; }

void EXPORTED(figure_close)(live_figure *f)
{
    document_close(f->workspace.doc);
    presets_clear_cache(&f->workspace.presets);
    picture_free(&f->picture);
    renderer_destroy(f->renderer);
    free(f);
}

/* The camera starts where the picture's was, without the room that the window leaves to draw in. */
static void frame_as_saved(live_figure *f)
{
    document *d = f->workspace.doc;
    document_restore_camera(d);
    if (d->camera.zoom > 0)
        d->camera.zoom = 1;
}

static bool open_picture(live_figure *f, const char *path, failure *why)
{
    workspace *w = &f->workspace;
    opening request = {.purpose = OPENING_SCENE};
    path_printf(request.path, "%s", path);
    if (!files_begin_opening(w, &request, why))
        return false;
    const presentation *shown = scene_shown(w->doc->scene);
    export_options saved = export_default_options(EXPORT_PICTURE);
    if (!export_apply_presentation(&saved, shown, why))
        return false;
    f->points_across =
        saved.width /
        (saved.density > 0 ? saved.density : picture_density_for(saved.width, saved.height));
    f->moment = w->play.goal;
    frame_as_saved(f);
    f->side_by_side = shown->lanes.side_by_side;
    if (shown->one_leg)
        editor_set_tool(w->doc->editor, TOOL_POSE);
    return true;
}

/* Paused, at or on the way to the picture's moment. NULL on failure. */
live_figure *EXPORTED(figure_open)(const char *path)
{
    live_figure *f = calloc(1, sizeof *f);
    failure_set(&last_failure, path, 0, NO_MEMORY);
    if (!f)
        return NULL;
    f->renderer = renderer_create();
    f->face.hidden = true;
    f->input = (input){.workspace = &f->workspace, .face = &f->face};
    f->workspace.viewport = (viewport){.picture = &f->picture, .theme = theme_at(0)};
    presets_list(&f->workspace.presets);
    if (f->renderer && open_picture(f, path, &last_failure))
        return f;
    figure_close(f);
    return NULL;
}

/* One leg is there to be dragged. It has no use for a clock, or for steering. */
bool EXPORTED(figure_one_leg)(const live_figure *f)
{
    return scene_shown(f->workspace.doc->scene)->one_leg;
}

/* ---- Drawing ---- */

/* A picture with a fixed view keeps it, until the creature walks out of it. */
static void keep_in_sight(const viewport *v, document *d)
{
    const gp_pose *pose = document_pose(d);
    if (!pose || d->camera.following || d->mouse_held)
        return;
    view shown = viewport_lane(v, d, 0);
    if (!rect_contains(shown.area, view_point(&shown, pose->position)))
        camera_resume(&d->camera);
}

/* Moves time on, and draws on the canvas. True while it needs more frames. */
bool EXPORTED(figure_frame)(live_figure *f, double seconds, int width, int height,
                            double pixel_ratio)
{
    workspace *w = &f->workspace;
    document *d = w->doc;
    bool was_catching_up = w->play.catching_up;
    play_advance(&w->play, d, seconds);
    if (was_catching_up)
        frame_as_saved(f);

    double density = greater(width / f->points_across, pixel_ratio / MOST_POINTS_PER_PIXEL);
    f->input.points_per_mouse_unit = pixel_ratio / density;
    picture_begin(&f->picture, width, height, density, renderer_ruler(f->renderer));
    ui_begin(&f->face.ui, &f->picture, w->viewport.theme, 0);
    scene_presentation(d->scene)->lanes.side_by_side =
        f->side_by_side && f->picture.area.width >= lesser(f->points_across, NARROW_WIDTH) - 1;
    if (scene_time(d->scene) > f->moment)
        keep_in_sight(&w->viewport, d);
    bool moving = viewport_follow(&w->viewport, d, false, seconds);
    /* On a diagram's plain ground, a planted foot would seem to slide. */
    bool grid = scene_shown(d->scene)->diagram && !figure_one_leg(f);
    editor_set_snapping(d->editor, (snapping){.grid = grid});
    input_repeat_pointer(&f->input);
    draw_options options = viewport_options(&w->viewport, d);
    options.no_legend = scene_shown(d->scene)->no_legend;
    options.transparent = scene_shown(d->scene)->transparent;
    scene_view_draw(&f->face.ui, &w->viewport, options, d, f->input.lane, false);
    render_frame(f->renderer, &f->picture, NULL);
    return moving || !w->play.paused || w->play.catching_up;
}

void EXPORTED(figure_set_dark)(live_figure *f, bool dark)
{
    f->workspace.viewport.theme = theme_find(dark ? "dark" : "light");
}

/* What the last call had to say, or "". Each message is returned once. */
const char *EXPORTED(figure_message)(live_figure *f)
{
    static failure line;
    const char *notice = editor_take_notice(f->workspace.doc->editor);
    failure_set(&line, NULL, 0, "%s", notice ? notice : "");
    for (toast_kind kind = 0; kind < TOAST_KINDS; kind++) {
        if (*toast_text(kind))
            failure_set(&line, NULL, 0, "%s", toast_text(kind));
        toast_clear(kind);
    }
    return line.text;
}

/* ---- Time ---- */

double EXPORTED(figure_moment)(const live_figure *f) { return f->moment; }

double EXPORTED(figure_time)(const live_figure *f) { return scene_time(f->workspace.doc->scene); }

double EXPORTED(figure_rate)(const live_figure *f)
{
    return PLAY_RATES[f->workspace.play.rate].factor;
}

bool EXPORTED(figure_paused)(const live_figure *f) { return f->workspace.play.paused; }

void EXPORTED(figure_set_paused)(live_figure *f, bool paused) { f->workspace.play.paused = paused; }

/* Pauses there. */
void EXPORTED(figure_seek)(live_figure *f, double time)
{
    play_seek(&f->workspace.play, f->workspace.doc, time);
    frame_as_saved(f);
}

/* ---- The pointer, in CSS pixels ---- */

/* With no tool bar, the pointer poses a foot or the hip when it is on one, and else draws. */
static bool pick_tool(live_figure *f)
{
    const workspace *w = &f->workspace;
    editor *e = w->doc->editor;
    if (editor_busy(e))
        return editor_tool(e) == TOOL_POSE;
    editor_set_tool(e, TOOL_POSE);
    input_repeat_pointer(&f->input);
    view v = viewport_lane(&w->viewport, w->doc, f->input.lane);
    const preview *shown = editor_preview(e, view_box(&v), 1 / v.scale);
    bool on_handle = false;
    for (size_t i = 0; i < shown->handle_count; i++)
        on_handle |= shown->handles[i].hovered;
    if (!on_handle && !figure_one_leg(f))
        editor_set_tool(e, TOOL_PENCIL);
    return on_handle;
}

/* True if it is on a foot or the hip. */
bool EXPORTED(figure_move)(live_figure *f, double x, double y)
{
    input_handle(&f->input, &(event){.kind = EVENT_MOUSE_MOVE, .position = vec(x, y)});
    return pick_tool(f);
}

void EXPORTED(figure_button)(live_figure *f, bool down, int clicks, bool shift, double x, double y)
{
    f->input.modifiers = shift ? MODIFIER_SHIFT : 0;
    if (down && figure_move(f, x, y))
        input_act(&f->input, ACTION_FIRST_TOOL + TOOL_POSE);
    input_handle(
        &f->input,
        &(event){.kind = EVENT_LEFT_BUTTON, .down = down, .clicks = clicks, .position = vec(x, y)});
}

/* The pointer has gone, or the page has taken the finger to scroll with. */
void EXPORTED(figure_leave)(live_figure *f)
{
    input_cancel_drag(&f->input);
    input_handle(&f->input, &(event){.kind = EVENT_MOUSE_LEAVE});
    if (!figure_one_leg(f))
        editor_set_tool(f->workspace.doc->editor, TOOL_PENCIL);
}

/* ---- Keys ---- */

static bool suits_a_figure(action which)
{
    return (which >= ACTION_LEFT && which <= ACTION_PASS_ON) || which == ACTION_UNDO ||
           which == ACTION_REDO || which == ACTION_OVERLAY || which == ACTION_STYLE;
}

/* What the key does, in a few words; NULL if it means nothing to a figure. */
const char *EXPORTED(figure_key_does)(const char *key, const char *code, int modifiers)
{
    action which = key_action(keystroke_named(key, code, modifiers));
    return suits_a_figure(which) ? key_row_of(which)->does : NULL;
}

/* Any other key only tells of the modifiers. */
void EXPORTED(figure_key)(live_figure *f, const char *key, const char *code, int modifiers,
                          bool down, bool repeat)
{
    event e = {.kind = EVENT_KEY, .down = down, .repeat = repeat};
    e.key = keystroke_named(key, code, modifiers);
    if (!suits_a_figure(key_action(e.key)))
        e.key.code = e.key.typed = KEY_NONE;
    input_handle(&f->input, &e);
}

/* ---- Sliders ---- */

/* Returns its unit, or NULL if there is no such slider. */
const char *EXPORTED(figure_slider_span)(const live_figure *f, const char *key, slider_span *span)
{
    return slider_describe(f->workspace.doc, key, span);
}

double EXPORTED(figure_slider)(const live_figure *f, const char *key)
{
    return slider_value(f->workspace.doc, key);
}

void EXPORTED(figure_slide)(live_figure *f, const char *key, double value)
{
    slider_set(f->workspace.doc, key, value);
    document_release_slider(f->workspace.doc);
}
