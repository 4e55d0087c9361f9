#include "formats/import/start.h"

#include "base/vec.h"
#include "terrain/find.h"
#include "terrain/terrain.h"

/* Metres, for a creature of a person's size. */
static const double PACE = 0.25, HIGHEST_STEP = 0.35, HEADROOM = 1.9;
/* Metres. Walking is measured this far to the right and to the left. */
static const double ENOUGH_AHEAD = 20, ENOUGH_BEHIND = 2;
/* Metres. A floor inside a cave beats the cave's roof if this much of it can be walked. */
static const double WORTH_WALKING = 1.5;
/* Metres. A ray starts this far from a surface, so as not to hit it again. */
static const double RAY_OFFSET = 1e-4;

/* Limits on the search. A column is a vertical line, along which every floor is tried. */
enum { COLUMNS = 150, MOST_EDGES_IN_A_COLUMN = 40, ENOUGH_SHAPES = 20000 };

typedef struct site {
    gp_vec2 floor;
    double score; /* the metres that can be walked from it, with rough ones counting for less */
    bool roofed;  /* the very top of the terrain is above it */
} site;

static bool blocked(const gp_terrain *ground, gp_vec2 from, gp_vec2 to)
{
    return gp_terrain_cast_ray(ground, from, to).hit;
}

static gp_vec2 above(gp_vec2 point, double height) { return vec(point.x, point.y + height); }

static bool has_headroom(const gp_terrain *ground, gp_vec2 floor, double headroom)
{
    gp_vec2 just_above = above(floor, RAY_OFFSET);
    return !blocked(ground, just_above, above(floor, headroom)) &&
           !terrain_shape_containing(ground, just_above);
}

static double walkable_distance(const gp_terrain *ground, gp_vec2 at, double direction,
                                double enough)
{
    double score = 0;
    for (int i = 0; i < (int)(enough / PACE); i++) {
        gp_vec2 knee = above(at, HIGHEST_STEP), next = vec(knee.x + direction * PACE, knee.y);
        gp_ray_hit down = gp_terrain_cast_ray(ground, next, above(next, -2 * HIGHEST_STEP));
        if (!down.hit || blocked(ground, knee, next) ||
            blocked(ground, next, above(down.point, HEADROOM)))
            break;
        double slope = (down.point.y - at.y) / PACE;
        score += PACE / (1 + square(2 * slope));
        at = down.point;
        if (fabs(slope) > 1 && fabs(down.normal.x) > fabs(down.normal.y))
            break; /* a slope of over 45 degrees, and not a stair */
    }
    return score;
}

static double score_floor(const gp_terrain *ground, const gp_ray_hit *floor)
{
    double ahead = walkable_distance(ground, floor->point, 1, ENOUGH_AHEAD);
    double behind = walkable_distance(ground, floor->point, -1, ENOUGH_BEHIND);
    /* A start with no ground behind it is worth a quarter as much. */
    double footing = 0.25 + 0.75 * lesser(behind / ENOUGH_BEHIND, 1);
    /* Never quite zero, so that where nowhere can be walked the most level spot wins. */
    return (ahead + 0.01) * footing * square(square(floor->normal.y));
}

/* Keeps the best floor at the very top of the terrain in sites[0], and the best other in sites[1].
 * A later one must be clearly better, because levels start on the left. */
static void try_column(const gp_terrain *ground, gp_box bounds, double x, site sites[2])
{
    const double clearly = 1.1, top_share = 0.02; /* of the terrain's height */
    double top = mix(bounds.max.y, bounds.min.y, top_share);
    gp_vec2 from = vec(x, bounds.max.y + 1), to = vec(x, bounds.min.y - 1);
    bool under_top = false;
    for (int i = 0; i < MOST_EDGES_IN_A_COLUMN; i++) {
        gp_ray_hit hit = gp_terrain_cast_ray(ground, from, to);
        if (!hit.hit)
            return;
        from = above(hit.point, -RAY_OFFSET);
        site *best = &sites[hit.point.y < top];
        bool worth_trying =
            best->score * clearly < ENOUGH_AHEAD && has_headroom(ground, hit.point, HEADROOM);
        double score = worth_trying ? score_floor(ground, &hit) : 0;
        if (score > best->score * clearly)
            *best = (site){hit.point, score, under_top};
        under_top |= hit.point.y >= top;
    }
}

static site best_site(const gp_terrain *ground, gp_box bounds)
{
    site sites[2] = {{.floor = vec(mix(bounds.min.x, bounds.max.x, 0.5), bounds.max.y)}};
    size_t shapes = terrain_shape_count(ground);
    for (int i = 0; i < COLUMNS; i++)
        try_column(ground, bounds, mix(bounds.min.x, bounds.max.x, (i + 0.5) / COLUMNS), sites);
    /* Small shapes that lie far apart can slip between the columns. */
    for (size_t i = 0; i < shapes && i < COLUMNS && sites[0].score + sites[1].score == 0; i++) {
        shape_info info;
        if (terrain_shape_info(ground, terrain_shape_at(ground, i), &info))
            try_column(ground, bounds, mix(info.bounds.min.x, info.bounds.max.x, 0.5), sites);
    }
    /* The top of a cave level is flat and scores well, but the level itself is under it. */
    bool cave = sites[1].roofed && sites[1].score > WORTH_WALKING;
    return sites[cave || sites[1].score > sites[0].score];
}

static gp_vec2 choose_floor(const gp_terrain *ground, gp_box bounds, const gp_vec2 *spawn)
{
    site best = best_site(ground, bounds);
    if (spawn && point_in_range(*spawn)) {
        gp_vec2 bottom = vec(spawn->x, bounds.min.y - 1);
        gp_ray_hit hit = gp_terrain_cast_ray(ground, above(*spawn, HIGHEST_STEP), bottom);
        if (hit.hit && has_headroom(ground, hit.point, HEADROOM) &&
            score_floor(ground, &hit) > best.score / 2)
            return hit.point;
    }
    return best.floor;
}

/* Indexing takes time for each shape, so of very many only a strip is searched: the one around the
 * spawn, or else around the first shape. */
static gp_box strip_to_search(const shape_list *list, const gp_vec2 *spawn)
{
    gp_box strip = shape_list_bounds(list);
    if (list->count > ENOUGH_SHAPES) {
        double x =
            spawn ? clamp(spawn->x, strip.min.x, strip.max.x) : list->shapes[0].outline.points[0].x;
        double reach = (strip.max.x - strip.min.x) * ENOUGH_SHAPES / (double)list->count;
        strip.min.x = greater(strip.min.x, x - reach);
        strip.max.x = lesser(strip.max.x, x + reach);
    }
    return strip;
}

gp_vec2 find_start(const shape_list *shapes, const gp_vec2 *spawn)
{
    gp_box strip = strip_to_search(shapes, spawn);
    gp_terrain *ground = gp_terrain_create();
    bool indexed = ground && shapes->count > 0;
    for (size_t i = 0; indexed && i < shapes->count; i++)
        if (box_overlaps(strip, shape_bounds(&shapes->shapes[i])))
            indexed = terrain_put(ground, &shapes->shapes[i]) == GP_OK;
    gp_vec2 start = vec(0, GP_TOP);
    if (indexed)
        start = point_rounded(above(choose_floor(ground, strip, spawn), HIGHEST_STEP));
    gp_terrain_destroy(ground);
    return start;
}
