/* The scene as the camera sees it, with what the editor is about to do drawn over it. */
#include "app/state.h"

#include "draw/draw.h"
#include "draw/framing.h"
#include "terrain/terrain.h"

static const double HANDLE_RADIUS = 3.5, OUTLINE_WIDTH = 2.5, DASH = 5, FILL_OPACITY = 0.25;
static const double SHOW_ALL_MARGIN = 0.06; /* of the ground's width, on each side */

/* ---- The camera ---- */

draw_options stage_options(const app *a)
{
    const presentation *shown = scene_shown(a->doc->scene);
    const camera *c = &a->doc->camera;
    return (draw_options){.theme = a->theme,
                          .overlays = a->doc->overlays,
                          .caption = shown->caption,
                          .centre = c->centre,
                          .width = c->width,
                          .lanes_follow = c->following,
                          .one_leg = shown->one_leg,
                          .covered = a->covered};
}

view stage_view(const app *a, int lane)
{
    draw_options options = stage_options(a);
    return draw_lane_view(&a->picture, a->doc->scene, &options, lane);
}

int stage_lane_at(const app *a, gp_vec2 point)
{
    for (int lane = scene_lane_count(a->doc->scene) - 1; lane > 0; lane--)
        if (rect_contains(stage_view(a, lane).area, point))
            return lane;
    return 0;
}

static subject subject_of(app *a)
{
    const scene *s = a->doc->scene;
    draw_options options = stage_options(a);
    subject goal = {.framing = draw_framing(&a->picture, s, &options, 0)};
    goal.position =
        scene_pose(s, 0, scene_focus(s), a->pose) ? a->pose->position : goal.framing.centre;
    return goal;
}

/* Points are hard to catch on a screen that moves, so with that tool it stays where it stopped. */
static bool should_hold_still(const app *a)
{
    const editor *e = a->doc->editor;
    bool steering = input_held(a, ACTION_LEFT) || input_held(a, ACTION_RIGHT);
    return a->mouse.editing || editor_busy(e) || scene_focus(a->doc->scene) < 0 ||
           (editor_tool(e) == TOOL_POINTS && !steering && a->doc->camera.grip < 0);
}

bool stage_follow(app *a, double seconds)
{
    camera *c = &a->doc->camera;
    if (c->width > 0 && (!c->following || should_hold_still(a))) {
        camera_hold(c);
        return false;
    }
    return camera_follow(c, subject_of(a), seconds);
}

void stage_zoom(app *a, gp_vec2 point, double factor)
{
    /* The camera belongs to the first lane, and the others copy it. */
    view first = stage_view(a, 0), under = stage_view(a, stage_lane_at(a, point));
    gp_vec2 place = vec_add(first.centre, vec_sub(view_place(&under, point), under.centre));
    camera *c = &a->doc->camera;
    double zoom = c->zoom;
    camera_zoom(c, place, factor, subject_of(a));
    /* With no creature the subject is all the ground, which says nothing of how close to follow. */
    if (scene_focus(a->doc->scene) < 0) {
        c->zoom = zoom;
        c->offset = vec(0, 0);
    }
}

void stage_show_all(app *a)
{
    gp_box box = terrain_bounds(scene_terrain(a->doc->scene));
    if (box_is_empty(box))
        return;
    box = box_grown(box, SHOW_ALL_MARGIN * greater(box.max.x - box.min.x, 1));
    draw_options options = stage_options(a);
    view all = draw_framing_box(&a->picture, a->doc->scene, &options, box);
    camera *c = &a->doc->camera;
    c->centre = all.centre;
    c->width = view_width(&all);
    c->following = false;
}

/* ---- The editor's preview ---- */

static void draw_grid(void *context, picture *p, const view *v, int lane)
{
    (void)lane;
    const theme *t = ((const app *)context)->theme;
    double spacing = editor_grid_spacing(1 / v->scale), step = spacing * v->scale;
    gp_box box = view_box(v);
    gp_vec2 first = view_point(
        v, vec(ceil(box.min.x / spacing) * spacing, floor(box.max.y / spacing) * spacing));
    colour ink = colour_faded(t->text, 0.1);
    for (int i = 0; i * step < v->area.width; i++)
        picture_rect(p, (rect){first.x + i * step - 0.5, v->area.y, 1, v->area.height}, 0, ink);
    for (int i = 0; i * step < v->area.height; i++)
        picture_rect(p, (rect){v->area.x, first.y + i * step - 0.5, v->area.width, 1}, 0, ink);
}

static void trace_outline(picture *p, const view *v, const outline *o, bool closed)
{
    picture_move(p, view_point(v, o->points[0]));
    for (size_t i = 1; i < o->count; i++)
        picture_extend(p, view_point(v, o->points[i]));
    if (closed)
        picture_extend(p, view_point(v, o->points[0]));
}

static void draw_outline(picture *p, const view *v, const theme *t, const outline *o)
{
    bool goes = o->role == OUTLINE_CARVE || o->role == OUTLINE_REMOVED;
    bool box = o->role == OUTLINE_BOX;
    bool closed = box || o->role == OUTLINE_SOLID || o->role == OUTLINE_CARVE;
    pen line = {goes ? t->hues[HUE_ORANGE] : t->accent, box ? 1.2 : OUTLINE_WIDTH, goes ? DASH : 0};
    if (o->count == 0)
        return;
    if (closed) {
        trace_outline(p, v, o, false);
        picture_fill(p, o->role == OUTLINE_CARVE
                            ? colour_faded(t->sky, 1 - FILL_OPACITY)
                            : colour_faded(t->accent, box ? FILL_OPACITY / 2 : FILL_OPACITY));
    }
    trace_outline(p, v, o, closed);
    picture_stroke(p, line);
}

static void draw_handle(picture *p, const view *v, const theme *t, const handle *h, double radius)
{
    gp_vec2 centre = view_point(v, h->place);
    radius += h->hovered ? 2 : 0;
    picture_disc(p, centre, radius + 1.5, h->selected ? t->panel : t->accent);
    picture_disc(p, centre, h->selected ? radius + 0.5 : radius,
                 h->selected ? t->hues[HUE_ORANGE] : t->panel);
}

static void draw_readout(ui *u, const char *text)
{
    rect whole = u->picture->area;
    rect plate = {u->pointer.x + 2 * UI_GAP, u->pointer.y - UI_ROW - UI_GAP,
                  ui_text_width(u, text, TEXT_PLAIN) + 2 * UI_GAP, UI_ROW};
    plate.x = round(clamp(plate.x, 0, whole.width - plate.width));
    plate.y = round(clamp(plate.y, 0, whole.height - plate.height));
    ui_plate(u, plate);
    ui_label(u, plate, text, TEXT_PLAIN, ALIGN_CENTRE);
}

const char *stage_draw(app *a)
{
    picture *p = &a->picture;
    editor *e = a->doc->editor;
    draw_options options = stage_options(a);
    options.paint_behind = editor_snapping(e).grid ? draw_grid : NULL;
    options.paint_context = a;
    draw_scene(p, a->doc->scene, &options);

    const char *notice = editor_take_notice(e);
    if (notice)
        toast(&a->toasts, TOAST_STATUS, "%s", notice);
    view v = stage_view(a, a->mouse.lane < scene_lane_count(a->doc->scene) ? a->mouse.lane : 0);
    const preview *ahead = editor_preview(e, view_box(&v), 1 / v.scale);

    picture_clipped_group(p, "preview", v.area);
    for (size_t i = 0; i < ahead->outline_count; i++)
        draw_outline(p, &v, a->theme, &ahead->outlines[i]);
    double radius = editor_tool(e) == TOOL_POSE ? 1.5 * HANDLE_RADIUS : HANDLE_RADIUS;
    for (size_t i = 0; i < ahead->handle_count; i++)
        draw_handle(p, &v, a->theme, &ahead->handles[i], radius);
    if (ahead->snap != SNAP_NONE)
        picture_circle(p, view_point(&v, ahead->snap_place), 2 * HANDLE_RADIUS,
                       (pen){a->theme->hues[HUE_GREEN], 2, 0});
    picture_end_group(p);
    if (ahead->readout[0])
        draw_readout(&a->ui, ahead->readout);
    return ahead->hint;
}
