/* Each function brings its argument near to zero, and sums a Taylor series there. */
#include "base/portable.h"

static const double LN_2 = 0.693147180559945309417;

/* x + x y / 3 + x y² / 5 + ...: the arc tangent if y is -x², and its hyperbolic twin if y is x². */
static double odd_series(double x, double y, int terms)
{
    static const double OVER_ODD[] = {1,       1. / 3,  1. / 5,  1. / 7,  1. / 9, 1. / 11,
                                      1. / 13, 1. / 15, 1. / 17, 1. / 19, 1. / 21};
    double sum = 0;
    while (terms-- > 0)
        sum = OVER_ODD[terms] + y * sum;
    return x * sum;
}

/* 1 / n! + y / (n + step)! + y² / (n + 2 step)! + ..., where n is `first`. */
static double factorial_series(double y, int first, int step)
{
    static const double OVER_FACTORIAL[] = {1,
                                            1,
                                            1. / 2,
                                            1. / 6,
                                            1. / 24,
                                            1. / 120,
                                            1. / 720,
                                            1. / 5040,
                                            1. / 40320,
                                            1. / 362880,
                                            1. / 3628800,
                                            1. / 39916800,
                                            1. / 479001600,
                                            1. / 6227020800,
                                            1. / 87178291200,
                                            1. / 1307674368000,
                                            1. / 20922789888000};
    const int last = COUNT_OF(OVER_FACTORIAL) - 1;
    double sum = 0;
    for (int n = last - (last - first) % step; n >= first; n -= step)
        sum = OVER_FACTORIAL[n] + y * sum;
    return sum;
}

/* The sine of an angle and that many quarter turns more. */
static double sine_after(double angle, int quarters)
{
    /* A quarter turn in two parts. The first has few enough bits for its multiples to be exact. */
    const double QUARTER = 1.57079632673412561417, QUARTER_REST = 6.07710050650619224932e-11;
    const double EXACT_BELOW = 1e6;
    if (!isfinite(angle))
        return NAN;
    angle = fabs(angle) < EXACT_BELOW ? angle : fmod(angle, 2 * PI);
    int whole = (int)(angle * (2 / PI) + copysign(0.5, angle));
    double x = angle - whole * QUARTER - whole * QUARTER_REST;
    unsigned quadrant = (unsigned)(whole + quarters) % 4;
    double size =
        quadrant % 2 ? factorial_series(-x * x, 0, 2) : x * factorial_series(-x * x, 1, 2);
    return quadrant < 2 ? size : -size;
}

double portable_sin(double angle) { return sine_after(angle, 0); }

double portable_cos(double angle) { return sine_after(angle, 1); }

double portable_atan2(double y, double x)
{
    static const double ATAN_OF_EIGHTHS[] = {0,
                                             0.124354994546761435,
                                             0.244978663126864154,
                                             0.358770670270572220,
                                             0.463647609000806116,
                                             0.558599315343562436,
                                             0.643501108793284387,
                                             0.718829999621624505,
                                             PI / 4};
    const int TERMS = 7;
    bool steep = fabs(y) > fabs(x);
    double slope = y == 0 ? 0 : steep ? fabs(x / y) : fabs(y / x);
    if (isnan(slope))
        return NAN;
    int eighths = (int)(8 * slope + 0.5);
    double rest = (8 * slope - eighths) / (8 + slope * eighths);
    double angle = ATAN_OF_EIGHTHS[eighths] + odd_series(rest, -rest * rest, TERMS);
    angle = steep ? PI / 2 - angle : angle;
    return copysign(signbit(x) ? PI - angle : angle, y);
}

double portable_angle_between(gp_vec2 from, gp_vec2 to)
{
    return portable_atan2(vec_cross(from, to), vec_dot(from, to));
}

double portable_asin(double sine) { return portable_atan2(sine, sqrt((1 - sine) * (1 + sine))); }

double portable_exp2(double power)
{
    const double BEYOND_A_DOUBLE = 2000;
    if (isnan(power))
        return NAN;
    power = clamp(power, -BEYOND_A_DOUBLE, BEYOND_A_DOUBLE);
    int whole = (int)(power + copysign(0.5, power));
    return ldexp(factorial_series((power - whole) * LN_2, 0, 1), whole);
}

double portable_pow(double base, double power)
{
    const int TERMS = 11;
    if (base == 0)
        return 0;
    int twos;
    frexp(base * sqrt(0.5), &twos);
    double near_one = ldexp(base, -twos), x = (near_one - 1) / (near_one + 1);
    return portable_exp2(power * (twos + odd_series(x, x * x, TERMS) * (2 / LN_2)));
}
