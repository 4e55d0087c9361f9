#include "support/samples.h"

#include "base/angle.h"

#include <stdio.h>

const char *const STRETCH_NAMES[STRETCH_KINDS] = {"hills",      "uphill", "downhill", "upstairs",
                                                  "downstairs", "ledges", "rubble",   "pillars",
                                                  "scrawl",     "zigzag", "cliff"};

gp_vec2 course_end(const course *t) { return t->points[t->count - 1]; }

static void go_to(course *t, gp_vec2 point)
{
    if (t->count < COURSE_CAPACITY)
        t->points[t->count++] = point;
}

void course_begin(course *t, double size, double x)
{
    t->size = size;
    t->count = 0;
    go_to(t, vec(x - 500 * size, 0));
    go_to(t, vec(x, 0));
}

void course_step(course *t, double across, double up)
{
    go_to(t, vec_along(course_end(t), vec(across, up), t->size));
}

static void add_hills(course *t, double length, dice *d)
{
    const double spacing = 0.2;
    double swell = 2 * PI / dice_between(d, 5, 8), ripple = 2 * PI / dice_between(d, 2, 3);
    double start = dice_between(d, 0, 100);
    for (int k = 0; k * spacing < length; k++) {
        double x = start + (k + 0.5) * spacing;
        course_step(t, spacing,
                    spacing * (0.3 * swell * cos(swell * x) + 0.05 * ripple * cos(ripple * x)));
    }
}

/* A hand on a mouse: it moves by whole pixels, stalls, and sometimes slips back. */
static void add_scrawl(course *t, double length, dice *d)
{
    const double pixel = 0.012 * t->size;
    gp_vec2 start = course_end(t), hand = vec(0, 0);
    for (double angle = 0; hand.x * pixel < length * t->size;) {
        angle = clamp(angle + dice_between(d, -0.21, 0.21), -0.6, 0.6);
        double pixels = dice_chance(d, 0.25) ? -(double)dice_below(d, 2)
                                             : ceil(9 * square(dice_between(d, 0, 1)));
        hand = vec_add(hand, vec(pixels * cos(angle), fabs(pixels) * sin(angle)));
        go_to(t, vec_along(start, vec(round(hand.x), round(hand.y)), pixel));
    }
}

/* One feature of a stretch that repeats. `height` is that of the course over the stretch's start.
 */
static void add_feature(course *t, stretch_kind kind, int number, double height, gp_vec2 stair,
                        dice *d)
{
    switch (kind) {
    case STRETCH_UPSTAIRS:
    case STRETCH_DOWNSTAIRS:
        course_step(t, 0, kind == STRETCH_UPSTAIRS ? stair.y : -stair.y);
        course_step(t, stair.x, 0);
        break;
    case STRETCH_LEDGES:
        course_step(t, 0, dice_between(d, 0.3, 0.4) * (number % 4 < 2 ? 1 : -1));
        course_step(t, dice_between(d, 2, 3), 0);
        break;
    case STRETCH_RUBBLE:
        course_step(t, dice_between(d, 0.12, 0.28), dice_between(d, -0.06, 0.06) - height);
        break;
    case STRETCH_PILLARS:
        course_step(t, 0, -4 - height);
        course_step(t, dice_between(d, 0.15, 0.3), 0);
        course_step(t, 0, 4 + dice_between(d, -0.1, 0.1));
        course_step(t, dice_between(d, 0.4, 0.6), 0);
        break;
    default: {
        double run = number % 3 == 1 ? 5 : 2.5;
        course_step(t, run, run * dice_between(d, 0.48, 0.6) * (number % 3 == 1 ? 1 : -1));
    }
    }
}

void course_add(course *t, stretch_kind kind, double length, dice *d)
{
    gp_vec2 start = course_end(t), stair = vec(dice_between(d, 0.33, 0.4), 0);
    stair.y = dice_between(d, 0.17, 0.21);
    if (kind == STRETCH_HILLS) {
        add_hills(t, length, d);
    } else if (kind == STRETCH_SCRAWL) {
        add_scrawl(t, length, d);
    } else if (kind == STRETCH_UPHILL || kind == STRETCH_DOWNHILL) {
        course_step(t, length, length * (kind == STRETCH_UPHILL ? 0.7 : -0.7));
    } else if (kind == STRETCH_CLIFF) {
        course_step(t, 0, -2);
        course_step(t, 4, 0);
    } else {
        for (int n = 0; course_end(t).x < start.x + (length - 1e-9) * t->size; n++)
            add_feature(t, kind, n, (course_end(t).y - start.y) / t->size, stair, d);
    }
}

/* The hand drifts off the straight line, and makes up for that as it nears the goal. */
static void draw_to(course *t, gp_vec2 goal, dice *d)
{
    const double pixel = 0.012 * t->size, spacing = 0.07 * t->size;
    gp_vec2 hand = course_end(t);
    for (double drift = 0; vec_distance(hand, goal) > spacing;) {
        drift = 0.85 * drift + dice_between(d, -0.15, 0.15);
        gp_vec2 way = vec_rotate(vec_unit(vec_sub(goal, hand), vec(1, 0)), vec_turn(drift));
        hand = vec_along(hand, way, spacing * dice_between(d, 0.3, 1));
        go_to(t, vec(pixel * round(hand.x / pixel), pixel * round(hand.y / pixel)));
    }
    go_to(t, goal);
}

void course_add_drawing(course *t, dice *d)
{
    enum { CORNERS = 8 };
    static const gp_vec2 OUTLINES[][CORNERS] = {
        {{0.2, 0.7}, {0.35, 0.45}, {0.6, 1}, {0.8, 0.4}, {1, 0}},
        {{0, 0.33}, {0.33, 0.33}, {0.33, 0.67}, {0.67, 0.67}, {0.67, 1}, {1, 1}, {1, 0}},
        {{0.03, 0.4}, {0.15, 0.75}, {0.35, 0.97}, {0.65, 0.97}, {0.85, 0.75}, {0.97, 0.4}, {1, 0}},
        {{0, 1}, {1, 1}, {1, 0}}};
    const gp_vec2 *corner = OUTLINES[dice_below(d, COUNT_OF(OUTLINES))];
    gp_vec2 start = course_end(t), size = {dice_between(d, 4, 7), 0};
    size.y = dice_between(d, 1.5, 4);
    do
        draw_to(t, vec_along(start, vec(corner->x * size.x, corner->y * size.y), t->size), d);
    while (corner++->y > 0);
}

static int write_bones(char *text, size_t size, double length, int count, dice *d)
{
    double shares[4], sum = 0;
    for (int i = 0; i < count; i++)
        sum += shares[i] = dice_between(d, 0.75, 1.25);
    int used = snprintf(text, size, "bones =");
    for (int i = 0; i < count; i++)
        used += snprintf(text + used, size - (size_t)used, " %.4f", length * shares[i] / sum);
    return used;
}

void sample_build_text(dice *d, char text[BUILD_TEXT_SIZE])
{
    const double shortest_share = 0.85;
    int legs = dice_chance(d, 0.2) ? 2 : 2 + (int)dice_below(d, 11), girdles = (legs + 1) / 2;
    int bones = dice_chance(d, 0.6) ? 2 : 3 + (int)dice_below(d, 2);
    double size = 0.036 * pow(5 / 0.036, dice_between(d, 0, 1));
    double height = size * (legs == 2 ? dice_between(d, 0.7, 0.98)
                                      : shortest_share * dice_between(d, 0.55, 0.95));
    double length = legs == 2 ? 0 : size * dice_between(d, 0.35, 0.6) * girdles;
    int used =
        snprintf(text, BUILD_TEXT_SIZE, "[body]\nlength = %.4f\nheight = %.4f\nradius = %.4f\n",
                 length, height, size * dice_between(d, 0.07, 0.2));
    for (int g = 0; g < girdles; g++) {
        bool single = legs % 2 == 1 && g == girdles / 2;
        used +=
            snprintf(text + used, BUILD_TEXT_SIZE - (size_t)used,
                     "[%s g%d]\nat = %.3f\nbend = %s\n", single ? "leg" : "legs", g,
                     girdles > 1 ? g / (girdles - 1.0) : 0, dice_chance(d, 0.5) ? "knee" : "ankle");
        double leg = legs == 2 ? size : size * dice_between(d, shortest_share, 1);
        used += write_bones(text + used, BUILD_TEXT_SIZE - (size_t)used, leg, bones, d);
        used += snprintf(text + used, BUILD_TEXT_SIZE - (size_t)used, "\n");
    }
}
