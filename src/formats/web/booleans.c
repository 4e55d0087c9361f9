/* Outlines go to web/host/clipper.ts a ring at a time, and come back through a listener. */
#include "formats/import/booleans.h"

/* web/host/clipper.ts repeats these numbers. */
typedef enum ring_role { RING_OUTLINE, RING_HOLE, RING_LINE } ring_role;

/* A hole follows its outline. False stops the rest. */
typedef bool ring_listener(void *context, ring_role role, const gp_vec2 *points, size_t count);

/* `reach` is the greatest coordinate that there will be. The area starts empty. */
void clipper_begin(double reach);
/* The rings of one shape. Each of the functions below uses up those that were given. */
void clipper_ring(const gp_vec2 *points, size_t count, bool closed);
/* Fills them, and adds that to the area or cuts it out. */
void clipper_paint(bool nonzero, bool cuts);
/* Whether the area covers them. If it does not, clipper_result gives what it does cover. */
bool clipper_covers(void);
/* Gives the area, or else what clipper_covers found. */
bool clipper_result(bool whole_area, ring_listener *listen, void *context);

typedef struct result {
    importer *im;
    int surface;
} result;

static bool on_ring(void *context, ring_role role, const gp_vec2 *points, size_t count)
{
    const result *r = context;
    importer *im = r->im;
    shape s = {.kind = role == RING_LINE ? GP_SHAPE_LINE : GP_SHAPE_SOLID, .surface = r->surface};
    bool added = true;
    for (size_t i = 0; added && i < count; i++)
        added = booleans_add_point(im, &s.outline, points[i]);
    if (added && role == RING_HOLE)
        added = shape_take_hole(&im->shapes.shapes[im->shapes.count - 1], &s.outline) ||
                import_out_of_memory(im);
    else if (added)
        added = shape_list_take(&im->shapes, &s) || import_out_of_memory(im);
    shape_free(&s);
    return added;
}

static double reach_of(const shape_list *shapes)
{
    gp_box box = shape_list_bounds(shapes);
    return box_is_empty(box)
               ? 0
               : greater(greater(-box.min.x, -box.min.y), greater(box.max.x, box.max.y));
}

static void give(const shape *s)
{
    for (size_t i = 0; i <= s->hole_count; i++)
        clipper_ring(shape_ring(s, i)->points, shape_ring(s, i)->count, s->kind != GP_SHAPE_LINE);
}

static void paint_solids(const shape_list *list, bool may_cut)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->shapes[i].kind == GP_SHAPE_SOLID) {
            give(&list->shapes[i]);
            clipper_paint(false, may_cut && list->shapes[i].surface == CUT_OUT);
        }
}

bool booleans_fill(importer *im, const shape_list *outlines, bool nonzero)
{
    clipper_begin(reach_of(outlines));
    for (size_t i = 0; i < outlines->count; i++)
        clipper_ring(outlines->shapes[i].outline.points, outlines->shapes[i].outline.count, true);
    clipper_paint(nonzero, false);
    return clipper_result(true, on_ring, &(result){im, 0});
}

bool booleans_unite(importer *im, const shape_list *shapes)
{
    clipper_begin(reach_of(shapes));
    paint_solids(shapes, false);
    return clipper_result(true, on_ring, &(result){im, 0});
}

bool booleans_clip(importer *im, const shape_list *shapes, const shape_list *window)
{
    clipper_begin(greater(reach_of(shapes), reach_of(window)));
    paint_solids(window, true);
    bool done = true;
    for (size_t i = 0; done && i < shapes->count; i++) {
        shape *s = &shapes->shapes[i];
        if (s->kind != GP_SHAPE_GROUND)
            give(s);
        if (s->kind == GP_SHAPE_GROUND || clipper_covers())
            done = shape_list_take(&im->shapes, s) || import_out_of_memory(im);
        else
            done = clipper_result(false, on_ring, &(result){im, s->surface});
    }
    return done;
}
