#include "editor/preview_builder.h"

#include "base/array.h"
#include "base/number.h"

#include <stdio.h>

void preview_begin(preview_builder *builder)
{
    builder->result = (preview){.hint = ""};
    builder->points.count = 0;
}

void preview_end_outline(preview_builder *builder, outline_role role, size_t first)
{
    size_t count = builder->points.count - first;
    outline *outlines = array_reserve(builder->outlines, &builder->outline_capacity,
                                      builder->result.outline_count + 1, sizeof *outlines);
    builder->outlines = outlines ? outlines : builder->outlines;
    if (outlines && count >= 2)
        outlines[builder->result.outline_count++] = (outline){role, NULL, count};
    else
        builder->points.count = first;
}

void preview_add_outline(preview_builder *builder, outline_role role, const gp_vec2 *points,
                         size_t count)
{
    size_t first = builder->points.count;
    polyline_add_all(&builder->points, points, count);
    preview_end_outline(builder, role, first);
}

void preview_add_box(preview_builder *builder, gp_vec2 a, gp_vec2 b)
{
    gp_vec2 corners[] = {a, {b.x, a.y}, b, {a.x, b.y}};
    preview_add_outline(builder, OUTLINE_BOX, corners, COUNT_OF(corners));
}

void preview_add_handle(preview_builder *builder, handle h)
{
    handle *handles = array_reserve(builder->handles, &builder->handle_capacity,
                                    builder->result.handle_count + 1, sizeof *handles);
    if (handles) {
        builder->handles = handles;
        handles[builder->result.handle_count++] = h;
    }
}

void preview_set_snap(preview_builder *builder, snap_result snap)
{
    builder->result.snap = snap.kind;
    builder->result.snap_place = snap.place;
}

void preview_set_readout(preview_builder *builder, double length, gp_vec2 from, gp_vec2 to)
{
    char metres[NUMBER_TEXT_SIZE], slope[NUMBER_TEXT_SIZE];
    number_write(metres, length, length < 0.1 ? 3 : length < 100 ? 2 : 0);
    number_write(slope, degrees(atan2(to.y - from.y, fabs(to.x - from.x))), 0);
    snprintf(builder->result.readout, sizeof builder->result.readout, "%s m  %s°", metres, slope);
}

/* The array of points moves as it grows, so the outlines get their pointers into it last. */
const preview *preview_end(preview_builder *builder)
{
    size_t first = 0;
    for (size_t i = 0; i < builder->result.outline_count; i++) {
        builder->outlines[i].points = builder->points.points + first;
        first += builder->outlines[i].count;
    }
    builder->result.outlines = builder->outlines;
    builder->result.handles = builder->handles;
    return &builder->result;
}

void preview_builder_free(preview_builder *builder)
{
    polyline_free(&builder->points);
    free(builder->outlines);
    free(builder->handles);
}
