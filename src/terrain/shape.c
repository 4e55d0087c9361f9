#include "terrain/shape.h"

#include "base/array.h"

#include <string.h>

static const double MICROMETRES = 1e6; /* in a metre */

gp_vec2 point_rounded(gp_vec2 point)
{
    /* Adding zero turns -0 into 0. */
    return vec(round(point.x * MICROMETRES) / MICROMETRES + 0.0,
               round(point.y * MICROMETRES) / MICROMETRES + 0.0);
}

gp_motion motion_rounded(gp_motion m)
{
    gp_vec2 angles = point_rounded(vec(m.turn, m.spin)),
            rest = point_rounded(vec(m.period, m.belt));
    return (gp_motion){
        point_rounded(m.move), point_rounded(m.pivot), angles.x, angles.y, rest.x, rest.y};
}

bool motion_in_range(const gp_motion *m)
{
    return point_in_range(m->move) && point_in_range(m->pivot) && fabs(m->turn) <= MOST_DEGREES &&
           fabs(m->spin) <= MOST_DEGREES && fabs(m->belt) <= FASTEST_GROUND &&
           (m->period == 0 || (m->period >= SHORTEST_PERIOD && m->period <= LONGEST_PERIOD));
}

bool point_in_range(gp_vec2 point)
{
    return fabs(point.x) <= COORDINATE_LIMIT && fabs(point.y) <= COORDINATE_LIMIT;
}

gp_vec2 *polyline_extend(polyline *line, size_t count)
{
    gp_vec2 *points =
        array_reserve(line->points, &line->capacity, line->count + count, sizeof *points);
    line->failed |= !points;
    if (!points)
        return NULL;
    line->points = points;
    line->count += count;
    return points + line->count - count;
}

bool polyline_add(polyline *line, gp_vec2 point) { return polyline_add_all(line, &point, 1); }

bool polyline_add_all(polyline *line, const gp_vec2 *points, size_t count)
{
    gp_vec2 *added = count > 0 ? polyline_extend(line, count) : NULL;
    if (added)
        memcpy(added, points, count * sizeof *added);
    return added || count == 0;
}

polyline polyline_of(const gp_vec2 *points, size_t count)
{
    polyline line = {0};
    polyline_add_all(&line, points, count);
    return line;
}

void polyline_free(polyline *line)
{
    free(line->points);
    *line = (polyline){0};
}

gp_box polyline_bounds(const polyline *line)
{
    gp_box box = box_empty();
    for (size_t i = 0; i < line->count; i++)
        box = box_including(box, line->points[i]);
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
    bool taken = !hole->failed && ARRAY_APPEND(s->holes, s->hole_count, s->hole_capacity, *hole);
    if (!taken)
        free(hole->points);
    *hole = (ring){0};
    return taken;
}

bool shape_copy(shape *copy, const shape *s)
{
    shape made = {.id = s->id,
                  .kind = s->kind,
                  .surface = s->surface,
                  .one_way = s->one_way,
                  .motion = s->motion};
    bool copied = polyline_add_all(&made.outline, s->outline.points, s->outline.count);
    for (size_t i = 0; copied && i < s->hole_count; i++) {
        ring hole = polyline_of(s->holes[i].points, s->holes[i].count);
        copied = shape_take_hole(&made, &hole);
    }
    if (copied)
        *copy = made;
    else
        shape_free(&made);
    return copied;
}

void shape_free(shape *s)
{
    polyline_free(&s->outline);
    for (size_t i = 0; i < s->hole_count; i++)
        polyline_free(&s->holes[i]);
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
        box = box_union(box, polyline_bounds(shape_ring(s, i)));
    return box;
}

size_t shape_least_points(gp_shape_kind kind) { return kind == GP_SHAPE_SOLID ? 3 : 2; }

bool shape_list_take(shape_list *list, shape *s)
{
    if (!ARRAY_APPEND(list->shapes, list->count, list->capacity, *s))
        return false;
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
