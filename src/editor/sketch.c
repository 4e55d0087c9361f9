#include "editor/tools.h"

#include "base/array.h"
#include "base/number.h"

#include <stdio.h>

void sketch_begin(sketchpad *pad)
{
    pad->shown = (preview){.hint = ""};
    pad->points.count = 0;
}

void sketch_outline(sketchpad *pad, outline_role role, size_t first)
{
    size_t count = pad->points.count - first;
    outline *outlines = array_reserve(pad->outlines, &pad->outline_capacity,
                                      pad->shown.outline_count + 1, sizeof *outlines);
    pad->outlines = outlines ? outlines : pad->outlines;
    if (outlines && count >= 2)
        outlines[pad->shown.outline_count++] = (outline){role, NULL, count};
    else
        pad->points.count = first;
}

void sketch_points(sketchpad *pad, outline_role role, const gp_vec2 *points, size_t count)
{
    size_t first = pad->points.count;
    polyline_add_all(&pad->points, points, count);
    sketch_outline(pad, role, first);
}

void sketch_handle(sketchpad *pad, handle h)
{
    handle *handles = array_reserve(pad->handles, &pad->handle_capacity,
                                    pad->shown.handle_count + 1, sizeof *handles);
    if (handles) {
        pad->handles = handles;
        handles[pad->shown.handle_count++] = h;
    }
}

void sketch_snap(sketchpad *pad, snapped snap)
{
    pad->shown.snap = snap.kind;
    pad->shown.snap_place = snap.place;
}

void sketch_readout(sketchpad *pad, double length, gp_vec2 from, gp_vec2 to)
{
    char metres[NUMBER_TEXT_SIZE], slope[NUMBER_TEXT_SIZE];
    number_write(metres, length, length < 0.1 ? 3 : length < 100 ? 2 : 0);
    number_write(slope, degrees(atan2(to.y - from.y, fabs(to.x - from.x))), 0);
    snprintf(pad->shown.readout, sizeof pad->shown.readout, "%s m  %s°", metres, slope);
}

/* The points may have moved as they grew, so the outlines learn where theirs are only now. */
const preview *sketch_end(sketchpad *pad)
{
    size_t first = 0;
    for (size_t i = 0; i < pad->shown.outline_count; i++) {
        pad->outlines[i].points = pad->points.points + first;
        first += pad->outlines[i].count;
    }
    pad->shown.outlines = pad->outlines;
    pad->shown.handles = pad->handles;
    return &pad->shown;
}

void sketchpad_free(sketchpad *pad)
{
    polyline_free(&pad->points);
    free(pad->outlines);
    free(pad->handles);
}
