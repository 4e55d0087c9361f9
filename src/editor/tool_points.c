#include "editor/tool_points.h"

#include "scene/edit_terrain.h"
#include "scene/undo.h"

enum {
    /* Up to this many points move in the terrain during a drag, so that creatures react at once.
       More would fill the scene's log, so they move in the preview, and in the terrain on release.
     */
    LIVE_POINTS = 500,
    MOST_HANDLES = 1500, /* with more in view, none are shown */
    MOST_PREVIEWED_RUNS = 200,
};

static double pick_reach(const editor *e) { return PICK_PIXELS * e->now.pixel; }

static bool pick_point(const editor *e, terrain_place *found)
{
    return terrain_nearest_point(scene_terrain(e->s), e->now.place, pick_reach(e), found);
}

/* Call it after an edit that left the selected points' indices valid. */
static void keep_selection(editor *e) { e->selection_revision = scene_terrain_revision(e->s); }

/* ---- Pressing ---- */

static void begin_move(editor *e, gp_vec2 grab)
{
    e->drag = POINTS_MOVE;
    e->grab = grab;
    e->moved_by = vec(0, 0);
    if (selection_size(&e->selected) <= LIVE_POINTS)
        for (size_t i = 0; i < e->selected.count; i++)
            polyline_add_run(&e->origins, scene_terrain(e->s), e->selected.runs[i], false);
}

static void press_point(editor *e, const terrain_place *point)
{
    bool was_selected = selection_has(&e->selected, point) && !e->whole_shapes;
    if (e->now.shift && was_selected) {
        selection_remove(&e->selected, point);
        return;
    }
    if (e->whole_shapes || (!e->now.shift && !was_selected))
        selection_free(&e->selected);
    e->whole_shapes = false;
    selection_add(&e->selected, (point_run){point->id, point->ring_index, point->index, 1});
    begin_move(e, point->point);
}

static void split_edge(editor *e, terrain_place edge)
{
    edge.index++;
    selection_free(&e->selected);
    bool done = scene_splice(e->s, edge.id, edge.ring_index, edge.index, 0, &edge.point, 1);
    keep_selection(e);
    if (done)
        press_point(e, &edge);
    tool_check_edit(e, done);
}

static void press_shape(editor *e, gp_shape_id id)
{
    bool was_selected = e->whole_shapes && selection_has(&e->selected, &(terrain_place){.id = id});
    if (!e->whole_shapes || (!e->now.shift && !was_selected))
        selection_free(&e->selected);
    e->whole_shapes = true;
    selection_add_shape(&e->selected, scene_terrain(e->s), id);
    /* A shape snaps by its corner nearest to the pointer. */
    terrain_place corner;
    bool by_corner = terrain_nearest_point(scene_terrain(e->s), e->now.place, INFINITY, &corner) &&
                     corner.id == id;
    begin_move(e, by_corner ? corner.point : ring_point(scene_terrain(e->s), id, 0, 0));
}

static void press(editor *e)
{
    terrain_place found;
    gp_shape_id id = tool_pick_shape(e);
    if (pick_point(e, &found))
        press_point(e, &found);
    else if (e->now.clicks >= 2 &&
             terrain_nearest_edge(scene_terrain(e->s), e->now.place, pick_reach(e), &found))
        split_edge(e, found);
    else if (id)
        press_shape(e, id);
    else
        e->drag = POINTS_BOX;
}

/* ---- Dragging ---- */

static snap_result snapped_grab(const editor *e)
{
    return tool_snap(e, vec_add(e->grab, vec_sub(e->now.place, e->pressed.place)), &e->grab);
}

static bool move_selection(editor *e)
{
    bool done = true;
    size_t first = 0;
    for (size_t i = 0; done && i < e->selected.count; i++) {
        point_run run = e->selected.runs[i];
        polyline moved = {0};
        if (e->origins.count > 0)
            polyline_add_all(&moved, e->origins.points + first, run.count);
        else
            polyline_add_run(&moved, scene_terrain(e->s), run, false);
        for (size_t k = 0; k < moved.count; k++)
            moved.points[k] = vec_add(moved.points[k], e->moved_by);
        done = !moved.failed && scene_splice(e->s, run.id, run.ring_index, run.first, run.count,
                                             moved.points, moved.count);
        polyline_free(&moved);
        first += run.count;
    }
    keep_selection(e);
    return done;
}

static void drag(editor *e)
{
    if (e->drag != POINTS_MOVE || !e->dragged)
        return;
    gp_vec2 moved_by = point_rounded(vec_sub(snapped_grab(e).place, e->grab));
    if (vec_distance(moved_by, e->moved_by) == 0)
        return;
    e->moved_by = moved_by;
    if (e->origins.count > 0)
        tool_check_edit(e, !e->origins.failed && move_selection(e));
}

/* A shape that is moved as a whole takes its pivot along. */
static bool move_pivots(editor *e)
{
    bool done = true;
    for (const point_run *run = e->selected.runs;
         done && run < e->selected.runs + e->selected.count; run++) {
        shape_info info;
        if (run->ring_index > 0 || !terrain_shape_info(scene_terrain(e->s), run->id, &info) ||
            !motion_turns(&info.motion))
            continue;
        info.motion.pivot = vec_add(info.motion.pivot, e->moved_by);
        done = scene_set_motion(e->s, run->id, &info.motion, info.one_way);
    }
    keep_selection(e);
    return done;
}

static void release(editor *e)
{
    if (e->drag == POINTS_MOVE && vec_length(e->moved_by) > 0)
        tool_check_edit(e, (e->origins.count > 0 || move_selection(e)) &&
                               (!e->whole_shapes || move_pivots(e)));
    if (e->drag != POINTS_BOX)
        return;
    if (!e->pressed.shift)
        selection_free(&e->selected);
    e->whole_shapes = false;
    if (e->dragged)
        selection_add_box(&e->selected, scene_terrain(e->s),
                          box_of(e->pressed.place, e->now.place));
}

/* ---- Deleting ---- */

/* The runs are all of one ring. If too few of its points would be left, the ring goes. */
static bool delete_runs(scene *s, const point_run *runs, size_t count)
{
    shape_info info;
    if (!terrain_shape_info(scene_terrain(s), runs->id, &info))
        return false;
    size_t left = terrain_ring_size(scene_terrain(s), runs->id, runs->ring_index);
    for (size_t i = 0; i < count; i++)
        left -= runs[i].count;
    if (runs->ring_index > 0 && left < shape_least_points(GP_SHAPE_SOLID))
        return scene_remove_hole(s, runs->id, runs->ring_index);
    if (runs->ring_index == 0 && left < shape_least_points(info.kind))
        return scene_remove_shape(s, runs->id);
    bool done = true;
    for (size_t i = count; done && i-- > 0;)
        done = scene_splice(s, runs->id, runs->ring_index, runs[i].first, runs[i].count, NULL, 0);
    return done;
}

/* From the last ring to the first, so that the indices of those yet to go stay valid. */
static bool delete_selection(editor *e)
{
    const point_run *runs = e->selected.runs;
    bool done = true;
    for (size_t end = e->selected.count, first = end; done && end > 0; end = first) {
        const point_run *last = &runs[end - 1];
        while (first > 0 && runs[first - 1].id == last->id &&
               runs[first - 1].ring_index == last->ring_index)
            first--;
        done = delete_runs(e->s, runs + first, end - first);
    }
    return done;
}

static bool press_key(editor *e, editor_key key)
{
    if (e->selected.count == 0 || key == EDITOR_ENTER)
        return false;
    if (key != EDITOR_ESCAPE) {
        scene_begin_gesture(e->s);
        /* After a rewind, beginning a gesture applies the later edits, which may renumber points.
         */
        if (e->selection_revision == scene_terrain_revision(e->s))
            tool_check_edit(e, delete_selection(e));
        scene_end_gesture(e->s);
    }
    selection_free(&e->selected);
    return true;
}

/* ---- The preview ---- */

static bool add_handle(void *context, const terrain_place *place)
{
    editor *e = context;
    preview_add_handle(&e->preview,
                       (handle){place->point, selection_has(&e->selected, place), false});
    return e->preview.handle_count <= MOST_HANDLES;
}

static void preview_drag(editor *e)
{
    if (e->drag == POINTS_BOX) {
        preview_add_box(&e->preview, e->pressed.place, e->now.place);
    } else if (e->drag == POINTS_MOVE) {
        preview_set_snap(&e->preview, snapped_grab(e));
        preview_set_readout(&e->preview, vec_length(e->moved_by), vec(0, 0), e->moved_by);
    }
}

static void add_preview(editor *e)
{
    preview *result = &e->preview;
    result->hint =
        e->selected.count > 0
            ? "Drag to move them. Delete removes them. Shift + click adds more."
            : "Drag a point, a shape by its edge, or a box. Double-click an edge to split it.";
    terrain_visit_points(scene_terrain(e->s), e->visible, add_handle, e);
    if (result->handle_count > MOST_HANDLES) {
        result->handle_count = 0;
        result->hint = "There are too many points to show: zoom in, or drag a box round some.";
    }
    bool waiting = e->drag == POINTS_MOVE && e->origins.count == 0;
    for (size_t i = 0; i < e->selected.count && i < MOST_PREVIEWED_RUNS; i++)
        preview_add_run(result, OUTLINE_SELECTED, scene_terrain(e->s), e->selected.runs[i],
                        waiting ? (transform){IDENTITY.turn, e->moved_by} : IDENTITY);
    terrain_place point;
    if (e->down && e->dragged)
        preview_drag(e);
    else if (e->now.pixel > 0 && pick_point(e, &point))
        preview_add_handle(&e->preview,
                           (handle){point.point, selection_has(&e->selected, &point), true});
}

const tool_handlers POINTS_TOOL = {
    .press = press,
    .drag = drag,
    .release = release,
    .key = press_key,
    .add_preview = add_preview,
};
