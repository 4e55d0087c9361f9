/* Pictures and their pixels. */
#include "draw/picture_text.h"
#include "render/text_runs.h"
#include "support/pixels.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

static const colour RED = RGB(0xff0000), BLUE = RGB(0x0000ff), WHITE = RGB(0xffffff), CLEAR = {0};

static double inked_area(const image *im)
{
    double sum = 0;
    for (int y = 0; y < im->height; y++)
        for (int x = 0; x < im->width; x++)
            sum += colour_at(im, x, y).a / 255.0;
    return sum;
}

static gp_vec2 random_point(dice *d)
{
    double x = dice_between(d, -20, 100);
    return vec(x, dice_between(d, -20, 100));
}

static void direct_fills_look_like_cairos(void **state)
{
    dice d = {1};
    picture p = {0};
    for (int i = 0; i < 300; i++) {
        picture_begin(&p, 96, 80, i % 2 ? 1 : 1.5, renderer_ruler(*state));
        picture_clipped_group(&p, "clip", (rect){5, 3, 50, 44});
        colour ink = {200, 90, 30, i % 3 ? 255 : 140};
        gp_vec2 points[3];
        for (size_t k = 0; k < COUNT_OF(points); k++)
            points[k] = random_point(&d);
        points[1].y = i % 7 ? points[1].y : points[0].y;
        double radius = dice_between(&d, 1, 30);
        if (i % 4)
            picture_capsule(&p, points[0], points[1], radius, dice_between(&d, 1, 30), ink);
        else
            picture_polyline(&p, points, COUNT_OF(points), false,
                             (pen){ink, 1 + radius / 3, i % 8 ? 0 : 12});
        picture_end_group(&p);
        image direct = rendered(*state, &p);
        renderer_use_plain_cairo(*state, true);
        image plain = rendered(*state, &p);
        renderer_use_plain_cairo(*state, false);
        assert_in_range(pixels_apart(&direct, &plain, 48), 0, 12); /* in the crook of a stroke */
        assert_int_equal(pixels_apart(&direct, &plain, 128), 0);
        image_destroy(&direct);
        image_destroy(&plain);
    }
    picture_free(&p);
}

static void a_capsule_moves_by_fractions_of_a_pixel(void **state)
{
    picture p = {0};
    int last = -1;
    for (int step = 0; step < 15; step++) {
        picture_begin(&p, 32, 32, 1, (text_ruler){0});
        picture_capsule(&p, vec(12.1 + 0.05 * step, 8), vec(12.1 + 0.05 * step, 24), 4, 4, RED);
        image im = rendered(*state, &p);
        assert_true(colour_at(&im, 16, 16).a > last);
        last = colour_at(&im, 16, 16).a;
        assert_within(inked_area(&im), 16 * 8 + PI * 16, 1.5);
        image_destroy(&im);
    }
    picture_free(&p);
}

static void enormous_shapes_keep_their_edges(void **state)
{
    picture p = {0};
    for (int kind = 0; kind < 4; kind++) { /* each covers exactly the lower half */
        const double FAR = 1e10;
        picture_begin(&p, 40, 40, 1, (text_ruler){0});
        if (kind == 0)
            picture_polygon(&p, (gp_vec2[]){{-FAR, 20}, {FAR, 20}, {0, FAR}}, 3, RED);
        else if (kind == 1)
            picture_rect(&p, (rect){-FAR, 20, 2 * FAR, FAR}, 3, RED);
        else if (kind == 2)
            picture_capsule(&p, vec(-FAR, 1e8 + 20), vec(FAR, 1e8 + 20), 1e8, 1e8, RED);
        else
            picture_line(&p, vec(-FAR, 40), vec(FAR, 40), (pen){RED, 40, 0});
        for (size_t i = 0; i < p.point_count; i++)
            assert_between(vec_length(p.points[i]), 0, 200);
        image im = rendered(*state, &p);
        assert_within(inked_area(&im), 800.0, 1);
        assert_int_equal(colour_gap(colour_at(&im, 20, 20), RED), 0);
        image_destroy(&im);
    }
    picture_free(&p);
}

static void cutting_a_path_changes_nothing_in_view(void **state)
{
    dice d = {2};
    picture p = {0};
    for (int i = 0; i < 60; i++) {
        gp_vec2 points[9];
        for (size_t k = 0; k < COUNT_OF(points); k++)
            points[k] = random_point(&d);
        image shown[2];
        for (int cut = 0; cut <= 1; cut++) { /* the whole, and a window on its middle */
            picture_begin(&p, cut ? 40 : 140, cut ? 40 : 140, 1, (text_ruler){0});
            for (size_t k = 0; k < COUNT_OF(points); k++)
                (k % 5 ? picture_extend
                       : picture_move)(&p, vec_along(points[k], vec(1, 1), cut ? -20 : 30));
            if (i % 2)
                picture_fill(&p, RED);
            else
                picture_stroke(&p, (pen){RED, 3, 0});
            shown[cut] = rendered(*state, &p);
        }
        image middle = {&shown[0].pixels[50 * 140 + 50], 40, 40, 140};
        assert_int_equal(pixels_apart(&middle, &shown[1], 30), 0);
        image_destroy(&shown[0]);
        image_destroy(&shown[1]);
    }
    picture_free(&p);
}

static void shapes_that_are_not_finite_are_left_out(void **state)
{
    picture p = {0};
    picture_begin(&p, 20, 20, 1, renderer_ruler(*state));
    picture_capsule(&p, vec(NAN, 5), vec(5, 5), 3, 3, RED);
    picture_disc(&p, vec(5, 5), NAN, RED);
    picture_line(&p, vec(INFINITY, 0), vec(NAN, 3), (pen){RED, 2, 0});
    picture_rect(&p, (rect){NAN, 0, 5, 5}, 0, RED);
    picture_text(&p, vec(NAN, 5), "x", (text_style){.colour = RED, .size = 12});
    image im = rendered(*state, &p);
    assert_near(inked_area(&im), 0.0);
    image_destroy(&im);
    picture_free(&p);
}

static void a_faded_group_fades_as_one(void **state)
{
    picture p = {0};
    picture_begin(&p, 40, 20, 1, (text_ruler){0});
    picture_rect(&p, p.area, 0, WHITE);
    picture_faded_group(&p, "ghost", 0.5);
    picture_disc(&p, vec(15, 10), 9, RED);
    picture_disc(&p, vec(25, 10), 9, BLUE);
    picture_end_group(&p);
    image im = rendered(*state, &p);
    assert_in_range(colour_gap(colour_at(&im, 20, 10), colour_of(0x8080ff)), 0, 1);
    assert_in_range(colour_gap(colour_at(&im, 10, 10), colour_of(0xff8080)), 0, 1);
    image_destroy(&im);
    picture_free(&p);
}

static void rendering_replaces_what_the_image_held(void **state)
{
    picture p = {0};
    picture_begin(&p, 8, 8, 1, (text_ruler){0});
    picture_rect(&p, p.area, 0, RED);
    image im = rendered(*state, &p);
    picture_begin(&p, 8, 8, 1, (text_ruler){0});
    picture_rect(&p, (rect){0, 0, 4, 8}, 0, BLUE);
    assert_true(render_picture(*state, &p, &im));
    assert_int_equal(colour_gap(colour_at(&im, 1, 1), BLUE), 0);
    assert_int_equal(colour_gap(colour_at(&im, 6, 1), CLEAR), 0);
    p.failed = true;
    assert_false(render_picture(*state, &p, &im));
    image_destroy(&im);
    picture_free(&p);
}

static void text_fills_the_width_that_was_measured(void **state)
{
    picture p = {0};
    for (int density = 1; density <= 3; density++) {
        picture_begin(&p, 200 * density, 40 * density, density, renderer_ruler(*state));
        text_style style = {RED, 16, ALIGN_RIGHT, (typeface)(density - 1)};
        double width = picture_text_width(&p, "Knee 140°", style);
        picture_text(&p, vec(180, 20), "Knee 140°", style);
        image im = rendered(*state, &p);
        gp_box ink = {{1e9, 1e9}, {0, 0}};
        for (int y = 0; y < im.height; y++)
            for (int x = 0; x < im.width; x++)
                if (colour_at(&im, x, y).a > 100)
                    ink = box_including(ink, vec_scale(vec(x + 0.5, y + 0.5), 1.0 / density));
        assert_between(ink.min.x, 180 - width, 184 - width);
        assert_between(ink.max.x, 176, 180);
        assert_within((ink.min.y + ink.max.y) / 2, 20.0, 1.5);
        image_destroy(&im);
    }
    assert_null(renderer_warning(*state));
    picture_free(&p);
}

static void a_word_in_another_script_leaves_the_rest_as_it_was(void **state)
{
    const char *const LINES[] = {"Größe ", "Größe 歩く"};
    image shown[2];
    picture p = {0};
    text_style style = {.colour = RED, .size = 20};
    for (int i = 0; i < 2; i++) {
        picture_begin(&p, 200, 40, 1, renderer_ruler(*state));
        picture_text(&p, vec(2, 20), LINES[i], style);
        shown[i] = rendered(*state, &p);
    }
    assert_true(inked_area(&shown[1]) > inked_area(&shown[0]));
    shown[0].width = shown[1].width = (int)picture_text_width(&p, LINES[0], style);
    assert_int_equal(pixels_apart(&shown[0], &shown[1], 0), 0);
    image_destroy(&shown[0]);
    image_destroy(&shown[1]);
    picture_free(&p);
}

static void paragraphs_wrap_within_their_width_and_lose_nothing(void **state)
{
    const char *text = "Größe zählt.\n\nA Donaudampfschifffahrtsgesellschaft walks — slowly.";
    text_style style = {.colour = RED, .size = 14};
    picture p = {0};
    for (int width = 16; width < 400; width += 23) {
        picture_begin(&p, 400, 2000, 1, renderer_ruler(*state));
        double height = picture_paragraph(&p, (rect){0, 0, width, 0}, text, style);
        assert_near(height, picture_paragraph_height(&p, width, text, style));
        const char *expected = text;
        for (size_t i = 0; i < p.item_count; i++) {
            const char *line = p.text + p.items[i].text.text;
            assert_true(p.items[i].text.width <= width && p.items[i].text.baseline.y < height);
            assert_memory_equal(line, expected, strlen(line));
            expected = text_skip_space(expected + strlen(line));
        }
        assert_string_equal(expected, "");

        picture_begin(&p, 400, 40, 1, renderer_ruler(*state));
        picture_text_within(&p, vec(0, 20), width, text, style);
        assert_true(p.item_count == 1 && p.items[0].text.width <= width);
        assert_true(text_ends(p.text, "…") && utf8_valid(p.text, strlen(p.text)));
    }
    picture_free(&p);
}

static image lettered(renderer *r, const char *text)
{
    picture p = {0};
    picture_begin(&p, 200, 60, 1, renderer_ruler(r));
    picture_text(&p, vec(4, 30), text, (text_style){.colour = BLUE, .size = 30});
    image im = rendered(r, &p);
    picture_free(&p);
    return im;
}

static void hebrew_runs_from_right_to_left(void **state)
{
    image word = lettered(*state, "אבג"), last_letter = lettered(*state, "ג");
    assert_true(inked_area(&last_letter) > 20);
    word.width = last_letter.width = 14;
    assert_int_equal(pixels_apart(&word, &last_letter, 0), 0);
    image_destroy(&word);
    image_destroy(&last_letter);
}

static void a_tall_accent_leaves_the_baseline_where_it_was(void **state)
{
    image plain = lettered(*state, "Hg A"), accented = lettered(*state, "Hg Ẫ");
    plain.width = accented.width = 50;
    assert_true(inked_area(&plain) > 100);
    assert_int_equal(pixels_apart(&plain, &accented, 0), 0);
    image_destroy(&plain);
    image_destroy(&accented);
}

static void arabic_letters_join(void **state)
{
    image typed = lettered(*state, "بيت"), joined_forms = lettered(*state, "\uFE91\uFEF4\uFE96");
    assert_true(inked_area(&typed) > 50);
    assert_int_equal(pixels_apart(&typed, &joined_forms, 0), 0);
    image_destroy(&typed);
    image_destroy(&joined_forms);
}

static void the_runs_of_a_mixed_line_are_in_reading_order(void **state)
{
    (void)state;
    /* A line, and then its runs from left to right. */
    const char *const LINES[][4] = {{"a אב גד b", "a ", "אב גד", " b"},
                                    {"אב (knee)!", ")!", "knee", "אב ("},
                                    {"بيت 12🦵", "🦵", "12", "بيت "},
                                    {"a🏃\u200D♀\uFE0Fb", "a", "🏃\u200D♀\uFE0F", "b"}};
    fonts *f = fonts_create();
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        text_run runs[MAX_LINE_CHARACTERS];
        assert_int_equal(text_runs(f, LINES[i][0], FACE_PLAIN, runs), 3);
        for (int k = 0; k < 3; k++) {
            assert_int_equal(runs[k].length, strlen(LINES[i][k + 1]));
            assert_memory_equal(runs[k].text, LINES[i][k + 1], runs[k].length);
        }
    }
    fonts_destroy(f);
}

static void an_emoji_has_its_own_colours_and_the_size_of_the_text(void **state)
{
    image im = lettered(*state, "🍅");
    int red = 0;
    for (int y = 0; y < im.height; y++)
        for (int x = 0; x < im.width; x++) {
            colour c = colour_at(&im, x, y);
            red += c.a == 255 && c.r > 200 && c.b < 100;
            assert_true(c.a == 0 || x < 45);
        }
    assert_between(red, 300, 1200);
    image_destroy(&im);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direct_fills_look_like_cairos),
        cmocka_unit_test(a_capsule_moves_by_fractions_of_a_pixel),
        cmocka_unit_test(enormous_shapes_keep_their_edges),
        cmocka_unit_test(cutting_a_path_changes_nothing_in_view),
        cmocka_unit_test(shapes_that_are_not_finite_are_left_out),
        cmocka_unit_test(a_faded_group_fades_as_one),
        cmocka_unit_test(rendering_replaces_what_the_image_held),
        cmocka_unit_test(text_fills_the_width_that_was_measured),
        cmocka_unit_test(a_word_in_another_script_leaves_the_rest_as_it_was),
        cmocka_unit_test(paragraphs_wrap_within_their_width_and_lose_nothing),
        cmocka_unit_test(hebrew_runs_from_right_to_left),
        cmocka_unit_test(a_tall_accent_leaves_the_baseline_where_it_was),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(the_runs_of_a_mixed_line_are_in_reading_order),
        cmocka_unit_test(an_emoji_has_its_own_colours_and_the_size_of_the_text),
    };
    return cmocka_run_group_tests(tests, with_renderer, without_renderer);
}
