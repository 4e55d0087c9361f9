/* From the world (metres, y up) to a picture (points, y down) and back. */
#pragma once

#include "draw/rect.h"

typedef struct view {
    rect area;      /* the part of the picture that it fills */
    gp_vec2 centre; /* the place in the world at the middle of the area */
    double scale;   /* points per metre */
} view;

/* Shows `width` metres across the area. */
static inline view view_of(rect area, gp_vec2 centre, double width)
{
    return (view){area, centre, area.width / width};
}

/* The closest view that shows all of a box, which must not be a single point. */
static inline view view_fitting(rect area, gp_box box)
{
    gp_vec2 size = vec_sub(box.max, box.min);
    double scale = 1 / greater(size.x / area.width, size.y / area.height);
    return (view){area, vec_mix(box.min, box.max, 0.5), scale};
}

static inline double view_width(const view *v) { return v->area.width / v->scale; }

/* From the world to the picture. */
static inline gp_vec2 view_point(const view *v, gp_vec2 place)
{
    gp_vec2 middle = rect_centre(v->area);
    return vec(middle.x + (place.x - v->centre.x) * v->scale,
               middle.y - (place.y - v->centre.y) * v->scale);
}

/* A direction in the world, as it is in the picture. */
static inline gp_vec2 view_direction(gp_vec2 way) { return vec(way.x, -way.y); }

/* From the picture to the world. */
static inline gp_vec2 view_place(const view *v, gp_vec2 point)
{
    gp_vec2 middle = rect_centre(v->area);
    return vec(v->centre.x + (point.x - middle.x) / v->scale,
               v->centre.y - (point.y - middle.y) / v->scale);
}

/* The same mapping, over another area. */
static inline view view_over(const view *v, rect area)
{
    return (view){area, view_place(v, rect_centre(area)), v->scale};
}

/* The part of the world that it shows. */
static inline gp_box view_box(const view *v)
{
    gp_box corners = rect_box(v->area);
    return box_of(view_place(v, corners.min), view_place(v, corners.max));
}
