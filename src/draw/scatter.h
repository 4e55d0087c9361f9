/* Repeatable randomness, for scattering clouds and pebbles. */
#pragma once

#include <stdint.h>

/* A number from 0 to 1 that looks random, but depends only on these whole numbers. */
static inline double scatter(double column, double row, int salt)
{
    uint64_t bits = (uint64_t)(int64_t)column * 0x9E3779B97F4A7C15U +
                    (uint64_t)(int64_t)row * 0xC2B2AE3D27D4EB4FU +
                    (uint64_t)salt * 0x165667B19E3779F9U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U; /* SplitMix64's final mix */
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (double)(bits >> 40) / (1 << 24);
}
