#include "editor/carve.h"
#include "editor/stroke.h"
#include "scene/edit_terrain.h"
#include "scene/undo.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdio.h>

#define FLAT "{\"kind\": \"ground\", \"points\": [[-10, 0], [10, 0]]}"
#define SLAB "{\"kind\": \"solid\", \"points\": [[-5, -2], [5, -2], [5, 0], [-5, 0]]}"

static scene *open_shapes(const char *shapes)
{
    char json[1024];
    snprintf(json, sizeof json, "{\"creatures\": [], \"shapes\": [%s]}", shapes);
    return sandbox_open(json);
}

static void draw(scene *s, const gp_vec2 *places, size_t count)
{
    editor *e = editor_create(s);
    mouse_drag(e, places, count);
    assert_null(editor_take_notice(e));
    editor_destroy(e);
}

static void a_hill_replaces_the_ground_whichever_way_either_runs(void **state)
{
    (void)state;
    const char *grounds[] = {
        FLAT, "{\"kind\": \"ground\", \"points\": [[10, 0], [0, 0], [-10, 0]]}", SLAB};
    for (size_t i = 0; i < 2 * COUNT_OF(grounds); i++) {
        scene *s = open_shapes(grounds[i / 2]);
        double way = i % 2 ? -1 : 1;
        draw(s, PLACES({-2 * way, 0.05}, {0, 2}, {2 * way, -0.05}));
        assert_int_equal(terrain_shape_count(scene_terrain(s)), 1);
        assert_within(top_at(s, 0), 2, 0.03);
        assert_within(top_at(s, 1), 1, 0.05);
        assert_near(top_at(s, -2.01), 0);
        assert_within(top_at(s, -1.99), 0, 0.03); /* no step where it joins */
        assert_true(solid_at(s, 0, -1));
        scene_destroy(s);
    }
}

static void a_stroke_digs_a_valley_and_ends_far_from_the_ground_get_walls(void **state)
{
    (void)state;
    scene *s = open_shapes(FLAT);
    draw(s, PLACES({-3, -1}, {-1, -1}));
    draw(s, PLACES({1, 1}, {3, 1}));
    assert_near(top_at(s, -3.01), 0);
    assert_near(top_at(s, -2.99), -1);
    assert_near(top_at(s, 2.99), 1);
    assert_near(top_at(s, 3.01), 0);
    scene_destroy(s);
}

static void an_overhang_is_kept(void **state)
{
    (void)state;
    scene *s = open_shapes(FLAT);
    draw(s, PLACES({0, 0}, {0, 1}, {-2, 1}, {-2, 2}, {2, 2}, {2, 0}));
    assert_true(solid_at(s, -1, 1.5));
    assert_false(solid_at(s, -1, 0.5));
    assert_true(solid_at(s, -1, -0.5));
    scene_destroy(s);
}

static void a_curl_that_ends_in_the_air_becomes_a_roof(void **state)
{
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        scene *s = open_shapes(FLAT);
        draw(s, PLACES({-2 * way, 0}, {2 * way, 1}, {2.5 * way, 2}, {2 * way, 3}, {0, 3}));
        assert_true(solid_at(s, way, 3.1) && solid_at(s, way, 0.5));
        assert_false(solid_at(s, way, 2) || solid_at(s, way, 3.5) || solid_at(s, 3 * way, 1));
        scene_destroy(s);
    }
}

static void a_stroke_makes_lengthens_and_joins_grounds(void **state)
{
    (void)state;
    scene *s = open_shapes("");
    draw(s, PLACES({0, 0}, {2, 0}));
    draw(s, PLACES({4, 1}, {1, 1}));
    draw(s, PLACES({9, 0}, {7, 0}));
    draw(s, PLACES({5, -1}, {6, -1}));
    assert_int_equal(count_shapes(s, GP_SHAPE_GROUND), 3);
    assert_near(top_at(s, 0.5), 0);
    assert_near(top_at(s, 3.5), 1);
    draw(s, PLACES({3, 1}, {8, 0}));
    assert_int_equal(count_shapes(s, GP_SHAPE_GROUND), 1);
    assert_within(top_at(s, 5.5), 0.5, 0.01);
    assert_near(top_at(s, 0.5), 0);
    assert_near(top_at(s, 8.5), 0);
    draw(s, PLACES({-1, -3}, {10, -3}));
    assert_int_equal(terrain_point_count(scene_terrain(s)), 2);
    scene_destroy(s);
}

static void a_stroke_bridges_solids_without_burying_what_is_below(void **state)
{
    (void)state;
    scene *s =
        open_shapes(SLAB ", {\"kind\": \"solid\", \"points\": [[7, -1], [9, -1], [9, 1], [7, 1]]}");
    draw(s, PLACES({4, 0}, {8, 1}));
    assert_within(top_at(s, 6), 0.5, 0.01);
    assert_within(top_at(s, 7.5), 0.875, 0.01);
    assert_false(solid_at(s, 6, -3));
    scene_destroy(s);
}

static void what_stood_in_the_way_goes_and_what_floats_stays(void **state)
{
    (void)state;
    scene *s =
        open_shapes(FLAT ", {\"kind\": \"solid\", \"points\": [[0, 0], [1, 0], [1, 2], [0, 2]]},"
                         "{\"kind\": \"solid\", \"points\": [[2, 3], [3, 3], [3, 4], [2, 4]]},"
                         "{\"kind\": \"line\", \"points\": [[-1, 5], [0, 5]]}");
    draw(s, PLACES({-2, -0.5}, {4, -0.5}));
    assert_near(top_at(s, 0.5), -0.5);
    assert_true(solid_at(s, 2.5, 3.5));
    assert_int_equal(count_shapes(s, GP_SHAPE_LINE), 1);
    scene_destroy(s);
}

static void a_loop_makes_a_solid_a_cave_or_a_pit_by_where_it_starts(void **state)
{
    (void)state;
    scene *s = open_shapes(FLAT);
    draw(s, PLACES({0, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1.08}));
    draw(s, PLACES({3, -2}, {5, -2}, {5, -1}, {3.2, -1}, {3.2, -2.3}));
    draw(s, PLACES({-4, -1}, {-2, -1}, {-2, 1}, {-4, 1}, {-4, -1}));
    assert_true(solid_at(s, 0.5, 1.5));
    assert_false(solid_at(s, 0.5, 0.5));
    assert_false(solid_at(s, 4, -1.5));
    assert_true(solid_at(s, 4, -0.5));
    assert_within(top_at(s, -3), -1, 0.01);
    assert_int_equal(terrain_shape_count(scene_terrain(s)), 2);
    scene_destroy(s);
}

static void a_caves_floor_can_be_redrawn_and_a_valley_opens_it(void **state)
{
    (void)state;
    scene *s = open_shapes(FLAT);
    draw(s, PLACES({-2, -3}, {2, -3}, {2, -1}, {-2, -1}, {-2, -3}));
    draw(s, PLACES({-1, -3}, {0, -2.2}, {1, -3}));
    assert_true(solid_at(s, 0, -2.6));
    assert_false(solid_at(s, 0, -1.5));
    assert_near(top_at(s, 0), 0);
    draw(s, PLACES({-3, 0}, {0, -1.5}, {3, 0}));
    assert_within(top_at(s, 0), -2.2, 0.05);
    assert_false(solid_at(s, 0, -1.2));
    assert_false(solid_at(s, 1.5, -2));
    scene_destroy(s);
}

static void shift_or_an_upright_stroke_makes_a_thin_line_and_a_click_nothing(void **state)
{
    (void)state;
    scene *s = open_shapes(FLAT);
    editor *e = editor_create(s);
    mouse_click(e, mouse_at(vec(0, 1)));
    assert_false(scene_can_undo(s));
    pointer p = mouse_at(vec(0, 1));
    p.shift = true;
    editor_press(e, p);
    editor_release(e, mouse_at(vec(2, 1)));
    mouse_drag(e, PLACES({5, 0}, {5.01, 2}));
    assert_int_equal(count_shapes(s, GP_SHAPE_LINE), 2);
    assert_false(solid_at(s, 1, 0.5));
    editor_destroy(e);
    scene_destroy(s);
}

static void the_preview_is_the_result(void **state)
{
    (void)state;
    scene *s = open_shapes(FLAT);
    editor *e = editor_create(s);
    mouse_trace(e, PLACES({0, 0}, {1, 1}, {3, 1.5}));
    const preview *shown = editor_preview(e, terrain_bounds(scene_terrain(s)), MOUSE_PIXEL);
    assert_int_equal(shown->outline_count, 2);
    assert_int_equal(shown->outlines[0].role, OUTLINE_REMOVED);
    assert_contains(shown->readout, "27°");
    polyline promised = {0};
    polyline_add_all(&promised, shown->outlines[1].points, shown->outlines[1].count);
    editor_release(e, mouse_at(vec(3, 1.5)));
    assert_int_equal(terrain_point_count(scene_terrain(s)), promised.count + 2);
    for (size_t i = 0; i < promised.count; i++)
        assert_within(ring_point(scene_terrain(s), 1, 0, i + 1), promised.points[i], 1e-6);
    polyline_free(&promised);
    editor_destroy(e);
    scene_destroy(s);
}

enum { CURVE_POINTS = 160 };

/* A pen that circles as it moves along, which loops if it circles fast enough. It starts and ends
 * on the ground; the tremor is in metres. */
static void loop_along(gp_vec2 *places, double length, gp_vec2 radii, int turns, dice *d,
                       double tremor)
{
    for (int i = 0; i < CURVE_POINTS; i++) {
        double t = (double)i / (CURVE_POINTS - 1), angle = 2 * PI * turns * t;
        places[i] = vec(length * (t - 0.5) + radii.x * sin(angle), radii.y * (1 - cos(angle)));
        places[i].x += dice_between(d, -tremor, tremor);
        places[i].y += dice_between(d, -tremor, tremor);
    }
}

static void a_loop_the_loop_keeps_its_loop_as_a_solid_or_a_cave(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        double way = i % 2 ? -1 : 1, rise = i < 2 ? 1 : -1;
        gp_vec2 places[CURVE_POINTS];
        loop_along(places, 2.5 * way, vec(1.2 * way, rise), 1, &(dice){1}, 0);
        scene *s = open_shapes(FLAT);
        draw(s, places, CURVE_POINTS);
        assert_int_equal(solid_at(s, 0, 1.5 * rise), rise > 0);
        assert_int_equal(solid_at(s, 0, 0.05 * rise), rise > 0);
        assert_int_equal(solid_at(s, 0, 2.1 * rise), rise < 0);
        assert_int_equal(solid_at(s, 1, 1.5 * rise), rise < 0);
        assert_true(scene_undo(s) && !scene_can_undo(s));
        scene_destroy(s);
    }
}

static void a_figure_of_eight_keeps_both_lobes(void **state)
{
    (void)state;
    scene *s = open_shapes(FLAT);
    draw(s, PLACES({-1, 1.5}, {-1, 2.5}, {3, 0.5}, {3, 3.5}, {-0.95, 1.55}));
    assert_true(solid_at(s, -0.7, 2) && solid_at(s, 2, 2));
    assert_false(solid_at(s, 0, 2.5));
    scene_destroy(s);
}

/* What the preview says of a place over flat ground: new ground replaces the old between its ends,
 * and then each closed outline fills or digs. */
static bool promised_solid(const preview *shown, gp_vec2 place)
{
    bool solid = place.y < 0;
    for (const outline *o = shown->outlines; o < shown->outlines + shown->outline_count; o++) {
        bool within = polyline_encloses(&(polyline){o->points, o->count, 0, false}, place);
        if (within && o->role == OUTLINE_GROUND)
            solid = !solid;
        else if (within && (o->role == OUTLINE_SOLID || o->role == OUTLINE_CARVE))
            solid = o->role == OUTLINE_SOLID;
    }
    return solid;
}

static double distance_to_preview(const preview *shown, gp_vec2 place)
{
    double least = INFINITY;
    for (const outline *o = shown->outlines; o < shown->outlines + shown->outline_count; o++)
        for (size_t i = 0; i < o->count; i++) {
            gp_vec2 next = o->points[(i + 1) % o->count];
            least = lesser(least, vec_distance(place, segment_nearest(o->points[i], next, place)));
        }
    return least;
}

static void a_stroke_that_crosses_itself_is_previewed_whole_and_gives_that_ground(void **state)
{
    (void)state;
    enum { PROBES = 300 };
    for (uint64_t seed = 0; seed < 150; seed++) {
        dice d = {seed};
        int turns = 1 + (int)dice_below(&d, 3);
        double way = dice_chance(&d, 0.5) ? 1 : -1, length = way * dice_between(&d, 2, 6);
        gp_vec2 radii = {length / (2 * PI * turns) * dice_between(&d, 1.6, 2.6 + turns), 0};
        radii.y = dice_between(&d, 0.4, 1.5) * (dice_chance(&d, 0.7) ? 1 : -1);
        gp_vec2 places[CURVE_POINTS];
        loop_along(places, length, radii, turns, &d, MOUSE_PIXEL);

        scene *s = open_shapes(FLAT);
        editor *e = editor_create(s);
        mouse_trace(e, places, CURVE_POINTS);
        const preview *shown = editor_preview(e, terrain_bounds(scene_terrain(s)), MOUSE_PIXEL);
        for (int i = 0; i < CURVE_POINTS; i++)
            assert_between(distance_to_preview(shown, places[i]), 0, 12 * MOUSE_PIXEL);
        gp_vec2 probes[PROBES];
        bool solid[PROBES];
        for (int i = 0; i < PROBES; i++) {
            probes[i] = vec(dice_between(&d, -4, 4), radii.y * dice_between(&d, -0.2, 2.2));
            solid[i] = promised_solid(shown, probes[i]);
        }
        editor_release(e, mouse_at(places[CURVE_POINTS - 1]));
        assert_null(editor_take_notice(e));
        for (int i = 0; i < PROBES; i++)
            assert_int_equal(solid_at(s, probes[i].x, probes[i].y), solid[i]);
        editor_destroy(e);
        scene_destroy(s);
    }
}

static double sharpest_turn(const polyline *line, gp_vec2 *where)
{
    double sharpest = 0;
    for (size_t i = 1; i + 1 < line->count; i++) {
        gp_vec2 in = vec_sub(line->points[i], line->points[i - 1]);
        gp_vec2 out = vec_sub(line->points[i + 1], line->points[i]);
        double turn = degrees(atan2(fabs(vec_cross(in, out)), vec_dot(in, out)));
        if (turn > sharpest) {
            sharpest = turn;
            *where = line->points[i];
        }
    }
    return sharpest;
}

static void smoothing_takes_out_a_tremor_and_keeps_a_corner(void **state)
{
    (void)state;
    dice d = {1};
    for (int trial = 0; trial < 50; trial++) {
        polyline drawn = {0};
        gp_vec2 where = {0, 0};
        for (int i = 0; i <= 200; i++) {
            gp_vec2 meant = i <= 100 ? vec(3 * i, 0) : vec(300, 3 * (i - 100));
            polyline_add(&drawn, vec_add(meant, vec(dice_between(&d, -1.5, 1.5),
                                                    dice_between(&d, -1.5, 1.5))));
        }
        polyline smooth = stroke_smoothed(&drawn, 1);
        assert_between(sharpest_turn(&smooth, &where), 60, 120);
        assert_within(where, vec(300, 0), 5);
        polyline_free(&smooth);
        drawn.count = 95;
        smooth = stroke_smoothed(&drawn, 1);
        assert_between(sharpest_turn(&smooth, &where), 0, 20);
        polyline_free(&smooth);
        polyline_free(&drawn);
    }
}

/* Corners on a coarse grid, so that edges often coincide and meet at vertices. */
static polyline random_cutter(dice *d)
{
    polyline cutter = {0};
    gp_vec2 centre = vec(round(dice_between(d, -11, 11)), round(dice_between(d, -4, 1)));
    if (dice_chance(d, 0.5)) {
        gp_vec2 far =
            vec_add(centre, vec(1 + (double)dice_below(d, 4), 1 + (double)dice_below(d, 3)));
        polyline_add_all(&cutter, PLACES(centre, {far.x, centre.y}, far, {centre.x, far.y}));
    } else {
        for (int i = 0; i < 9; i++)
            polyline_add(&cutter, vec_along(centre, vec(cos(i * 0.7), sin(i * 0.7)),
                                            dice_between(d, 0.2, 2.5)));
    }
    if (dice_chance(d, 0.5))
        polyline_reverse(&cutter);
    return cutter;
}

/* A segment's solid side is right only if islands and holes were told apart. */
static void check_solid_side(void *context, const gp_segment *edge)
{
    gp_vec2 along = vec_sub(edge->b, edge->a), middle = vec_mix(edge->a, edge->b, 0.47);
    gp_vec2 out = vec_scale(vec_left(vec_unit(along, vec(1, 0))), 1e-4);
    const scene *s = context;
    if (vec_length(along) > 0.1 && solid_at(s, middle.x + out.x, middle.y + out.y))
        assert_true(solid_at(s, middle.x - out.x, middle.y - out.y));
}

static void carving_is_subtraction(void **state)
{
    (void)state;
    enum { PROBES = 400 };
    dice d = {2};
    for (int trial = 0; trial < 60; trial++) {
        scene *s = open_shapes(trial % 2 ? FLAT : SLAB);
        gp_vec2 probes[PROBES];
        bool solid[PROBES];
        for (int i = 0; i < PROBES; i++) {
            probes[i] = vec(dice_between(&d, -12, 12), dice_between(&d, -6, 1));
            solid[i] = solid_at(s, probes[i].x, probes[i].y);
        }
        for (int cut = 0; cut < 30; cut++) {
            polyline cutter = random_cutter(&d);
            scene_begin_gesture(s);
            assert_true(carve_all(s, &cutter, 1e-4, true));
            for (int i = 0; i < PROBES; i++) {
                solid[i] = solid[i] && !polyline_encloses(&cutter, probes[i]);
                assert_int_equal(solid_at(s, probes[i].x, probes[i].y), solid[i]);
            }
            gp_ground ground = gp_terrain_ground((gp_terrain *)scene_terrain(s));
            ground.segments(ground.context, box_of(vec(-20, -20), vec(20, 20)), check_solid_side,
                            s);
            polyline_free(&cutter);
        }
        scene_destroy(s);
    }
}

/* By more than rounding: each edge reaches well past the other. */
static bool crosses_itself(const ring *outline)
{
    const gp_vec2 *p = outline->points;
    for (size_t i = 1; i < outline->count; i++) {
        for (size_t k = i + 2; k < outline->count; k++) {
            double t = 0, u = 0;
            gp_vec2 one = vec_sub(p[i], p[i - 1]), other = vec_sub(p[k], p[k - 1]);
            if (segments_cross(p[i - 1], p[i], p[k - 1], p[k], &t) &&
                segments_cross(p[k - 1], p[k], p[i - 1], p[i], &u) &&
                lesser(t, 1 - t) * fabs(vec_cross(one, other)) > 1e-3 * vec_length(other) &&
                lesser(u, 1 - u) * fabs(vec_cross(one, other)) > 1e-3 * vec_length(one))
                return true;
        }
    }
    return false;
}

static void no_scribble_makes_an_outline_cross_itself(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        dice d = {seed};
        scene *s = open_shapes(seed % 2 ? FLAT : SLAB);
        for (int stroke = 0; stroke < 8; stroke++) {
            gp_vec2 places[5] = {{dice_between(&d, -11, 11), dice_between(&d, -1.5, 1.5)}};
            size_t count = 2 + dice_below(&d, 4);
            for (size_t i = 1; i < count; i++)
                places[i] =
                    vec(places[i - 1].x + dice_between(&d, -3, 3), dice_between(&d, -1.5, 1.5));
            draw(s, places, count);
            shape_list list = {0};
            assert_int_equal(terrain_get_all(scene_terrain(s), &list), GP_OK);
            for (size_t i = 0; i < list.count; i++)
                assert_false(crosses_itself(&list.shapes[i].outline));
            shape_list_free(&list);
        }
        scene_destroy(s);
    }
}

static size_t points_logged(const scene *s, size_t from)
{
    size_t count = 0;
    const command_list *log = scene_log(s);
    for (size_t i = from; i < log->count; i++)
        count += log->items[i].change->old_count + log->items[i].change->new_count;
    return count;
}

static void an_edit_logs_only_the_points_that_it_touches(void **state)
{
    (void)state;
    for (gp_shape_kind kind = GP_SHAPE_GROUND; kind <= GP_SHAPE_SOLID; kind += GP_SHAPE_SOLID) {
        scene *s = open_shapes("");
        polyline hills = {0};
        for (int i = 0; i < 50000; i++)
            polyline_add(&hills, vec(i * 0.1, 0.2 * sin(i * 0.3)));
        polyline_add_all(&hills, PLACES({5000, -9}, {kind == GP_SHAPE_SOLID ? 0 : 5001, -9}));
        assert_true(scene_add_shape(s, kind, hills.points, hills.count) != 0);
        draw(s, PLACES({2000, 0}, {2001, 1}, {2002, 0}));
        draw(s, PLACES({3000, -1}, {3002, -1}, {3002, 1}, {3000, 1}, {3000, -1}));
        draw(s, PLACES({1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}));
        assert_false(solid_at(s, 3001, -0.9) || solid_at(s, 0.5, -0.9));
        assert_between((double)points_logged(s, 1), 50, 150);
        polyline_free(&hills);
        scene_destroy(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hill_replaces_the_ground_whichever_way_either_runs),
        cmocka_unit_test(a_stroke_digs_a_valley_and_ends_far_from_the_ground_get_walls),
        cmocka_unit_test(an_overhang_is_kept),
        cmocka_unit_test(a_curl_that_ends_in_the_air_becomes_a_roof),
        cmocka_unit_test(a_stroke_makes_lengthens_and_joins_grounds),
        cmocka_unit_test(a_stroke_bridges_solids_without_burying_what_is_below),
        cmocka_unit_test(what_stood_in_the_way_goes_and_what_floats_stays),
        cmocka_unit_test(a_loop_makes_a_solid_a_cave_or_a_pit_by_where_it_starts),
        cmocka_unit_test(a_caves_floor_can_be_redrawn_and_a_valley_opens_it),
        cmocka_unit_test(shift_or_an_upright_stroke_makes_a_thin_line_and_a_click_nothing),
        cmocka_unit_test(the_preview_is_the_result),
        cmocka_unit_test(a_loop_the_loop_keeps_its_loop_as_a_solid_or_a_cave),
        cmocka_unit_test(a_figure_of_eight_keeps_both_lobes),
        cmocka_unit_test(a_stroke_that_crosses_itself_is_previewed_whole_and_gives_that_ground),
        cmocka_unit_test(smoothing_takes_out_a_tremor_and_keeps_a_corner),
        cmocka_unit_test(carving_is_subtraction),
        cmocka_unit_test(no_scribble_makes_an_outline_cross_itself),
        cmocka_unit_test(an_edit_logs_only_the_points_that_it_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
