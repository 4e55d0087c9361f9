/* The backdrop is measured in heights of the view, so that it looks distant at any zoom. */
#include "draw/backdrop.h"

#include "draw/scatter.h"

typedef struct range_of_hills {
    double horizon, height; /* from the top of the view, and above that */
    double wavelength;
    double drift; /* for each of the creature's sizes that the view moves */
    double strength;
} range_of_hills;

static const range_of_hills RANGES[] = {{0.66, 0.20, 0.62, 0.035, 0.45},
                                        {0.74, 0.13, 0.43, 0.08, 1}};
static const double CLOUD_DRIFT = 0.018, CLOUD_SPACING = 0.75;
/* Points between a hill's corners: its curve is too gentle for them to show. */
static const double HILL_STEP = 10;

/* Rolls smoothly between 0 and 1, with about one rise or fall to a unit. */
static double rolling(double x, int salt)
{
    double cell = floor(x), parity = fabs(fmod(cell, 2));
    double here = 0.55 * parity + 0.45 * scatter(cell, 0, salt);
    double next = 0.55 * (1 - parity) + 0.45 * scatter(cell + 1, 0, salt);
    return mix(here, next, ease(x - cell));
}

static void draw_hills(picture *p, rect area, double unit, double travel, int index, colour fill)
{
    const range_of_hills *range = &RANGES[index];
    int steps = (int)clamp(area.width / HILL_STEP, 16, 400);
    picture_move(p, vec(area.x, rect_bottom(area)));
    for (int i = 0; i <= steps; i++) {
        double x = area.width * i / steps;
        double along = ((x - area.width / 2) / unit + travel * range->drift) / range->wavelength;
        double rise = range->height * rolling(along + 0.4, index);
        picture_extend(p, vec(area.x + x, area.y + area.height * (range->horizon - rise)));
    }
    picture_extend(p, vec(rect_right(area), rect_bottom(area)));
    picture_fill(p, fill);
}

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
    int reach = (int)lesser(area.width / spacing / 2 + 2, 40);
    for (int i = -reach; i <= reach; i++) {
        double cell = floor(middle) + i;
        double x = (cell + 0.25 + 0.5 * scatter(cell, 1, 0) - middle) * spacing;
        gp_vec2 base = vec(rect_centre(area).x + x,
                           area.y + area.height * mix(0.1, 0.32, scatter(cell, 2, 0)));
        draw_cloud(p, base, lesser(unit, area.height) * mix(0.017, 0.028, scatter(cell, 3, 0)),
                   fill);
    }
}

void draw_backdrop(picture *p, const view *v, const theme *t, double size, double stride)
{
    /* Seen from far off, the ground would slide by more slowly than the hills, so they fade. */
    double presence = ramp(size * v->scale / v->area.height, 0.06, 0.14);
    if (presence == 0)
        return;
    double travel = stride > 0 ? 0 : v->centre.x / size;
    double unit = greater(v->area.height, v->area.width / 4);
    picture_group(p, "backdrop");
    draw_clouds(p, v->area, unit, travel, colour_mix(t->sky, t->backdrop, 0.55 * presence));
    for (int i = 0; i < (int)COUNT_OF(RANGES); i++)
        draw_hills(p, v->area, unit, travel, i,
                   colour_mix(t->sky, t->backdrop, RANGES[i].strength * presence));
    picture_end_group(p);
}
