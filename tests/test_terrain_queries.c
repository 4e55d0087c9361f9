/* A terrain's answers, against brute force and in the cases that trip indexes up. */
#include "support/random_terrain.h"

#include "base/vec.h"
#include "support/memory.h"
#include "terrain/find.h"
#include "terrain/view.h"

#include <stdlib.h>

enum { TERRAINS = 12, QUERIES = 120, MOST_SEGMENTS = 8192 };

typedef void property(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 near);

static void holds_on_random_terrain(property *check)
{
    for (size_t seed = 0; seed < TERRAINS; seed++) {
        dice d = {seed};
        gp_vec2 centre = seed % 2 ? vec(100000, 2500) : vec(0, 0);
        shape_list shapes = {0};
        gp_terrain *terrain = random_terrain(&d, centre, 1 + seed * seed / 2, &shapes);
        for (int i = 0; i < QUERIES; i++) {
            const ring *some = &shapes.shapes[dice_below(&d, shapes.count)].outline;
            check(&d, terrain, &shapes,
                  random_point(&d, some->points[dice_below(&d, some->count)], 1));
        }
        gp_terrain_destroy(terrain);
        shape_list_free(&shapes);
    }
}

typedef struct segment_list {
    gp_segment at[MOST_SEGMENTS];
    size_t count;
} segment_list;

static void collect(void *context, const gp_segment *segment)
{
    segment_list *list = context;
    assert_true(list->count < MOST_SEGMENTS);
    list->at[list->count++] = *segment;
}

/* Holds until the next call. */
static const segment_list *segments_in(gp_terrain *terrain, gp_box box)
{
    static segment_list list;
    list.count = 0;
    gp_ground ground = gp_terrain_ground(terrain);
    ground.segments(ground.context, box, collect, &list);
    return &list;
}

static bool joins(const gp_segment *s, gp_vec2 a, gp_vec2 b)
{
    return vec_distance(s->a, a) + vec_distance(s->b, b) == 0 ||
           vec_distance(s->a, b) + vec_distance(s->b, a) == 0;
}

static void check_segments(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 near)
{
    gp_box box = box_of(near, random_point(d, near, 4));
    const segment_list *found = segments_in(terrain, box);
    size_t expected = 0;
    for (const shape *s = shapes->shapes; s < shapes->shapes + shapes->count; s++) {
        ring edges = brute_edges(s, true);
        for (size_t i = 0; i < edges.count; i += 2) {
            if (!box_overlaps(box, box_of(edges.points[i], edges.points[i + 1])))
                continue;
            size_t k = 0;
            while (k < found->count &&
                   (found->at[k].surface != s->surface ||
                    !joins(&found->at[k], edges.points[i], edges.points[i + 1])))
                k++;
            assert_true(k < found->count);
            assert_int_equal(found->at[k].thin, s->kind == GP_SHAPE_LINE);
            expected++;
        }
        polyline_free(&edges);
    }
    assert_int_equal(found->count, expected);
}

static void segments_are_those_in_the_box_once_each(void **state)
{
    (void)state;
    holds_on_random_terrain(check_segments);
}

static void check_sides(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 near)
{
    (void)near;
    const shape *s = &shapes->shapes[dice_below(d, shapes->count)];
    ring edges = brute_edges(s, false);
    size_t i = 2 * dice_below(d, edges.count / 2);
    gp_vec2 a = edges.points[i], b = edges.points[i + 1];
    gp_vec2 on_edge = vec_mix(a, b, dice_between(d, 0.4, 0.6));
    polyline_free(&edges);

    const segment_list *found = segments_in(terrain, box_grown(box_of(on_edge, on_edge), 1e-3));
    for (const gp_segment *e = found->at; e < found->at + found->count; e++) {
        if (e->thin || e->surface != s->surface || !joins(e, a, b))
            continue;
        gp_vec2 left = vec_left(vec_unit(vec_sub(e->b, e->a), vec(0, 0)));
        bool on_left = brute_inside(s, vec_along(on_edge, left, 1e-7));
        bool on_right = brute_inside(s, vec_along(on_edge, left, -1e-7));
        assert_true(on_right || !on_left); /* both or neither, where an edge is drawn twice */
    }
}

static void solid_lies_on_the_right_even_among_holes_and_crossings(void **state)
{
    (void)state;
    holds_on_random_terrain(check_sides);
}

static void check_inside(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 near)
{
    if (dice_chance(d, 0.3)) /* exactly under or over a vertex */
        near.x = shapes->shapes[0].outline.points[1].x;
    bool any = false;
    for (const shape *s = shapes->shapes; s < shapes->shapes + shapes->count; s++) {
        bool expected = brute_inside(s, near);
        assert_int_equal(terrain_shape_contains(terrain, s->id, near), expected);
        any |= expected;
    }
    gp_ground ground = gp_terrain_ground(terrain);
    assert_int_equal(ground.inside(ground.context, near), any);
}

static void inside_means_an_odd_number_of_edges_above(void **state)
{
    (void)state;
    holds_on_random_terrain(check_inside);
}

static double brute_fraction(const shape_list *shapes, gp_vec2 from, gp_vec2 to)
{
    double best = INFINITY;
    gp_vec2 ray = vec_sub(to, from);
    for (size_t n = 0; n < shapes->count; n++) {
        ring edges = brute_edges(&shapes->shapes[n], true);
        for (size_t i = 0; i < edges.count; i += 2) {
            gp_vec2 along = vec_sub(edges.points[i + 1], edges.points[i]);
            gp_vec2 offset = vec_sub(edges.points[i], from);
            double t = vec_cross(offset, along) / vec_cross(ray, along);
            double u = vec_cross(offset, ray) / vec_cross(ray, along);
            if (t >= 0 && t <= 1 && u >= 0 && u <= 1)
                best = lesser(best, t);
        }
        polyline_free(&edges);
    }
    return best;
}

static void check_ray(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 from)
{
    gp_vec2 to = random_point(d, from, dice_chance(d, 0.5) ? 2 : 60);
    if (dice_chance(d, 0.2))
        to.x = from.x;
    double expected = brute_fraction(shapes, from, to);
    gp_ray_hit hit = gp_terrain_cast_ray(terrain, from, to);
    assert_int_equal(hit.hit, isfinite(expected) != 0);
    assert_within(hit.fraction, lesser(expected, 1), 1e-7);
    assert_within(hit.point, vec_mix(from, to, hit.fraction), 1e-7);
    if (hit.hit) {
        assert_near(vec_length(hit.normal), 1);
        assert_true(vec_dot(hit.normal, vec_sub(to, from)) < 0);
    }
}

static void a_ray_stops_at_the_first_edge(void **state)
{
    (void)state;
    holds_on_random_terrain(check_ray);
}

static void check_nearest(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 near)
{
    near = random_point(d, near, dice_chance(d, 0.2) ? 500 : 1);
    double to_edge = INFINITY, to_point = INFINITY;
    for (size_t n = 0; n < shapes->count; n++) {
        ring edges = brute_edges(&shapes->shapes[n], false);
        for (size_t i = 0; i < edges.count; i++) {
            gp_vec2 on_edge = segment_nearest(edges.points[i], edges.points[i ^ 1], near);
            to_edge = lesser(to_edge, vec_distance(near, on_edge));
            to_point = lesser(to_point, vec_distance(near, edges.points[i]));
        }
        polyline_free(&edges);
    }
    terrain_place found;
    assert_true(terrain_nearest_edge(terrain, near, INFINITY, &found));
    assert_near(vec_distance(found.point, near), to_edge);
    assert_false(terrain_nearest_point(terrain, near, to_point * 0.99, &found));
    assert_true(terrain_nearest_point(terrain, near, to_point * 1.01, &found));
    assert_near(vec_distance(found.point, near), to_point);
    const ring *named = shape_ring(&shapes->shapes[found.id - 1], found.ring_index);
    assert_near(named->points[found.index], found.point);
}

static void the_nearest_point_and_edge_are_found(void **state)
{
    (void)state;
    holds_on_random_terrain(check_nearest);
}

typedef struct tally {
    const shape_list *shapes;
    size_t count;
} tally;

static bool tally_point(void *context, const terrain_place *place)
{
    tally *t = context;
    const ring *named = shape_ring(&t->shapes->shapes[place->id - 1], place->ring_index);
    assert_near(named->points[place->index], place->point);
    t->count++;
    return true;
}

static bool tally_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    const tally *t = context;
    const ring *named = shape_ring(&t->shapes->shapes[start->id - 1], start->ring_index);
    assert_near(named->points[(start->index + 1) % named->count], end);
    return tally_point(context, start);
}

static void check_visits(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 near)
{
    gp_box box = box_of(near, random_point(d, near, 6));
    tally points = {shapes, 0}, edges = {shapes, 0};
    terrain_visit_points(terrain, box, tally_point, &points);
    terrain_visit_edges(terrain, box, tally_edge, &edges);
    for (const shape *s = shapes->shapes; s < shapes->shapes + shapes->count; s++) {
        for (size_t i = 0; i <= s->hole_count; i++)
            for (size_t k = 0; k < shape_ring(s, i)->count; k++)
                points.count -=
                    box_overlaps(box, box_including(box_empty(), shape_ring(s, i)->points[k]));
        ring all = brute_edges(s, false);
        for (size_t i = 0; i < all.count; i += 2)
            edges.count -= box_overlaps(box, box_of(all.points[i], all.points[i + 1]));
        polyline_free(&all);
    }
    assert_int_equal(points.count, 0);
    assert_int_equal(edges.count, 0);
}

static void points_and_edges_in_a_box_come_with_their_indices(void **state)
{
    (void)state;
    holds_on_random_terrain(check_visits);
}

static void no_ray_slips_through_a_vertex_at_any_scale(void **state)
{
    (void)state;
    dice d = {1};
    ring r = {0};
    for (gp_vec2 at = {99000, 0}; r.count < 600;) {
        assert_true(polyline_add(&r, at));
        double length = pow(10, dice_between(&d, -3, 3.6)); /* 1 mm to 4 km */
        at = vec_add(at, vec(length, length * dice_between(&d, -0.5, 0.5)));
    }
    gp_terrain *terrain = gp_terrain_create();
    assert_true(gp_terrain_add(terrain, GP_SHAPE_LINE, r.points, r.count));
    size_t allocations = memory_allocations();
    for (size_t i = 1; i + 1 < r.count; i++) {
        for (int k = 0; k < 20; k++) {
            gp_vec2 slant = {k == 0 ? 0 : dice_between(&d, -1, 1), 1};
            double reach = k % 2 ? 1 : 3000;
            gp_ray_hit hit = gp_terrain_cast_ray(terrain, vec_along(r.points[i], slant, reach),
                                                 vec_along(r.points[i], slant, -reach));
            assert_true(hit.hit);
            assert_within(hit.point, r.points[i], 1e-8);
        }
    }
    assert_int_equal(memory_allocations(), allocations);
    gp_terrain_destroy(terrain);
    polyline_free(&r);
}

static void a_step_has_a_top_and_its_ground_ends_in_walls(void **state)
{
    (void)state;
    gp_terrain *terrain = gp_terrain_create();
    double y = -1;
    assert_false(terrain_top(terrain, 0, &y));
    const gp_vec2 leftwards[] = {{5, 1}, {2, 1}, {2, 1}, {2, 0}, {0, 0}};
    assert_true(gp_terrain_add(terrain, GP_SHAPE_GROUND, leftwards, COUNT_OF(leftwards)));
    assert_true(terrain_top(terrain, 2, &y));
    assert_near(y, 1);
    assert_true(terrain_top(terrain, 0, &y));
    assert_near(y, 0);
    assert_false(terrain_top(terrain, 5.001, &y));

    gp_ray_hit wall = gp_terrain_cast_ray(terrain, vec(9, -3), vec(1, -3));
    assert_near(wall.point, vec(5, -3));
    assert_near(wall.normal, vec(1, 0));

    const segment_list *found = segments_in(terrain, box_of(vec(1, -1), vec(3, 2)));
    assert_int_equal(found->count, 3);
    for (size_t i = 1; i < found->count; i++)
        assert_near(found->at[i].b, found->at[i - 1].a);
    gp_terrain_destroy(terrain);
}

static void senseless_rays_hit_nothing(void **state)
{
    (void)state;
    gp_terrain *terrain = gp_terrain_create();
    assert_true(gp_terrain_add(terrain, GP_SHAPE_GROUND, (gp_vec2[]){{-1, 0}, {1, 0}}, 2));
    assert_false(gp_terrain_cast_ray(NULL, vec(0, 1), vec(0, -1)).hit);
    assert_false(gp_terrain_cast_ray(terrain, vec(NAN, 1), vec(0, -1)).hit);
    assert_false(gp_terrain_cast_ray(terrain, vec(0, 1), vec(0, -INFINITY)).hit);
    assert_false(gp_terrain_cast_ray(terrain, vec(0, 0), vec(0, 0)).hit);
    assert_true(gp_terrain_cast_ray(terrain, vec(0, GP_TOP), vec(0, -GP_TOP)).hit);
    gp_terrain_destroy(terrain);
}

/* ---- Tracing a view ---- */

/* The rings as shapes, and each speck as a solid box. */
static shape_list traced(const gp_terrain *terrain, gp_box view, double detail)
{
    traced_view seen = terrain_trace_view(terrain, view, detail, 0);
    assert_false(seen.points.failed);
    shape_list list = {0};
    for (size_t i = 0; i < seen.ring_count; i++) {
        traced_ring r = seen.rings[i];
        assert_true(r.count > 0);
        ring points = polyline_of(seen.points.points + r.first, r.count);
        if (r.is_hole && list.count > 0)
            assert_true(shape_take_hole(&list.shapes[list.count - 1], &points));
        else
            assert_true(shape_list_take(&list, &(shape){.kind = r.kind, .outline = points}));
    }
    for (size_t i = 0; i < seen.speck_count; i++) {
        gp_box b = seen.specks[i];
        ring box =
            polyline_of((gp_vec2[]){b.min, {b.min.x, b.max.y}, b.max, {b.max.x, b.min.y}}, 4);
        assert_true(shape_list_take(&list, &(shape){.kind = GP_SHAPE_SOLID, .outline = box}));
    }
    traced_view_free(&seen);
    return list;
}

static void check_view(dice *d, gp_terrain *terrain, const shape_list *shapes, gp_vec2 near)
{
    double detail = dice_between(d, 0.001, 0.2);
    terrain_place edge;
    if (terrain_nearest_edge(terrain, near, 1.5 * detail, &edge))
        return;
    shape_list seen = traced(terrain, box_grown(box_of(near, near), 1), detail);
    size_t filled = 0;
    for (size_t i = 0; i < seen.count; i++)
        filled += brute_inside(&seen.shapes[i], near);
    for (size_t i = 0; i < shapes->count; i++)
        filled -= brute_inside(&shapes->shapes[i], near);
    assert_int_equal(filled, 0);
    shape_list_free(&seen);
}

static void a_traced_view_fills_what_the_terrain_fills(void **state)
{
    (void)state;
    holds_on_random_terrain(check_view);
}

static void a_traced_view_has_a_few_points_a_pixel_and_keeps_spikes(void **state)
{
    (void)state;
    enum { POINTS = 100000, PIXELS = 200 };
    dice d = {2};
    ring noise = {0};
    for (int i = 0; i < POINTS; i++)
        assert_true(polyline_add(&noise, vec(i * 0.1, i == 50003 ? 40 : dice_between(&d, 0, 1))));
    gp_terrain *terrain = gp_terrain_create();
    assert_true(gp_terrain_add(terrain, GP_SHAPE_GROUND, noise.points, noise.count));
    for (int zoom = 0; zoom < 9; zoom++) {
        double half = pow(3, zoom);
        shape_list seen =
            traced(terrain, box_of(vec(5000 - half, -1), vec(5000 + half, 50)), 2 * half / PIXELS);
        assert_in_range(shape_list_point_count(&seen), 2, 6 * PIXELS);
        assert_near(shape_list_bounds(&seen).max.y, 40);
        shape_list_free(&seen);
    }
    gp_terrain_destroy(terrain);
    polyline_free(&noise);
}

static void shapes_too_small_to_tell_apart_are_traced_as_clusters(void **state)
{
    (void)state;
    enum { SHAPES = 8000, PIXELS = 50 };
    for (gp_shape_kind kind = GP_SHAPE_GROUND; kind <= GP_SHAPE_SOLID; kind++) {
        gp_terrain *terrain = gp_terrain_create();
        for (int i = 0; i < SHAPES; i++)
            assert_true(
                gp_terrain_add(terrain, kind, (gp_vec2[]){{i, 0}, {i + 0.2, 1}, {i + 0.5, 0}}, 3));
        shape_list seen = traced(terrain, terrain_bounds(terrain), (double)SHAPES / PIXELS);
        assert_in_range(seen.count, PIXELS / 4, 4 * PIXELS);
        assert_near(shape_list_bounds(&seen).max, terrain_bounds(terrain).max);
        shape_list_free(&seen);
        gp_terrain_destroy(terrain);
    }
}

static void a_shape_too_dense_to_probe_takes_its_sides_from_its_winding(void **state)
{
    (void)state;
    enum { TURNS = 1500 };
    gp_terrain *terrain = gp_terrain_create();
    gp_vec2 zigzag[TURNS + 2] = {[TURNS] = {-9, TURNS}, {-9, 0}};
    for (int i = 0; i < TURNS; i++) /* its long slanted edges all lie over one another */
        zigzag[i] = vec(i % 2 * 4000, i + i % 2 * 2000);
    zigzag[TURNS].y = 9000;
    gp_terrain_add(terrain, GP_SHAPE_SOLID, zigzag, COUNT_OF(zigzag));
    const segment_list *found = segments_in(terrain, (gp_box){{1999, 0}, {2001, 3000}});
    assert_true(found->count >= TURNS - 1);
    for (const gp_segment *e = found->at; e < found->at + found->count; e++) {
        gp_vec2 left = vec_left(vec_unit(vec_sub(e->b, e->a), vec(0, 0)));
        assert_true(
            terrain_shape_containing(terrain, vec_along(vec_mix(e->a, e->b, 0.5), left, -1e-4)));
    }
    gp_terrain_destroy(terrain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(segments_are_those_in_the_box_once_each),
        cmocka_unit_test(solid_lies_on_the_right_even_among_holes_and_crossings),
        cmocka_unit_test(inside_means_an_odd_number_of_edges_above),
        cmocka_unit_test(a_ray_stops_at_the_first_edge),
        cmocka_unit_test(the_nearest_point_and_edge_are_found),
        cmocka_unit_test(points_and_edges_in_a_box_come_with_their_indices),
        cmocka_unit_test(no_ray_slips_through_a_vertex_at_any_scale),
        cmocka_unit_test(a_step_has_a_top_and_its_ground_ends_in_walls),
        cmocka_unit_test(senseless_rays_hit_nothing),
        cmocka_unit_test(a_traced_view_fills_what_the_terrain_fills),
        cmocka_unit_test(a_traced_view_has_a_few_points_a_pixel_and_keeps_spikes),
        cmocka_unit_test(shapes_too_small_to_tell_apart_are_traced_as_clusters),
        cmocka_unit_test(a_shape_too_dense_to_probe_takes_its_sides_from_its_winding),
    };
    return cmocka_run_group_tests_name("terrain queries", tests, NULL, NULL);
}
