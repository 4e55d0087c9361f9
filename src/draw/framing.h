/* The camera: which part of the world each lane shows. */
#pragma once

#include "draw/options.h"

struct layout;
struct scene;

/* Where draw_scene puts a lane in such a picture, and what it shows there. */
view draw_lane_view(const picture *p, const struct scene *s, const draw_options *options, int lane);

/* The view of a lane framed on its creatures, ignoring the options' centre and width, with them
 * clear of charts and captions. It depends only on the present moment and does not bob with the
 * body, so it also serves as a camera that follows. */
view draw_framing(const picture *p, const struct scene *s, const draw_options *options, int lane);

/* The same for any box of the world, such as all the poses of a strobe picture. */
view draw_framing_box(const picture *p, const struct scene *s, const draw_options *options,
                      gp_box box);

/* draw_lane_view, for a layout already made. */
view layout_view(const struct layout *page, const struct scene *s, const draw_options *options,
                 int lane);
