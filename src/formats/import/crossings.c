#include "formats/import/crossings.h"

#include "formats/limits.h"

#include <stdlib.h>

/* About a second's work. Outlines with so many edges above one another are searched no further. */
static const size_t MOST_PAIRS = 200000000;

typedef struct edge {
    const gp_vec2 *from, *to;
    double left;
} edge;

static int leftmost_first(const void *first, const void *second)
{
    const edge *a = first, *b = second;
    return (a->left > b->left) - (a->left < b->left);
}

/* A point that repeats starts no edge, so neighbours always share an address. */
static size_t add_edges(edge *edges, const ring *r, bool closed)
{
    size_t count = 0;
    const gp_vec2 *from = r->points;
    for (size_t i = 1; i < r->count + closed; i++) {
        const gp_vec2 *to = &r->points[i % r->count];
        if (to->x != from->x || to->y != from->y) {
            edges[count++] = (edge){from, to, lesser(from->x, to->x)};
            from = to;
        } else if (i == r->count && count > 0) {
            edges[count - 1].to = to;
        }
    }
    return count;
}

/* Negative if b's ends are on either side of a's line, and 0 if one is on it. */
static double sides(const edge *a, const edge *b)
{
    gp_vec2 along = vec_sub(*a->to, *a->from);
    return vec_cross(along, vec_sub(*b->from, *a->from)) *
           vec_cross(along, vec_sub(*b->to, *a->from));
}

static void sweep(const edge *edges, size_t count, crossings *found)
{
    size_t pairs = 0;
    for (const edge *a = edges, *end = edges + count;
         a < end && pairs < MOST_PAIRS && found->count <= LIMIT_CROSSINGS; a++) {
        gp_box box = box_of(*a->from, *a->to);
        for (const edge *b = a + 1; b < end && b->left <= box.max.x; b++, pairs++) {
            if (!box_overlaps(box, box_of(*b->from, *b->to)) || a->to == b->from ||
                b->to == a->from)
                continue;
            double least_apart = greater(sides(a, b), sides(b, a));
            found->touching |= least_apart <= 0;
            found->count += least_apart < 0;
        }
    }
}

crossings count_crossings(const shape *shapes, size_t count)
{
    size_t points = 0, used = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t r = 0; r <= shapes[i].hole_count; r++)
            points += shape_ring(&shapes[i], r)->count;
    edge *edges = malloc((points + 1) * sizeof *edges);
    crossings found = {.failed = !edges};
    if (!edges)
        return found;
    for (size_t i = 0; i < count; i++)
        for (size_t r = 0; r <= shapes[i].hole_count; r++)
            used += add_edges(edges + used, shape_ring(&shapes[i], r),
                              shapes[i].kind == GP_SHAPE_SOLID);
    qsort(edges, used, sizeof *edges, leftmost_first);
    sweep(edges, used, &found);
    free(edges);
    return found;
}
