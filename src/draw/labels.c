#include "draw/labels.h"

#include "draw/creature.h"
#include "draw/marks.h"
#include "draw/picture_text.h"
#include "world/pose.h"

#include <stdlib.h>

/* In points. */
static const double TEXT_SIZE = 13, AUTHOR_TEXT_SIZE = 17, PADDING = 6, KEY_WIDTH = 13;
static const double CORNER = 5, SHORTEST_LEADER = 8;
static const double SPACING = 3, CLEARANCE = 8; /* from another label, and from a creature */
static const double STAND_OFF = 26;             /* from the room that a creature needs */
/* An author's label wraps at this width, or this share of its lane's. */
static const double WIDEST = 320, WIDEST_SHARE = 0.3;
/* A push falls off by this many points for each point that two things are apart the other way. The
 * steeper it is, the faster a label moves aside. */
static const double SLOPE = 2.5;
/* A label beside a creature starts to rise over it when this near the edge of the picture. */
static const double EDGE_WARNING = 30;

void labels_add(labels *all, const label *added)
{
    if (all->count < MOST_LABELS && added->text[0])
        all->list[all->count++] = *added;
}

static rect in_picture(const view *v, gp_box box)
{
    return rect_of_box(box_of(view_point(v, box.min), view_point(v, box.max)));
}

void labels_avoid(labels *all, const view *v, const gp_pose *pose, int creature, int only_leg)
{
    const rig *body = pose_rig(pose);
    for (int i = 0; i < body->piece_count && all->obstacle_count < MOST_OBSTACLES; i++)
        if (only_leg < 0 || body->pieces[i].leg == only_leg)
            all->obstacles[all->obstacle_count++] =
                (obstacle){in_picture(v, piece_bounds(pose, i)), creature};
}

/* ---- Where a label would like to be ---- */

static bool is_beside(const label *l) { return l->side == LABEL_LEFT || l->side == LABEL_RIGHT; }

label_side label_usual_side(const gp_pose *pose, double level, double lean)
{
    const double HIGH = 0.7; /* a level */
    if (is_upright(pose_rig(pose)))
        return lean < 0 ? LABEL_LEFT : LABEL_RIGHT;
    return level > HIGH ? LABEL_ABOVE : LABEL_BELOW;
}

void label_stand_by(label *l, const view *v, const gp_pose *pose, gp_vec2 steady, double level)
{
    /* In leg lengths: how far a walking foot reaches from the root, and beyond a long body's room.
     */
    const double STRIDE_REACH = 0.45, OVERREACH = 0.15;
    const rig *body = pose_rig(pose);
    rect room = in_picture(v, standing_bounds(pose));
    gp_vec2 root = view_point(v, pose->position);
    double leg = body->leg_length * v->scale;
    double reach =
        greater(STRIDE_REACH * leg, room.width / 2 + (is_upright(body) ? 0 : OVERREACH * leg));
    /* Knees that stand higher than the hips rise farther still in a step. */
    const double ARCHED_BELOW = 0.4, KNEE_RISE = 0.1;
    double knees = body->hip_height < ARCHED_BELOW * body->leg_length ? KNEE_RISE * leg : 0;
    l->rank = root.y - (level - 1) * body->hip_height * v->scale;
    l->align = l->side == LABEL_LEFT    ? ALIGN_RIGHT
               : l->side == LABEL_RIGHT ? ALIGN_LEFT
                                        : ALIGN_CENTRE;
    l->wanted = steady;
    if (l->side == LABEL_LEFT)
        l->wanted.x = rect_centre(room).x - reach - STAND_OFF;
    else if (l->side == LABEL_RIGHT)
        l->wanted.x = rect_centre(room).x + reach + STAND_OFF;
    else
        l->wanted.y = l->side == LABEL_ABOVE ? room.y - knees - STAND_OFF
                                             : rect_bottom(room) + 1.5 * STAND_OFF;
}

/* ---- Its size ---- */

static text_style style_of(const label *l)
{
    return (text_style){.size = l->annotation ? AUTHOR_TEXT_SIZE : TEXT_SIZE,
                        .align = ALIGN_CENTRE};
}

static double key_width(const label *l) { return l->key.meaning ? KEY_WIDTH : 0; }

static double author_width(const picture *p, const char *text, double width_of_lane)
{
    double width = picture_text_width(p, text, (text_style){.size = AUTHOR_TEXT_SIZE}) + 1;
    return lesser(width, clamp(WIDEST_SHARE * width_of_lane, 3 * AUTHOR_TEXT_SIZE, WIDEST));
}

double label_room(const picture *p, const char *text, double width_of_lane)
{
    return author_width(p, text, width_of_lane) + 2 * PADDING + STAND_OFF + EDGE_WARNING;
}

static gp_vec2 size_of(const label *l, const picture *p, rect bounds)
{
    text_style style = style_of(l);
    double width = l->annotation ? author_width(p, l->text, bounds.width)
                                 : picture_text_width(p, l->text, style) + 1;
    double height = picture_paragraph_height(p, width, l->text, style);
    return vec(width + key_width(l) + 2 * PADDING, height + (l->annotation ? PADDING : 2));
}

/* ---- Across the picture ---- */

/* Negative if the two spans overlap. */
static double gap_between(double start, double length, double other_start, double other_length)
{
    return greater(start - other_start - other_length, other_start - start - length);
}

static double slack(double gap) { return SLOPE * greater(gap, 0); }

/* The x at which it is clear of its own creature, at its present height. */
static double clear_x(const labels *all, const label *l)
{
    rect r = l->area;
    double x = l->wanted.x - r.width * share_before(l->align);
    for (const obstacle *o = all->obstacles;
         is_beside(l) && o < all->obstacles + all->obstacle_count; o++) {
        double gap = CLEARANCE - slack(gap_between(r.y, r.height, o->area.y, o->area.height));
        if (o->creature == l->creature)
            x = l->side == LABEL_LEFT ? lesser(x, o->area.x - gap - r.width)
                                      : greater(x, rect_right(o->area) + gap);
    }
    return x;
}

static void set_x(const labels *all, label *l, rect bounds)
{
    l->area.x = clamp(clear_x(all, l), bounds.x, rect_right(bounds) - l->area.width);
}

static bool share_a_row(const label *a, const label *b)
{
    return a->forward != 0 && b->forward != 0 && a->side == b->side && a->creature == b->creature;
}

static int by_along(const void *first, const void *second)
{
    const label *a = *(label *const *)first, *b = *(label *const *)second;
    return a->along != b->along ? (a->along < b->along ? -1 : 1) : (int)(a - b);
}

/* From middle to middle, at which neither pushes the other up or down. */
static double row_pitch(const label *a, const label *b)
{
    double height = greater(a->area.height, b->area.height);
    return (a->area.width + b->area.width) / 2 + SPACING + (height + SPACING) / SLOPE;
}

/* Moves the labels of each row apart, by the mean of a pass each way. A row closes up as its
 * creature turns, and opens again in the other order. */
static void spread_rows(labels *all)
{
    size_t count = (size_t)all->count;
    label *sorted[MOST_LABELS];
    double wanted[MOST_LABELS], ahead[MOST_LABELS], behind[MOST_LABELS];
    for (size_t i = 0; i < count; i++)
        sorted[i] = &all->list[i];
    qsort((void *)sorted, count, sizeof(label *), by_along);
    for (size_t i = 0; i < count; i++) {
        wanted[i] = ahead[i] = behind[i] = copysign(1, sorted[i]->forward) * sorted[i]->wanted.x;
        for (size_t k = 0; k < i; k++)
            if (share_a_row(sorted[i], sorted[k]))
                ahead[i] = greater(ahead[i], ahead[k] + row_pitch(sorted[i], sorted[k]));
    }
    for (size_t i = count; i-- > 0;) {
        for (size_t k = i + 1; k < count; k++)
            if (share_a_row(sorted[i], sorted[k]))
                behind[i] = lesser(behind[i], behind[k] - row_pitch(sorted[i], sorted[k]));
        sorted[i]->wanted.x += sorted[i]->forward * ((ahead[i] + behind[i]) / 2 - wanted[i]);
    }
}

/* ---- Down the picture ---- */

/* A label, and the range that its top must stay in. */
typedef struct row {
    label *label;
    double least, most;
    double y;
} row;

static row row_within(label *l, rect bounds)
{
    return (row){l, bounds.y, rect_bottom(bounds) - l->area.height, 0};
}

static row row_clear_of_creatures(const labels *all, label *l, rect bounds)
{
    row r = row_within(l, bounds);
    rect a = l->area;
    double x = clear_x(all, l),
           to_edge = l->side == LABEL_LEFT ? x - bounds.x : rect_right(bounds) - x - a.width;
    double cornered = ramp(to_edge, EDGE_WARNING / 2, -CLEARANCE);
    for (const obstacle *o = all->obstacles; o < all->obstacles + all->obstacle_count; o++) {
        double gap = CLEARANCE - slack(gap_between(a.x, a.width, o->area.x, o->area.width));
        double over = o->area.y - a.height;
        if (l->side == LABEL_BELOW)
            r.least = greater(r.least, rect_bottom(o->area) +
                                           (o->creature == l->creature ? CLEARANCE : gap));
        else if (!is_beside(l) || o->creature != l->creature)
            r.most = lesser(r.most, over - gap);
        else if (cornered > 0)
            r.most = lesser(r.most, mix(a.y, over - CLEARANCE, cornered));
    }
    return r;
}

/* How far the lower one's top must be under the upper one's. */
static double separation(const label *upper, const label *lower)
{
    double spare = (greater(upper->least_width - upper->area.width, 0) +
                    greater(lower->least_width - lower->area.width, 0)) /
                   2;
    double gap = gap_between(upper->area.x, upper->area.width, lower->area.x, lower->area.width);
    bool one_column =
        is_beside(upper) && upper->side == lower->side && upper->creature == lower->creature;
    return upper->area.height + SPACING - (one_column ? 0 : slack(gap - spare - SPACING));
}

static int by_rank(const void *first, const void *second)
{
    const label *a = ((const row *)first)->label, *b = ((const row *)second)->label;
    int tier = (a->side == LABEL_BELOW) - (a->side == LABEL_ABOVE) - (b->side == LABEL_BELOW) +
               (b->side == LABEL_ABOVE);
    return tier ? tier : a->rank != b->rank ? (a->rank < b->rank ? -1 : 1) : (int)(a - b);
}

/* Gives each row a y, or is false if they do not all fit. One pass pushes the rows down and another
 * pushes them up. Both results keep them apart, and so does the mean, which is fair to all. */
static bool stack(const row *given, row *rows, int count)
{
    double down[MOST_LABELS], up[MOST_LABELS];
    for (int i = 0; i < count; i++)
        rows[i] = given[i];
    qsort(rows, (size_t)count, sizeof *rows, by_rank);
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++)
            rows[i].least =
                greater(rows[i].least, rows[k].least + separation(rows[k].label, rows[i].label));
    for (int i = count - 1; i >= 0; i--) {
        for (int k = i + 1; k < count; k++)
            rows[i].most =
                lesser(rows[i].most, rows[k].most - separation(rows[i].label, rows[k].label));
        if (rows[i].least > rows[i].most)
            return false;
        down[i] = up[i] = clamp(rows[i].label->area.y, rows[i].least, rows[i].most);
        for (int k = i + 1; k < count; k++)
            up[i] = lesser(up[i], up[k] - separation(rows[i].label, rows[k].label));
    }
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < i; k++)
            down[i] = greater(down[i], down[k] + separation(rows[k].label, rows[i].label));
        rows[i].y = (down[i] + up[i]) / 2;
    }
    return true;
}

static bool covers_anything(const labels *all, const label *l)
{
    for (int i = 0; i < all->obstacle_count; i++)
        if (rect_overlaps(l->area, all->obstacles[i].area))
            return true;
    for (const label *earlier = all->list; earlier < l; earlier++)
        if (earlier->area.width > 0 && rect_overlaps(l->area, earlier->area))
            return true;
    return false;
}

void labels_place(labels *all, const picture *p, rect bounds)
{
    row taken[MOST_LABELS] = {{0}}, rows[MOST_LABELS];
    int count = 0;
    for (label *l = all->list; l < all->list + all->count; l++) {
        gp_vec2 size = size_of(l, p, bounds);
        l->area = (rect){0, l->wanted.y - size.y / 2, size.x, size.y};
    }
    spread_rows(all);
    for (label *l = all->list; l < all->list + all->count; l++) {
        bool shown = l->area.width <= bounds.width && vec_finite(l->wanted) &&
                     rect_contains(p->area, l->anchor);
        set_x(all, l, bounds);
        taken[count] = row_clear_of_creatures(all, l, bounds);
        bool fits = shown && stack(taken, rows, count + 1);
        if (shown && !fits && l->annotation) { /* over a creature is better than lost */
            for (int i = 0; i <= count; i++)
                taken[i] = row_within(taken[i].label, bounds);
            fits = stack(taken, rows, count + 1);
        }
        count += fits;
        l->area.width *= fits;
    }
    stack(taken, rows, count);
    for (int i = 0; i < count; i++) {
        rows[i].label->area.y = rows[i].y;
        set_x(all, rows[i].label, bounds);
    }
    for (label *l = all->list; l < all->list + all->count; l++)
        if (!l->annotation && covers_anything(all, l))
            l->area.width = 0;
}

/* ---- Drawing ---- */

static void draw_leader(const label *l, picture *p, const theme *t)
{
    const double AUTHOR_LINE = 1.4, DOT = 2.8;
    gp_vec2 nearest = vec(clamp(l->anchor.x, l->area.x + CORNER, rect_right(l->area) - CORNER),
                          clamp(l->anchor.y, l->area.y + CORNER, rect_bottom(l->area) - CORNER));
    colour ink = t->hues[l->key.hue];
    if (l->without_leader || vec_distance(nearest, l->anchor) < SHORTEST_LEADER)
        return;
    if (!l->annotation) {
        picture_line(p, nearest, l->anchor, (pen){colour_faded(ink, 0.6), 1, 0});
        return;
    }
    draw_rimmed_line(p, t, (gp_vec2[]){nearest, l->anchor}, 2, (pen){ink, AUTHOR_LINE, 0});
    picture_disc(p, l->anchor, DOT + 1, t->sky);
    picture_disc(p, l->anchor, DOT, ink);
}

static void draw_label(const label *l, picture *p, const theme *t)
{
    colour border = l->key.hue == HUE_INK && !l->annotation ? t->border : t->hues[l->key.hue];
    picture_rect(p, l->area, CORNER, border);
    picture_rect(p, rect_inset(l->area, 1), CORNER - 1, t->panel);
    if (l->key.meaning)
        draw_symbol(p, t, l->key, vec(l->area.x + PADDING + 4, rect_centre(l->area).y), 0.75);
    text_style style = style_of(l);
    style.colour = t->text;
    rect words = {l->area.x + PADDING + key_width(l), 0, l->area.width - 2 * PADDING - key_width(l),
                  0};
    words.y = rect_centre(l->area).y - picture_paragraph_height(p, words.width, l->text, style) / 2;
    picture_paragraph(p, words, l->text, style);
}

void labels_draw(const labels *all, picture *p, const theme *t)
{
    if (all->count == 0)
        return;
    picture_group(p, "leaders");
    for (int i = 0; i < all->count; i++)
        if (all->list[i].area.width > 0)
            draw_leader(&all->list[i], p, t);
    picture_end_group(p);
    picture_group(p, "labels");
    for (int i = 0; i < all->count; i++)
        if (all->list[i].area.width > 0)
            draw_label(&all->list[i], p, t);
    picture_end_group(p);
}
