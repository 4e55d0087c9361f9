/* Edits to a terrain, against the same edits to plain arrays. */
#include "support/random_terrain.h"

#include "base/vec.h"
#include "support/memory.h"

#include <string.h>

static void assert_holds(const gp_terrain *terrain, const shape_list *expected)
{
    shape_list actual = {0};
    assert_int_equal(terrain_get_all(terrain, &actual), GP_OK);
    assert_int_equal(actual.count, expected->count);
    assert_int_equal(terrain_point_count(terrain), shape_list_point_count(expected));
    gp_box bounds = terrain_bounds(terrain), expected_bounds = shape_list_bounds(expected);
    assert_true(bounds.min.x == expected_bounds.min.x && bounds.max.y == expected_bounds.max.y);
    for (size_t n = 0; n < actual.count; n++) {
        const shape *a = &actual.shapes[n], *b = &expected->shapes[n];
        assert_int_equal(a->id, b->id);
        assert_int_equal(a->kind, b->kind);
        assert_int_equal(a->hole_count, b->hole_count);
        for (size_t i = 0; i <= a->hole_count; i++) {
            assert_int_equal(shape_ring(a, i)->count, shape_ring(b, i)->count);
            assert_memory_equal(shape_ring(a, i)->points, shape_ring(b, i)->points,
                                shape_ring(a, i)->count * sizeof(gp_vec2));
        }
    }
    shape_list_free(&actual);
}

static void add_ends(void *context, const gp_segment *segment)
{
    assert_true(polyline_add(context, segment->a) && polyline_add(context, segment->b));
}

static ring segment_ends(gp_terrain *terrain, gp_box box)
{
    ring ends = {0};
    gp_ground ground = gp_terrain_ground(terrain);
    ground.segments(ground.context, box, add_ends, &ends);
    return ends;
}

/* Replays depend on this: the same segments, the same way round, in the same order. */
static void assert_answers_as_if_new(gp_terrain *terrain, const shape_list *shapes, gp_box box)
{
    gp_terrain *fresh = gp_terrain_create();
    assert_int_equal(terrain_put_all(fresh, shapes), GP_OK);
    ring edited = segment_ends(terrain, box), expected = segment_ends(fresh, box);
    assert_int_equal(edited.count, expected.count);
    assert_memory_equal(edited.points, expected.points, edited.count * sizeof(gp_vec2));
    polyline_free(&edited);
    polyline_free(&expected);
    gp_terrain_destroy(fresh);
}

/* Tries the call with an ever later allocation failing, until it works. */
#define UNTIL_MEMORY_ALLOWS(terrain, shapes, call)                                                 \
    for (size_t allowed = 0;; allowed = 2 * allowed + 1) {                                         \
        memory_fail_after(allowed);                                                                \
        gp_result result = call;                                                                   \
        assert_int_equal(result, memory_failed() ? GP_ERROR_MEMORY : GP_OK);                       \
        if (result == GP_OK)                                                                       \
            break;                                                                                 \
        assert_holds(terrain, shapes);                                                             \
    }

static void splice_at_random(dice *d, gp_terrain *terrain, const shape_list *shapes, shape *s)
{
    size_t ring_index = dice_below(d, s->hole_count + 1);
    ring *r = ring_index ? &s->holes[ring_index - 1] : &s->outline;
    size_t first = dice_below(d, r->count + 1), left = r->count - first;
    size_t removed = dice_below(d, (dice_chance(d, 0.7) && left > 3 ? 3 : left) + 1);
    size_t count = dice_below(d, dice_chance(d, 0.1) ? 300 : 4);
    if (r->count - removed + count < 3)
        count = 3;
    ring spliced = {0};
    assert_true(polyline_add_all(&spliced, r->points, first));
    for (gp_vec2 at = r->points[first % r->count]; spliced.count < first + count;)
        assert_true(polyline_add(&spliced, at = random_point(d, at, 0.3)));
    assert_true(polyline_add_all(&spliced, r->points + first + removed, left - removed));
    UNTIL_MEMORY_ALLOWS(
        terrain, shapes,
        terrain_splice(terrain, s->id, ring_index, first, removed, spliced.points + first, count))
    polyline_free(r);
    *r = spliced;
}

static void change_holes(dice *d, gp_terrain *terrain, const shape_list *shapes, shape *s)
{
    size_t i = dice_below(d, s->hole_count + 1);
    if (i < s->hole_count && dice_chance(d, 0.5)) {
        UNTIL_MEMORY_ALLOWS(terrain, shapes, terrain_remove_hole(terrain, s->id, i + 1))
        polyline_free(&s->holes[i]);
        memmove(s->holes + i, s->holes + i + 1, (--s->hole_count - i) * sizeof(ring));
    } else if (s->kind != GP_SHAPE_LINE) {
        ring hole = {0};
        while (hole.count < 3)
            assert_true(polyline_add(&hole, random_point(d, s->outline.points[0], 3)));
        UNTIL_MEMORY_ALLOWS(terrain, shapes,
                            terrain_insert_hole(terrain, s->id, i + 1, hole.points, 3))
        ring kept = hole;
        assert_true(shape_take_hole(s, &hole));
        memmove(s->holes + i + 1, s->holes + i, (s->hole_count - 1 - i) * sizeof(ring));
        s->holes[i] = kept;
    }
}

static void replace_shape(dice *d, gp_terrain *terrain, const shape_list *shapes, shape *s)
{
    shape other = random_shape(d, vec(0, 0));
    other.id = s->id;
    UNTIL_MEMORY_ALLOWS(terrain, shapes, terrain_put(terrain, &other))
    shape_free(s);
    *s = other;
}

static void random_edits_match_arrays_and_failed_ones_change_nothing(void **state)
{
    (void)state;
    for (size_t seed = 0; seed < 6; seed++) {
        dice d = {seed};
        shape_list shapes = {0};
        gp_terrain *terrain = random_terrain(&d, vec(0, 0), 1 + seed * seed, &shapes);
        for (int step = 0; step < 200; step++) {
            shape *s = &shapes.shapes[dice_below(&d, shapes.count)];
            uint64_t revision = terrain_revision(terrain);
            if (dice_chance(&d, 0.2))
                change_holes(&d, terrain, &shapes, s);
            if (dice_chance(&d, 0.1))
                replace_shape(&d, terrain, &shapes, s);
            else
                splice_at_random(&d, terrain, &shapes, s);
            assert_true(terrain_revision(terrain) > revision);
            assert_holds(terrain, &shapes);
            if (step % 10 == 0)
                assert_answers_as_if_new(terrain, &shapes,
                                         box_grown(polyline_bounds(&s->outline), 1));
        }
        gp_terrain_destroy(terrain);
        shape_list_free(&shapes);
    }
}

static void thousands_of_shapes_removed_and_put_back_return_to_their_places(void **state)
{
    (void)state;
    enum { COUNT = 5000 };
    dice d = {3};
    gp_terrain *terrain = gp_terrain_create();
    for (int i = 0; i < COUNT; i++) {
        gp_vec2 at = random_point(&d, vec(0, 0), 100);
        assert_true(
            gp_terrain_add(terrain, GP_SHAPE_LINE, (gp_vec2[]){at, random_point(&d, at, 1)}, 2));
    }
    shape_list shapes = {0};
    assert_int_equal(terrain_get_all(terrain, &shapes), GP_OK);
    /* Steps that share no factor with the count visit every shape once, out of order. */
    for (size_t i = 0; i < COUNT; i++)
        assert_int_equal(gp_terrain_remove(terrain, shapes.shapes[i * 1237 % COUNT].id), GP_OK);
    assert_holds(terrain, &(shape_list){0});
    for (size_t i = 0; i < COUNT; i++)
        assert_int_equal(terrain_put(terrain, &shapes.shapes[i * 3001 % COUNT]), GP_OK);
    assert_holds(terrain, &shapes);
    assert_answers_as_if_new(terrain, &shapes, terrain_bounds(terrain));
    gp_terrain_destroy(terrain);
    shape_list_free(&shapes);
}

static void moving_a_point_of_a_long_outline_makes_only_a_few_chunks(void **state)
{
    (void)state;
    ring r = {0};
    while (r.count < 100000)
        assert_true(polyline_add(&r, vec((double)r.count, 0)));
    gp_terrain *terrain = gp_terrain_create();
    gp_shape_id id = gp_terrain_add(terrain, GP_SHAPE_GROUND, r.points, r.count);
    size_t before = memory_allocations();
    assert_int_equal(terrain_splice(terrain, id, 0, 54321, 1, &(gp_vec2){54321, 2}, 1), GP_OK);
    assert_in_range(memory_allocations() - before, 1, 10);
    assert_near(gp_terrain_cast_ray(terrain, vec(54320.5, 5), vec(54320.5, -5)).point.y, 1);
    gp_terrain_destroy(terrain);
    polyline_free(&r);
}

static void bad_shapes_and_stale_ids_are_refused(void **state)
{
    (void)state;
    const gp_vec2 three[] = {{0, 0}, {1, 0}, {0, 1}};
    gp_terrain *terrain = gp_terrain_create();
    assert_false(gp_terrain_add(NULL, GP_SHAPE_LINE, three, 3));
    assert_false(gp_terrain_add(terrain, GP_SHAPE_LINE, NULL, 3));
    assert_false(gp_terrain_add(terrain, GP_SHAPE_LINE, three, 1));
    assert_false(gp_terrain_add(terrain, GP_SHAPE_SOLID, three, 2));
    assert_false(gp_terrain_add(terrain, (gp_shape_kind)3, three, 3));
    assert_false(gp_terrain_add(terrain, GP_SHAPE_LINE, (gp_vec2[]){{0, 0}, {NAN, 0}}, 2));
    assert_false(gp_terrain_add(terrain, GP_SHAPE_LINE, (gp_vec2[]){{0, 0}, {0, 1e300}}, 2));
    assert_int_equal(terrain_revision(terrain), 0);

    gp_shape_id line = gp_terrain_add(terrain, GP_SHAPE_LINE, three, 3);
    assert_int_equal(gp_terrain_add_hole(terrain, line, three, 3), GP_ERROR_ARGUMENT);
    assert_int_equal(terrain_splice(terrain, line, 0, 1, 2, NULL, 0), GP_ERROR_ARGUMENT);
    assert_int_equal(terrain_splice(terrain, line, 0, 2, 2, three, 3), GP_ERROR_ARGUMENT);
    assert_int_equal(gp_terrain_remove(NULL, line), GP_ERROR_ARGUMENT);
    assert_int_equal(gp_terrain_remove(terrain, line), GP_OK);
    assert_true(gp_terrain_add(terrain, GP_SHAPE_SOLID, three, 3) > line);
    assert_int_equal(gp_terrain_remove(terrain, line), GP_ERROR_STALE_ID);
    assert_int_equal(gp_terrain_set_surface(terrain, line, 1), GP_ERROR_STALE_ID);
    assert_int_equal(gp_terrain_add_hole(terrain, line, three, 3), GP_ERROR_STALE_ID);
    gp_terrain_destroy(terrain);
    gp_terrain_destroy(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_match_arrays_and_failed_ones_change_nothing),
        cmocka_unit_test(thousands_of_shapes_removed_and_put_back_return_to_their_places),
        cmocka_unit_test(moving_a_point_of_a_long_outline_makes_only_a_few_chunks),
        cmocka_unit_test(bad_shapes_and_stale_ids_are_refused),
    };
    return cmocka_run_group_tests_name("terrain edits", tests, NULL, NULL);
}
