/* How a picture is shared among lanes, charts, the title, the legend and the caption. */
#pragma once

#include "draw/options.h"
#include "scene/def.h"

/* Points between the border of a card (the panel behind text or a chart) and its contents. */
#define CARD_PADDING 8.0

typedef enum chart_id { CHART_METERS, CHART_FOOTFALLS, CHART_ANGLES, CHART_COUNT } chart_id;

extern const overlay_id CHART_OVERLAYS[CHART_COUNT];

/* Whatever does not fit has no size. */
typedef struct lane_layout {
    rect area;    /* of its view; all lanes are the same size */
    rect painted; /* the same, but the outer lanes reach the picture's edges */
    rect clear;   /* what nothing covers: for the creature and its labels */
    rect stage;   /* what framing fills: the same, less a row for an author's labels at each end */
    double label_room; /* the width that those need beside a creature */
    rect title;
    rect charts[CHART_COUNT];
} lane_layout;

typedef struct layout {
    int lane_count;
    lane_layout lanes[MAX_LANES];
    bool side_by_side;
    rect heading, legend, caption; /* the heading is the author's title, for the whole picture */
    overlay_set in_legend;
    text_style heading_style, caption_style, title_style; /* without their colours */
} layout;

struct scene;

layout layout_of(const picture *p, const struct scene *s, const draw_options *options);

/* The author's title for the lane, or else its label. */
const char *lane_title(const struct scene *s, const draw_options *options, int lane);
/* The author's title for the whole picture, or NULL. */
const annotation *heading_of(const draw_options *options);
