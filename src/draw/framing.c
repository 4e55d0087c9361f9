/* What each lane looks at. */
#include "draw/framing.h"
#include "draw/layout.h"
#include "scene/scene.h"
#include "terrain/find.h"
#include "world/pose.h"

/* Room above and below a standing creature, in its own heights. Lanes are low, so they have less,
 * unless there are overlays to make room for. */
static const double HEADROOM = 0.34, FOOTROOM = 0.36, LANE_ROOM = 0.5;

enum { LEVEL_SAMPLES = 12 }; /* on each side of the root */

static double surface_height(const gp_terrain *terrain, double x, double top, double bottom)
{
    if (terrain_shape_containing(terrain, vec(x, top)))
        return top;
    gp_ray_hit hit = gp_terrain_cast_ray(terrain, vec(x, top), vec(x, bottom));
    return hit.hit ? hit.point.y : bottom;
}

/* The height of the ground round the root. Its samples keep their places in the world and fade in
 * and out, so it is smooth over steps; and it does not bob, for it is not the root's own height.
 * Ground far below counts as just under the feet, so a high jump or a fall is followed. */
static double ground_level(const gp_terrain *terrain, const gp_pose *pose, double headroom)
{
    const rig *l = pose_rig(pose);
    double spacing =
        greater(l->leg_length, (l->bounds.max.x - l->bounds.min.x) / 3) / LEVEL_SAMPLES;
    double top = pose->position.y, bottom = top - l->hip_height - 0.8 * headroom;
    double middle = pose->position.x / spacing, sum = 0, weights = 0;
    for (int i = -LEVEL_SAMPLES; i <= LEVEL_SAMPLES; i++) {
        double sample = floor(middle) + i;
        double weight = greater(1 - fabs(sample - middle) / LEVEL_SAMPLES, 0);
        sum += weight * surface_height(terrain, sample * spacing, top, bottom);
        weights += weight;
    }
    return sum / weights;
}

/* What must be in view, about the ground under the root, whichever way the creature faces. */
static gp_box room_for(const rig *l, const draw_options *options, bool in_lanes)
{
    double leg = l->leg_length, height = l->bounds.max.y;
    double half = greater(-l->bounds.min.x, l->bounds.max.x);
    if (options->one_leg)
        height = l->hip_height + 0.2 * leg;
    const overlay_set UNDERFOOT =
        OVERLAY_BIT(OVERLAY_WHY) | OVERLAY_BIT(OVERLAY_TIMERS) | OVERLAY_BIT(OVERLAY_IK);
    double above = HEADROOM * (in_lanes ? LANE_ROOM : 1);
    double below = FOOTROOM * (in_lanes && !(options->overlays & UNDERFOOT) ? LANE_ROOM : 1);
    gp_box box = {{-1.25 * half - 0.6 * leg, -below * height},
                  {1.25 * half + 0.6 * leg, (1 + above) * height}};
    if (options->overlays & OVERLAY_BIT(OVERLAY_REACH)) {
        box = box_including(box, vec(-half - leg, l->hip_height - 1.1 * leg));
        box = box_including(box, vec(half + leg, l->hip_height + 1.1 * leg));
    }
    return box;
}

static gp_box creature_box(const scene *s, const draw_options *options, const gp_pose *pose)
{
    const rig *l = pose_rig(pose);
    gp_box room = room_for(l, options, scene_lane_count(s) > 1);
    double headroom = greater(room.max.y - l->bounds.max.y, HEADROOM * l->hip_height);
    gp_vec2 foot = vec(pose->position.x, ground_level(scene_terrain(s), pose, headroom));
    gp_box box = {vec_add(room.min, foot), vec_add(room.max, foot)};
    /* A foot posed by hand may be asked to reach far from the body. */
    gp_vec2 pin;
    for (int leg = 0; leg < l->leg_count; leg++)
        if (scene_pinned(s, scene_focus(s), leg, &pin))
            box = box_union(box, box_grown(box_of(pin, pin), 0.15 * l->leg_length));
    return box;
}

static gp_box terrain_box(const scene *s)
{
    gp_box box = terrain_bounds(scene_terrain(s));
    if (box_is_empty(box))
        box = (gp_box){{0, 0}, {0, 0}};
    return box_grown(box, 2 + 0.05 * vec_distance(box.min, box.max));
}

static view view_of_box(const lane_layout *lane, gp_box box)
{
    view on_stage = view_fitting(lane->stage, box_grown(box, 1e-6));
    return view_over(&on_stage, lane->area);
}

static view framed_view(const layout *page, const scene *s, const draw_options *options, int lane)
{
    gp_pose *pose = gp_pose_create();
    bool posed = pose && scene_pose(s, lane, scene_focus(s), pose);
    gp_box box = posed ? creature_box(s, options, pose) : terrain_box(s);
    gp_pose_destroy(pose);
    /* Most of the height that a long, low creature leaves spare goes to the sky. */
    rect stage = page->lanes[lane].stage;
    double spare = (box.max.x - box.min.x) * stage.height / stage.width - (box.max.y - box.min.y);
    box.max.y += 0.55 * greater(spare, 0);
    return view_of_box(&page->lanes[lane], box);
}

view layout_view(const layout *page, const scene *s, const draw_options *options, int lane)
{
    if (!(options->width > 0))
        return framed_view(page, s, options, lane);
    gp_vec2 centre = options->centre;
    if (options->lanes_follow && lane > 0)
        centre = vec_add(centre, vec_sub(framed_view(page, s, options, lane).centre,
                                         framed_view(page, s, options, 0).centre));
    return view_of(page->lanes[lane].area, centre, options->width);
}

view draw_lane_view(const picture *p, const scene *s, const draw_options *options, int lane)
{
    layout page = layout_of(p, s, options);
    return layout_view(&page, s, options, lane);
}

view draw_framing(const picture *p, const scene *s, const draw_options *options, int lane)
{
    layout page = layout_of(p, s, options);
    return framed_view(&page, s, options, lane);
}

view draw_framing_box(const picture *p, const scene *s, const draw_options *options, gp_box box)
{
    layout page = layout_of(p, s, options);
    return view_of_box(&page.lanes[0], box);
}
