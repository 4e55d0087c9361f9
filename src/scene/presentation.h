/* How a scene is shown. Files keep it; it has no effect on the motion and is not undone. Zero and
 * "" mean that the scene does not say. */
#pragma once

#include <gaitpad/gaitpad.h>

typedef struct presentation {
    gp_vec2 view_centre;
    double view_width;  /* metres; 0: framed on the creature */
    bool view_follows;  /* the camera keeps the width, but follows the creature */
    int focus;          /* the creature that the camera, the keys and the overlays follow */
    char overlays[512]; /* names, with commas between */
    char theme[16];
    char caption[1024];
    bool one_leg; /* only the first leg is drawn */
    bool no_legend;

    int width, height; /* of the picture, in pixels */
    double density;    /* pixels per point */
    bool transparent;
    int strobe;    /* moments in the picture */
    double from;   /* seconds at which the strobe or the animation starts */
    double stride; /* of a loop, in metres, so that its backdrop repeats */

    /* A lesson's text. */
    char title[128];
    char text[2048];
    char thing_to_try[512];
} presentation;
