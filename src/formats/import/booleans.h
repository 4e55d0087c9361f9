/* Boolean operations on outlines: through GEOS, or in a browser through Clipper2. Each function
 * adds its result to the import's shapes, as solids with their holes, or as lines. */
#pragma once

#include "formats/import/import.h"

/* As a shape's surface in a window: it takes away from the shapes before it. */
enum { CUT_OUT = -1 };

/* Fills closed outlines that may cross, by the nonzero rule or else the even-odd one. */
bool booleans_fill(importer *im, const shape_list *outlines, bool nonzero);
/* The area that the solids among these cover. */
bool booleans_unite(importer *im, const shape_list *shapes);
/* What lies within the window's solids. A shape that is wholly inside is taken with its points as
 * they are. So is ground, which has no lower edge to cut. */
bool booleans_clip(importer *im, const shape_list *shapes, const shape_list *window);

/* Adds a point of a result, leaving out those that joining left along straight edges. */
static inline bool booleans_add_point(importer *im, ring *r, gp_vec2 p)
{
    if (r->count >= 2) {
        gp_vec2 *last = &r->points[r->count - 1];
        gp_vec2 before = vec_sub(*last, last[-1]), after = vec_sub(p, *last);
        if (vec_cross(before, after) == 0 && vec_dot(before, after) > 0) {
            *last = p;
            return true;
        }
    }
    return import_point(im, r, p);
}

static inline bool booleans_failed(const importer *im)
{
    return IMPORT_FAIL(im, 0, "has outlines that could not be combined; simplify them");
}
