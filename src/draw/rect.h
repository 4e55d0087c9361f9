/* Rectangles in a picture, where y runs down. */
#pragma once

#include "base/vec.h"

typedef struct rect {
    double x, y, width, height;
} rect;

static inline double rect_right(rect r) { return r.x + r.width; }
static inline double rect_bottom(rect r) { return r.y + r.height; }
static inline gp_vec2 rect_centre(rect r) { return vec(r.x + r.width / 2, r.y + r.height / 2); }
static inline gp_box rect_box(rect r)
{
    return (gp_box){{r.x, r.y}, {rect_right(r), rect_bottom(r)}};
}

static inline rect rect_of_box(gp_box box)
{
    return (rect){box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
}

/* Smaller by the margin on every side; larger if it is negative. */
static inline rect rect_inset(rect r, double margin)
{
    return (rect){r.x + margin, r.y + margin, r.width - 2 * margin, r.height - 2 * margin};
}

static inline bool rect_contains(rect r, gp_vec2 p)
{
    return p.x >= r.x && p.x < rect_right(r) && p.y >= r.y && p.y < rect_bottom(r);
}

static inline bool rect_overlaps(rect a, rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

/* Their intersection, which has no size if they do not overlap. */
static inline rect rect_common(rect a, rect b)
{
    double x = greater(a.x, b.x), y = greater(a.y, b.y);
    return (rect){x, y, greater(lesser(rect_right(a), rect_right(b)) - x, 0),
                  greater(lesser(rect_bottom(a), rect_bottom(b)) - y, 0)};
}
