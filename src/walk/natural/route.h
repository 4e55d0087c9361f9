/* The route: the path of the hips over the next few leg lengths of ground, and what that ground
 * asks of the body. It is laid once in a while, and every tick between only reads it.
 *
 * Each place on it has a frame, whose up is the way that the legs stand there. The route is
 * measured by s, the distance gone rightward in those frames. Where they are upright, that is just
 * x. */
#pragma once

#include "walk/natural/survey.h"

typedef struct knot {
    int16_t x, y;  /* the hips, from route.base, in the anatomy's knot_unit */
    int16_t tilt;  /* of the frame, anticlockwise, in TILT_UNITs */
    uint8_t rough; /* 0 smooth to 255 stairs */
    uint8_t steep; /* 0 walking to 255 climbing */
    uint8_t duck;  /* 0 upright to 255 as low as it can get */
    uint8_t pace;  /* the highest safe speed, in 32nds of sqrt(g L) */
} knot;

/* In radians. A whole turn fills the 16 bits, so differences of tilt wrap round by themselves. */
static const double TILT_UNIT = PI / 32768;

/* Where its grip ends. The knots go on beyond, as if the ground did. */
typedef struct route_end {
    float s;
    float x, y; /* the ground that ends it, from route.base */
    uint8_t kind;
} route_end;

typedef struct route {
    gp_vec2 base;
    route_end ends[2];  /* by AHEAD and BEHIND */
    float launch;       /* the s of a brink or crest that a runner flies off, or infinite */
    float launch_slope; /* the ground's rise for each metre of travel up to there */
    float calm_for[2];  /* how far from s = 0 the ground about it stays gentle and open */
    int8_t direction;   /* 1 or -1; 0 if there is no route */
    bool stale;         /* the ground or the grip has changed since */
    bool upright;       /* all its frames are */
    bool holds;         /* the feet can stay on the ground where it was laid */
} route;

typedef struct route_sample {
    gp_vec2 at, up;
    double slope, curve;       /* in the frame: the rise by s, and the rate of that */
    double rough, steep, duck; /* from 0 to 1 */
    double pace;               /* in metres a second */
} route_sample;

/* Lays it with s = 0 about under the root. */
void route_lay(route *r, knot *knots, const anatomy *a, const ground_view *ground,
               const bearing *from, double speed);

/* The knots are the control points of a quadratic B-spline, so the slope has no kinks. */
static inline route_sample route_at(const route *r, const knot *knots, const anatomy *a, double s)
{
    double per_knot = r->direction * a->per_knot;
    double place = clamp(s * per_knot + a->knots_behind, 0.5, a->knot_count - 1.5001);
    int k = (int)(place + 0.5);
    double t = place - k, weight = 0.125 + 0.5 * t * t, share = fabs(t);
    const knot *n = &knots[k], *toward = t < 0 ? n - 1 : n + 1;
    gp_vec2 rise = vec(0.5 * (n[1].x - n[-1].x), 0.5 * (n[1].y - n[-1].y));
    gp_vec2 bend = vec(n[1].x - 2 * n->x + n[-1].x, n[1].y - 2 * n->y + n[-1].y);
    gp_vec2 along = vec_along(rise, bend, t);
    route_sample there = {
        .at = vec_along(r->base, vec_along(vec_along(vec(n->x, n->y), rise, t), bend, weight),
                        a->knot_unit),
        .up = UPRIGHT,
        .slope = along.y * (a->knot_unit * per_knot),
        .curve = bend.y * (a->knot_unit * per_knot * per_knot),
        .pace = (n->pace + (toward->pace - n->pace) * share) * (1.0 / 32) * a->unit_speed,
    };
    if (n->rough | toward->rough | n->steep | toward->steep | n->duck | toward->duck) {
        there.rough = mix(n->rough, toward->rough, share) * (1.0 / 255);
        there.steep = mix(n->steep, toward->steep, share) * (1.0 / 255);
        there.duck = mix(n->duck, toward->duck, share) * (1.0 / 255);
    }
    if (n[-1].tilt | n->tilt | n[1].tilt) {
        int before = (int16_t)(n->tilt - n[-1].tilt), after = (int16_t)(n[1].tilt - n->tilt);
        double turn = 0.5 * (before + after), twist = after - before;
        there.up = vec_left(
            vec_unit(vec_turn((n->tilt + turn * t + twist * weight) * TILT_UNIT), vec(1, 0)));
        along = to_frame(there.up, along);
        there.slope = along.y * (a->knot_unit * per_knot);
        there.curve = (vec_dot(bend, there.up) - along.x * (turn + twist * t) * TILT_UNIT) *
                      (a->knot_unit * per_knot * per_knot);
    }
    return there;
}

static inline bool route_is_calm(const route *r, double s)
{
    return s * r->direction < r->calm_for[AHEAD] && -s * r->direction < r->calm_for[BEHIND];
}

static inline gp_vec2 route_end_place(const route *r, int end)
{
    return vec_add(r->base, vec(r->ends[end].x, r->ends[end].y));
}

/* It is more climbing than walking. */
static inline bool route_is_climb(const route_sample *there) { return there->steep > 0.5; }

/* The height of the hips over the ground, along the frame's up, before any crouch. */
static inline double route_height(const anatomy *a, const route_sample *there)
{
    double walking = mix(a->height, a->rough_height, there->rough);
    return mix(walking, lesser(walking, a->climbing_height), there->steep);
}

/* From the ground to the hips, which walk at `height`. They are partly out along the normal and
 * partly straight above: a spider's are all the first, and a person's on a hill all the second. */
static inline gp_vec2 route_posture(const anatomy *a, gp_vec2 normal, double steep, double height)
{
    double out = mix(a->cling * height, lesser(height, a->wall_distance), steep);
    double above = mix((1 - a->cling) * height, a->wall_hang * (1 + lesser(normal.y, 0)), steep);
    return vec(normal.x * out, normal.y * out + above);
}

/* The lowest that the hips may go. On rough ground the feet need space to lift. */
static inline double route_lowest(const anatomy *a, double rough)
{
    const double ROUGH_SHARE = 0.72; /* of its height there */
    return mix(a->lowest, greater(a->lowest, ROUGH_SHARE * a->rough_height), rough);
}

/* How hard it brakes by choice, in metres a second squared. */
static inline double route_braking(const anatomy *a)
{
    const double OVER_ACCELERATION = 1.5;
    return OVER_ACCELERATION * a->acceleration;
}
