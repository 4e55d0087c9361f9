#include "draw/marks.h"

#include "draw/picture_text.h"

/* In points. */
static const double RIM = 1.1, SYMBOL_RADIUS = 5.5;
static const double LINE_WIDTH = 2, BAR_WIDTH = 5, DASHED_WIDTH = 1.6, DASH = 4.5;
static const double LEGEND_TEXT_SIZE = 12, LEGEND_ROW = 18, LEGEND_KEY = 27, LEGEND_GAP = 14;

pen pen_of(const theme *t, legend_entry key)
{
    bool dashed = key.symbol == SYMBOL_DASHES || key.symbol == SYMBOL_DASHED_RING;
    double width = key.symbol == SYMBOL_BAR ? BAR_WIDTH : dashed ? DASHED_WIDTH : LINE_WIDTH;
    return (pen){t->hues[key.hue], width, dashed ? DASH : 0};
}

void draw_rimmed_line(picture *p, const theme *t, const gp_vec2 *points, size_t count, pen line)
{
    picture_polyline(p, points, count, false,
                     (pen){colour_faded(t->sky, 0.7), line.width + 2 * RIM, 0});
    picture_polyline(p, points, count, false, line);
}

static void draw_rimmed_polygon(picture *p, const theme *t, legend_entry key, gp_vec2 at,
                                double radius)
{
    static const gp_vec2 CORNERS[][4] = {
        [SYMBOL_DIAMOND] = {{0, -1.15}, {1.15, 0}, {0, 1.15}, {-1.15, 0}}, /* in radii */
        [SYMBOL_SQUARE] = {{-0.75, -0.75}, {0.75, -0.75}, {0.75, 0.75}, {-0.75, 0.75}},
        [SYMBOL_POINTER] = {{0, 0}, {-1.1, -2}, {1.1, -2}}};
    size_t count = key.symbol == SYMBOL_POINTER ? 3 : 4;
    gp_vec2 points[4];
    for (size_t i = 0; i < count; i++)
        points[i] = vec_along(at, CORNERS[key.symbol][i], radius);
    picture_polyline(p, points, count, true, (pen){t->sky, 2 * RIM, 0});
    picture_polygon(p, points, count, t->hues[key.hue]);
}

static void draw_cross(picture *p, const theme *t, gp_vec2 at, double radius, pen line)
{
    const pen passes[] = {{t->sky, line.width + 2 * RIM, 0}, line};
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        for (int direction = -1; direction <= 1; direction += 2) {
            picture_move(p, vec_along(at, vec(-1, direction), radius));
            picture_extend(p, vec_along(at, vec(1, -direction), radius));
        }
        picture_stroke(p, passes[i]);
    }
}

void draw_dial(picture *p, const theme *t, hue filling, gp_vec2 at, double radius, double share)
{
    picture_disc(p, at, radius, t->hues[filling]);
    picture_disc(p, at, radius - lesser(1.5, radius / 4), t->panel);
    if (share > 0)
        picture_sector(p, at, radius - 0.5, -PI / 2, 2 * PI * lesser(share, 1), t->hues[filling]);
}

void draw_symbol(picture *p, const theme *t, legend_entry key, gp_vec2 at, double size)
{
    double radius = SYMBOL_RADIUS * size;
    gp_vec2 left = vec(at.x - 1.6 * radius, at.y), right = vec(at.x + 1.6 * radius, at.y);
    pen line = pen_of(t, key);
    switch (key.symbol) {
    case SYMBOL_LINE:
    case SYMBOL_DASHES:
    case SYMBOL_BAR:
        picture_line(p, left, right, line);
        break;
    case SYMBOL_ARROW:
        picture_arrow(p, left, right, line);
        break;
    case SYMBOL_DOT:
        picture_disc(p, at, 0.85 * radius + RIM, t->sky);
        picture_disc(p, at, 0.85 * radius, line.colour);
        break;
    case SYMBOL_RING:
    case SYMBOL_DASHED_RING:
        picture_circle(p, at, radius, (pen){line.colour, 1.5, line.dash > 0 ? radius * PI / 6 : 0});
        break;
    case SYMBOL_DIAMOND:
    case SYMBOL_POINTER:
    case SYMBOL_SQUARE:
        draw_rimmed_polygon(p, t, key, at, radius);
        break;
    case SYMBOL_CROSS:
        draw_cross(p, t, at, 0.8 * radius, line);
        break;
    case SYMBOL_CLOCK:
        draw_dial(p, t, key.hue, at, 1.15 * radius, 0.65);
        break;
    }
}

/* ---- Legends ---- */

static void draw_entry(picture *p, const theme *t, legend_entry entry, gp_vec2 left)
{
    double drop = entry.symbol == SYMBOL_POINTER ? SYMBOL_RADIUS : 0;
    draw_symbol(p, t, entry, vec(left.x + LEGEND_KEY / 2 - 3, left.y + drop), 1);
    picture_text(p, vec(left.x + LEGEND_KEY, left.y), entry.meaning,
                 (text_style){.colour = t->text, .size = LEGEND_TEXT_SIZE});
}

/* Draws on `target` unless it is NULL, and returns the size taken. */
static gp_vec2 lay_out(const picture *p, picture *target, const theme *t, overlay_set shown,
                       rect area)
{
    gp_vec2 next = {0, 0}, size = {0, 0};
    for (int i = 0; i < OVERLAY_COUNT * MAX_LEGEND_ENTRIES; i++) {
        overlay_id id = (overlay_id)(i / MAX_LEGEND_ENTRIES);
        legend_entry entry = overlay_at(id)->legend[i % MAX_LEGEND_ENTRIES];
        if (!(shown & OVERLAY_BIT(id)) || !entry.meaning)
            continue;
        double width = LEGEND_KEY +
                       picture_text_width(p, entry.meaning, (text_style){.size = LEGEND_TEXT_SIZE});
        if (width > area.width)
            continue;
        if (next.x + width > area.width)
            next = vec(0, next.y + LEGEND_ROW);
        if (next.y + LEGEND_ROW > area.height)
            break;
        if (target)
            draw_entry(target, t, entry, vec(area.x + next.x, area.y + next.y + LEGEND_ROW / 2));
        size = vec(greater(size.x, next.x + width), next.y + LEGEND_ROW);
        next.x += width + LEGEND_GAP;
    }
    return size;
}

void draw_legend(picture *p, const theme *t, overlay_set shown, rect area)
{
    /* The slack keeps rounding from breaking a row that legend_size did not. */
    area.width += 0.01;
    area.height += 0.01;
    lay_out(p, p, t, shown, area);
}

gp_vec2 legend_size(const picture *p, overlay_set shown, gp_vec2 most)
{
    return lay_out(p, NULL, NULL, shown, (rect){0, 0, most.x, most.y});
}
