#include "base/portable.h"
#include "base/vec.h"
#include "support/check.h"

static void assert_close(double ours, double theirs)
{
    if (!(fabs(ours - theirs) <= 1e-15 * greater(1, fabs(theirs))))
        fail_msg("%.17g is not %.17g", ours, theirs);
}

static void they_agree_with_the_c_library(void **state)
{
    (void)state;
    for (int i = -20000; i <= 20000; i++) {
        double x = i / 20000.0;
        assert_close(portable_sin(1000 * x), sin(1000 * x));
        assert_close(portable_cos(1000 * x), cos(1000 * x));
        assert_close(portable_asin(x), asin(x));
        assert_close(portable_atan2(sin(4 * x), cos(4 * x)), atan2(sin(4 * x), cos(4 * x)));
        assert_close(portable_exp2(40 * x), exp2(40 * x));
        assert_close(portable_pow(fabs(9 * x), 0.6), pow(fabs(9 * x), 0.6));
    }
}

static void level_and_upright_are_exact(void **state)
{
    (void)state;
    assert_true(portable_sin(0) == 0 && portable_cos(0) == 1 && portable_exp2(0) == 1);
    assert_true(portable_atan2(0, 0) == 0 && portable_atan2(0, 2) == 0);
    assert_true(portable_atan2(3, 0) == PI / 2 && portable_atan2(-0.0, -1) == -PI);
    assert_true(portable_asin(1) == PI / 2 && portable_pow(1, 0.6) == 1);
}

static void wild_numbers_are_safe(void **state)
{
    (void)state;
    assert_true(fabs(portable_sin(1e300)) <= 1 && isnan(portable_cos(INFINITY)));
    assert_true(isnan(portable_atan2(NAN, 1)) && isnan(portable_asin(2)));
    assert_true(portable_exp2(-INFINITY) == 0 && isnan(portable_exp2(NAN)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_with_the_c_library),
        cmocka_unit_test(level_and_upright_are_exact),
        cmocka_unit_test(wild_numbers_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
