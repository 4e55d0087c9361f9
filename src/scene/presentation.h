/* How a scene is shown. Files keep it; it has no effect on the motion, and only its annotations are
 * undone. Zero and "" mean that the scene does not say. */
#pragma once

#include "scene/annotation.h"
#include "scene/lanes.h"

enum { LANE_TITLE_SIZE = 128, MAX_LESSON_SLIDERS = 3 };

typedef struct lane_display {
    char titles[MAX_LANES][LANE_TITLE_SIZE]; /* "": the lane's label */
    bool side_by_side;                       /* instead of stacked */
    bool no_meters;
} lane_display;

/* A slider on a lesson's card, and the line of gaitpad's source that it changes. */
typedef struct lesson_slider {
    char key[SETTING_KEY_SIZE]; /* of a setting, or "speed" */
    double min, max;
    char file[64], code[128];
} lesson_slider;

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
    bool diagram;    /* bare bones and joints, on a plain ground */
    int fabrik_pass; /* as in draw_options */
    annotations annotations;
    lane_display lanes;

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
    lesson_slider sliders[MAX_LESSON_SLIDERS];
    int slider_count;
} presentation;
