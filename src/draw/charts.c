#include "draw/charts.h"

#include "draw/picture_text.h"

#include <stdio.h>

/* In points. */
static const double HEADING_HEIGHT = 19, AXIS_HEIGHT = 14, TEXT = 12, SMALL_TEXT = 10.5;
/* With more legs than this, the footfall chart groups them by side. */
enum { MOST_UNGROUPED_LEGS = 8 };

static text_style small_text(const subject *s, text_align align)
{
    return (text_style){s->theme->faint_text, SMALL_TEXT, align, FACE_PLAIN};
}

/* A biped's legs are just "near leg" and "far leg". */
static const char *leg_name(const subject *s, int leg)
{
    if (s->rig->leg_count != 2)
        return s->rig->legs[leg].name;
    return s->rig->legs[leg].side == SIDE_FAR ? "far leg" : "near leg";
}

/* ---- Meters ---- */

typedef struct meter {
    const char *name;
    double value, limit;
    double gain; /* from the value to the number shown */
    const char *unit;
} meter;

/* The bar is logarithmic: the limit is a third of the way along, and 100 times it at the end. */
static double bar_share(double times_limit)
{
    return clamp((log10(greater(times_limit, 1e-9)) + 1) / 3, 0, 1);
}

static void draw_meter(subject *s, meter m, rect row)
{
    const double NAME_WIDTH = 78, NUMBER_WIDTH = 56, GAP = 4, BAR_HEIGHT = 7, LEAST_BAR_WIDTH = 16;
    picture *p = s->picture;
    bool over = m.value > m.limit;
    double middle = rect_centre(row).y, shown = m.value * m.gain;
    figure_text number = fixed(shown, shown < 99.5, m.unit);
    text_style style = {s->theme->text, TEXT, ALIGN_LEFT, FACE_PLAIN};
    picture_text_within(p, vec(row.x, middle), lesser(NAME_WIDTH, row.width - NUMBER_WIDTH), m.name,
                        style);
    style = (text_style){over ? s->theme->warning : s->theme->text, TEXT, ALIGN_RIGHT, FACE_PLAIN};
    picture_text_within(p, vec(rect_right(row), middle), NUMBER_WIDTH, number.text, style);

    rect track = {row.x + NAME_WIDTH + GAP, middle - BAR_HEIGHT / 2,
                  row.width - NAME_WIDTH - NUMBER_WIDTH - 2 * GAP, BAR_HEIGHT};
    if (track.width < LEAST_BAR_WIDTH)
        return;
    rect bar = track;
    bar.width = greater(track.width * bar_share(m.value / m.limit), track.height);
    picture_rect(p, track, BAR_HEIGHT / 2, s->theme->control);
    picture_rect(p, bar, BAR_HEIGHT / 2, s->theme->hues[key_of(OVERLAY_METERS, over).hue]);
    picture_rect(p, (rect){track.x + track.width * bar_share(1) - 0.5, middle - TEXT / 2, 1, TEXT},
                 0, s->theme->faint_text);
}

static void draw_meters(subject *s, rect area)
{
    meters now = history_meters(s->history), limit = METER_LIMITS;
    const meter rows[] = {{"slide", now.slide, limit.slide, 100, "% L"},
                          {"clipping", now.clipping, limit.clipping, 100, "% L"},
                          {"abruptness", now.abruptness, limit.abruptness, 1, "×"}};
    double height = area.height / 3;
    for (int i = 0; i < 3; i++)
        draw_meter(s, rows[i], (rect){area.x, area.y + i * height, area.width, height});
}

/* ---- Charts against time, with the present at the right ---- */

/* Small creatures step quickly, so their charts span less time. */
static int ticks_charted(const subject *s)
{
    const double TINY = 0.15, SMALL = 0.6, LARGE = 1.5; /* leg lengths, in metres */
    double leg = s->rig->leg_length;
    return (leg < TINY     ? 1
            : leg < SMALL  ? 2
            : leg <= LARGE ? 3
                           : HISTORY_SECONDS) *
           GP_TICKS_PER_SECOND;
}

static int first_charted(const subject *s)
{
    return (int)greater(history_count(s->history) - 1 - ticks_charted(s), 0);
}

static double x_of_sample(const subject *s, rect plot, int index)
{
    return rect_right(plot) -
           plot.width * (history_count(s->history) - 1 - index) / ticks_charted(s);
}

/* Draws the heading, and the legend if there is room. Returns what is left between them. */
static rect draw_heading_and_legend(subject *s, overlay_id id, const char *heading, rect area)
{
    const double LEAST_PLOT_HEIGHT = 36;
    picture_text_within(s->picture, vec(area.x, area.y + 7), area.width, heading,
                        (text_style){s->theme->text, TEXT, ALIGN_LEFT, FACE_BOLD});
    area.y += HEADING_HEIGHT;
    area.height -= HEADING_HEIGHT;
    gp_vec2 size = legend_size(s->picture, OVERLAY_BIT(id), vec(area.width, INFINITY));
    if (area.height - size.y < LEAST_PLOT_HEIGHT)
        return area;
    area.height -= size.y - 3;
    draw_legend(s->picture, s->theme, OVERLAY_BIT(id),
                (rect){area.x, rect_bottom(area), size.x, size.y});
    return area;
}

/* Draws a line at each second. Returns the area that is left for the plot. */
static rect draw_time_axis(subject *s, rect area, double label_width)
{
    rect plot = {area.x + label_width, area.y, area.width - label_width, area.height - AXIS_HEIGHT};
    const double LEAST_LABEL_SPACING = 50;
    int seconds = ticks_charted(s) / GP_TICKS_PER_SECOND;
    for (int ago = 0; ago <= seconds; ago++) {
        double x = rect_right(plot) - plot.width * ago / seconds;
        picture_rect(s->picture, (rect){x - 0.5, plot.y, 1, plot.height}, 0, s->theme->border);
        text_align align = ago == 0 ? ALIGN_RIGHT : ago == seconds ? ALIGN_LEFT : ALIGN_CENTRE;
        if (align != ALIGN_CENTRE || plot.width / seconds > LEAST_LABEL_SPACING)
            picture_text(s->picture, vec(x, rect_bottom(plot) + AXIS_HEIGHT / 2 + 1),
                         ago ? fixed(-ago, 0, " s").text : "now", small_text(s, align));
    }
    return plot;
}

static void draw_stances(subject *s, int leg, rect row)
{
    colour ink = s->theme->hues[key_of_side(s, OVERLAY_FOOTFALLS, leg).hue];
    double gap = lesser(row.height * 0.18, 3);
    for (int i = first_charted(s), last = history_count(s->history) - 1; i < last; i++) {
        int from = i;
        while (i < last && history_at(s->history, i)->legs[leg].planted)
            i++;
        double left = x_of_sample(s, row, from);
        rect bar = {left, row.y + gap, x_of_sample(s, row, i) - left, row.height - 2 * gap};
        picture_rect(s->picture, bar, row.height > 8 ? 2 : 0, ink);
    }
}

/* Grouped by side, a wave that runs along many legs shows as one slanting band. */
static int row_of_leg(const subject *s, int leg)
{
    if (s->end_leg - s->first_leg <= MOST_UNGROUPED_LEGS)
        return leg - s->first_leg;
    int row = 0, far = s->rig->legs[leg].side == SIDE_FAR;
    for (int i = s->first_leg; i < s->end_leg; i++) {
        int other_far = s->rig->legs[i].side == SIDE_FAR;
        row += other_far < far || (other_far == far && i < leg);
    }
    return row;
}

static void draw_footfalls(subject *s, rect area)
{
    const double MOST_LABEL_SHARE = 0.38; /* of the width */
    area = draw_heading_and_legend(s, OVERLAY_FOOTFALLS, "footfalls", area);
    int count = s->end_leg - s->first_leg;
    double label_width = 0;
    bool named = (area.height - AXIS_HEIGHT) / count >= SMALL_TEXT + 1;
    for (int i = s->first_leg; named && i < s->end_leg; i++)
        label_width = greater(label_width, 7 + picture_text_width(s->picture, leg_name(s, i),
                                                                  small_text(s, ALIGN_LEFT)));
    label_width = lesser(label_width, area.width * MOST_LABEL_SHARE);
    rect plot = draw_time_axis(s, area, label_width);
    for (int i = 0; i < count; i++) {
        rect row = {plot.x, plot.y + plot.height * row_of_leg(s, s->first_leg + i) / count,
                    plot.width, plot.height / count};
        draw_stances(s, s->first_leg + i, row);
        if (named)
            picture_text_within(s->picture, vec(area.x, rect_centre(row).y), label_width - 4,
                                leg_name(s, s->first_leg + i), small_text(s, ALIGN_LEFT));
    }
}

enum { PLOTTED_JOINTS = 3 };

static double angle_of(const subject *s, int index, int joint)
{
    const leg_sample *leg = &history_at(s->history, index)->legs[s->studied_leg];
    const double angles[PLOTTED_JOINTS] = {leg->hip_angle, leg->knee_angle, leg->ankle_angle};
    return angles[joint];
}

static void draw_angles(subject *s, rect area)
{
    const double LABEL_WIDTH = 36, STEP = 30; /* points, and degrees */
    char heading[2 * PIECE_NAME_SIZE];
    snprintf(heading, sizeof heading, "joint angles, %s", leg_name(s, s->studied_leg));
    rect plot =
        draw_time_axis(s, draw_heading_and_legend(s, OVERLAY_ANGLES, heading, area), LABEL_WIDTH);
    plot = (rect){plot.x, plot.y + 5, plot.width, plot.height - 10};
    int first = first_charted(s), end = history_count(s->history);
    double low = -STEP, high = 2 * STEP;
    for (int i = first * PLOTTED_JOINTS; i < end * PLOTTED_JOINTS; i++) {
        double steps = clamp(angle_of(s, i / PLOTTED_JOINTS, i % PLOTTED_JOINTS), -360, 360) / STEP;
        low = lesser(low, STEP * floor(steps));
        high = greater(high, STEP * ceil(steps));
    }
    double gain = plot.height / (high - low), zero = rect_bottom(plot) + low * gain;
    double spacing = STEP * ceil((SMALL_TEXT + 4) / (STEP * gain));
    for (int rule = (int)ceil(low / spacing); rule * spacing <= high; rule++) {
        double y = zero - rule * spacing * gain;
        figure_text number = fixed(rule * spacing, 0, "°");
        picture_rect(s->picture, (rect){plot.x, y - 0.5, plot.width, 1}, 0,
                     rule ? s->theme->control : s->theme->border);
        picture_text(s->picture, vec(plot.x - 4, y), number.text, small_text(s, ALIGN_RIGHT));
    }
    const gp_leg *leg = &s->pose->legs[s->studied_leg];
    bool has_ankle = vec_distance(leg->toe, leg->joints[leg->joint_count - 1]) > 0;
    for (int joint = PLOTTED_JOINTS - 1 - !has_ankle; joint >= 0; joint--) {
        for (int i = end - 1; i >= first; i--)
            picture_extend(s->picture,
                           vec(x_of_sample(s, plot, i), zero - angle_of(s, i, joint) * gain));
        picture_stroke(s->picture, key_pen(s, OVERLAY_ANGLES, joint));
    }
}

void paint_chart(subject *s, chart_id chart, rect area)
{
    static void (*const DRAW[CHART_COUNT])(subject *, rect) = {[CHART_METERS] = draw_meters,
                                                               [CHART_FOOTFALLS] = draw_footfalls,
                                                               [CHART_ANGLES] = draw_angles};
    if (area.width <= 0 || !s->history)
        return;
    picture_group(s->picture, overlay_at(CHART_OVERLAYS[chart])->name);
    draw_card(s->picture, s->theme, area);
    DRAW[chart](s, rect_inset(area, CARD_PADDING));
    picture_end_group(s->picture);
}
