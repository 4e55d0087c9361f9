#include "base/number.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *written(double value, int decimals)
{
    static char text[NUMBER_TEXT_SIZE];
    size_t length = number_write(text, value, decimals);
    assert_int_equal(length, strlen(text));
    return text;
}

static void numbers_are_written_as_briefly_as_their_decimals_allow(void **state)
{
    (void)state;
    assert_string_equal(written(0, 6), "0");
    assert_string_equal(written(-0.0000004, 6), "0");
    assert_string_equal(written(-0.05, 6), "-0.05");
    assert_string_equal(written(1200, 3), "1200");
    assert_string_equal(written(9.9999996, 6), "10");
    assert_string_equal(written(2.5, 0), "3");
    assert_string_equal(written(1e15, 6), "1000000000000000");
    assert_string_equal(written(-1.5e30, 6), "-1.4999999999999999e+30");
    assert_string_equal(written(INFINITY, 6), "inf");
}

static void reading_stops_where_the_number_does(void **state)
{
    (void)state;
    double value = 0;
    assert_int_equal(number_read("2em", &value), 1);
    assert_int_equal(number_read("1.5.5", &value), 3);
    assert_int_equal(number_read("0x10", &value), 1);
    assert_int_equal(number_read("-.5e+1,", &value), 6);
    assert_near(value, -5.0);
    static const char *const NOT_NUMBERS[] = {"",    "-",  ".",     "e5", "nan",
                                              "inf", " 1", "1e999", NULL};
    for (const char *const *text = NOT_NUMBERS; *text; text++)
        assert_int_equal(number_read(*text, &value), 0);
}

static void reading_gives_the_same_double_as_the_c_library(void **state)
{
    (void)state;
    dice d = {1};
    for (int i = 0; i < 50000; i++) {
        char text[400];
        double value,
            original = dice_between(&d, -10, 10) * pow(10, (int)dice_between(&d, -30, 30));
        snprintf(text, sizeof text, i % 2 ? "%.*e" : "%.*f", (int)dice_below(&d, 25), original);
        assert_int_equal(number_read(text, &value), strlen(text));
        assert_true(value == strtod(text, NULL));
    }
}

static void whole_micrometres_survive_being_written_and_read(void **state)
{
    (void)state;
    dice d = {2};
    for (int i = 0; i < 50000; i++) {
        double back, value = round(dice_between(&d, -1, 1) * pow(10, i % 14)) / 1e6;
        assert_true(number_read(written(value, 6), &back) > 0);
        assert_true(back == value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_written_as_briefly_as_their_decimals_allow),
        cmocka_unit_test(reading_stops_where_the_number_does),
        cmocka_unit_test(reading_gives_the_same_double_as_the_c_library),
        cmocka_unit_test(whole_micrometres_survive_being_written_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
