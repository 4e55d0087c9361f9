/* The maths library's functions, giving the same bits on every system.
 *
 * One C library rounds sin or pow differently from another in the last place, and a walk grows that
 * into a different step. These use only operations whose result IEEE 754 fixes. Each is within a
 * few units in the last place, for the modest numbers that a walk has. */
#pragma once

#include "base/vec.h"

double portable_sin(double angle);
double portable_cos(double angle);
double portable_asin(double sine);
double portable_atan2(double y, double x);
/* In radians, anticlockwise. */
double portable_angle_between(gp_vec2 from, gp_vec2 to);
double portable_exp2(double power);
/* The base must not be negative, and the power must be above 0. */
double portable_pow(double base, double power);
