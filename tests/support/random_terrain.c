#include "support/random_terrain.h"

#include "base/vec.h"
#include "terrain/chain.h"

gp_vec2 random_point(dice *d, gp_vec2 centre, double reach)
{
    double x = dice_between(d, -reach, reach);
    return vec_add(centre, vec(x, dice_between(d, -reach, reach)));
}

static void add_sometimes_twice(dice *d, ring *r, gp_vec2 point)
{
    do
        assert_true(polyline_add(r, point_rounded(point)));
    while (dice_chance(d, 0.1));
}

static ring random_path(dice *d, gp_vec2 at, size_t count)
{
    ring path = {0};
    double direction = dice_chance(d, 0.5) ? 1 : -1, stride = 20 / (double)count;
    double backwards = dice_chance(d, 0.3) ? -1 : 0;
    for (size_t i = 0; i < count; i++) {
        add_sometimes_twice(d, &path, at);
        if (dice_chance(d, 0.8))
            at.x += direction * stride * dice_between(d, backwards, 2);
        if (dice_chance(d, 0.8))
            at.y += stride * dice_between(d, -1, 1);
    }
    return path;
}

static ring random_star(dice *d, gp_vec2 centre, double radius, size_t count)
{
    ring star = {0};
    double turn = (dice_chance(d, 0.5) ? 2 : -2) * PI / (double)count;
    if (dice_chance(d, 0.2))
        turn *= 2.1; /* twice round, crossing itself */
    for (size_t i = 0; i < count; i++) {
        gp_vec2 ray = {cos(turn * (double)i), sin(turn * (double)i)};
        add_sometimes_twice(d, &star, vec_along(centre, ray, radius * dice_between(d, 0.4, 1)));
    }
    return star;
}

shape random_shape(dice *d, gp_vec2 centre)
{
    shape s = {.kind = (gp_shape_kind)dice_below(d, 3)};
    size_t count = 3 + dice_below(d, dice_chance(d, 0.15) ? 400 : 12);
    gp_vec2 at = random_point(d, centre, 15);
    s.outline = s.kind == GP_SHAPE_SOLID ? random_star(d, at, 4, count) : random_path(d, at, count);
    while (s.kind != GP_SHAPE_LINE && dice_chance(d, 0.3)) {
        ring hole = random_star(d, random_point(d, at, 2), 1.5, 3 + dice_below(d, 20));
        assert_true(shape_take_hole(&s, &hole));
    }
    return s;
}

gp_terrain *random_terrain(dice *d, gp_vec2 centre, size_t count, shape_list *shapes)
{
    gp_terrain *terrain = gp_terrain_create();
    assert_non_null(terrain);
    for (size_t i = 0; i < count; i++) {
        shape s = random_shape(d, centre);
        s.id = terrain_next_id(terrain);
        s.surface = (int)i;
        assert_int_equal(terrain_put(terrain, &s), GP_OK);
        assert_true(shape_list_take(shapes, &s));
    }
    return terrain;
}

static void add_edge(ring *edges, gp_vec2 a, gp_vec2 b)
{
    if (vec_distance(a, b) > 0)
        assert_true(polyline_add(edges, a) && polyline_add(edges, b));
}

ring brute_edges(const shape *s, bool walls)
{
    ring edges = {0};
    for (size_t i = 0; i <= s->hole_count; i++) {
        const ring *r = shape_ring(s, i);
        gp_vec2 first = r->points[0], last = r->points[r->count - 1];
        for (size_t k = 1; k < r->count; k++)
            add_edge(&edges, r->points[k - 1], r->points[k]);
        if (i > 0 || s->kind == GP_SHAPE_SOLID) {
            add_edge(&edges, last, first);
        } else if (walls && s->kind == GP_SHAPE_GROUND) {
            add_edge(&edges, first, vec(first.x, TERRAIN_FLOOR));
            add_edge(&edges, last, vec(last.x, TERRAIN_FLOOR));
        }
    }
    return edges;
}

bool brute_inside(const shape *s, gp_vec2 point)
{
    ring edges = brute_edges(s, false);
    size_t above = 0;
    for (size_t i = 0; i < edges.count; i += 2) {
        gp_vec2 a = edges.points[i], b = edges.points[i + 1];
        if (lesser(a.x, b.x) <= point.x && point.x < greater(a.x, b.x))
            above += mix(a.y, b.y, (point.x - a.x) / (b.x - a.x)) > point.y;
    }
    polyline_free(&edges);
    return s->kind != GP_SHAPE_LINE && above % 2 == 1;
}
