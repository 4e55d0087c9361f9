#include "editor/tool.h"

#include "scene/undo.h"

snap_result tool_snap(const editor *e, gp_vec2 place, const gp_vec2 *from)
{
    return snap_position(scene_terrain(e->s), e->snap, e->now, &e->selected, place, from);
}

static bool note_shape(void *id, const terrain_place *start, gp_vec2 end)
{
    (void)end;
    *(gp_shape_id *)id = start->id;
    return false;
}

gp_shape_id tool_pick_shape(const editor *e)
{
    const gp_terrain *terrain = scene_terrain(e->s);
    double reach = PICK_PIXELS * e->now.pixel;
    terrain_place edge;
    shape_info info;
    if (terrain_nearest_edge(terrain, e->now.place, reach, &edge))
        return edge.id;
    gp_shape_id id = 0;
    if (terrain_clearance(terrain, e->now.place, reach) < reach)
        terrain_visit_present_edges(terrain, box_around(e->now.place, reach), note_shape, &id);
    bool inside =
        terrain_shape_info(terrain, terrain_shape_containing(terrain, e->now.place), &info);
    return !id && inside && info.kind == GP_SHAPE_SOLID ? info.id : id;
}

gp_box pose_bounds(const gp_pose *pose)
{
    gp_box box = box_of(pose->position, pose->position);
    for (const gp_capsule *part = pose->parts; part < pose->parts + pose->part_count; part++)
        box = box_union(box, box_grown(box_of(part->a, part->b), part->radius));
    for (const gp_leg *leg = pose->legs; leg < pose->legs + pose->leg_count; leg++)
        for (int i = 0; i < leg->joint_count; i++)
            box = box_including(box, leg->joints[i]);
    return box;
}

void tool_end_drag(editor *e)
{
    e->down = false;
    e->drag = POINTS_IDLE;
    e->creature = -1;
    polyline_free(&e->origins);
    gp_build_destroy(e->reshaping.before);
    e->reshaping.before = NULL;
}

void tool_cancel(editor *e)
{
    bool selection_valid =
        e->selection_revision == scene_terrain_revision(e->s) && e->drag == POINTS_MOVE;
    scene_cancel_gesture(e->s);
    tool_end_drag(e);
    polyline_free(&e->drawn);
    /* Moving points keeps their indices, but splitting an edge by a double click does not. */
    if (selection_valid && e->pressed.clicks < 2)
        e->selection_revision = scene_terrain_revision(e->s);
}

void tool_check_edit(editor *e, bool done)
{
    if (!done) {
        tool_cancel(e);
        e->notice = "That edit could not be made, so nothing has changed.";
    }
}
