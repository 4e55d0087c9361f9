#include "editor/polyline.h"

void polyline_replace(polyline *line, polyline replacement)
{
    if (replacement.failed) {
        line->failed = true;
        polyline_free(&replacement);
        return;
    }
    replacement.failed = line->failed;
    polyline_free(line);
    *line = replacement;
}

void polyline_replace_start(polyline *line, gp_vec2 start, size_t from)
{
    polyline made = polyline_of(&start, 1);
    polyline_add_all(&made, line->points + from, line->count - from);
    polyline_replace(line, made);
}

static void reverse(gp_vec2 *points, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        gp_vec2 swapped = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = swapped;
    }
}

void polyline_reverse(polyline *line) { reverse(line->points, line->count); }

void polyline_close_along(polyline *line, double y)
{
    if (line->count > 0)
        polyline_add_all(line, (gp_vec2[]){{polyline_last(line).x, y}, {line->points[0].x, y}}, 2);
}

double polyline_length(const gp_vec2 *points, size_t count)
{
    double length = 0;
    for (size_t i = 1; i < count; i++)
        length += vec_distance(points[i - 1], points[i]);
    return length;
}

bool polyline_encloses(const polyline *line, gp_vec2 point)
{
    bool inside = false;
    for (size_t i = 0; i < line->count; i++) {
        gp_vec2 a = line->points[i], b = line->points[(i + 1) % line->count];
        if ((a.x <= point.x) != (b.x <= point.x))
            inside ^= (vec_cross(vec_sub(b, a), vec_sub(point, a)) < 0) == (a.x < b.x);
    }
    return inside;
}

static bool in_line(gp_vec2 a, gp_vec2 b, gp_vec2 c)
{
    static const double MICROMETRE = 1e-6;
    double longest = greater(vec_distance(a, c), vec_distance(a, b));
    return fabs(vec_cross(vec_sub(b, a), vec_sub(c, a))) <= MICROMETRE * longest;
}

void polyline_tidy(polyline *line, double tolerance)
{
    gp_vec2 *points = line->points;
    size_t kept = 0;
    for (size_t i = 0; i < line->count; i++) {
        gp_vec2 next = points[i];
        while (kept >= 2 && in_line(points[kept - 2], points[kept - 1], next))
            kept--;
        if (kept == 0 || vec_distance(points[kept - 1], next) > tolerance)
            points[kept++] = next;
        else if (i + 1 == line->count && kept > 1)
            points[kept - 1] = next; /* the ends stay where they are */
    }
    line->count = kept;
}

bool segments_cross(gp_vec2 a, gp_vec2 b, gp_vec2 c, gp_vec2 d, double *along)
{
    gp_vec2 ab = vec_sub(b, a), cd = vec_sub(d, c);
    double side_c = vec_cross(ab, vec_sub(c, a)), side_d = vec_cross(ab, vec_sub(d, a));
    double side_a = vec_cross(cd, vec_sub(a, c)), side_b = vec_cross(cd, vec_sub(b, c));
    if ((side_c > 0) == (side_d > 0) || (side_a > 0) == (side_b > 0) ||
        !box_overlaps(box_of(a, b), box_of(c, d)))
        return false;
    *along = side_a / (side_a - side_b);
    return true;
}

/* The end of the first edge that is crossed in going on from the last point to `next`, or 0. */
static size_t first_crossed(const gp_vec2 *points, size_t count, gp_vec2 next, double *along)
{
    size_t first = 0;
    double least = INFINITY, at = 0;
    for (size_t k = 1; k + 1 < count; k++) {
        if (!segments_cross(points[k - 1], points[k], points[count - 1], next, &at))
            continue;
        double distance = vec_distance(points[count - 1], vec_mix(points[k - 1], points[k], at));
        if (distance < least) {
            least = distance;
            first = k;
            *along = at;
        }
    }
    return first;
}

/* The loop from `crossing` round the points. */
static bool keep_loop(shape *loops, gp_vec2 crossing, const gp_vec2 *points, size_t count,
                      double least_area)
{
    polyline loop = polyline_of(&crossing, 1);
    bool whole = polyline_add_all(&loop, points, count) && !loop.failed;
    if (whole && polyline_area(&loop) >= least_area)
        return shape_take_hole(loops, &loop);
    polyline_free(&loop);
    return whole;
}

void polyline_cut_loops(polyline *line, double least_area, shape *loops)
{
    gp_vec2 *points = line->points;
    size_t kept = line->count > 0;
    for (size_t i = 1; i < line->count; i++) {
        gp_vec2 next = points[i];
        double along = 0;
        /* The nearest crossing is cut first, so that no loop crosses itself. */
        for (size_t k; (k = first_crossed(points, kept, next, &along)) > 0; kept = k + 1) {
            gp_vec2 crossing = vec_mix(points[k - 1], points[k], along);
            if (loops && !keep_loop(loops, crossing, points + k, kept - k, least_area))
                line->failed = true;
            points[k] = crossing;
        }
        points[kept++] = next;
    }
    line->count = kept;
}

void polyline_cut_loops_closed(polyline *line, double least_area, shape *loops)
{
    /* The closing edge stops this fraction short, so that it does not cross the first. */
    static const double SHORT_BY = 1e-3;
    if (line->count < 3)
        return;
    polyline_add(line, vec_mix(line->points[0], polyline_last(line), SHORT_BY));
    polyline_cut_loops(line, least_area, loops);
    line->count--;
}

point_run whole_ring(const gp_terrain *terrain, gp_shape_id id, size_t ring_index)
{
    return (point_run){id, ring_index, 0, terrain_ring_size(terrain, id, ring_index)};
}

gp_vec2 ring_point(const gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t index)
{
    gp_vec2 point = {0, 0};
    size_t size = terrain_ring_size(terrain, id, ring_index);
    if (size > 0)
        terrain_read(terrain, id, ring_index, index % size, 1, &point);
    return point;
}

void polyline_add_run(polyline *line, const gp_terrain *terrain, point_run run, bool backwards)
{
    size_t size = terrain_ring_size(terrain, run.id, run.ring_index);
    gp_vec2 *added = size > 0 && run.count > 0 ? polyline_extend(line, run.count) : NULL;
    if (!added)
        return;
    size_t first = run.first % size,
           before_wrap = run.count < size - first ? run.count : size - first;
    line->failed |= !terrain_read(terrain, run.id, run.ring_index, first, before_wrap, added);
    if (before_wrap < run.count)
        line->failed |= !terrain_read(terrain, run.id, run.ring_index, 0, run.count - before_wrap,
                                      added + before_wrap);
    if (backwards)
        reverse(added, run.count);
}

void polyline_add_sampled(polyline *line, const gp_terrain *terrain, point_run run)
{
    enum { MOST_SAMPLES = 600 };
    if (run.count <= MOST_SAMPLES) {
        polyline_add_run(line, terrain, run, false);
        return;
    }
    for (size_t i = 0; i < MOST_SAMPLES; i++) {
        size_t index = run.first + i * (run.count - 1) / (MOST_SAMPLES - 1);
        polyline_add(line, ring_point(terrain, run.id, run.ring_index, index));
    }
}
