/* A scene at its present moment, as a picture. The window and every export use this one call. */
#ifndef GAITPAD_DRAW_DRAW_H
#define GAITPAD_DRAW_DRAW_H

#include "draw/creature.h"
#include "draw/overlay.h"

struct scene;

/* Points along each side of the picture. */
typedef struct margins {
    double left, top, right, bottom;
} margins;

/* Adds to a lane, over its ground and behind its creatures: a strobe's earlier poses, say. */
typedef void lane_painter(void *context, picture *p, const view *v, int lane);

/* {0} gives the default picture. Nothing is taken from the scene's own saved settings. */
typedef struct draw_options {
    const theme *theme; /* NULL: light */
    bool transparent;   /* no sky and no backdrop */
    overlay_set overlays;
    const char *caption; /* NULL or "": none */

    /* The place at the middle of a lane, and the metres across it. A width of 0 frames each lane on
     * its creature, as draw_framing does. */
    gp_vec2 centre;
    double width;
    bool lanes_follow; /* with a width: each lane shifts by its creature's lead over the first's */

    /* The backdrop and the ground's marks repeat over this many metres, so that a loop which
     * travels that far has no seam. 0: no need. */
    double stride;
    bool one_leg; /* only the first near leg, and no body */
    bool no_legend;
    margins covered; /* by the window's panels: labels, legends, charts and captions keep clear */

    lane_painter *paint_behind;
    void *paint_context;
} draw_options;

/* Fills a picture that has been begun: its size and density are the picture's. */
void draw_scene(picture *p, const struct scene *s, const draw_options *options);

/* Where draw_scene puts a lane in such a picture, and what it shows there. */
view draw_lane_view(const picture *p, const struct scene *s, const draw_options *options, int lane);

/* The view of a lane framed on its creature, whatever the options' centre and width, and with the
 * creature clear of charts and captions. It depends only on the present moment and does not bob
 * with the body, so it also serves as a camera that follows. */
view draw_framing(const picture *p, const struct scene *s, const draw_options *options, int lane);

/* The same for any box of the world, such as all the poses of a strobe picture. */
view draw_framing_box(const picture *p, const struct scene *s, const draw_options *options,
                      gp_box box);

#endif
