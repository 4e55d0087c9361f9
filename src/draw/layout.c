#include "draw/layout.h"

#include "draw/marks.h"
#include "draw/picture_text.h"
#include "scene/scene.h"

/* In points. */
static const double GAP = 8, TITLE_HEIGHT = 28, TITLE_SIZE = 15;
static const double CAPTION_SIZE = 19, LEAST_CAPTION_SIZE = 9;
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

/* A long caption is set smaller. One that will not fit even so is cut short, on one line. */
static rect take_caption(const picture *p, rect *space, const char *caption, text_style *style)
{
    double width = space->width - 2 * (GAP + CARD_PADDING), most = space->height * CAPTION_SHARE;
    *style = (text_style){.size = CAPTION_SIZE, .align = ALIGN_CENTRE};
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

static void take_title(const picture *p, lane_layout *lane, const char *text, text_style style)
{
    rect space = rect_inset(lane->clear, GAP);
    double width = picture_text_width(p, text, style) + 2 * CARD_PADDING + 1;
    width = lesser(width, space.width * TITLE_SHARE);
    if (space.height < TITLE_HEIGHT - GAP || width < 2 * CARD_PADDING + style.size)
        return;
    lane->title = (rect){space.x, space.y, width, TITLE_HEIGHT};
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

static lane_layout lane_within(const picture *p, rect space, int index, int count)
{
    double height = space.height / count, top = space.y + index * height;
    lane_layout lane = {.clear = {space.x, top, space.width, height}};
    lane.area = count == 1 ? p->area : (rect){0, top, p->area.width, height};
    double painted_top = index == 0 ? 0 : top;
    double painted_bottom = index + 1 == count ? p->area.height : top + height;
    lane.painted = (rect){0, painted_top, p->area.width, painted_bottom - painted_top};
    return lane;
}

layout layout_of(const picture *p, const scene *s, const draw_options *options)
{
    margins m = options->covered;
    rect space = {m.left, m.top, greater(p->area.width - m.left - m.right, 1),
                  greater(p->area.height - m.top - m.bottom, 1)};
    layout page = {.lane_count = scene_lane_count(s),
                   .title_style = {.size = TITLE_SIZE, .face = FACE_BOLD}};
    const gp_build *build = scene_build(s, scene_focus(s));
    overlay_set shown = build ? options->overlays : 0;
    if (build && page.lane_count > 1)
        shown |= OVERLAY_BIT(OVERLAY_METERS);
    page.in_legend = options->no_legend ? 0 : shown;
    for (chart_id chart = 0; chart < CHART_COUNT; chart++)
        page.in_legend &= ~OVERLAY_BIT(CHART_OVERLAYS[chart]); /* a chart carries its own */

    page.caption = take_caption(p, &space, options->caption, &page.caption_style);
    page.legend = take_legend(p, &space, page.in_legend);
    for (int i = 0; i < page.lane_count; i++) {
        page.lanes[i] = lane_within(p, space, i, page.lane_count);
        take_charts(&page.lanes[i], shown, build ? build_rig(build)->leg_count : 0);
        if (page.lane_count > 1)
            take_title(p, &page.lanes[i], scene_lane_label(s, i), page.title_style);
    }
    if (page.lane_count > 1)
        make_way_for_titles(&page);
    return page;
}
