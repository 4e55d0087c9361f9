#include "editor/tool_motion.h"

#include "base/angle.h"
#include "scene/edit_terrain.h"

#include <stdio.h>

bool motion_chosen(const editor *e, shape_info *info)
{
    if (!terrain_shape_info(scene_terrain(e->s), e->shape, info))
        return false;
    info->motion.pivot = shape_pin(info);
    return true;
}

void motion_change(editor *e, const gp_motion *motion, bool one_way)
{
    tool_check_edit(e, scene_set_motion(e->s, e->shape, motion, one_way));
}

/* The pivot is shown where the shape starts, and the other two where it ends. */
static gp_vec2 handle_place(const editor *e, const shape_info *info, motion_handle which)
{
    const double SHORTEST_LEVER = 40; /* pixels */
    const gp_motion *m = &info->motion;
    double lever =
        greater((info->bounds.max.x - info->bounds.min.x) / 2, SHORTEST_LEVER * e->now.pixel);
    return which == HANDLE_PIVOT ? m->pivot
                                 : vec_along(vec_add(m->pivot, m->move), vec_turn(radians(m->turn)),
                                             which == HANDLE_TURN ? lever : 0);
}

/* A pivot means nothing until the shape turns. */
static bool has_handle(const shape_info *info, motion_handle which)
{
    return which != HANDLE_PIVOT || motion_turns(&info->motion);
}

static motion_handle pick_handle(const editor *e)
{
    shape_info info;
    bool chosen = motion_chosen(e, &info);
    for (motion_handle which = 0; which < HANDLE_SHAPE && chosen; which++)
        if (has_handle(&info, which) &&
            vec_distance(handle_place(e, &info, which), e->now.place) < PICK_PIXELS * e->now.pixel)
            return which;
    return HANDLE_SHAPE;
}

/* Changes the motion to what it would be, were the button let go now. */
static void follow_pointer(const editor *e, shape_info *info)
{
    gp_motion *m = &info->motion;
    if (e->held == HANDLE_PIVOT) {
        m->pivot = tool_snap(e, e->now.place, NULL).place;
    } else if (e->held == HANDLE_TURN) {
        gp_vec2 centre = handle_place(e, info, HANDLE_END);
        gp_vec2 lever = vec_sub(tool_snap(e, e->now.place, &centre).place, centre);
        m->turn = round(degrees(atan2(lever.y, lever.x)));
    } else {
        gp_vec2 end = e->held == HANDLE_END
                          ? e->now.place
                          : vec_add(m->pivot, vec_sub(e->now.place, e->pressed.place));
        m->move = vec_sub(tool_snap(e, end, &m->pivot).place, m->pivot);
    }
}

static void press(editor *e)
{
    e->held = pick_handle(e);
    if (e->held == HANDLE_SHAPE)
        e->shape = tool_pick_shape(e);
}

static void release(editor *e)
{
    shape_info info;
    if (!e->dragged || !motion_chosen(e, &info))
        return;
    follow_pointer(e, &info);
    motion_change(e, &info.motion, info.one_way);
}

static bool press_key(editor *e, editor_key key)
{
    shape_info info;
    if (key == EDITOR_ENTER || !motion_chosen(e, &info))
        return false;
    if (key == EDITOR_ESCAPE)
        e->shape = 0;
    else if (motion_is_set(&info.motion))
        motion_change(e, &(gp_motion){.period = 0}, info.one_way);
    return true;
}

static void add_preview(editor *e)
{
    preview *result = &e->preview;
    const gp_terrain *terrain = scene_terrain(e->s);
    shape_info info;
    result->hint = "Click a shape, or drag it to where it should go.";
    if (!motion_chosen(e, &info))
        return;
    result->hint = "Drag it for a path, or its outer handle to turn it. Delete stops it.";
    bool dragging = e->down && e->dragged;
    if (dragging)
        follow_pointer(e, &info);
    const gp_motion *m = &info.motion;
    gp_placement end = motion_placement(m, 1, 0);
    point_run whole = whole_ring(terrain, info.id, 0);
    preview_add_run(result, OUTLINE_SELECTED, terrain, whole, info.now);
    preview_add_run(result, OUTLINE_GHOST, terrain, whole, transform_of(&end));
    const gp_vec2 rods[] = {m->pivot, handle_place(e, &info, HANDLE_END),
                            handle_place(e, &info, HANDLE_TURN)};
    preview_add_outline(result, OUTLINE_GHOST, polyline_of(rods, COUNT_OF(rods)));
    motion_handle hovered = e->down ? HANDLE_SHAPE : pick_handle(e);
    for (motion_handle which = 0; which < HANDLE_SHAPE; which++)
        if (has_handle(&info, which))
            preview_add_handle(result, (handle){handle_place(e, &info, which),
                                                which == HANDLE_PIVOT, which == hovered});
    if (dragging && e->held == HANDLE_TURN)
        snprintf(result->readout, sizeof result->readout, "%d°", (int)m->turn);
    else if (dragging && e->held != HANDLE_PIVOT)
        preview_set_readout(result, vec_length(m->move), vec(0, 0), m->move);
}

const tool_handlers MOTION_TOOL = {
    .press = press,
    .release = release,
    .key = press_key,
    .add_preview = add_preview,
};
