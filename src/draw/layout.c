#include "draw/layout.h"

#include "draw/labels.h"
#include "draw/marks.h"
#include "draw/picture_text.h"
#include "scene/scene.h"

/* In points. */
static const double GAP = 8, TITLE_HEIGHT = 28, TITLE_SIZE = 15;
static const double HEADING_SIZE = 26, CAPTION_SIZE = 19, LEAST_CAPTION_SIZE = 9;
static const double CHART_WIDTH = 290, LEAST_CHART_WIDTH = 130, LEAST_CHART_HEIGHT = 62;
/* The most of the picture that each may take. */
static const double CAPTION_SHARE = 0.3, LEGEND_SHARE = 0.25, CHARTS_SHARE = 0.55,
                    TITLE_SHARE = 0.45;
/* If there is space, a chart takes this share of the width, and at least this many points. */
static const double USUAL_CHART_SHARE = 0.3, USUAL_CHART_WIDTH = 190;

const overlay_id CHART_OVERLAYS[CHART_COUNT] = {OVERLAY_METERS, OVERLAY_FOOTFALLS, OVERLAY_ANGLES};

/* Takes a card for contents of this size from the bottom of the space, centred. */
static rect take_footer(rect *space, gp_vec2 contents)
{
    double width = contents.x + 2 * CARD_PADDING, height = contents.y + CARD_PADDING;
    space->height -= height + GAP;
    return (rect){rect_centre(*space).x - width / 2, rect_bottom(*space), width, height};
}

/* Long words are set smaller than the style says. Any that will not fit even so are cut short, on
 * one line. */
static rect take_caption(const picture *p, rect *space, const char *caption, text_style *style)
{
    double width = space->width - 2 * (GAP + CARD_PADDING), most = space->height * CAPTION_SHARE;

    if (!caption || !*caption || width < 3 * LEAST_CAPTION_SIZE ||
        most < LEAST_CAPTION_SIZE * LINE_HEIGHT)
        return (rect){0};
    double height = picture_paragraph_height(p, width, caption, *style);
    while (height > most && style->size > LEAST_CAPTION_SIZE) {
        style->size -= 1;
        height = picture_paragraph_height(p, width, caption, *style);
    }
    if (height > most)
        height = style->size * LINE_HEIGHT;
    return take_footer(space,
                       vec(lesser(width, picture_text_width(p, caption, *style) + GAP), height));
}

const annotation *heading_of(const draw_options *options)
{
    int index = options->annotations ? annotations_title(options->annotations) : -1;
    return index >= 0 ? &options->annotations->list[index] : NULL;
}

/* Sized as a caption is, but at the top, unless the author has moved it. */
static rect take_heading(const picture *p, rect *space, const annotation *title, text_style *style)
{
    rect rest = *space, card = take_caption(p, &rest, title ? title->text : NULL, style);
    if (!title || card.width <= 0)
        return card;
    gp_vec2 moved = vec_scale(title->offset, p->area.width);
    card.x = clamp(card.x + moved.x, space->x + GAP, rect_right(*space) - GAP - card.width);
    card.y = clamp(space->y + GAP - moved.y, space->y + GAP, rect_bottom(*space) - card.height);
    space->y += card.height + GAP;
    space->height = rest.height;
    return card;
}

static rect take_legend(const picture *p, rect *space, overlay_set shown)
{
    gp_vec2 most = vec(space->width - 2 * (GAP + CARD_PADDING), space->height * LEGEND_SHARE);
    gp_vec2 size = legend_size(p, shown, most);
    return size.x > 0 ? take_footer(space, size) : (rect){0};
}

/* In points. The footfall chart has a row for each leg. */
static double wanted_chart_height(chart_id chart, int leg_count)
{
    const double HEIGHTS[CHART_COUNT] = {70, clamp(74 + 14.0 * leg_count, 100, 260), 176};
    return HEIGHTS[chart];
}

/* Stacks the charts in a column at the right, and starts another column when one would be squeezed
 * too low. Each chart's x is set to its column's number. Returns how many columns there are. */
static int stack_charts(rect charts[CHART_COUNT], overlay_set shown, int leg_count, double height)
{
    const double MOST_SQUEEZE = 0.7; /* of its wanted height */
    int columns = 0;
    double used = height;
    for (chart_id chart = 0; chart < CHART_COUNT; chart++) {
        if (!(shown & OVERLAY_BIT(CHART_OVERLAYS[chart])))
            continue;
        double wanted = wanted_chart_height(chart, leg_count);
        if (height - used < greater(wanted * MOST_SQUEEZE, LEAST_CHART_HEIGHT)) {
            columns++;
            used = 0;
        }
        charts[chart] = (rect){columns, used, 0, lesser(wanted, height - used)};
        used += charts[chart].height + GAP;
    }
    return columns;
}

static void take_charts(lane_layout *lane, overlay_set shown, int leg_count)
{
    rect space = rect_inset(lane->clear, GAP), stacked[CHART_COUNT] = {{0}};
    int columns = stack_charts(stacked, shown, leg_count, space.height);
    double most = space.width * CHARTS_SHARE;
    columns = (int)lesser(columns, floor(most / (LEAST_CHART_WIDTH + GAP)));
    if (columns <= 0 || space.height < LEAST_CHART_HEIGHT)
        return;
    double width = lesser(clamp(space.width * USUAL_CHART_SHARE, USUAL_CHART_WIDTH, CHART_WIDTH),
                          most / columns - GAP);
    for (chart_id chart = 0; chart < CHART_COUNT; chart++) {
        rect at = stacked[chart];
        if (at.height > 0 && at.x <= columns)
            lane->charts[chart] = (rect){rect_right(space) + GAP - at.x * (width + GAP),
                                         space.y + at.y, width, at.height};
    }
    lane->clear.width -= columns * (width + GAP);
}

/* A lane that stands beside others is narrow, so its charts go one over another at its foot. */
static void take_charts_below(lane_layout *lane, overlay_set shown, int leg_count)
{
    double width = lesser(CHART_WIDTH, lane->clear.width - 2 * GAP),
           left = CHARTS_SHARE * lane->clear.height;
    for (chart_id chart = 0; chart < CHART_COUNT && width >= LEAST_CHART_WIDTH; chart++) {
        double height = lesser(wanted_chart_height(chart, leg_count), left);
        if (!(shown & OVERLAY_BIT(CHART_OVERLAYS[chart])) || height < LEAST_CHART_HEIGHT)
            continue;
        left -= height + GAP;
        lane->clear.height -= height + GAP;
        lane->charts[chart] =
            (rect){rect_centre(lane->clear).x - width / 2, rect_bottom(lane->clear), width, height};
    }
}

const char *lane_title(const scene *s, const draw_options *options, int lane)
{
    return options->lanes.titles[lane][0] ? options->lanes.titles[lane] : scene_lane_label(s, lane);
}

static void take_title(const picture *p, lane_layout *lane, const char *text, text_style style,
                       bool on_top)
{
    rect space = rect_inset(lane->clear, GAP);
    double width = picture_text_width(p, text, style) + 2 * CARD_PADDING + 1;
    width = lesser(width, space.width * (on_top ? 1 : TITLE_SHARE));
    if (space.height < TITLE_HEIGHT - GAP || width < 2 * CARD_PADDING + style.size)
        return;
    lane->title =
        (rect){on_top ? rect_centre(space).x - width / 2 : space.x, space.y, width, TITLE_HEIGHT};
    if (on_top) {
        lane->clear.y += TITLE_HEIGHT + GAP;
        lane->clear.height = greater(lane->clear.height - TITLE_HEIGHT - GAP, 1);
    }
}

/* Every lane's clear area gives up the width of the longest title, so that the creatures stay in
 * line. */
static void make_way_for_titles(layout *page)
{
    double widest = 0;
    for (int i = 0; i < page->lane_count; i++)
        widest = greater(widest, page->lanes[i].title.width + GAP);
    for (int i = 0; i < page->lane_count; i++) {
        page->lanes[i].clear.x += widest;
        page->lanes[i].clear.width = greater(page->lanes[i].clear.width - widest, 1);
    }
}

static lane_layout lane_within(rect whole, rect space, int index, int count)
{
    double height = space.height / count, top = space.y + index * height;
    lane_layout lane = {.clear = {space.x, top, space.width, height}};
    lane.area = count == 1 ? whole : (rect){0, top, whole.width, height};
    double painted_top = index == 0 ? 0 : top;
    double painted_bottom = index + 1 == count ? whole.height : top + height;
    lane.painted = (rect){0, painted_top, whole.width, painted_bottom - painted_top};
    return lane;
}

static rect transposed(rect r) { return (rect){r.y, r.x, r.height, r.width}; }

/* A lane that stands beside the others is a stacked one with x and y swapped. */
static lane_layout lane_beside(rect whole, rect space, int index, int count)
{
    lane_layout lane = lane_within(transposed(whole), transposed(space), index, count);
    return (lane_layout){.area = transposed(lane.area),
                         .painted = transposed(lane.painted),
                         .clear = transposed(lane.clear)};
}

static void make_way_for_labels(const picture *p, lane_layout *lane, const annotations *all)
{
    const double ROW_ROOM = 16, MOST_ROW_SHARE = 0.1; /* points; of the height */
    for (int i = 0; all && i < all->count; i++)
        if (all->list[i].kind != ANNOTATION_TITLE)
            lane->label_room =
                greater(lane->label_room, label_room(p, all->list[i].text, lane->clear.width));
    double row = lane->label_room > 0 ? lesser(ROW_ROOM, MOST_ROW_SHARE * lane->clear.height) : 0;
    lane->stage = lane->clear;
    lane->stage.y += row;
    lane->stage.height -= 2 * row;
}

/* Lanes may hold different creatures, and their charts must be of one size. */
static int most_legs(const scene *s, const gp_build *build)
{
    int most = 0;
    for (int lane = 0; lane < scene_lane_count(s); lane++)
        if (scene_history(s, lane))
            most = (int)greater(most, history_leg_count(scene_history(s, lane)));
    return most == 0 && build ? build_rig(build)->leg_count : most;
}

layout layout_of(const picture *p, const scene *s, const draw_options *options)
{
    margins m = options->covered;
    rect space = {m.left, m.top, greater(p->area.width - m.left - m.right, 1),
                  greater(p->area.height - m.top - m.bottom, 1)};
    layout page = {
        .lane_count = scene_lane_count(s),
        .heading_style = {.size = HEADING_SIZE, .align = ALIGN_CENTRE, .face = FACE_BOLD},
        .caption_style = {.size = CAPTION_SIZE, .align = ALIGN_CENTRE},
        .title_style = {.size = TITLE_SIZE, .face = FACE_BOLD}};
    page.side_by_side = options->lanes.side_by_side && page.lane_count > 1;
    const gp_build *build = scene_build(s, scene_focus(s));
    overlay_set shown = build ? options->overlays : 0;
    if (build && page.lane_count > 1 && !options->lanes.no_meters)
        shown |= OVERLAY_BIT(OVERLAY_METERS);
    page.in_legend = options->no_legend ? 0 : shown;
    for (chart_id chart = 0; chart < CHART_COUNT; chart++)
        page.in_legend &= ~OVERLAY_BIT(CHART_OVERLAYS[chart]); /* a chart carries its own */

    page.heading = take_heading(p, &space, heading_of(options), &page.heading_style);
    page.caption = take_caption(p, &space, options->caption, &page.caption_style);
    page.legend = take_legend(p, &space, page.in_legend);
    for (int i = 0; i < page.lane_count; i++) {
        lane_layout *lane = &page.lanes[i];
        *lane = (page.side_by_side ? lane_beside : lane_within)(p->area, space, i, page.lane_count);
        (page.side_by_side ? take_charts_below : take_charts)(lane, shown, most_legs(s, build));
        if (page.lane_count > 1)
            take_title(p, lane, lane_title(s, options, i), page.title_style, page.side_by_side);
    }
    if (page.lane_count > 1 && !page.side_by_side)
        make_way_for_titles(&page);
    for (int i = 0; i < page.lane_count; i++)
        make_way_for_labels(p, &page.lanes[i], options->annotations);
    return page;
}
