/* Layout by cutting: each cut_ function takes a strip off one side of an area, and returns it. */
#pragma once

#include "draw/rect.h"

static inline rect cut_left(rect *area, double width)
{
    area->x += width;
    area->width -= width;
    return (rect){area->x - width, area->y, width, area->height};
}

static inline rect cut_right(rect *area, double width)
{
    area->width -= width;
    return (rect){rect_right(*area), area->y, width, area->height};
}

static inline rect cut_top(rect *area, double height)
{
    area->y += height;
    area->height -= height;
    return (rect){area->x, area->y - height, area->width, height};
}

static inline rect cut_bottom(rect *area, double height)
{
    area->height -= height;
    return (rect){area->x, rect_bottom(*area), area->width, height};
}

/* Its corner is on a whole point, so that edges are sharp. */
static inline rect centred_in(rect area, double width, double height)
{
    gp_vec2 middle = rect_centre(area);
    return (rect){round(middle.x - width / 2), round(middle.y - height / 2), width, height};
}
