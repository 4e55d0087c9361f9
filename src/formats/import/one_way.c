#include "formats/import/one_way.h"

/* The highest of the points that are farthest one way. */
static size_t top_corner(const ring *r, double way)
{
    const double LEVEL = 1e-6; /* of a pixel; a turned box is not exact */
    size_t best = 0;
    for (size_t i = 1; i < r->count; i++) {
        gp_vec2 lead = vec_sub(r->points[i], r->points[best]);
        if (fabs(lead.x) > LEVEL ? lead.x * way > 0 : lead.y > 0)
            best = i;
    }
    return best;
}

/* From left to right. */
static polyline top_of(const ring *r)
{
    polyline top = {0};
    size_t step = ring_area(r) < 0 ? 1 : r->count - 1, last = top_corner(r, 1);
    /* A line needs two points, even if the shape is so narrow that its corners are the same. */
    for (size_t i = top_corner(r, -1);
         polyline_add(&top, r->points[i]) && (i != last || top.count < 2);)
        i = (i + step) % r->count;
    return top;
}

bool make_one_way(importer *im, size_t first)
{
    size_t kept = first;
    bool made = true;
    for (size_t i = first; i < im->shapes.count; i++) {
        shape s = im->shapes.shapes[i];
        if (s.kind == GP_SHAPE_SOLID) {
            polyline top = top_of(&s.outline);
            shape_free(&s);
            s.outline = top;
        }
        ring *before = kept > first ? &im->shapes.shapes[kept - 1].outline : NULL;
        made &= !s.outline.failed;
        if (made && before &&
            vec_distance(before->points[before->count - 1], s.outline.points[0]) == 0) {
            made = polyline_add_all(before, s.outline.points + 1, s.outline.count - 1);
            shape_free(&s);
        } else {
            im->shapes.shapes[kept++] =
                (shape){.kind = GP_SHAPE_LINE, .one_way = true, .outline = s.outline};
        }
    }
    im->shapes.count = kept;
    return made || import_out_of_memory(im);
}
