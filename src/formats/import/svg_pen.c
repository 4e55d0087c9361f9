#include "formats/import/svg_pen.h"

#include "base/vec.h"

enum { MOST_CHORDS = 256, CHORDS_WHEN_MEASURING = 4 }; /* in one curve */

static bool measuring(const svg_pen *pen) { return pen->im->scale == 0; }

static void keep_point(svg_pen *pen, gp_vec2 point)
{
    pen->failed = pen->failed || !import_point(pen->im, &pen->subpath, point);
}

static void chord_to(svg_pen *pen, gp_vec2 to)
{
    gp_vec2 from = affine_apply(&pen->to_terrain, pen->at),
            end = affine_apply(&pen->to_terrain, to);
    if (pen->subpath.count == 0)
        keep_point(pen, from);
    keep_point(pen, end);
    pen->length += vec_distance(from, end);
    pen->at = to;
}

static bool keep_subpath(svg_pen *pen, bool closed)
{
    const double rounding = 1e-6; /* of its size */
    ring *r = &pen->subpath;
    gp_box bounds = polyline_bounds(r);
    bool returns = r->count > 2 && !pen->literal &&
                   vec_distance(r->points[0], r->points[r->count - 1]) <
                       rounding * vec_distance(bounds.min, bounds.max);
    r->count -= returns;
    closed |= returns;
    if ((closed ? pen->fills_closed : pen->fills_open) && (pen->literal || encloses_something(r)))
        return import_shape(pen->im, &pen->im->shapes, GP_SHAPE_SOLID, r);
    return !pen->strokes || ((!closed || import_point(pen->im, r, r->points[0])) &&
                             import_shape(pen->im, &pen->lines, GP_SHAPE_LINE, r));
}

void pen_end_subpath(svg_pen *pen, bool closed)
{
    if (pen->subpath.count > 0 && !pen->failed)
        pen->failed = !keep_subpath(pen, closed);
    polyline_free(&pen->subpath);
    if (closed)
        pen->at = pen->subpath_start;
}

void pen_move(svg_pen *pen, gp_vec2 to)
{
    pen_end_subpath(pen, false);
    pen->at = pen->subpath_start = to;
}

void pen_line(svg_pen *pen, gp_vec2 to)
{
    pen->pieces++;
    chord_to(pen, to);
}

/* The tolerance in the element's own units, where its transform stretches the most. */
static double local_tolerance(const svg_pen *pen)
{
    double stretch = greater(vec_length(pen->to_terrain.x), vec_length(pen->to_terrain.y));
    return import_tolerance(pen->im) / stretch;
}

void pen_cubic(svg_pen *pen, gp_vec2 first, gp_vec2 second, gp_vec2 to)
{
    /* Wang's bound: n even chords stray by at most 3/4 of the greater second difference / n^2. */
    gp_vec2 from = pen->at;
    double bend = greater(vec_length(vec_along(vec_add(from, second), first, -2)),
                          vec_length(vec_along(vec_add(first, to), second, -2)));
    double needed =
        measuring(pen) ? CHORDS_WHEN_MEASURING : sqrt(0.75 * bend / local_tolerance(pen));
    int chords = needed > 1 ? (int)ceil(lesser(needed, MOST_CHORDS)) : 1;
    pen->curved = true;
    for (int i = 1; i < chords; i++) {
        double t = (double)i / chords;
        gp_vec2 a = vec_mix(from, first, t), b = vec_mix(first, second, t),
                c = vec_mix(second, to, t);
        chord_to(pen, vec_mix(vec_mix(a, b, t), vec_mix(b, c, t), t));
    }
    pen_line(pen, to);
}

void pen_arc(svg_pen *pen, gp_vec2 radii, double tilt, bool large, bool sweep, gp_vec2 to)
{
    /* Untilted and divided by its radii, the ellipse is a unit circle, and the arc's chord runs
     * from -half to half about the origin. */
    radii = vec(fabs(radii.x), fabs(radii.y));
    gp_vec2 turn = vec(cos(radians(tilt)), sin(radians(tilt))), middle = vec_mix(pen->at, to, 0.5);
    gp_vec2 half = vec_rotate(vec_sub(to, middle), vec(turn.x, -turn.y));
    half = vec(half.x / radii.x, half.y / radii.y);
    double reach = vec_length(half);
    if (!(reach > 0 && isfinite(reach))) {
        pen_line(pen, to);
        return;
    }
    if (reach > 1) { /* radii too small to span the chord grow until they do */
        radii = vec_scale(radii, reach);
        half = vec_scale(half, 1 / reach);
        reach = 1;
    }
    gp_vec2 centre = vec_scale(vec_left(half), sqrt(1 - square(reach)) / reach);
    centre = large == sweep ? vec_scale(centre, -1) : centre;
    double angle = large ? 2 * PI - 2 * asin(reach) : 2 * asin(reach);
    int chords = measuring(pen)
                     ? CHORDS_WHEN_MEASURING
                     : arc_chords(greater(radii.x, radii.y), angle, local_tolerance(pen));
    pen->curved = true;
    gp_vec2 spoke = vec_sub(vec_scale(half, -1), centre);
    for (int i = 1; i < chords; i++) {
        double gone = (sweep ? angle : -angle) * i / chords;
        gp_vec2 p = vec_add(centre, vec_rotate(spoke, vec(cos(gone), sin(gone))));
        chord_to(pen, vec_add(middle, vec_rotate(vec(p.x * radii.x, p.y * radii.y), turn)));
    }
    pen_line(pen, to);
}
