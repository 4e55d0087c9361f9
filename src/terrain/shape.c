#include "terrain/shape.h"

#include "base/array.h"
#include "base/vec.h"

#include <stdlib.h>
#include <string.h>

static const double MICROMETRES = 1e6; /* in a metre */

gp_vec2 point_rounded(gp_vec2 point)
{
    /* Adding zero turns -0 into 0. */
    return vec(round(point.x * MICROMETRES) / MICROMETRES + 0.0,
               round(point.y * MICROMETRES) / MICROMETRES + 0.0);
}

bool point_in_range(gp_vec2 point)
{
    return fabs(point.x) <= COORDINATE_LIMIT && fabs(point.y) <= COORDINATE_LIMIT;
}

gp_box box_empty(void) { return (gp_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}; }

bool box_is_empty(gp_box box) { return box.min.x > box.max.x; }

gp_box box_union(gp_box a, gp_box b)
{
    return (gp_box){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                    {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

bool ring_add(ring *r, gp_vec2 point) { return ring_add_all(r, &point, 1); }

bool ring_add_all(ring *r, const gp_vec2 *points, size_t count)
{
    if (count == 0)
        return true;
    gp_vec2 *grown = array_reserve(r->points, &r->capacity, r->count + count, sizeof *grown);
    if (!grown)
        return false;
    memcpy(grown + r->count, points, count * sizeof *grown);
    r->points = grown;
    r->count += count;
    return true;
}

void ring_free(ring *r)
{
    free(r->points);
    *r = (ring){0};
}

gp_box ring_bounds(const ring *r)
{
    gp_box box = box_empty();
    for (size_t i = 0; i < r->count; i++)
        box = box_including(box, r->points[i]);
    return box;
}

double ring_area(const ring *r)
{
    double twice = 0;
    for (size_t i = 2; i < r->count; i++)
        twice +=
            vec_cross(vec_sub(r->points[i - 1], r->points[0]), vec_sub(r->points[i], r->points[0]));
    return twice / 2;
}

const ring *shape_ring(const shape *s, size_t index)
{
    return index == 0 ? &s->outline : &s->holes[index - 1];
}

bool shape_take_hole(shape *s, ring *hole)
{
    ring *grown = array_reserve(s->holes, &s->hole_capacity, s->hole_count + 1, sizeof *grown);
    if (!grown)
        return false;
    s->holes = grown;
    s->holes[s->hole_count++] = *hole;
    *hole = (ring){0};
    return true;
}

bool shape_copy(shape *copy, const shape *s)
{
    shape made = {.id = s->id, .kind = s->kind, .surface = s->surface};
    bool copied = ring_add_all(&made.outline, s->outline.points, s->outline.count);
    for (size_t i = 0; copied && i < s->hole_count; i++) {
        ring hole = {0};
        copied = ring_add_all(&hole, s->holes[i].points, s->holes[i].count) &&
                 shape_take_hole(&made, &hole);
        ring_free(&hole);
    }
    if (copied)
        *copy = made;
    else
        shape_free(&made);
    return copied;
}

void shape_free(shape *s)
{
    ring_free(&s->outline);
    for (size_t i = 0; i < s->hole_count; i++)
        ring_free(&s->holes[i]);
    free(s->holes);
    *s = (shape){0};
}

void shape_round(shape *s)
{
    for (size_t i = 0; i <= s->hole_count; i++) {
        const ring *r = shape_ring(s, i);
        for (size_t k = 0; k < r->count; k++)
            r->points[k] = point_rounded(r->points[k]);
    }
}

gp_box shape_bounds(const shape *s)
{
    gp_box box = box_empty();
    for (size_t i = 0; i <= s->hole_count; i++)
        box = box_union(box, ring_bounds(shape_ring(s, i)));
    return box;
}

size_t shape_least_points(gp_shape_kind kind) { return kind == GP_SHAPE_SOLID ? 3 : 2; }

bool shape_list_take(shape_list *list, shape *s)
{
    shape *grown = array_reserve(list->shapes, &list->capacity, list->count + 1, sizeof *grown);
    if (!grown)
        return false;
    list->shapes = grown;
    list->shapes[list->count++] = *s;
    *s = (shape){0};
    return true;
}

void shape_list_free(shape_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        shape_free(&list->shapes[i]);
    free(list->shapes);
    *list = (shape_list){0};
}

gp_box shape_list_bounds(const shape_list *list)
{
    gp_box box = box_empty();
    for (size_t i = 0; i < list->count; i++)
        box = box_union(box, shape_bounds(&list->shapes[i]));
    return box;
}

size_t shape_list_point_count(const shape_list *list)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        for (size_t k = 0; k <= list->shapes[i].hole_count; k++)
            count += shape_ring(&list->shapes[i], k)->count;
    return count;
}
