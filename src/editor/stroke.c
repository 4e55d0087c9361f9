#include "editor/stroke.h"

#include <stdlib.h>

/* All lengths here are in pixels, since a hand shakes as much at any zoom. */
static const double SPACING = 2;       /* between the samples that are smoothed */
static const double CORNER_REACH = 13; /* a corner is judged by the stroke this far on each side */
static const double CORNER_DEGREES = 52; /* a sharper turn is a corner */
static const double TOLERANCE = 0.35;    /* points that add less than this are dropped */
enum { BLUR_PASSES = 20 };               /* together a Gaussian blur about 6 pixels wide */
/* These bound the work on a very long or very tangled stroke. */
enum { MOST_SAMPLES = 20000, MOST_REACH_SAMPLES = 40 };

/* ---- Smoothing ---- */

static polyline resampled(const polyline *drawn, double spacing)
{
    polyline even = polyline_of(&drawn->points[0], 1);
    for (size_t i = 1; i < drawn->count; i++) {
        gp_vec2 from = drawn->points[i - 1], to = drawn->points[i];
        size_t parts = (size_t)ceil(vec_distance(from, to) / spacing);
        for (size_t k = 1; k <= parts && !even.failed; k++) {
            gp_vec2 point = vec_mix(from, to, (double)k / (double)parts);
            bool last = i + 1 == drawn->count && k == parts;
            if (last || vec_distance(point, polyline_last(&even)) > spacing / 2)
                polyline_add(&even, point);
        }
    }
    return even;
}

/* The direction of the stroke from sample `at`, forwards or backwards. It is averaged over the
 * samples about `reach` away, which is steadier than any one of them. False near an end. */
static bool heading_from(const polyline *even, size_t at, int direction, double reach,
                         gp_vec2 *heading)
{
    *heading = vec(0, 0);
    for (ptrdiff_t k = 1; k <= MOST_REACH_SAMPLES; k++) {
        ptrdiff_t i = (ptrdiff_t)at + direction * k;
        if (i < 0 || i >= (ptrdiff_t)even->count)
            return false;
        gp_vec2 offset = vec_sub(even->points[i], even->points[at]);
        if (vec_length(offset) > reach / 2)
            *heading = vec_add(*heading, offset);
        if (vec_length(offset) >= reach)
            return true;
    }
    return false;
}

static double degrees_turned(const polyline *even, size_t at, double reach)
{
    gp_vec2 back, on;
    if (!heading_from(even, at, -1, reach, &back) || !heading_from(even, at, 1, reach, &on))
        return 0;
    return degrees(atan2(fabs(vec_cross(back, on)), -vec_dot(back, on)));
}

/* Each pass moves a sample towards its neighbours, unless it is pinned. */
static void blur(polyline *even, const bool *pinned, int passes)
{
    for (int pass = 0; pass < passes; pass++) {
        gp_vec2 before = even->points[0];
        for (size_t i = 1; i + 1 < even->count; i++) {
            gp_vec2 here = even->points[i];
            if (!pinned[i])
                even->points[i] = vec_mix(here, vec_mix(before, even->points[i + 1], 0.5), 0.5);
            before = here;
        }
    }
}

static size_t farthest_between(const gp_vec2 *points, size_t first, size_t last, double tolerance)
{
    size_t farthest = last;
    for (size_t i = first + 1; i < last; i++) {
        double off = segment_distance(points[first], points[last], points[i]);
        if (off > tolerance) {
            tolerance = off;
            farthest = i;
        }
    }
    return farthest;
}

/* A corner turns sharply, and more than any sample near it. It is sought in a lightly blurred copy,
 * in which a tremor no longer looks like one. */
static void pin_corners(const polyline *even, double pixel, bool *pinned)
{
    enum { LIGHT_BLUR_PASSES = 3, NEAR_SAMPLES = 4 };
    polyline blurred = polyline_of(even->points, even->count);
    double *turns = calloc(even->count, sizeof *turns);
    if (turns && !blurred.failed) {
        blur(&blurred, pinned, LIGHT_BLUR_PASSES);
        for (size_t i = 0; i < blurred.count; i++)
            turns[i] = degrees_turned(&blurred, i, CORNER_REACH * pixel);
        for (size_t i = NEAR_SAMPLES; i + NEAR_SAMPLES < blurred.count; i++) {
            bool corner = turns[i] > CORNER_DEGREES;
            for (size_t k = 1; k <= NEAR_SAMPLES; k++)
                corner = corner && turns[i] > turns[i - k] && turns[i] >= turns[i + k];
            if (corner) /* its tip is the sample that juts out most */
                pinned[farthest_between(even->points, i - NEAR_SAMPLES, i + NEAR_SAMPLES, 0)] =
                    true;
        }
    }
    free(turns);
    polyline_free(&blurred);
}

/* Douglas and Peucker's method: between two kept points, keep the one farthest off the line. */
static polyline simplified(const polyline *even, bool *kept, double tolerance)
{
    polyline few = polyline_of(&even->points[0], 1);
    kept[even->count - 1] = true;
    for (size_t first = 0; first + 1 < even->count;) {
        size_t last = first + 1;
        while (!kept[last])
            last++;
        size_t farthest = farthest_between(even->points, first, last, tolerance);
        kept[farthest] = true;
        if (farthest == last) {
            polyline_add(&few, even->points[last]);
            first = last;
        }
    }
    return few;
}

polyline stroke_smoothed(const polyline *drawn, double pixel)
{
    if (drawn->count == 0)
        return (polyline){0};
    double length = polyline_length(drawn->points, drawn->count);
    pixel = greater(pixel, length / SPACING / MOST_SAMPLES);
    polyline even = resampled(drawn, SPACING * pixel), smooth = {.failed = true};
    bool *pinned = even.failed ? NULL : calloc(even.count, sizeof *pinned);
    if (pinned) {
        pin_corners(&even, pixel, pinned);
        blur(&even, pinned, BLUR_PASSES);
        smooth = simplified(&even, pinned, TOLERANCE * pixel);
    }
    free(pinned);
    polyline_free(&even);
    return smooth;
}

/* ---- Closing ---- */

/* A loop counts if it takes up this share of the stroke. */
static const double LOOP_SHARE = 0.6;
/* A stroke may stop short of closing by this share of its length, kept within these pixels. */
static const double GAP_SHARE = 0.06, LEAST_GAP = 10, MOST_GAP = 30;

/* The part of a stroke from `start` through its points `first` to `last`. */
typedef struct loop {
    gp_vec2 start;
    size_t first, last;
} loop;

static double perimeter(const polyline *stroke, loop l)
{
    return polyline_length(stroke->points + l.first, l.last - l.first + 1) +
           vec_distance(l.start, stroke->points[l.first]) +
           vec_distance(l.start, stroke->points[l.last]);
}

static bool find_crossing(const polyline *stroke, double length, loop *found)
{
    const gp_vec2 *p = stroke->points;
    for (size_t i = 1; i < stroke->count; i++) {
        for (size_t k = stroke->count - 1; k >= i + 2; k--) {
            double along = 0;
            if (!segments_cross(p[i - 1], p[i], p[k - 1], p[k], &along))
                continue;
            *found = (loop){vec_mix(p[i - 1], p[i], along), i, k - 1};
            if (perimeter(stroke, *found) >= LOOP_SHARE * length)
                return true;
            break; /* the other loops from here are smaller */
        }
    }
    return false;
}

/* Whether the stroke ends close to an early part of itself. */
static bool find_near_miss(const polyline *stroke, double length, double gap, loop *found)
{
    const gp_vec2 *p = stroke->points;
    bool near = false;
    double travelled = 0;
    for (size_t i = 1; i + 1 < stroke->count; i++) {
        gp_vec2 nearest = segment_nearest(p[i - 1], p[i], polyline_last(stroke));
        double miss = vec_distance(nearest, polyline_last(stroke));
        if (miss <= gap &&
            travelled + vec_distance(p[i - 1], nearest) < (1 - LOOP_SHARE) * length) {
            *found = (loop){nearest, i, stroke->count - 1};
            gap = miss;
            near = true;
        }
        travelled += vec_distance(p[i - 1], p[i]);
    }
    return near;
}

/* A loop-the-loop comes in at one side of its loop and leaves at the other. */
static bool passes_by(const polyline *stroke, const polyline *closed, double margin)
{
    gp_box ends = box_of(stroke->points[0], polyline_last(stroke)), box = polyline_bounds(closed);
    return ends.min.x < box.min.x - margin && ends.max.x > box.max.x + margin;
}

/* The lobes of a figure of eight would cancel in its area, so they are measured apart. */
static bool encloses(const polyline *closed, double least_area)
{
    shape lobes = {0};
    polyline rest = polyline_of(closed->points, closed->count);
    polyline_cut_loops_closed(&rest, least_area, &lobes);
    bool enough = lobes.hole_count > 0 || polyline_area(&rest) >= least_area;
    polyline_free(&rest);
    shape_free(&lobes);
    return enough;
}

bool stroke_close(polyline *stroke, double pixel)
{
    if (stroke->count < 3)
        return false;
    double length = polyline_length(stroke->points, stroke->count);
    double gap = clamp(GAP_SHARE * length, LEAST_GAP * pixel, MOST_GAP * pixel);
    loop l = {0}, wider = {0};
    bool crosses = find_crossing(stroke, length, &l),
         nears = find_near_miss(stroke, length, gap, &wider);
    if (!crosses && !nears)
        return false;
    if (!crosses || (nears && perimeter(stroke, wider) > perimeter(stroke, l) + 4 * gap))
        l = wider; /* the crossing is the waist of a figure of eight */
    polyline closed = polyline_of(&l.start, 1);
    polyline_add_all(&closed, stroke->points + l.first, l.last - l.first + 1);
    polyline_tidy(&closed, TOLERANCE * pixel);
    if (closed.count > 3 && vec_distance(polyline_last(&closed), l.start) < LEAST_GAP / 2 * pixel)
        closed.count--;
    if (passes_by(stroke, &closed, LEAST_GAP * pixel) ||
        !encloses(&closed, LEAST_LOOP_AREA * square(pixel))) {
        polyline_free(&closed);
        return false;
    }
    polyline_replace(stroke, closed);
    return true;
}
