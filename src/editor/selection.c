#include "editor/selection.h"

#include "base/array.h"

static int compare_rings(const point_run *a, const point_run *b)
{
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return (a->ring_index > b->ring_index) - (a->ring_index < b->ring_index);
}

static int compare_runs(const void *left, const void *right)
{
    const point_run *a = left, *b = right;
    int rings = compare_rings(a, b);
    return rings != 0 ? rings : (a->first > b->first) - (a->first < b->first);
}

/* Lengthens the last run if the new one carries on from it. */
static void append(selection *set, point_run run)
{
    point_run *last = set->count > 0 ? &set->runs[set->count - 1] : NULL;
    if (last && compare_rings(last, &run) == 0 && run.first >= last->first &&
        run.first <= last->first + last->count) {
        if (run.first + run.count > last->first + last->count)
            last->count = run.first + run.count - last->first;
        return;
    }
    (void)ARRAY_APPEND(set->runs, set->count, set->capacity, run);
}

static void sort_and_merge(selection *set)
{
    size_t count = set->count;
    if (count > 0)
        qsort(set->runs, count, sizeof *set->runs, compare_runs);
    set->count = 0;
    for (size_t i = 0; i < count; i++)
        if (set->runs[i].count > 0)
            append(set, set->runs[i]);
}

void selection_add(selection *set, point_run run)
{
    append(set, run);
    sort_and_merge(set);
}

void selection_add_shape(selection *set, const gp_terrain *terrain, gp_shape_id id)
{
    for (size_t ring_index = 0; terrain_ring_size(terrain, id, ring_index) > 0; ring_index++)
        append(set, whole_ring(terrain, id, ring_index));
    sort_and_merge(set);
}

static bool add_point(void *context, const terrain_place *place)
{
    append(context, (point_run){place->id, place->ring_index, place->index, 1});
    return true;
}

void selection_add_box(selection *set, const gp_terrain *terrain, gp_box box)
{
    terrain_visit_points(terrain, box, add_point, set);
    sort_and_merge(set);
}

static int compare_point_with_run(const void *left, const void *right)
{
    const point_run *point = left, *run = right;
    bool within = compare_rings(point, run) == 0 && point->first >= run->first &&
                  point->first < run->first + run->count;
    return within ? 0 : compare_runs(point, run);
}

static point_run *run_holding(const selection *set, const terrain_place *place)
{
    point_run point = {place->id, place->ring_index, place->index, 1};
    return set->count > 0
               ? bsearch(&point, set->runs, set->count, sizeof point, compare_point_with_run)
               : NULL;
}

bool selection_has(const selection *set, const terrain_place *place)
{
    return run_holding(set, place) != NULL;
}

void selection_remove(selection *set, const terrain_place *place)
{
    point_run *run = run_holding(set, place);
    if (!run)
        return;
    point_run after = {run->id, run->ring_index, place->index + 1,
                       run->first + run->count - place->index - 1};
    run->count = place->index - run->first;
    selection_add(set, after);
}

size_t selection_size(const selection *set)
{
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size += set->runs[i].count;
    return size;
}

void selection_free(selection *set)
{
    free(set->runs);
    *set = (selection){0};
}
