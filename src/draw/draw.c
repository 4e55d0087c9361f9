/* Draws from back to front: sky, then each lane's backdrop, terrain, creatures, overlays and
 * labels, then the title, the legend and caption. */
#include "draw/draw.h"

#include "draw/annotations.h"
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

#include <stdlib.h>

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
    labels *labels; /* of the lane that is being drawn */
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
        .flat = d->crowded && !focused && body->leg_length * v->scale < LEAST_DETAILED_CROWD_LEG,
        .diagram = d->options->diagram};
    int only_leg = style.one_leg ? first_near_leg(d->pose) : -1;
    if (focused || !d->crowded)
        labels_avoid(d->labels, v, d->pose, creature, only_leg);
    if (!style.flat && !style.diagram)
        draw_shadows(d->picture, v, d->theme, scene_terrain(d->scene), d->pose, only_leg);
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

/* The author's labels are added first, so that they are the last to go without room. */
static void draw_overlays(drawing *d, const view *v, int lane)
{
    picture *p = d->picture;
    const draw_options *options = d->options;
    const lane_layout *places = &d->page.lanes[lane];
    rect bounds = rect_inset(places->clear, LABEL_MARGIN);
    subject s = {.picture = p,
                 .theme = d->theme,
                 .view = *v,
                 .labels = d->labels,
                 .fabrik_pass = options->fabrik_pass,
                 .has_dials = options->overlays & OVERLAY_BIT(OVERLAY_TIMERS),
                 .next_listed =
                     vec(bounds.x + LABEL_MARGIN, bounds.y + LABEL_MARGIN + LABEL_ROW / 2)};
    picture_group(p, "overlays");
    if (options->annotations)
        draw_annotations(p, v, d->theme, d->scene, lane, options->annotations, d->pose, d->labels);
    bool wanted = options->overlays || options->marks_obstacle || d->page.lane_count > 1;
    if (wanted && subject_gather(&s, d->scene, lane, options->one_leg, d->pose)) {
        if (options->marks_obstacle || (options->overlays & OVERLAY_BIT(OVERLAY_WHY)))
            paint_obstacle(&s);
        paint_overlays(&s, options->overlays);
        for (chart_id chart = 0; chart < CHART_COUNT; chart++)
            paint_chart(&s, chart, places->charts[chart]);
    }
    labels_place(d->labels, p, bounds);
    labels_draw(d->labels, p, d->theme);
    picture_end_group(p);
    for (const label *l = d->labels->list; l < d->labels->list + d->labels->count; l++)
        if (l->annotation && options->placed)
            options->placed->in_lane[lane][l->annotation - 1] = l->area;
}

/* As the editor showed it, with a dot for the pointer. */
static void draw_stroke(drawing *d, const view *v)
{
    const double WIDTH = 3, TIP_RADIUS = 6; /* points */
    const command *keys;
    size_t count = screencast_stroke(scene_screencast(d->scene), scene_time(d->scene), &keys);
    if (count == 0)
        return;
    picture_group(d->picture, "stroke");
    for (size_t i = 0; i < count; i++)
        picture_extend(d->picture, view_point(v, keys[i].place));
    picture_stroke(d->picture, (pen){d->theme->accent, WIDTH, 0});
    picture_disc(d->picture, view_point(v, keys[count - 1].place), TIP_RADIUS, d->theme->accent);
    picture_end_group(d->picture);
}

static void draw_lane_title(drawing *d, int lane)
{
    const lane_layout *places = &d->page.lanes[lane];
    rect title = places->title;
    text_style style = d->page.title_style;
    style.colour = d->theme->text;
    if (lane > 0) { /* lanes are parted by a band, since a line could be taken for ground */
        rect gutter = places->painted;
        *(d->page.side_by_side ? &gutter.width : &gutter.height) = LANE_GUTTER;
        picture_rect(d->picture, gutter, 0, d->theme->border);
        picture_rect(d->picture, rect_inset(gutter, 1), 0, d->theme->panel);
    }
    if (title.width <= 0)
        return;
    draw_card(d->picture, d->theme, title);
    picture_text_within(d->picture, vec(title.x + CARD_PADDING, rect_centre(title).y),
                        title.width - 2 * CARD_PADDING, lane_title(d->scene, d->options, lane),
                        style);
}

static void draw_lane(drawing *d, int lane)
{
    picture *p = d->picture;
    const draw_options *options = d->options;
    view placed = layout_view(&d->page, d->scene, options, lane);
    view v = view_over(&placed, d->page.lanes[lane].painted);
    bool posed = scene_pose(d->scene, lane, d->focus, d->pose);
    bool compared = d->page.lane_count > 1;

    picture_clipped_group(p, compared ? scene_lane_label(d->scene, lane) : "scene", v.area);
    if (!options->transparent && !options->diagram)
        draw_backdrop(p, &v, d->theme, posed ? size_of(pose_rig(d->pose)) : 1, options->stride);
    draw_terrain(p, &v, d->theme, scene_terrain(d->scene), options->stride);
    d->labels->count = d->labels->obstacle_count = 0;
    draw_creatures(d, &v, lane);
    if (options->shows_stroke)
        draw_stroke(d, &v);
    if (options->overlays || options->marks_obstacle || options->annotations || compared)
        draw_overlays(d, &v, lane);
    draw_lane_title(d, lane);
    picture_end_group(p);
}

/* The inside of a card at the bottom of the picture. */
static rect footer_contents(rect card)
{
    return (rect){card.x + CARD_PADDING, card.y + CARD_PADDING / 2, card.width - 2 * CARD_PADDING,
                  card.height - CARD_PADDING};
}

static void draw_words(drawing *d, const char *name, rect card, const char *words, text_style style)
{
    picture *p = d->picture;
    rect area = footer_contents(card);
    style.colour = d->theme->text;
    picture_group(p, name);
    draw_card(p, d->theme, card);
    if (picture_paragraph_height(p, area.width, words, style) < area.height + 1)
        picture_paragraph(p, area, words, style);
    else
        picture_text_within(p, rect_centre(area), area.width, words, style);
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
        draw_words(d, "caption", d->page.caption, d->options->caption, d->page.caption_style);
    const annotation *title = heading_of(d->options);
    if (title && d->page.heading.width > 0) {
        draw_words(d, "title", d->page.heading, title->text, d->page.heading_style);
        if (d->options->placed)
            d->options->placed->in_lane[0][title - d->options->annotations->list] = d->page.heading;
    }
}

void draw_scene(picture *p, const scene *s, const draw_options *options)
{
    theme colours = options->theme ? *options->theme : *theme_at(0);
    if (options->diagram)
        colours = theme_for_diagrams(&colours);
    if (options->placed)
        *options->placed = (annotation_areas){0};
    drawing d = {.picture = p,
                 .scene = s,
                 .options = options,
                 .theme = &colours,
                 .labels = malloc(sizeof(labels)),
                 .page = layout_of(p, s, options),
                 .pose = gp_pose_create(),
                 .focus = scene_focus(s),
                 .crowded = scene_present_count(s) > LARGEST_DETAILED_CROWD};
    p->failed |= !d.pose || !d.labels;
    if (!p->failed)
        draw_all(&d);
    free(d.labels);
    gp_pose_destroy(d.pose);
}
