#include "editor/preview.h"

#include "base/array.h"
#include "base/number.h"

#include <stdio.h>

void preview_clear(preview *p)
{
    for (size_t i = 0; i < p->outline_count; i++)
        free(p->outlines[i].points);
    free(p->outlines);
    free(p->handles);
    *p = (preview){.hint = ""};
}

void preview_add_outline(preview *p, outline_role role, polyline line)
{
    outline added = {role, line.points, line.count};
    if (line.count < 2 || !ARRAY_APPEND(p->outlines, p->outline_count, p->outline_capacity, added))
        polyline_free(&line);
}

void preview_add_run(preview *p, outline_role role, const gp_terrain *terrain, point_run run,
                     transform moved)
{
    shape_info info;
    if (terrain_shape_info(terrain, run.id, &info) &&
        (run.ring_index > 0 || info.kind == GP_SHAPE_SOLID))
        run.count += run.count == terrain_ring_size(terrain, run.id, run.ring_index);
    polyline line = {0};
    polyline_add_sampled(&line, terrain, run);
    for (size_t i = 0; i < line.count; i++)
        line.points[i] = transform_point(&moved, line.points[i]);
    preview_add_outline(p, role, line);
}

typedef struct start_search {
    preview *preview;
    const gp_terrain *terrain;
    gp_box visible;
} start_search;

static bool add_start(void *context, const shape_info *info)
{
    const start_search *s = context;
    if (motion_travels(&info->motion) && box_overlaps(info->bounds, s->visible))
        preview_add_run(s->preview, OUTLINE_GHOST, s->terrain, whole_ring(s->terrain, info->id, 0),
                        IDENTITY);
    return true;
}

void preview_add_starts(preview *p, const gp_terrain *terrain, gp_box visible)
{
    /* One that starts in view may be anywhere by now. */
    terrain_visit_movers(terrain, box_around(vec(0, 0), INFINITY), add_start,
                         &(start_search){p, terrain, visible});
}

void preview_add_box(preview *p, gp_vec2 a, gp_vec2 b)
{
    preview_add_outline(p, OUTLINE_BOX, polyline_of((gp_vec2[]){a, {b.x, a.y}, b, {a.x, b.y}}, 4));
}

void preview_add_handle(preview *p, handle h)
{
    (void)ARRAY_APPEND(p->handles, p->handle_count, p->handle_capacity, h);
}

void preview_set_snap(preview *p, snap_result snap)
{
    p->snap = snap.kind;
    p->snap_place = snap.place;
}

void preview_set_readout(preview *p, double length, gp_vec2 from, gp_vec2 to)
{
    char metres[NUMBER_TEXT_SIZE], slope[NUMBER_TEXT_SIZE];
    number_write(metres, length, length < 0.1 ? 3 : length < 100 ? 2 : 0);
    number_write(slope, degrees(atan2(to.y - from.y, fabs(to.x - from.x))), 0);
    snprintf(p->readout, sizeof p->readout, "%s m  %s°", metres, slope);
}
