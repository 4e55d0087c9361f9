#include "draw/framing.h"

#include "draw/creature.h"
#include "draw/layout.h"
#include "scene/scene.h"
#include "terrain/find.h"
#include "terrain/terrain.h"
#include "world/pose.h"

/* Margins above and below a standing creature, in its own heights. Lanes are low, so they get only
 * a share of that, unless overlays need the space. */
static const double MARGIN_ABOVE = 0.34, MARGIN_BELOW = 0.36, LANE_MARGIN_SHARE = 0.5;

/* The frame reaches sideways by so many half-widths of the body, plus so many leg lengths. */
static const double SIDE_HALF_WIDTHS = 1.25, SIDE_LEGS = 0.6;
/* In leg lengths: the margin above the hip when one leg is shown, and round a pinned foot; and the
 * radius needed for the reach overlay's circles. */
static const double HIP_MARGIN = 0.2, PIN_MARGIN = 0.15, REACH_RADIUS = 1.1;
/* The frame grows upwards by this share of the height that a long, low creature leaves spare. */
static const double SKY_SHARE = 0.55;

/* The cosines of the tilts between which the frame leaves the ground for the creature's middle. */
static const double TIPPING_FROM = 0.95, TIPPED_AT = 0.5;
/* In leg lengths: the least margin round any creature, and the usual one round one that has tipped.
 */
static const double LEAST_MARGIN = 0.1, TIPPED_MARGIN = 0.4;

enum { LEVEL_SAMPLES = 12 }; /* on each side of the root */

static double surface_height(const gp_terrain *terrain, double x, double top, double bottom)
{
    if (terrain_shape_containing(terrain, vec(x, top)))
        return top;
    gp_ray_hit hit = gp_terrain_cast_ray(terrain, vec(x, top), vec(x, bottom));
    return hit.hit ? hit.point.y : bottom;
}

/* The average height of the ground near the root. The camera follows this and not the root, so it
 * does not bob. The samples are at fixed x in the world and their weights fade in and out, so it is
 * smooth over steps. Ground far below counts as just under the feet, so that a high jump or a fall
 * is followed. */
static double ground_level(const gp_terrain *terrain, const gp_pose *pose, double headroom)
{
    const rig *body = pose_rig(pose);
    double spacing =
        greater(body->leg_length, (body->bounds.max.x - body->bounds.min.x) / 3) / LEVEL_SAMPLES;
    double top = pose->position.y, bottom = top - body->hip_height - 0.8 * headroom;
    double middle = pose->position.x / spacing, sum = 0, weights = 0;
    for (int i = -LEVEL_SAMPLES; i <= LEVEL_SAMPLES; i++) {
        double sample = floor(middle) + i;
        double weight = greater(1 - fabs(sample - middle) / LEVEL_SAMPLES, 0);
        sum += weight * surface_height(terrain, sample * spacing, top, bottom);
        weights += weight;
    }
    return sum / weights;
}

/* What must be in view whichever way the creature faces, relative to the ground under the root. */
static gp_box box_to_frame(const rig *body, const draw_options *options, bool in_lanes)
{
    double leg = body->leg_length, height = body->bounds.max.y;
    double half = greater(-body->bounds.min.x, body->bounds.max.x);
    if (options->one_leg)
        height = body->hip_height + HIP_MARGIN * leg;
    const overlay_set UNDERFOOT =
        OVERLAY_BIT(OVERLAY_WHY) | OVERLAY_BIT(OVERLAY_TIMERS) | OVERLAY_BIT(OVERLAY_IK);
    double above = MARGIN_ABOVE * (in_lanes ? LANE_MARGIN_SHARE : 1);
    double below =
        MARGIN_BELOW * (in_lanes && !(options->overlays & UNDERFOOT) ? LANE_MARGIN_SHARE : 1);
    gp_box box = {{-SIDE_HALF_WIDTHS * half - SIDE_LEGS * leg, -below * height},
                  {SIDE_HALF_WIDTHS * half + SIDE_LEGS * leg, (1 + above) * height}};
    if (options->overlays & OVERLAY_BIT(OVERLAY_REACH)) {
        box = box_including(box, vec(-half - leg, body->hip_height - REACH_RADIUS * leg));
        box = box_including(box, vec(half + leg, body->hip_height + REACH_RADIUS * leg));
    }
    return box;
}

/* The frame that suits level ground, moved to the middle of a creature that is tipping over. It
 * grows only if something would be cut off, such as the head of a long body on stairs. */
static gp_box frame_at_any_angle(gp_box level, const gp_pose *pose)
{
    double leg = pose_rig(pose)->leg_length,
           tipped = ease(ramp(pose->up.y, TIPPING_FROM, TIPPED_AT));
    gp_box turned = box_grown(standing_bounds(pose), tipped * TIPPED_MARGIN * leg);
    double rise = tipped * (turned.min.y + turned.max.y - level.min.y - level.max.y) / 2;
    level.min.y += rise;
    level.max.y += rise;
    return box_union(box_union(level, turned), box_grown(drawn_bounds(pose), LEAST_MARGIN * leg));
}

static gp_box creature_box(const scene *s, const draw_options *options, const gp_pose *pose)
{
    const rig *body = pose_rig(pose);
    gp_box around = box_to_frame(body, options, scene_lane_count(s) > 1);
    double headroom = greater(around.max.y - body->bounds.max.y, MARGIN_ABOVE * body->hip_height);
    gp_vec2 foot = vec(pose->position.x, ground_level(scene_terrain(s), pose, headroom));
    gp_box box = {vec_add(around.min, foot), vec_add(around.max, foot)};
    if (!options->one_leg)
        box = frame_at_any_angle(box, pose);
    /* A foot posed by hand may be asked to reach far from the body. */
    gp_vec2 pin;
    for (int leg = 0; leg < body->leg_count; leg++)
        if (scene_pinned(s, scene_focus(s), leg, &pin))
            box = box_union(box, box_around(pin, PIN_MARGIN * body->leg_length));
    return box;
}

/* The pose is scratch space. */
static gp_box with_the_others(gp_box box, const scene *s, int lane, gp_pose *pose)
{
    for (int i = 0; i < scene_creature_count(s); i++)
        if (i != scene_focus(s) && scene_pose(s, lane, i, pose))
            box = box_union(
                box, box_grown(standing_bounds(pose), SIDE_LEGS * pose_rig(pose)->leg_length));
    return box;
}

/* Widened, if need be, so that an author's labels fit on both sides of the creature. */
static gp_box with_labels(gp_box box, const lane_layout *lane, const annotations *all,
                          const gp_pose *pose)
{
    const double MOST_SHARE = 0.7; /* of the width, for the labels */
    gp_box room = standing_bounds(pose);
    double half = 0, standing = greater(room.max.x - room.min.x, pose_rig(pose)->leg_length) / 2;
    for (const annotation *a = all->list; a < all->list + all->count; a++)
        if (a->spots[0].name[0] &&
            (a->side == LABEL_LEFT || a->side == LABEL_RIGHT || is_upright(pose_rig(pose))))
            half = greater(half, greater(standing, fabs(a->offset.x)));
    half /= 1 - lesser(2 * lane->label_room / lane->stage.width, MOST_SHARE);
    box.min.x = lesser(box.min.x, pose->position.x - half);
    box.max.x = greater(box.max.x, pose->position.x + half);
    return box;
}

static gp_box terrain_box(const scene *s)
{
    gp_box box = terrain_bounds(scene_terrain(s));
    if (box_is_empty(box))
        box = (gp_box){{0, 0}, {0, 0}};
    const double MARGIN_METRES = 2, MARGIN_SHARE = 0.05;
    return box_grown(box, MARGIN_METRES + MARGIN_SHARE * vec_distance(box.min, box.max));
}

static view view_of_box(const lane_layout *lane, gp_box box)
{
    view fitted = view_fitting(lane->stage, box_grown(box, 1e-6));
    return view_over(&fitted, lane->area);
}

static view framed_view(const layout *page, const scene *s, const draw_options *options, int lane)
{
    gp_pose *pose = gp_pose_create();
    bool posed = pose && scene_pose(s, lane, scene_focus(s), pose);
    gp_box box = posed ? creature_box(s, options, pose) : terrain_box(s);
    if (posed && options->annotations)
        box = with_labels(box, &page->lanes[lane], options->annotations, pose);
    if (posed && !options->focus_only)
        box = with_the_others(box, s, lane, pose);
    gp_pose_destroy(pose);
    rect clear = page->lanes[lane].stage;
    double spare = (box.max.x - box.min.x) * clear.height / clear.width - (box.max.y - box.min.y);
    box.max.y += SKY_SHARE * greater(spare, 0);
    return view_of_box(&page->lanes[lane], box);
}

view layout_view(const layout *page, const scene *s, const draw_options *options, int lane)
{
    if (!(options->width > 0))
        return framed_view(page, s, options, lane);
    view fixed = view_of(page->lanes[lane].area, options->centre, options->width);
    if (!options->lanes_follow || lane == 0)
        return fixed;
    view first = framed_view(page, s, options, 0), own = framed_view(page, s, options, lane);
    double size = options->lanes_scale ? first.scale / own.scale : 1;
    return view_of(fixed.area, vec_along(own.centre, vec_sub(fixed.centre, first.centre), size),
                   options->width * size);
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
