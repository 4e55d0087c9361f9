/* Colours by lightness, chroma and hue, in Björn Ottosson's Oklab space. Equal numbers there look
 * equally light and vivid at any hue, so colours that are picked by rule go together. */
#pragma once

#include "base/portable.h"
#include "base/vec.h"

/* As 0xrrggbb. The lightness runs from 0 to 1, the chroma to about 0.3, and the hue is in degrees.
 */
static inline uint32_t oklch_colour(double lightness, double chroma, double hue)
{
    static const double TO_CONES[3][2] = {
        {0.39634, 0.21580}, {-0.10556, -0.06385}, {-0.08948, -1.29149}};
    static const double TO_RGB[3][3] = {
        {4.07674, -3.30771, 0.23097}, {-1.26844, 2.60976, -0.34132}, {-0.0042, -0.70342, 1.70761}};
    const double GAMMA = 2.2;
    double a = chroma * portable_cos(radians(hue)), b = chroma * portable_sin(radians(hue));
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        double light = 0;
        for (int i = 0; i < 3; i++) {
            double root = lightness + TO_CONES[i][0] * a + TO_CONES[i][1] * b;
            light += TO_RGB[channel][i] * root * square(root);
        }
        rgb = rgb << 8 | (uint32_t)lround(255 * portable_pow(clamp(light, 0, 1), 1 / GAMMA));
    }
    return rgb;
}
