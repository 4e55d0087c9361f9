/* Paths, cut to the picture as they are added, so that no renderer meets a huge coordinate. */
#include "draw/picture_store.h"

#include <string.h>

void picture_move(picture *p, gp_vec2 to)
{
    picture_add_contour(p, (contour){p->point_count, 0});
    picture_extend(p, to);
}

void picture_extend(picture *p, gp_vec2 to)
{
    if (p->contour_count == p->path_start)
        picture_add_contour(p, (contour){p->point_count, 0});
    if (!vec_finite(to))
        return;
    picture_add_point(p, to);
    if (!p->failed)
        p->contours[p->contour_count - 1].count++;
}

/* One side of a box: the half-plane where dot(point, outward) <= limit. */
typedef struct boundary {
    gp_vec2 outward;
    double limit;
} boundary;

static double beyond(boundary side, gp_vec2 point)
{
    return vec_dot(point, side.outward) - side.limit;
}

static gp_vec2 crossing(boundary side, gp_vec2 a, gp_vec2 b)
{
    return vec_mix(a, b, beyond(side, a) / (beyond(side, a) - beyond(side, b)));
}

/* Adds the part of a ring that is within the boundary (Sutherland and Hodgman's method). */
static void add_cut_ring(picture *p, contour ring, boundary side)
{
    contour cut = {p->point_count, 0};
    for (size_t i = 0; i < ring.count; i++) {
        gp_vec2 a = p->points[ring.first + (i ? i : ring.count) - 1], b = p->points[ring.first + i];
        if ((beyond(side, a) > 0) != (beyond(side, b) > 0))
            picture_add_point(p, crossing(side, a, b));
        if (beyond(side, b) <= 0)
            picture_add_point(p, b);
    }
    cut.count = p->point_count - cut.first;
    if (cut.count > 0)
        picture_add_contour(p, cut);
}

/* Adds each stretch of a line that is within the boundary. */
static void add_cut_line(picture *p, contour line, boundary side)
{
    bool drawing = false;
    for (size_t i = 0; i < line.count; i++) {
        gp_vec2 a = p->points[line.first + (i ? i - 1 : 0)], b = p->points[line.first + i];
        bool within = beyond(side, b) <= 0;
        if (within && !drawing)
            picture_move(p, i ? crossing(side, a, b) : b);
        if (within && i > 0)
            picture_extend(p, b);
        else if (drawing)
            picture_extend(p, crossing(side, a, b));
        drawing = within;
    }
}

static bool path_crosses(const picture *p, boundary side)
{
    for (size_t i = p->contours[p->path_start].first; i < p->point_count; i++)
        if (beyond(side, p->points[i]) > 0)
            return true;
    return false;
}

/* Builds the cut path after the present one, then moves it down in its place. */
static void cut_path(picture *p, boundary side, bool filled)
{
    size_t first_point = p->contours[p->path_start].first;
    size_t old_contours = p->contour_count, old_points = p->point_count;
    for (size_t i = p->path_start; i < old_contours; i++)
        (filled ? add_cut_ring : add_cut_line)(p, p->contours[i], side);
    if (p->failed)
        return;
    size_t contours = p->contour_count - old_contours, points = p->point_count - old_points;
    memmove(p->points + first_point, p->points + old_points, points * sizeof *p->points);
    for (size_t i = 0; i < contours; i++) {
        p->contours[p->path_start + i] = p->contours[old_contours + i];
        p->contours[p->path_start + i].first -= old_points - first_point;
    }
    p->contour_count = p->path_start + contours;
    p->point_count = first_point + points;
}

static bool path_is_empty(const picture *p)
{
    return p->failed || p->contour_count == p->path_start;
}

static void finish_path(picture *p, item_kind kind, pen line)
{
    gp_box box = box_grown(rect_box(p->area), line.width + 2);
    const boundary sides[] = {
        {{-1, 0}, -box.min.x}, {{1, 0}, box.max.x}, {{0, -1}, -box.min.y}, {{0, 1}, box.max.y}};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (!path_is_empty(p) && path_crosses(p, sides[i]))
            cut_path(p, sides[i], kind == ITEM_FILL);
    if (!path_is_empty(p)) {
        item path = {
            .kind = kind,
            .colour = line.colour,
            .path = {p->path_start, p->contour_count - p->path_start, line.width, line.dash}};
        picture_add_item(p, &path);
    }
    p->path_start = p->contour_count;
}

void picture_fill(picture *p, colour fill) { finish_path(p, ITEM_FILL, (pen){.colour = fill}); }

void picture_stroke(picture *p, pen line) { finish_path(p, ITEM_STROKE, line); }
