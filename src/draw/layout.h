/* How a picture is shared among lanes, charts, the legend and the caption. */
#ifndef GAITPAD_DRAW_LAYOUT_H
#define GAITPAD_DRAW_LAYOUT_H

#include "draw/options.h"
#include "scene/def.h"

/* Points between a plate's border and its contents. */
#define PLATE_PADDING 8.0

typedef enum chart_id { CHART_METERS, CHART_FOOTFALLS, CHART_ANGLES, CHART_COUNT } chart_id;

/* Whatever has no room has no size. */
typedef struct lane_layout {
    rect area;    /* its view's; lanes are all one size */
    rect painted; /* the same, but the outer lanes reach the picture's edges */
    rect stage;   /* what nothing covers: for the creature and its labels */
    rect title;
    rect charts[CHART_COUNT];
} lane_layout;

typedef struct layout {
    int lane_count;
    lane_layout lanes[MAX_LANES];
    rect legend, caption;
    overlay_set in_legend;
    text_style caption_style, title_style; /* without their colours */
} layout;

struct scene;

layout layout_of(const picture *p, const struct scene *s, const draw_options *options);

overlay_id chart_overlay(chart_id chart);

#endif
