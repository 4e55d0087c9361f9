/* The backdrop is measured in heights of the view, so that it looks distant at any zoom. */
#include "draw/backdrop.h"

#include "draw/scatter.h"

typedef struct range_of_hills {
    double horizon, height; /* its base, down from the top of the view; its peaks, up from that */
    double wavelength;
    double drift;    /* how far it slides when the view moves by the creature's size */
    double strength; /* of its colour against the sky, from 0 to 1 */
} range_of_hills;

static const range_of_hills RANGES[] = {{0.66, 0.20, 0.62, 0.035, 0.45},
                                        {0.74, 0.13, 0.43, 0.08, 1}};
static const double CLOUD_DRIFT = 0.018, CLOUD_SPACING = 0.75, CLOUD_STRENGTH = 0.55;
static const double HIGHEST_CLOUD = 0.1, LOWEST_CLOUD = 0.32; /* down from the top */
static const double SMALLEST_CLOUD = 0.017, LARGEST_CLOUD = 0.028;
/* When the creature is this small in the view, the ground would slide by more slowly than the
 * hills, so they fade out. */
static const double HIDDEN_AT_SIZE = 0.06, SHOWN_AT_SIZE = 0.14;
/* Points between a hill's corners: its curve is too gentle for them to show. */
static const double HILL_STEP = 10;
enum { LEAST_HILL_STEPS = 16, MOST_HILL_STEPS = 400, MOST_CLOUDS_EACH_WAY = 40 };

/* Smooth noise from 0 to 1. It is high at odd x and low at even x, by a random amount. */
static double hill_height(double x, int salt)
{
    double cell = floor(x), parity = fabs(fmod(cell, 2));
    double here = 0.55 * parity + 0.45 * scatter(cell, 0, salt);
    double next = 0.55 * (1 - parity) + 0.45 * scatter(cell + 1, 0, salt);
    return mix(here, next, ease(x - cell));
}

static void draw_hills(picture *p, rect area, double unit, double travel, int index, colour fill)
{
    const range_of_hills *range = &RANGES[index];
    int steps = (int)clamp(area.width / HILL_STEP, LEAST_HILL_STEPS, MOST_HILL_STEPS);
    picture_move(p, vec(area.x, rect_bottom(area)));
    for (int i = 0; i <= steps; i++) {
        double x = area.width * i / steps;
        double along = ((x - area.width / 2) / unit + travel * range->drift) / range->wavelength;
        double rise = range->height * hill_height(along + 0.4, index);
        picture_extend(p, vec(area.x + x, area.y + area.height * (range->horizon - rise)));
    }
    picture_extend(p, vec(rect_right(area), rect_bottom(area)));
    picture_fill(p, fill);
}

/* A flat base with two puffs on it. */
static void draw_cloud(picture *p, gp_vec2 base, double size, colour fill)
{
    picture_capsule(p, vec_along(base, vec(-2.3, 0), size), vec_along(base, vec(2.3, 0), size),
                    0.62 * size, 0.62 * size, fill);
    picture_disc(p, vec_along(base, vec(-0.7, -0.6), size), 1.2 * size, fill);
    picture_disc(p, vec_along(base, vec(0.95, -0.3), size), 0.9 * size, fill);
}

static void draw_clouds(picture *p, rect area, double unit, double travel, colour fill)
{
    double spacing = CLOUD_SPACING * unit;
    double middle = travel * CLOUD_DRIFT / CLOUD_SPACING;
    int reach = (int)lesser(area.width / spacing / 2 + 2, MOST_CLOUDS_EACH_WAY);
    for (int i = -reach; i <= reach; i++) {
        double cell = floor(middle) + i;
        double x = (cell + 0.25 + 0.5 * scatter(cell, 1, 0) - middle) * spacing;
        gp_vec2 base =
            vec(rect_centre(area).x + x,
                area.y + area.height * mix(HIGHEST_CLOUD, LOWEST_CLOUD, scatter(cell, 2, 0)));
        draw_cloud(p, base,
                   lesser(unit, area.height) *
                       mix(SMALLEST_CLOUD, LARGEST_CLOUD, scatter(cell, 3, 0)),
                   fill);
    }
}

void draw_backdrop(picture *p, const view *v, const theme *t, double size, double stride)
{
    double visibility = ramp(size * v->scale / v->area.height, HIDDEN_AT_SIZE, SHOWN_AT_SIZE);
    if (visibility == 0)
        return;
    double travel = stride > 0 ? 0 : v->centre.x / size;
    double unit = greater(v->area.height, v->area.width / 4);
    picture_group(p, "backdrop");
    draw_clouds(p, v->area, unit, travel,
                colour_mix(t->sky, t->backdrop, CLOUD_STRENGTH * visibility));
    for (int i = 0; i < (int)COUNT_OF(RANGES); i++)
        draw_hills(p, v->area, unit, travel, i,
                   colour_mix(t->sky, t->backdrop, RANGES[i].strength * visibility));
    picture_end_group(p);
}
