/* Angles without the maths library's trigonometry, which is slower and differs between systems. */
#pragma once

#include "base/vec.h"

/* The unit vector at an angle in radians. Up to a full turn either way it is right to 1e-5. */
static inline gp_vec2 vec_turn(double angle)
{
    /* Taylor series for a quarter of the angle, then the double-angle formulas twice. */
    double x = angle * 0.25, xx = x * x;
    gp_vec2 turn = {
        1 + xx * (-1. / 2 + xx * (1. / 24 + xx * (-1. / 720 + xx * (1. / 40320 - xx / 3628800)))),
        x * (1 + xx * (-1. / 6 + xx * (1. / 120 + xx * (-1. / 5040 + xx * (1. / 362880)))))};
    turn = vec_rotate(turn, turn);
    return vec_rotate(turn, turn);
}

/* Four at once, to a float's precision. The loop compiles to vector instructions. */
static inline void four_turns(const float *restrict angles, float *restrict cosines,
                              float *restrict sines)
{
    for (int i = 0; i < 4; i++) {
        float x = angles[i] * 0.25F, xx = x * x;
        float c = 1 + xx * (-1.F / 2 + xx * (1.F / 24 + xx * (-1.F / 720 + xx * (1.F / 40320))));
        float s =
            x * (1 + xx * (-1.F / 6 + xx * (1.F / 120 + xx * (-1.F / 5040 + xx * (1.F / 362880)))));
        float half_cosine = c * c - s * s, half_sine = 2 * c * s;
        cosines[i] = half_cosine * half_cosine - half_sine * half_sine;
        sines[i] = 2 * half_cosine * half_sine;
    }
}

/* The part after the point, from 0 up to 1, of a number of cycles that is not huge. */
static inline double wrap_cycle(double cycles)
{
    double part = cycles - (double)(int64_t)cycles;
    return part < 0 ? part + 1 : part;
}

/* The cosine and sine of a number of whole turns. */
static inline gp_vec2 cycle_turn(double cycles)
{
    return vec_scale(vec_turn((wrap_cycle(cycles) - 0.5) * (2 * PI)), -1);
}
