/* Colours stay apart for every reader, and overlays can be found. */
#include "draw/overlay.h"
#include "support/pixels.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Colours ---- */

typedef struct triple {
    double v[3];
} triple;

static triple transformed(const double matrix[3][3], triple in)
{
    triple out = {{0}};
    for (int i = 0; i < 9; i++)
        out.v[i / 3] += matrix[i / 3][i % 3] * in.v[i % 3];
    return out;
}

static triple linear(colour c)
{
    triple t = {{c.r / 255.0, c.g / 255.0, c.b / 255.0}};
    for (int i = 0; i < 3; i++)
        t.v[i] = t.v[i] <= 0.04045 ? t.v[i] / 12.92 : pow((t.v[i] + 0.055) / 1.055, 2.4);
    return t;
}

/* Linear sRGB to CIE XYZ, each over its value for white. */
static const double TO_XYZ[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

/* Full sight, then protanopia, deuteranopia and tritanopia as modelled by Machado, Oliveira and
 * Fernandes (2009). */
static const double SIGHTS[4][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}};

static triple lab_as_seen(colour c, size_t sight)
{
    triple t = transformed(SIGHTS[sight], linear(c));
    for (int i = 0; i < 3; i++)
        t.v[i] = clamp(t.v[i], 0, 1);
    t = transformed(TO_XYZ, t);
    for (int i = 0; i < 3; i++)
        t.v[i] = t.v[i] > 0.008856 ? cbrt(t.v[i]) : 7.787 * t.v[i] + 16.0 / 116;
    return (triple){{116 * t.v[1] - 16, 500 * (t.v[0] - t.v[1]), 200 * (t.v[1] - t.v[2])}};
}

static double distance_as_seen(colour a, colour b, size_t sight)
{
    triple x = lab_as_seen(a, sight), y = lab_as_seen(b, sight);
    return sqrt(square(x.v[0] - y.v[0]) + square(x.v[1] - y.v[1]) + square(x.v[2] - y.v[2]));
}

static void overlay_colours_stay_apart_for_colour_blind_readers(void **state)
{
    (void)state;
    const double PLAINLY_APART = 20; /* in CIELAB, where about 2 is just noticeable */
    for (int i = 0; i < theme_count(); i++)
        for (size_t sight = 0; sight < COUNT_OF(SIGHTS); sight++)
            for (int a = 0; a < HUE_COUNT; a++) {
                const theme *t = theme_at(i);
                assert_between(distance_as_seen(t->hues[a], t->sky, sight), PLAINLY_APART, 1e3);
                assert_between(distance_as_seen(t->hues[a], t->ground, sight), PLAINLY_APART, 1e3);
                for (int b = 0; b < a; b++)
                    assert_between(distance_as_seen(t->hues[a], t->hues[b], sight), PLAINLY_APART,
                                   1e3);
            }
}

static double contrast(colour a, colour b)
{
    double x = transformed(TO_XYZ, linear(a)).v[1] + 0.05,
           y = transformed(TO_XYZ, linear(b)).v[1] + 0.05;
    return greater(x, y) / lesser(x, y);
}

static void text_has_the_contrast_that_wcag_asks(void **state)
{
    (void)state;
    for (int i = 0; i < theme_count(); i++) {
        const theme *t = theme_at(i);
        assert_between(contrast(t->text, t->control_hover), 4.5, 21);
        assert_between(contrast(t->faint_text, t->panel), 4.5, 21);
        assert_between(contrast(t->warning, t->panel), 4.5, 21);
        assert_between(contrast(t->on_accent, t->accent), 4.5, 21);
    }
}

/* ---- Names ---- */

static void overlays_and_themes_are_found_by_name(void **state)
{
    (void)state;
    assert_true(theme_find("Dark")->dark);
    assert_null(theme_find("sepia"));
    char text[OVERLAY_TEXT_SIZE];
    overlay_set set = 0;
    assert_true(overlays_read(" IK, why,,", &set, text));
    assert_int_equal(set, OVERLAY_BIT(OVERLAY_IK) | OVERLAY_BIT(OVERLAY_WHY));
    assert_false(overlays_read("reach,trail", &set, text));
    assert_contains(text, "\"trail\"; use ik, ghost");
    assert_int_equal(set, OVERLAY_BIT(OVERLAY_IK) | OVERLAY_BIT(OVERLAY_WHY));
    char names[OVERLAY_TEXT_SIZE];
    overlays_write(OVERLAYS_ALL, names);
    assert_true(overlays_read(names, &set, text));
    assert_int_equal(set, OVERLAYS_ALL);
    assert_true(overlays_read("none", &set, text) && set == 0);
}

static void the_manual_lists_every_overlay(void **state)
{
    (void)state;
    char *page = scratch_read("docs/overlays.md", NULL);
    for (overlay_id id = 0; id < OVERLAY_COUNT; id++) {
        char row[64];
        snprintf(row, sizeof row, "| `%s` |", overlay_at(id)->name);
        assert_contains(page, row);
        assert_non_null(overlay_at(id)->legend[0].meaning);
        int groups = 0;
        for (int i = 0; i < OVERLAY_GROUP_COUNT; i++)
            groups += (OVERLAY_GROUPS[i].members & OVERLAY_BIT(id)) != 0;
        assert_int_equal(groups, 1);
    }
    free(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(overlay_colours_stay_apart_for_colour_blind_readers),
        cmocka_unit_test(text_has_the_contrast_that_wcag_asks),
        cmocka_unit_test(overlays_and_themes_are_found_by_name),
        cmocka_unit_test(the_manual_lists_every_overlay),
    };
    return cmocka_run_group_tests(tests, with_renderer, without_renderer);
}
