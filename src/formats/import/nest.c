#include "formats/import/nest.h"

#include "base/vec.h"
#include "formats/limits.h"
#include "terrain/find.h"
#include "terrain/terrain.h"

#include <stdlib.h>

typedef struct outline {
    shape *shape;
    double area;    /* positive if it runs anticlockwise */
    int winding;    /* just inside it */
    shape *solid;   /* what fills the inside of it, or NULL */
    shape *hole_in; /* NULL if it is not a hole */
} outline;

/* Outlines are put into a terrain from the largest down, so that its index finds those around each
 * one without trying them all. There, an outline's id is its place in order of size, from 1. */
typedef struct search {
    gp_terrain *index;
    gp_box bounds;
    gp_vec2 inner_point;
    gp_shape_id smallest_around;
    int around_count;
} search;

static int file_order(const void *first, const void *second)
{
    const outline *a = first, *b = second;
    return (a->shape > b->shape) - (a->shape < b->shape);
}

static int larger_first(const void *first, const void *second)
{
    const outline *a = first, *b = second;
    if (fabs(a->area) != fabs(b->area))
        return fabs(a->area) > fabs(b->area) ? -1 : 1;
    return file_order(a, b);
}

/* Just inside the middle of its longest edge: a corner might touch the outline around it. */
static gp_vec2 inner_point(const ring *r, double area)
{
    gp_vec2 from = {0, 0}, edge = {0, 0};
    for (size_t i = 1; i < r->count; i++) {
        gp_vec2 next = vec_sub(r->points[i], r->points[i - 1]);
        if (vec_dot(next, next) > vec_dot(edge, edge)) {
            from = r->points[i - 1];
            edge = next;
        }
    }
    const double inset = 1e-6; /* of the edge's length */
    return vec_along(vec_along(from, edge, 0.5), vec_left(edge), area > 0 ? inset : -inset);
}

static bool test_surrounds(void *context, const shape_info *info)
{
    search *s = context;
    bool around = info->bounds.min.x <= s->bounds.min.x && info->bounds.max.x >= s->bounds.max.x &&
                  info->bounds.min.y <= s->bounds.min.y && info->bounds.max.y >= s->bounds.max.y;
    if (around && info->id > s->smallest_around &&
        terrain_shape_contains(s->index, info->id, s->inner_point))
        s->smallest_around = info->id;
    return ++s->around_count <= LIMIT_NESTING;
}

/* An outline with filling on both sides is no edge, and is dropped. */
static void classify(outline *o, const outline *around, bool nonzero)
{
    o->winding = around->winding + (o->area > 0 ? 1 : -1);
    bool filled = nonzero ? o->winding != 0 : o->winding % 2 != 0;
    o->solid = !filled ? NULL : around->solid ? around->solid : o->shape;
    o->hole_in = filled ? NULL : around->solid;
}

/* `scaled` is a copy of its points that fits the index. */
static bool index_outline(importer *im, gp_terrain *index, outline *all, size_t i,
                          const ring *scaled, bool nonzero)
{
    search s = {index, polyline_bounds(scaled), inner_point(scaled, all[i].area), 0, 0};
    terrain_visit_shapes(index, box_of(s.inner_point, s.inner_point), test_surrounds, &s);
    if (s.around_count > LIMIT_NESTING)
        return IMPORT_FAIL(im, 0,
                           "one shape's outlines nest or overlap more than the limit of %d deep",
                           LIMIT_NESTING);
    classify(&all[i], s.smallest_around ? &all[s.smallest_around - 1] : &(outline){0}, nonzero);
    shape entry = {.id = (gp_shape_id)i + 1, .kind = GP_SHAPE_SOLID, .outline = *scaled};
    return terrain_put(index, &entry) != GP_ERROR_MEMORY || import_out_of_memory(im);
}

static bool assign_holes(importer *im, const shape_list *list, outline *all, bool nonzero)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->shapes[i].kind == GP_SHAPE_SOLID)
            all[count++] = (outline){&list->shapes[i], .area = ring_area(&list->shapes[i].outline)};
    qsort(all, count, sizeof *all, larger_first);

    gp_box bounds = shape_list_bounds(list);
    double scale = COORDINATE_LIMIT / 2 / vec_distance(bounds.min, bounds.max);
    gp_terrain *index = gp_terrain_create();
    ring scaled = {0};
    bool placed = index || import_out_of_memory(im);
    for (size_t i = 0; placed && i < count; i++) {
        const ring *points = &all[i].shape->outline;
        scaled.count = 0;
        for (size_t k = 0; k < points->count; k++)
            polyline_add(&scaled, vec_scale(vec_sub(points->points[k], bounds.min), scale));
        placed = scaled.failed ? import_out_of_memory(im)
                               : index_outline(im, index, all, i, &scaled, nonzero);
    }
    polyline_free(&scaled);
    gp_terrain_destroy(index);

    qsort(all, count, sizeof *all, file_order);
    for (size_t i = 0; placed && i < count; i++) {
        if (all[i].hole_in && !shape_take_hole(all[i].hole_in, &all[i].shape->outline))
            return import_out_of_memory(im);
        if (all[i].solid != all[i].shape)
            shape_free(all[i].shape);
    }
    return placed;
}

bool nest_outlines(importer *im, size_t first, bool nonzero)
{
    size_t count = im->shapes.count - first;
    if (count < 2)
        return true;
    shape_list given = {im->shapes.shapes + first, count, count};
    outline *all = calloc(count, sizeof *all);
    bool done = all ? assign_holes(im, &given, all, nonzero) : import_out_of_memory(im);
    free(all);
    import_drop_emptied(im, first);
    return done;
}
