/* How a creature is drawn, and what a picture of a scene shows. */
#pragma once

#include "draw/overlay.h"
#include "draw/picture.h"
#include "draw/view.h"
#include "scene/presentation.h"

typedef struct creature_style {
    const theme *theme;
    double opacity;
    bool one_leg;    /* only the first near leg, and no body */
    double paleness; /* 0 to 1: mixes in the sky's colour, so that an overlay stands out */
    bool flat;       /* no shading and no face, which is several times quicker */
    bool diagram;    /* bare bones and joints */
} creature_style;

/* In points, along each side of the picture. */
typedef struct margins {
    double left, top, right, bottom;
} margins;

/* Draws extra things in a lane, over its ground and behind its creatures: a strobe picture's
 * earlier poses, say. */
typedef void lane_painter(void *context, picture *p, const view *v, int lane);

/* Where the text of each annotation was put; no size if it was not shown. */
typedef struct annotation_areas {
    rect in_lane[MAX_LANES][MAX_ANNOTATIONS];
} annotation_areas;

/* {0} gives the default picture. Nothing is taken from the scene's own saved settings. */
typedef struct draw_options {
    const theme *theme; /* NULL: light */
    bool transparent;   /* no sky and no backdrop */
    overlay_set overlays;
    const char *caption; /* NULL or "": none */

    /* The world position at the middle of a lane, and the metres across it. A width of 0 frames
     * each lane on its creatures, as draw_framing does. */
    gp_vec2 centre;
    double width;
    bool lanes_follow; /* with a width: each lane shifts by its creature's lead over the first's */
    bool lanes_scale;  /* and its width follows its creature's size */
    bool focus_only;   /* framing leaves out the other creatures */

    /* The backdrop and the ground's marks repeat over this many metres, so that a loop which
     * travels that far has no seam. 0: no need. */
    double stride;
    bool one_leg; /* only the first near leg, and no body */
    bool no_legend;
    bool diagram; /* bare bones and joints, on a plain ground */
    /* The `fabrik` overlay shows only this pose of the solve, counting from 1 for the pre-pose; a
     * fraction is on the way to the next. 0 shows them all. */
    double fabrik_pass;
    lane_display lanes;
    const annotations *annotations; /* NULL: none */
    annotation_areas *placed;       /* filled in, unless it is NULL */
    bool shows_stroke;              /* the one that was being drawn at this moment of a take */
    bool marks_obstacle;            /* even without the `why` overlay */
    margins covered; /* by the window's panels: labels, legends, charts and captions keep clear */

    lane_painter *paint_behind;
    void *paint_context;
} draw_options;
