/* A usual platformer's character controller: a box among boxes, at 60 frames a second. It knows
 * nothing of gaitpad but its types. Lengths are in metres. */
#pragma once

#include <gaitpad/gaitpad.h>

static const double FRAME = 1.0 / 60;

typedef struct block {
    gp_box box;
    double lift;       /* how far it goes up and down again, in six seconds */
    double rise, rate; /* how far it is above its box, and how fast it goes up */
    gp_shape_id shape;
    bool one_way;
} block;

typedef struct buttons {
    double speed;
    bool jump, drop;
} buttons;

typedef struct controller {
    block *blocks;
    int block_count;
    double half_width, acceleration, gravity, jump_speed, time;
    gp_vec2 base, velocity; /* of the middle of its box's underside */
    const block *floor;     /* NULL in the air */
} controller;

/* Gives the terrain a shape for each block. */
void controller_describe(controller *c, gp_terrain *terrain);
/* Moves the lifts, in the terrain too, and then the box. The level must have no ceilings. */
void controller_frame(controller *c, gp_terrain *terrain, buttons held);
