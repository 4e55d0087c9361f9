/* A frame is a pair of turned axes, given by the unit vector that counts as up. Rules that are
 * written for level ground, with x along and y up, then hold on a wall or a ceiling too. */
#pragma once

#include "base/vec.h"

static const gp_vec2 UPRIGHT = {0, 1};

static inline gp_vec2 frame_right(gp_vec2 up) { return vec(up.y, -up.x); }

static inline gp_vec2 to_frame(gp_vec2 up, gp_vec2 v)
{
    return vec(v.x * up.y - v.y * up.x, v.x * up.x + v.y * up.y);
}

static inline gp_vec2 from_frame(gp_vec2 up, gp_vec2 v) { return vec_rotate(v, frame_right(up)); }

/* The bounds in the world of a box in the frame. */
static inline gp_box box_from_frame(gp_vec2 up, gp_box box)
{
    return box_union(box_of(from_frame(up, box.min), from_frame(up, box.max)),
                     box_of(from_frame(up, vec(box.min.x, box.max.y)),
                            from_frame(up, vec(box.max.x, box.min.y))));
}

typedef struct turning_frame {
    gp_vec2 up;
    double spin; /* anticlockwise */
} turning_frame;

/* Turns it on a critically damped spring, whose frequency is in radians for each unit of time. */
static inline void frame_turn_toward(turning_frame *frame, gp_vec2 up, double frequency,
                                     double time)
{
    const double SETTLED = 1e-6;
    double error = vec_cross(frame->up, up);
    if (vec_dot(frame->up, up) < 0) /* from nearly upside down, it goes on as it began */
        error = copysign(1, error + frame->spin);
    if (fabs(error) + fabs(frame->spin) < SETTLED) {
        *frame = (turning_frame){up, 0};
        return;
    }
    frame->spin += frequency * (frequency * error - 2 * frame->spin) * time;
    frame->up = vec_unit(vec_along(frame->up, vec_left(frame->up), frame->spin * time), up);
}
