#include "app/model/viewport.h"

#include "draw/framing.h"
#include "draw/layout.h"
#include "terrain/find.h"
#include "terrain/terrain.h"

static const double GROUP_ROOM = 1.15; /* round several creatures, for the camera's lag */
/* In leg lengths: level ground that is longer than this has nothing to show, and the least to show
 * round a creature. */
static const double PLAIN_LENGTH = 100, LEAST_AROUND = 12;
static const double SHOW_ALL_MARGIN = 0.06; /* of the ground's width, on each side */

draw_options viewport_options(const viewport *v, const document *d)
{
    const presentation *shown = scene_shown(d->scene);
    return (draw_options){.theme = v->theme,
                          .overlays = d->overlays,
                          .caption = shown->caption,
                          .centre = d->camera.centre,
                          .width = d->camera.width,
                          .lanes_follow = d->camera.following,
                          .lanes_scale = true,
                          .focus_only = d->camera.focus_only,
                          .diagram = shown->diagram,
                          .fabrik_pass = shown->fabrik_pass,
                          .lanes = shown->lanes,
                          .annotations = &shown->annotations,
                          .one_leg = shown->one_leg,
                          .covered = v->covered};
}

gp_vec2 viewport_aside(const viewport *v, const document *d)
{
    margins m = scene_lane_count(d->scene) == 1 ? v->covered : (margins){0};
    return vec((m.left - m.right) / 2, (m.top - m.bottom) / 2);
}

void viewport_record(viewport *v, document *d, double seconds)
{
    v->aside = vec_mix(viewport_aside(v, d), v->aside, exp2(-seconds / CAMERA_HALF_LIFE));
    view shown = view_of(v->picture->area, d->camera.centre, d->camera.width);
    char overlays[OVERLAY_TEXT_SIZE];
    overlays_write(d->overlays, overlays);
    scene_record_screen(
        d->scene, (screen_state){view_place(&shown, vec_add(rect_centre(shown.area), v->aside)),
                                 d->camera.width, overlays, scene_shown(d->scene)->fabrik_pass});
}

view viewport_lane(const viewport *v, const document *d, int lane)
{
    draw_options options = viewport_options(v, d);
    return draw_lane_view(v->picture, d->scene, &options, lane);
}

int viewport_lane_at(const viewport *v, const document *d, gp_vec2 point)
{
    int lane = scene_lane_count(d->scene) - 1;
    while (lane > 0 && !rect_contains(viewport_lane(v, d, lane).area, point))
        lane--;
    return lane;
}

static camera_target target_of(const viewport *v, const document *d)
{
    draw_options options = viewport_options(v, d);
    view framing = draw_framing(v->picture, d->scene, &options, 0);
    rect stage = layout_of(v->picture, d->scene, &options).lanes[0].stage;
    if (!options.focus_only && scene_present_count(d->scene) > 1) {
        /* The room that the window leaves round one creature need not be left round them all. */
        options.focus_only = true;
        double one = draw_framing(v->picture, d->scene, &options, 0).scale;
        view staged = view_over(&framing, stage);
        staged.scale = lesser(one, staged.scale * document_default_zoom(d) / GROUP_ROOM);
        return (camera_target){view_over(&staged, framing.area), stage, staged.centre, false};
    }
    const gp_pose *pose = document_pose(d);
    return (camera_target){framing, stage, pose ? pose->position : framing.centre,
                           pose && pose->state == GP_STATE_CLIMB};
}

bool viewport_follow(const viewport *v, document *d, bool steering, double seconds)
{
    camera *c = &d->camera;
    /* Moving points are hard to click, so with that tool a camera that has stopped stays still.
     */
    bool picking = editor_tool(d->editor) == TOOL_POINTS && !steering && c->strength < 0;
    bool editing = d->mouse_held || editor_busy(d->editor) || picking;
    const gp_pose *pose = d->mouse_held && c->following && editor_tool(d->editor) == TOOL_BODY
                              ? document_pose(d)
                              : NULL;
    if (pose) { /* by the ground under it, which stays put as its hips are raised */
        camera_escort(c, vec_along(pose->position, pose->up, -document_rig(d)->hip_height),
                      seconds);
        return true;
    }
    if (c->width > 0 && (!c->following || editing || scene_focus(d->scene) < 0)) {
        camera_hold(c);
        return false;
    }
    return camera_follow(c, target_of(v, d), seconds);
}

bool viewport_shows_creature(const viewport *v, const document *d)
{
    const double SHORTEST_LEG = 60; /* points */
    view shown = viewport_lane(v, d, 0);
    const gp_pose *pose = document_pose(d);
    return pose && rect_contains(shown.area, view_point(&shown, pose->position)) &&
           document_rig(d)->leg_length * shown.scale >= SHORTEST_LEG;
}

void viewport_zoom(const viewport *v, document *d, gp_vec2 point, double factor)
{
    /* The camera belongs to the first lane, and the others copy it. */
    view first = viewport_lane(v, d, 0), under = viewport_lane(v, d, viewport_lane_at(v, d, point));
    gp_vec2 place = vec_add(first.centre, vec_sub(view_place(&under, point), under.centre));
    camera *c = &d->camera;
    double zoom = c->zoom;
    camera_zoom(c, place, factor, target_of(v, d));
    /* With no creature the target is all the ground. A zoom relative to that would be wrong for the
     * next creature. */
    if (scene_focus(d->scene) < 0) {
        c->zoom = zoom;
        c->offset = vec(0, 0);
    }
}

void viewport_pan(const viewport *v, document *d, gp_vec2 points)
{
    double scale = viewport_lane(v, d, 0).scale;
    camera_pan(&d->camera, vec(-points.x / scale, points.y / scale));
}

typedef struct survey {
    gp_box box;
    double plain_length;
} survey;

static bool include_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    survey *s = context;
    if (start->point.y != end.y || fabs(end.x - start->point.x) < s->plain_length)
        s->box = box_union(s->box, box_of(start->point, end));
    return true;
}

void viewport_show_all(const viewport *v, document *d)
{
    double leg = document_rig(d) ? document_rig(d)->leg_length : 1;
    gp_box ground = terrain_bounds(scene_terrain(d->scene));
    survey found = {box_empty(), PLAIN_LENGTH * leg};
    terrain_visit_edges(scene_terrain(d->scene), ground, include_edge, &found);
    for (int i = 0; i < scene_creature_count(d->scene); i++)
        if (scene_pose(d->scene, 0, i, d->pose))
            found.box = box_union(found.box, box_around(d->pose->position, LEAST_AROUND * leg));
    gp_box box = box_is_empty(found.box) ? ground : found.box;
    if (box_is_empty(box))
        return;
    box = box_grown(box, SHOW_ALL_MARGIN * greater(box.max.x - box.min.x, 1));
    draw_options options = viewport_options(v, d);
    view all = draw_framing_box(v->picture, d->scene, &options, box);
    d->camera.centre = all.centre;
    d->camera.width = view_width(&all);
    d->camera.following = false;
}
