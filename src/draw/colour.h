/* Colours in sRGB with straight alpha. */
#pragma once

#include "base/vec.h"

typedef struct colour {
    uint8_t r, g, b, a;
} colour;

/* An initialiser for an opaque colour, from 0xrrggbb. */
// clang-format off
#define RGB(hex) {((hex) >> 16) & 255, ((hex) >> 8) & 255, (hex) & 255, 255}
// clang-format on

static inline colour colour_of(uint32_t hex) { return (colour)RGB(hex); }

static inline uint8_t channel_mix(uint8_t a, uint8_t b, double t)
{
    return (uint8_t)(mix(a, b, clamp(t, 0, 1)) + 0.5);
}

static inline colour colour_mix(colour a, colour b, double t)
{
    return (colour){channel_mix(a.r, b.r, t), channel_mix(a.g, b.g, t), channel_mix(a.b, b.b, t),
                    channel_mix(a.a, b.a, t)};
}

/* With its alpha multiplied by the opacity. */
static inline colour colour_faded(colour c, double opacity)
{
    c.a = channel_mix(0, c.a, opacity);
    return c;
}

/* How light it looks, from 0 to 1 (the luma of Rec. 601). */
static inline double colour_lightness(colour c)
{
    return (0.299 * c.r + 0.587 * c.g + 0.114 * c.b) / 255;
}
