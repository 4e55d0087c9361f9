/* Strobe pictures: several moments, evenly spaced in time, the earlier ones fainter. */
#pragma once

#include "draw/creature.h"
#include "scene/scene.h"

typedef struct strobe {
    scene *past; /* a copy of the scene, which these functions move about in time */
    gp_pose *pose;
    double from, to;
    int count;
    creature_style style;
} strobe;

/* The seconds between moments that suit the creature's wanted speed: the figures stand side by
 * side, each a little further through the gait cycle. 0 if that speed is 0. */
double strobe_interval(const scene *s, int count);

/* When to start, so that the moments up to `to` are spread as strobe_interval would have them. */
double strobe_choose_start(const strobe *moments);

/* The part of the world that the creatures cover in them, in any lane, with a margin. */
gp_box strobe_bounds(const strobe *moments);

/* A lane_painter for all but the last moment, which is the scene's own. Its context is a strobe. */
void strobe_paint(void *context, picture *p, const view *v, int lane);
