/* Arithmetic on points, vectors and boxes. */
#pragma once

#include <gaitpad/gaitpad.h>

#include <math.h>

#define PI 3.14159265358979323846
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Too small to matter, as a floor under a divisor or an allowance for rounding. */
#define NANO 1e-9
#define PICO 1e-12

/* fmin and fmax are library calls, for the sake of NaN; these compile to one instruction. */
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }
static inline double clamp(double x, double low, double high)
{
    return greater(low, lesser(x, high));
}
static inline double mix(double a, double b, double t) { return a + (b - a) * t; }
static inline double square(double x) { return x * x; }
static inline double radians(double angle) { return angle * (PI / 180); }
static inline double degrees(double angle) { return angle * (180 / PI); }

/* Moves toward the goal by at most `most`. */
static inline double approach(double value, double goal, double most)
{
    return clamp(goal, value - most, value + most);
}

/* 0 up to `from`, 1 from `to` on, and a straight line between. */
static inline double ramp(double x, double from, double to)
{
    return clamp((x - from) / (to - from), 0, 1);
}

/* From 0 to 1 as t goes from 0 to 1, at rest at both ends. */
static inline double ease(double t) { return t * t * (3 - 2 * t); }

static inline gp_vec2 vec(double x, double y) { return (gp_vec2){x, y}; }
static inline gp_vec2 vec_add(gp_vec2 a, gp_vec2 b) { return vec(a.x + b.x, a.y + b.y); }
static inline gp_vec2 vec_sub(gp_vec2 a, gp_vec2 b) { return vec(a.x - b.x, a.y - b.y); }
static inline gp_vec2 vec_scale(gp_vec2 a, double k) { return vec(a.x * k, a.y * k); }
static inline double vec_dot(gp_vec2 a, gp_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vec_cross(gp_vec2 a, gp_vec2 b) { return a.x * b.y - a.y * b.x; }
static inline double vec_length(gp_vec2 a) { return sqrt(vec_dot(a, a)); }
static inline double vec_distance(gp_vec2 a, gp_vec2 b) { return vec_length(vec_sub(a, b)); }
static inline bool vec_finite(gp_vec2 a) { return isfinite(a.x) && isfinite(a.y); }

/* A quarter turn anticlockwise. */
static inline gp_vec2 vec_left(gp_vec2 a) { return vec(-a.y, a.x); }

/* From `origin`, `k` times `step` farther. */
static inline gp_vec2 vec_along(gp_vec2 origin, gp_vec2 step, double k)
{
    return vec(origin.x + step.x * k, origin.y + step.y * k);
}

static inline gp_vec2 vec_mix(gp_vec2 a, gp_vec2 b, double t)
{
    return vec(mix(a.x, b.x, t), mix(a.y, b.y, t));
}

/* Turned by the angle of the unit vector `turn`. */
static inline gp_vec2 vec_rotate(gp_vec2 a, gp_vec2 turn)
{
    return vec(a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x);
}

/* The unit vector along `a`, or `fallback` if it has no length. */
static inline gp_vec2 vec_unit(gp_vec2 a, gp_vec2 fallback)
{
    double length = vec_length(a);
    return length > PICO ? vec_scale(a, 1 / length) : fallback;
}

/* The point of the segment from a to b that is nearest to p. */
static inline gp_vec2 segment_nearest(gp_vec2 a, gp_vec2 b, gp_vec2 p)
{
    gp_vec2 along = vec_sub(b, a);
    double span = vec_dot(along, along);
    return span > 0 ? vec_along(a, along, clamp(vec_dot(vec_sub(p, a), along) / span, 0, 1)) : a;
}

/* The bounds of nothing: min is above max, and box_including or box_union replaces it. */
static inline gp_box box_empty(void)
{
    return (gp_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}
static inline bool box_is_empty(gp_box box) { return box.min.x > box.max.x; }

static inline gp_box box_of(gp_vec2 a, gp_vec2 b)
{
    return (gp_box){{lesser(a.x, b.x), lesser(a.y, b.y)}, {greater(a.x, b.x), greater(a.y, b.y)}};
}

/* The part that they share. */
static inline gp_box box_overlap(gp_box a, gp_box b)
{
    return (gp_box){{greater(a.min.x, b.min.x), greater(a.min.y, b.min.y)},
                    {lesser(a.max.x, b.max.x), lesser(a.max.y, b.max.y)}};
}

static inline gp_box box_union(gp_box a, gp_box b)
{
    return (gp_box){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                    {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

static inline gp_box box_including(gp_box box, gp_vec2 p) { return box_union(box, (gp_box){p, p}); }

static inline gp_box box_grown(gp_box box, double margin)
{
    return (gp_box){{box.min.x - margin, box.min.y - margin},
                    {box.max.x + margin, box.max.y + margin}};
}

static inline gp_box box_around(gp_vec2 p, double reach)
{
    return box_grown((gp_box){p, p}, reach);
}

static inline bool box_overlaps(gp_box a, gp_box b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline double segment_distance(gp_vec2 a, gp_vec2 b, gp_vec2 point)
{
    return vec_distance(point, segment_nearest(a, b, point));
}

/* 0, -1, 1, -2, 2 and so on: the order of a search that tries the nearest places first. */
static inline int outward(int k) { return k % 2 ? -(k + 1) / 2 : k / 2; }

/* Half the size, for keeping directions, speeds and offsets in a crowd's state. */
typedef struct packed_vec {
    float x, y;
} packed_vec;

static inline packed_vec vec_pack(gp_vec2 v) { return (packed_vec){(float)v.x, (float)v.y}; }
static inline gp_vec2 vec_unpack(packed_vec v) { return vec(v.x, v.y); }
