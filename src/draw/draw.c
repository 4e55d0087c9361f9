/* Draws from back to front: sky, then each lane's backdrop, terrain, creatures and overlays, then
 * the legend and caption. */
#include "draw/draw.h"

#include "draw/backdrop.h"
#include "draw/charts.h"
#include "draw/creature.h"
#include "draw/framing.h"
#include "draw/ground.h"
#include "draw/overlay_motion.h"
#include "draw/overlay_solver.h"
#include "draw/overlay_steps.h"
#include "draw/picture_text.h"
#include "draw/shadow.h"
#include "scene/scene.h"
#include "world/pose.h"

/* Points that labels keep from the edge of the lane's clear area. */
static const double LABEL_MARGIN = 4;
/* In a larger crowd, all but the focused creature are drawn flat and without shadows, for speed,
 * unless their legs are so many points long that only a few fit in view. */
enum { LARGEST_DETAILED_CROWD = 16 };
static const double LEAST_DETAILED_CROWD_LEG = 130;
static const double LANE_GUTTER = 5; /* points */
/* These overlays are drawn right over a leg, so the creature is made paler under them. */
static const overlay_set DIAGRAMS = OVERLAY_BIT(OVERLAY_IK) | OVERLAY_BIT(OVERLAY_FABRIK);
static const double DIAGRAM_PALENESS = 0.4;

typedef struct drawing {
    picture *picture;
    const scene *scene;
    const draw_options *options;
    const theme *theme;
    layout page;
    gp_pose *pose;
    int focus;
    bool crowded;
} drawing;

static double size_of(const rig *body) { return vec_distance(body->bounds.min, body->bounds.max); }

static void draw_one_creature(drawing *d, const view *v, int lane, int creature)
{
    if (!scene_pose(d->scene, lane, creature, d->pose))
        return;
    const rig *body = pose_rig(d->pose);
    double reach = size_of(body) + body->leg_length;
    if (!box_overlaps(box_around(d->pose->position, reach), view_box(v)))
        return;
    bool focused = creature == d->focus;
    creature_style style = {
        .theme = d->theme,
        .opacity = 1,
        .one_leg = d->options->one_leg,
        .paleness = focused && (d->options->overlays & DIAGRAMS) ? DIAGRAM_PALENESS : 0,
        .flat = d->crowded && !focused && body->leg_length * v->scale < LEAST_DETAILED_CROWD_LEG};
    if (!style.flat)
        draw_shadows(d->picture, v, d->theme, scene_terrain(d->scene), d->pose,
                     style.one_leg ? first_near_leg(d->pose) : -1);
    draw_creature(d->picture, v, d->pose, style);
}

/* The focused creature is in front of the rest. */
static void draw_creatures(drawing *d, const view *v, int lane)
{
    int count = scene_creature_count(d->scene);
    picture_group(d->picture, "creatures");
    if (d->options->paint_behind)
        d->options->paint_behind(d->options->paint_context, d->picture, v, lane);
    for (int i = 0; i < count; i++)
        if (i != d->focus)
            draw_one_creature(d, v, lane, i);
    draw_one_creature(d, v, lane, d->focus);
    picture_end_group(d->picture);
}

static void paint_overlays(subject *s, overlay_set shown)
{
    /* Broad, faint marks go under small, exact ones. */
    static const struct {
        overlay_id id;
        overlay_painter *paint;
    } IN_ORDER[] = {
        {OVERLAY_REACH, paint_reach},
        {OVERLAY_TRAILS, paint_trails},
        {OVERLAY_ROUTE, paint_route},
        {OVERLAY_SUPPORT, paint_support},
        {OVERLAY_REST, paint_rest},
        {OVERLAY_RAYS, paint_rays},
        {OVERLAY_ARCS, paint_arcs},
        {OVERLAY_GHOST, paint_ghost},
        {OVERLAY_FABRIK, paint_fabrik},
        {OVERLAY_IK, paint_ik},
        {OVERLAY_FOOTHOLDS, paint_footholds},
        {OVERLAY_PREDICTION, paint_prediction},
        {OVERLAY_VELOCITY, paint_velocity},
        {OVERLAY_TARGETS, paint_targets},
        {OVERLAY_LERP, paint_lerp},
        {OVERLAY_TIMERS, paint_timers},
        {OVERLAY_WHY, paint_why},
    };
    for (size_t i = 0; i < COUNT_OF(IN_ORDER); i++) {
        if (!(shown & OVERLAY_BIT(IN_ORDER[i].id)))
            continue;
        picture_group(s->picture, overlay_at(IN_ORDER[i].id)->name);
        IN_ORDER[i].paint(s);
        picture_end_group(s->picture);
    }
}

static void draw_overlays(drawing *d, const view *v, int lane, item_range creatures)
{
    picture *p = d->picture;
    const lane_layout *places = &d->page.lanes[lane];
    subject s = {.picture = p, .theme = d->theme, .view = *v};
    if (!subject_gather(&s, d->scene, lane, d->options->one_leg, d->pose))
        return;
    picture_group(p, "overlays");
    if (d->options->marks_obstacle || (d->options->overlays & OVERLAY_BIT(OVERLAY_WHY)))
        paint_obstacle(&s);
    paint_overlays(&s, d->options->overlays);
    labels_place(&s.labels, p, rect_inset(places->clear, LABEL_MARGIN), creatures,
                 (item_range){creatures.end, p->item_count});
    labels_draw(&s.labels, p, d->theme);
    for (chart_id chart = 0; chart < CHART_COUNT; chart++)
        paint_chart(&s, chart, places->charts[chart]);
    picture_end_group(p);
}

static void draw_lane_title(drawing *d, int lane)
{
    const lane_layout *places = &d->page.lanes[lane];
    rect title = places->title;
    text_style style = d->page.title_style;
    style.colour = d->theme->text;
    if (lane > 0) { /* lanes are parted by a band, since a line could be taken for ground */
        rect gutter = {0, places->painted.y, places->painted.width, LANE_GUTTER};
        picture_rect(d->picture, gutter, 0, d->theme->border);
        picture_rect(d->picture, (rect){0, gutter.y + 1, gutter.width, LANE_GUTTER - 2}, 0,
                     d->theme->panel);
    }
    if (title.width <= 0)
        return;
    draw_card(d->picture, d->theme, title);
    picture_text_within(d->picture, vec(title.x + CARD_PADDING, rect_centre(title).y),
                        title.width - 2 * CARD_PADDING, scene_lane_label(d->scene, lane), style);
}

static void draw_lane(drawing *d, int lane)
{
    picture *p = d->picture;
    const draw_options *options = d->options;
    view placed = layout_view(&d->page, d->scene, options, lane);
    view v = view_over(&placed, d->page.lanes[lane].painted);
    const gp_build *focused = scene_build(d->scene, d->focus);
    bool compared = d->page.lane_count > 1;

    picture_clipped_group(p, compared ? scene_lane_label(d->scene, lane) : "scene", v.area);
    if (!options->transparent)
        draw_backdrop(p, &v, d->theme, focused ? size_of(build_rig(focused)) : 1, options->stride);
    draw_terrain(p, &v, d->theme, scene_terrain(d->scene), options->stride);
    size_t first_creature_item = p->item_count;
    draw_creatures(d, &v, lane);
    if (options->overlays || options->marks_obstacle || compared)
        draw_overlays(d, &v, lane, (item_range){first_creature_item, p->item_count});
    draw_lane_title(d, lane);
    picture_end_group(p);
}

/* The inside of a card at the bottom of the picture. */
static rect footer_contents(rect card)
{
    return (rect){card.x + CARD_PADDING, card.y + CARD_PADDING / 2, card.width - 2 * CARD_PADDING,
                  card.height - CARD_PADDING};
}

static void draw_caption(drawing *d)
{
    picture *p = d->picture;
    rect area = footer_contents(d->page.caption);
    text_style style = d->page.caption_style;
    style.colour = d->theme->text;
    picture_group(p, "caption");
    draw_card(p, d->theme, d->page.caption);
    if (picture_paragraph_height(p, area.width, d->options->caption, style) < area.height + 1)
        picture_paragraph(p, area, d->options->caption, style);
    else
        picture_text_within(p, rect_centre(area), area.width, d->options->caption, style);
    picture_end_group(p);
}

static void draw_all(drawing *d)
{
    picture *p = d->picture;
    if (!d->options->transparent) {
        picture_group(p, "sky");
        picture_rect(p, p->area, 0, d->theme->sky);
        picture_end_group(p);
    }
    for (int lane = 0; lane < d->page.lane_count; lane++)
        draw_lane(d, lane);
    if (d->page.legend.width > 0) {
        picture_group(p, "legend");
        draw_card(p, d->theme, d->page.legend);
        draw_legend(p, d->theme, d->page.in_legend, footer_contents(d->page.legend));
        picture_end_group(p);
    }
    if (d->page.caption.width > 0)
        draw_caption(d);
}

void draw_scene(picture *p, const scene *s, const draw_options *options)
{
    drawing d = {.picture = p,
                 .scene = s,
                 .options = options,
                 .theme = options->theme ? options->theme : theme_at(0),
                 .page = layout_of(p, s, options),
                 .pose = gp_pose_create(),
                 .focus = scene_focus(s),
                 .crowded = scene_present_count(s) > LARGEST_DETAILED_CROWD};
    p->failed |= !d.pose;
    if (d.pose)
        draw_all(&d);
    gp_pose_destroy(d.pose);
}
