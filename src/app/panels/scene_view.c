#include "app/panels/scene_view.h"

#include "app/model/playback.h"

static const double HANDLE_RADIUS = 3.5, POSE_HANDLE_RADIUS = 5.25, HANDLE_RIM = 1.5;
static const double OUTLINE_WIDTH = 2.5, BOX_WIDTH = 1.2, DASH = 5;
static const double FILL_OPACITY = 0.25, GRID_OPACITY = 0.1;

static void draw_grid(void *context, picture *p, const view *v, int lane)
{
    (void)lane;
    const ui *u = context;
    double spacing = editor_grid_spacing(1 / v->scale), step = spacing * v->scale;
    gp_box box = view_box(v);
    gp_vec2 first = view_point(
        v, vec(ceil(box.min.x / spacing) * spacing, floor(box.max.y / spacing) * spacing));
    colour ink = colour_faded(u->theme->text, GRID_OPACITY);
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
    bool removes = o->role == OUTLINE_CARVE || o->role == OUTLINE_REMOVED;
    bool box = o->role == OUTLINE_BOX;
    bool closed = box || o->role == OUTLINE_SOLID || o->role == OUTLINE_CARVE;
    if (o->count == 0)
        return;
    if (closed) {
        trace_outline(p, v, o, false);
        picture_fill(p, removes ? colour_faded(t->sky, 1 - FILL_OPACITY)
                                : colour_faded(t->accent, box ? FILL_OPACITY / 2 : FILL_OPACITY));
    }
    trace_outline(p, v, o, closed);
    if (o->role == OUTLINE_GHOST)
        picture_stroke(p, (pen){t->accent, BOX_WIDTH, DASH});
    else
        picture_stroke(p, removes ? (pen){t->hues[HUE_ORANGE], OUTLINE_WIDTH, DASH}
                                  : (pen){t->accent, box ? BOX_WIDTH : OUTLINE_WIDTH, 0});
}

static void draw_handle(picture *p, const view *v, const theme *t, const handle *h, double radius)
{
    gp_vec2 centre = view_point(v, h->place);
    radius += h->hovered ? 2 : 0;
    picture_disc(p, centre, radius + HANDLE_RIM, h->selected ? t->panel : t->accent);
    picture_disc(p, centre, h->selected ? radius + 0.5 : radius,
                 h->selected ? t->hues[HUE_ORANGE] : t->panel);
}

/* The length and the angle of what is being drawn, beside the pointer. */
static void draw_readout(ui *u, const char *text)
{
    rect whole = u->picture->area;
    rect box = {u->pointer.x + 2 * UI_GAP, u->pointer.y - UI_ROW - UI_GAP,
                ui_text_width(u, text, TEXT_PLAIN) + 2 * UI_GAP, UI_ROW};
    box.x = round(clamp(box.x, 0, whole.width - box.width));
    box.y = round(clamp(box.y, 0, whole.height - box.height));
    ui_box(u, box);
    ui_label(u, box, text, TEXT_PLAIN, ALIGN_CENTRE);
}

const char *scene_view_draw(ui *u, const viewport *port, draw_options options, document *d,
                            int lane, bool bare)
{
    picture *p = u->picture;
    options.paint_behind = editor_snapping(d->editor).grid ? draw_grid : NULL;
    options.paint_context = u;
    options.marks_obstacle = play_is_blocked(d) && !bare;
    options.shows_stroke =
        !editor_busy(d->editor) && scene_time(d->scene) < scene_latest_time(d->scene);
    options.placed = &d->labels;
    draw_scene(p, d->scene, &options);
    if (bare && !editor_busy(d->editor))
        return "";

    view v = viewport_lane(port, d, lane < scene_lane_count(d->scene) ? lane : 0);
    const preview *shown = editor_preview(d->editor, view_box(&v), 1 / v.scale);
    picture_clipped_group(p, "preview", v.area);
    for (size_t i = 0; i < shown->outline_count; i++)
        draw_outline(p, &v, u->theme, &shown->outlines[i]);
    tool t = editor_tool(d->editor);
    double radius = t == TOOL_POSE || t == TOOL_BODY ? POSE_HANDLE_RADIUS : HANDLE_RADIUS;
    for (size_t i = 0; i < shown->handle_count; i++)
        draw_handle(p, &v, u->theme, &shown->handles[i], radius);
    if (shown->snap != SNAP_NONE)
        picture_circle(p, view_point(&v, shown->snap_place), 2 * HANDLE_RADIUS,
                       (pen){u->theme->hues[HUE_GREEN], 2, 0});
    picture_end_group(p);
    if (shown->readout[0] && !bare)
        draw_readout(u, shown->readout);
    return shown->hint;
}
