#include "app/model/viewport.h"

#include "draw/framing.h"
#include "terrain/terrain.h"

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
                          .one_leg = shown->one_leg,
                          .covered = v->covered};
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
    const gp_pose *pose = document_pose(d);
    return (camera_target){framing, pose ? pose->position : framing.centre,
                           pose && pose->state == GP_STATE_CLIMB};
}

bool viewport_follow(const viewport *v, document *d, bool steering, double seconds)
{
    camera *c = &d->camera;
    /* Moving points are hard to click, so with that tool a camera that has stopped stays still. */
    bool picking = editor_tool(d->editor) == TOOL_POINTS && !steering && c->strength < 0;
    bool editing = d->mouse_held || editor_busy(d->editor) || picking;
    if (c->width > 0 && (!c->following || editing || scene_focus(d->scene) < 0)) {
        camera_hold(c);
        return false;
    }
    return camera_follow(c, target_of(v, d), seconds);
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

void viewport_show_all(const viewport *v, document *d)
{
    gp_box box = terrain_bounds(scene_terrain(d->scene));
    if (box_is_empty(box))
        return;
    box = box_grown(box, SHOW_ALL_MARGIN * greater(box.max.x - box.min.x, 1));
    draw_options options = viewport_options(v, d);
    view all = draw_framing_box(v->picture, d->scene, &options, box);
    d->camera.centre = all.centre;
    d->camera.width = view_width(&all);
    d->camera.following = false;
}
