#include "formats/import/polygons.h"

#include "formats/import/crossings.h"
#include "formats/import/nest.h"
#include "formats/limits.h"

/* About this many points are joined in a second or two. Seams between more are left in. */
enum { MOST_POINTS_JOINED = 100000 };

static bool few_enough(const importer *im, crossings found)
{
    if (found.failed)
        return import_out_of_memory(im);
    return found.count <= LIMIT_CROSSINGS ||
           IMPORT_FAIL(im, 0,
                       "has outlines that cross more than the limit of %d times; simplify them",
                       LIMIT_CROSSINGS);
}

/* It shares their memory. */
static shape_list part_of(const shape_list *list, size_t first, size_t end)
{
    size_t count = end - first;
    return (shape_list){count > 0 ? list->shapes + first : NULL, count, count};
}

/* Moves the import's shapes from `first` on to the list. */
static bool take_off(importer *im, size_t first, shape_list *taken)
{
    bool whole = true;
    for (size_t i = first; i < im->shapes.count; i++) {
        whole = whole && shape_list_take(taken, &im->shapes.shapes[i]);
        shape_free(&im->shapes.shapes[i]);
    }
    im->shapes.count = first;
    return whole || import_out_of_memory(im);
}

bool polygons_fill(importer *im, size_t first, bool nonzero)
{
    shape_list given = part_of(&im->shapes, first, im->shapes.count), taken = {0};
    crossings found = count_crossings(given.shapes, given.count);
    if (!few_enough(im, found))
        return false;
    if (found.count == 0 &&
        (!found.touching || shape_list_point_count(&given) > MOST_POINTS_JOINED))
        return nest_outlines(im, first, nonzero);
    im->point_count -= shape_list_point_count(&given);
    bool done = take_off(im, first, &taken) && booleans_fill(im, &taken, nonzero);
    shape_list_free(&taken);
    return done;
}

bool polygons_clip(importer *im, size_t first, size_t window)
{
    shape_list taken = {0}, frame = part_of(&im->shapes, window, im->shapes.count);
    bool done = few_enough(im, count_crossings(frame.shapes, frame.count));
    for (size_t i = first; done && i < window; i++)
        done = few_enough(im, count_crossings(&im->shapes.shapes[i], 1));
    done = done && take_off(im, first, &taken);
    if (done) {
        shape_list clipped = part_of(&taken, 0, window - first);
        frame = part_of(&taken, window - first, taken.count);
        done = booleans_clip(im, &clipped, &frame);
    }
    shape_list_free(&taken);
    return done;
}

bool polygons_merge(importer *im, size_t first)
{
    shape_list given = part_of(&im->shapes, first, im->shapes.count), taken = {0};
    if (given.count < 2 || shape_list_point_count(&given) > MOST_POINTS_JOINED ||
        count_crossings(given.shapes, given.count).count > LIMIT_CROSSINGS)
        return true;
    bool done = take_off(im, first, &taken) && booleans_unite(im, &taken);
    for (size_t i = 0; done && i < taken.count; i++)
        if (taken.shapes[i].kind == GP_SHAPE_LINE)
            done = shape_list_take(&im->shapes, &taken.shapes[i]) || import_out_of_memory(im);
    shape_list_free(&taken);
    return done;
}
