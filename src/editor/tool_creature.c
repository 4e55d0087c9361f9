#include "editor/tool_creature.h"

#include "scene/edit_creatures.h"

#include <stdio.h>

/* ---- Picking up, dropping, adding and removing ---- */

/* Of those whose bounds the pointer is in, the one with the nearest root; or -1. */
static int pick_creature(editor *e)
{
    gp_box reach = box_around(e->now.place, PICK_PIXELS * e->now.pixel);
    int picked = -1;
    double nearest = INFINITY;
    for (int i = 0; i < scene_creature_count(e->s); i++) {
        if (!scene_pose(e->s, e->now.lane, i, e->pose))
            continue;
        double distance = vec_distance(e->pose->position, e->now.place);
        if (distance < nearest && box_overlaps(reach, pose_bounds(e->pose))) {
            nearest = distance;
            picked = i;
        }
    }
    return picked;
}

static void remember_build(editor *e, int creature)
{
    gp_build *copy =
        scene_build(e->s, creature) ? gp_build_copy(scene_build(e->s, creature)) : NULL;
    if (copy) {
        gp_build_destroy(e->last_build);
        e->last_build = copy;
        snprintf(e->last_name, sizeof e->last_name, "%s", scene_creature_name(e->s, creature));
    }
}

static void add_creature(editor *e)
{
    const gp_terrain *terrain = scene_terrain(e->s);
    gp_vec2 place = e->now.place;
    double top = 0;
    remember_build(e, scene_focus(e->s));
    if (!e->last_build) {
        e->notice = "There is no creature to copy: choose one first.";
        return;
    }
    if (!terrain_top(terrain, place.x, &top)) {
        e->notice = "There is no ground there for it to stand on.";
        return;
    }
    bool over_ground = gp_terrain_cast_ray(terrain, place, vec(place.x, -COORDINATE_LIMIT)).hit;
    if (!over_ground || terrain_shape_containing(terrain, place))
        place.y = GP_TOP;
    int added = scene_add_creatures(e->s, e->last_name, e->last_build, place, 1, 1, true);
    if (added >= 0)
        scene_set_focus(e->s, added);
    tool_check_edit(e, added >= 0);
}

static void creature_press(editor *e)
{
    e->creature = pick_creature(e);
    if (e->creature >= 0)
        scene_set_focus(e->s, e->creature);
    if (scene_pose(e->s, e->now.lane, e->creature, e->pose))
        e->grab = vec_sub(e->pose->position, e->now.place);
}

static void creature_drag(editor *e)
{
    if (e->creature >= 0 && e->dragged)
        tool_check_edit(e, scene_unpin_all(e->s, e->creature) &&
                               scene_carry(e->s, e->creature, vec_add(e->now.place, e->grab)));
}

static void creature_release(editor *e)
{
    if (e->creature < 0 && !e->dragged && e->pressed.clicks < 2)
        add_creature(e);
}

static bool creature_key(editor *e, editor_key key)
{
    int creature = scene_focus(e->s);
    if (creature < 0 || (key != EDITOR_DELETE && key != EDITOR_BACKSPACE))
        return false;
    remember_build(e, creature);
    return scene_remove_creature(e->s, creature);
}

static void creature_preview(editor *e)
{
    e->preview.hint =
        "Drag a creature to carry it. Click elsewhere to add another. Delete removes it.";
    if (!scene_pose(e->s, e->now.lane, scene_focus(e->s), e->pose))
        return;
    gp_box box = box_grown(pose_bounds(e->pose), DRAG_PIXELS * e->now.pixel);
    preview_add_box(&e->preview, box.min, box.max);
}

const tool_handlers CREATURE_TOOL = {
    .press = creature_press,
    .drag = creature_drag,
    .release = creature_release,
    .key = creature_key,
    .add_preview = creature_preview,
};

/* ---- Posing ---- */

enum { NO_HANDLE = ROOT - 1, POSE_PICK_PIXELS = 2 * PICK_PIXELS };

/* Poses the focused creature in e->pose. Returns how many legs get a handle; -1 with no creature.
 */
static int pose_focus(editor *e)
{
    if (!scene_pose(e->s, e->now.lane, scene_focus(e->s), e->pose))
        return -1;
    return scene_shown(e->s)->one_leg ? 1 : e->pose->leg_count;
}

/* A pinned foot's handle is at the pin, even if the leg cannot reach that far. */
static handle handle_of(const editor *e, int leg)
{
    const gp_pose *pose = e->pose;
    handle h = {.place = leg == ROOT ? pose->position
                                     : pose->legs[leg].joints[pose->legs[leg].joint_count - 1]};
    h.selected = scene_pinned(e->s, scene_focus(e->s), leg, &h.place);
    return h;
}

static int pick_handle(editor *e)
{
    int picked = NO_HANDLE;
    double nearest = POSE_PICK_PIXELS * e->now.pixel;
    for (int leg = ROOT, count = pose_focus(e); leg < count; leg++) {
        double distance = vec_distance(handle_of(e, leg).place, e->now.place);
        if (distance < nearest) {
            nearest = distance;
            picked = leg;
        }
    }
    return picked;
}

static void pose_press(editor *e)
{
    e->leg = pick_handle(e);
    if (e->leg == NO_HANDLE)
        return;
    if (e->now.clicks >= 2) {
        tool_check_edit(e, scene_pin(e->s, scene_focus(e->s), e->leg, NULL));
        return;
    }
    e->creature = scene_focus(e->s);
    e->grab = vec_sub(handle_of(e, e->leg).place, e->now.place);
}

static void pose_drag(editor *e)
{
    gp_vec2 place = vec_add(e->now.place, e->grab);
    if (e->creature >= 0 && e->dragged)
        tool_check_edit(e, scene_pin(e->s, e->creature, e->leg, &place));
}

static bool pose_key(editor *e, editor_key key)
{
    return (key == EDITOR_DELETE || key == EDITOR_BACKSPACE) &&
           scene_unpin_all(e->s, scene_focus(e->s));
}

static void pose_preview(editor *e)
{
    e->preview.hint = "Drag a foot or the hip to pin it. Double-click frees one, and Delete all.";
    int hovered = e->creature >= 0 ? e->leg : pick_handle(e);
    for (int leg = ROOT, count = pose_focus(e); leg < count; leg++) {
        handle h = handle_of(e, leg);
        h.hovered = leg == hovered;
        preview_add_handle(&e->preview, h);
    }
}

const tool_handlers POSE_TOOL = {
    .press = pose_press,
    .drag = pose_drag,
    .key = pose_key,
    .add_preview = pose_preview,
};
