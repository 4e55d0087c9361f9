#include "editor/tool_body.h"

#include "base/frame.h"
#include "build/build.h"
#include "editor/body_drag.h"
#include "scene/edit_creatures.h"
#include "world/pose.h"

#include <stdio.h>

/* Half the width of a fingertip. */
enum { BODY_PICK_PIXELS = 24 };

static const gp_build *focused_build(const editor *e)
{
    return scene_build(e->s, scene_focus(e->s));
}

/* Destroys the build, which may be NULL. */
static bool give_build(editor *e, gp_build *build)
{
    char unused[SCENE_MESSAGE_SIZE];
    int creature = scene_focus(e->s);
    bool done = build &&
                scene_set_build(e->s, creature, scene_creature_name(e->s, creature), build, unused);
    gp_build_destroy(build);
    return done;
}

bool body_edit_part(editor *e, part_edit edit, body_part part)
{
    return focused_build(e) && give_build(e, body_edited(focused_build(e), edit, part, &e->legs));
}

static bool same_skeleton(const rig *a, const rig *b)
{
    bool same = a->part_count == b->part_count && a->leg_count == b->leg_count;
    for (int i = 0; same && i < a->leg_count; i++)
        same = a->legs[i].bone_count == b->legs[i].bone_count;
    return same;
}

/* Poses the focused creature in e->pose. A lane that shows it with another skeleton has no handles.
 */
static bool draw_plan(editor *e, blueprint *plan)
{
    plan->count = 0;
    if (scene_pose(e->s, e->now.lane, scene_focus(e->s), e->pose) &&
        same_skeleton(pose_rig(e->pose), &focused_build(e)->rig))
        blueprint_draw(focused_build(e), plan);
    return plan->count > 0;
}

static const body_handle *pick_handle(const editor *e, const blueprint *plan)
{
    const body_handle *picked = NULL;
    double nearest = BODY_PICK_PIXELS * e->now.pixel;
    for (const body_handle *h = plan->handles; h < plan->handles + plan->count; h++) {
        double distance = vec_distance(blueprint_place(e->pose, h).place, e->now.place);
        if (distance < nearest) {
            nearest = distance;
            picked = h;
        }
    }
    return picked;
}

static void body_press(editor *e)
{
    blueprint plan;
    const body_handle *h = draw_plan(e, &plan) ? pick_handle(e, &plan) : NULL;
    if (!h)
        return;
    const gp_build *build = focused_build(e);
    e->reshaping =
        (reshaping){gp_build_copy(build), *h, e->pose->up, copysign(1, e->pose->facing), false};
    if (h->leg >= 0)
        e->legs = (leg_choice){build->legs[h->leg].group, h->joint - (h->joint > 0)};
}

/* The drag is measured on the screen, and in the frame that the creature had at the press, so it
 * may walk on, and even turn round, while the camera follows. */
static void body_drag(editor *e)
{
    reshaping *r = &e->reshaping;
    gp_vec2 moved =
        vec_sub(vec_sub(e->now.place, e->now.camera), vec_sub(e->pressed.place, e->pressed.camera));
    r->begun |= vec_length(moved) > DRAG_PIXELS * e->now.pixel;
    if (!r->before || !r->begun)
        return;
    moved = to_frame(r->up, moved);
    moved.x *= r->facing;
    tool_check_edit(e, give_build(e, body_dragged(r->before, &r->handle, moved)));
}

static bool same_handle(const body_handle *a, const body_handle *b)
{
    return a->kind == b->kind && a->leg == b->leg && a->joint == b->joint;
}

static void body_preview(editor *e)
{
    blueprint plan;
    if (!draw_plan(e, &plan))
        return;
    const gp_build *build = focused_build(e);
    const body_handle *active = e->reshaping.before ? &e->reshaping.handle : pick_handle(e, &plan);
    leg_choice chosen = body_valid_choice(build, e->legs);
    for (const body_handle *h = plan.handles; h < plan.handles + plan.count; h++) {
        handle_line shown = blueprint_place(e->pose, h);
        gp_vec2 line[] = {shown.from, shown.place};
        bool selected = h->leg >= 0 && build->legs[h->leg].group == chosen.group;
        bool hovered = active && same_handle(h, active);
        /* Limbs swing away from their handles, so they are drawn where they rest. */
        if (h->joint > 0 || h->kind == HANDLE_HAND || hovered)
            preview_add_outline(&e->preview,
                                selected && h->joint - 1 == chosen.bone ? OUTLINE_SELECTED
                                                                        : OUTLINE_GHOST,
                                polyline_of(line, 2));
        preview_add_handle(&e->preview, (handle){line[1], selected, hovered});
    }
    e->preview.hint =
        active ? handle_help(active->kind)
               : "Drag a handle to reshape the creature. Click a leg's to choose those legs.";
    if (active && !e->down)
        snprintf(e->preview.readout, sizeof e->preview.readout, "%s", handle_name(active->kind));
}

const tool_handlers BODY_TOOL = {
    .press = body_press,
    .drag = body_drag,
    .add_preview = body_preview,
};
