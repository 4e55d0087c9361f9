#include "formats/terrain_generate.h"

#include "base/random.h"
#include "base/vec.h"

/* Metres, but for STEEPEST, which is rise over run. Legs half a metre long can take every slope,
 * riser and gap. The sizes in the lay_ functions are metres too, chosen by eye. */
static const double HALF_WIDTH = 100, LEVEL_START = 4, WALL_HEIGHT = 6;
static const double STEEPEST = 0.4, HIGHEST_RISER = 0.14, FARTHEST_FROM_LEVEL = 3;

/* Lays ground from left to right. */
typedef struct builder {
    ring points;
    gp_vec2 at;
    uint64_t random;
    bool failed;
} builder;

static double random_in(builder *b, double low, double high)
{
    return mix(low, high, random_next(&b->random));
}

static void go_to(builder *b, gp_vec2 point)
{
    b->at = point;
    b->failed |= !polyline_add(&b->points, point_rounded(point));
}

static void go(builder *b, double across, double up) { go_to(b, vec_add(b->at, vec(across, up))); }

/* 1 or -1, and more likely toward the starting height the farther the ground has strayed. */
static double up_or_down(builder *b)
{
    return random_in(b, -FARTHEST_FROM_LEVEL, FARTHEST_FROM_LEVEL) > b->at.y ? 1 : -1;
}

static void lay_hills(builder *b)
{
    const double point_spacing = 0.25, peak_over_mean_slope = 1.5; /* of ease() */
    double way = up_or_down(b);
    for (int slopes = (int)random_in(b, 2, 5); slopes > 0; slopes--, way = -way) {
        gp_vec2 from = b->at;
        int count = (int)random_in(b, 12, 32);
        double length = count * point_spacing;
        double rise = way * length * random_in(b, 0.4, 1) * STEEPEST / peak_over_mean_slope;
        for (int i = 1; i <= count; i++)
            go_to(b, vec(from.x + i * point_spacing, from.y + rise * ease((double)i / count)));
    }
}

static void lay_stairs(builder *b)
{
    double riser = up_or_down(b) * random_in(b, 0.6, 1) * HIGHEST_RISER;
    double tread = random_in(b, 0.4, 0.6);
    for (int steps = (int)random_in(b, 3, 9); steps > 0; steps--) {
        go(b, 0, riser);
        go(b, tread, 0);
    }
}

static void lay_ramp(builder *b)
{
    double length = random_in(b, 2, 5), way = up_or_down(b);
    go(b, length, way * length * random_in(b, 0.4, 1) * STEEPEST);
}

static void lay_rubble(builder *b)
{
    for (int stones = (int)random_in(b, 4, 9); stones > 0; stones--) {
        double height = random_in(b, 0.25, 0.6) * HIGHEST_RISER;
        go(b, random_in(b, 1, 2) * height, height);
        go(b, random_in(b, 0.1, 0.3), 0);
        go(b, random_in(b, 1, 2) * height, -height);
        go(b, random_in(b, 0.1, 0.5), 0);
    }
}

static void lay_pillars(builder *b)
{
    const double depth = 0.8, gap = 0.16;
    for (int pillars = (int)random_in(b, 3, 7); pillars > 0; pillars--) {
        go(b, 0, -depth);
        go(b, gap, 0);
        go(b, 0, depth + random_in(b, -0.4, 0.4) * HIGHEST_RISER);
        go(b, random_in(b, 0.45, 0.7), 0);
    }
}

/* From the origin to a wall on the right. */
static void lay_half(builder *b)
{
    static void (*const FEATURES[])(builder *) = {lay_hills,  lay_stairs,  lay_ramp,
                                                  lay_rubble, lay_pillars, lay_hills};
    const size_t count = COUNT_OF(FEATURES);
    go_to(b, vec(LEVEL_START, 0));
    for (size_t next = 0; b->at.x < HALF_WIDTH;) {
        next = (next + (size_t)random_in(b, 1, (double)count)) %
               count; /* never the same twice running */
        FEATURES[next](b);
        go(b, random_in(b, 1.5, 3), 0);
    }
    go(b, LEVEL_START, 0);
    go(b, 0, WALL_HEIGHT);
    go(b, WALL_HEIGHT, 0);
}

static void mirror(ring *r)
{
    for (size_t i = 0; 2 * i < r->count; i++) {
        gp_vec2 first = r->points[i], last = r->points[r->count - 1 - i];
        r->points[i] = vec(-last.x, last.y);
        r->points[r->count - 1 - i] = vec(-first.x, first.y);
    }
}

bool terrain_generate(uint64_t seed, shape_list *shapes)
{
    builder b = {.random = seed};
    lay_half(&b);
    mirror(&b.points);
    lay_half(&b);
    shape ground = {.kind = GP_SHAPE_GROUND, .outline = b.points};
    *shapes = (shape_list){0};
    bool made = !b.failed && shape_list_take(shapes, &ground);
    shape_free(&ground);
    return made;
}
