/* The ground as it is drawn agrees with the ground that is walked on. */
#include "draw/backdrop.h"
#include "draw/ground.h"
#include "support/pixels.h"
#include "terrain/find.h"

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 180 };

static image terrain_image(renderer *r, const gp_terrain *terrain, gp_vec2 centre, double width,
                           double stride)
{
    picture p = {0};
    picture_begin(&p, WIDTH, HEIGHT, 1, (text_ruler){0});
    view v = view_of(p.area, centre, width);
    draw_backdrop(&p, &v, theme_at(0), width / 4, stride);
    draw_terrain(&p, &v, theme_at(0), terrain, stride);
    image im = rendered(r, &p);
    picture_free(&p);
    return im;
}

static bool is_ground_colour(colour c)
{
    return colour_gap(c, theme_at(0)->ground) <=
           colour_gap(theme_at(0)->ground_mark, theme_at(0)->ground);
}

static void add_box(gp_terrain *terrain, double left, double bottom, double right, double top)
{
    const gp_vec2 corners[] = {{left, bottom}, {left, top}, {right, top}, {right, bottom}};
    assert_true(gp_terrain_add(terrain, GP_SHAPE_SOLID, corners, COUNT_OF(corners)));
}

static gp_terrain *random_terrain(dice *d, gp_vec2 origin, double size)
{
    gp_terrain *terrain = gp_terrain_create();
    for (int i = 0; i < 4; i++) {
        gp_vec2 points[9];
        for (size_t k = 0; k < COUNT_OF(points); k++) {
            double x = dice_between(d, -size, size);
            points[k] = vec_add(origin, vec(x, dice_between(d, -size, size) / 2));
        }
        gp_shape_id id = gp_terrain_add(terrain, i ? GP_SHAPE_SOLID : GP_SHAPE_GROUND, points, 6);
        assert_int_equal(gp_terrain_add_hole(terrain, id, points + 6, 3), GP_OK);
    }
    return terrain;
}

/* Also down from the ends of a ground, where its walls are. */
static bool is_near_a_change(const gp_terrain *terrain, gp_vec2 place, double distance)
{
    terrain_place found;
    return terrain_nearest_edge(terrain, place, distance, &found) ||
           terrain_shape_contains(terrain, 1, vec(place.x - distance, place.y)) !=
               terrain_shape_contains(terrain, 1, vec(place.x + distance, place.y));
}

static void what_is_filled_is_what_is_solid_at_any_zoom_and_place(void **state)
{
    dice d = {4};
    for (int round = 0; round < 24; round++) {
        double width = pow(10, dice_between(&d, -3, 4));
        gp_vec2 centre = vec(round % 2 ? 1e5 : 0, round % 3 ? 0 : -3000);
        gp_terrain *terrain = random_terrain(&d, centre, width * (round % 4 ? 0.7 : 300));
        image im = terrain_image(*state, terrain, centre, width, 0);
        view v = view_of((rect){0, 0, WIDTH, HEIGHT}, centre, width);
        for (int i = 0; i < 400; i++) {
            int x = (int)dice_below(&d, WIDTH), y = (int)dice_below(&d, HEIGHT);
            gp_vec2 place = view_place(&v, vec(x + 0.5, y + 0.5));
            bool solid = terrain_shape_containing(terrain, place) != 0;
            colour seen = colour_at(&im, x, y);
            if (!is_near_a_change(terrain, place, 7 / v.scale))
                assert_int_equal(is_ground_colour(seen), solid);
        }
        image_destroy(&im);
        gp_terrain_destroy(terrain);
    }
}

static void shapes_that_overlap_or_touch_read_as_one_mass(void **state)
{
    gp_terrain *terrain = gp_terrain_create();
    add_box(terrain, -3, -2, 0.013, 2);
    add_box(terrain, 0.013, -2, 3, 2);
    add_box(terrain, -1, -1, 1, 1);
    image im = terrain_image(*state, terrain, vec(0, 0), 10, 0);
    for (int y = 36; y < 150; y++)
        for (int x = 70; x < 250; x++)
            assert_true(is_ground_colour(colour_at(&im, x, y)));
    image_destroy(&im);
    gp_terrain_destroy(terrain);
}

static void the_top_of_the_edge_is_where_feet_stand(void **state)
{
    for (int thin = 0; thin <= 1; thin++) {
        gp_terrain *terrain = gp_terrain_create();
        gp_terrain_add(terrain, thin ? GP_SHAPE_LINE : GP_SHAPE_GROUND,
                       (gp_vec2[]){{-9, 0}, {9, 0}}, 2);
        image im = terrain_image(*state, terrain, vec(0, 0), 10, 0);
        assert_in_range(colour_gap(colour_at(&im, 99, HEIGHT / 2), theme_at(0)->ground_edge), 0, 1);
        assert_in_range(colour_gap(colour_at(&im, 99, HEIGHT / 2 - 1), theme_at(0)->ground_edge),
                        100, 255);
        assert_int_equal(is_ground_colour(colour_at(&im, 99, HEIGHT / 2 + 20)), !thin);
        image_destroy(&im);
        gp_terrain_destroy(terrain);
    }
}

static void flat_ground_shows_movement_and_repeats_over_a_stride(void **state)
{
    gp_terrain *terrain = gp_terrain_create();
    gp_terrain_add(terrain, GP_SHAPE_GROUND, (gp_vec2[]){{-99, 0}, {99, 0}}, 2);
    const double STRIDES[] = {0.31, 1.37, 4.9};
    for (size_t i = 0; i < COUNT_OF(STRIDES); i++) {
        image start = terrain_image(*state, terrain, vec(-0.2, 0), 5, STRIDES[i]);
        image middle =
            terrain_image(*state, terrain, vec(-0.2 + 0.3 * STRIDES[i], 0), 5, STRIDES[i]);
        image end = terrain_image(*state, terrain, vec(-0.2 + STRIDES[i], 0), 5, STRIDES[i]);
        assert_int_equal(pixels_apart(&start, &end, 1), 0);
        assert_true(pixels_apart(&start, &middle, 8) > 50);
        image_destroy(&start);
        image_destroy(&middle);
        image_destroy(&end);
    }
    gp_terrain_destroy(terrain);
}

static void a_pictures_size_does_not_grow_with_the_terrain(void **state)
{
    (void)state;
    enum { POINTS = 200000 };
    gp_vec2 *points = malloc(POINTS * sizeof *points);
    assert_non_null(points);
    for (int i = 0; i < POINTS; i++)
        points[i] = vec(0.1 * i, sin(0.01 * i) + 0.05 * (i % 2));
    gp_terrain *terrain = gp_terrain_create();
    gp_terrain_add(terrain, GP_SHAPE_GROUND, points, POINTS);
    picture p = {0};
    for (int zoom = -2; zoom <= 5; zoom++) {
        picture_begin(&p, WIDTH, HEIGHT, 1, (text_ruler){0});
        view v = view_of(p.area, points[POINTS / 2], pow(10, zoom));
        draw_terrain(&p, &v, theme_at(0), terrain, 0);
        assert_in_range(p.point_count, 4, 12 * WIDTH);
    }
    picture_free(&p);
    gp_terrain_destroy(terrain);
    free(points);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_filled_is_what_is_solid_at_any_zoom_and_place),
        cmocka_unit_test(shapes_that_overlap_or_touch_read_as_one_mass),
        cmocka_unit_test(the_top_of_the_edge_is_where_feet_stand),
        cmocka_unit_test(flat_ground_shows_movement_and_repeats_over_a_stride),
        cmocka_unit_test(a_pictures_size_does_not_grow_with_the_terrain),
    };
    return cmocka_run_group_tests(tests, with_renderer, without_renderer);
}
