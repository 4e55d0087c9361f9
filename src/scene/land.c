#include "scene/land.h"

#include "core/room.h"
#include "core/vec.h"

bool land_begin(land *l, const shape_list *shapes, const command_list *log, size_t cursor)
{
    *l = (land){.terrain = gp_terrain_create(), .cursor = cursor};
    for (size_t i = 0; i < cursor; i++)
        l->revision += log->items[i].kind == COMMAND_TERRAIN;
    bool begun = l->terrain != NULL;
    for (size_t i = 0; begun && i < shapes->count; i++) {
        shape rounded = {0};
        begun = shape_copy(&rounded, &shapes->shapes[i]);
        shape_round(&rounded);
        begun = begun && terrain_put(l->terrain, &rounded) == GP_OK;
        shape_free(&rounded);
    }
    return begun;
}

void land_end(land *l)
{
    gp_terrain_destroy(l->terrain);
    free(l->found);
    *l = (land){0};
}

bool land_move(land *l, const command_list *log, size_t cursor)
{
    while (l->cursor != cursor) {
        bool onwards = l->cursor < cursor;
        const command *c = &log->items[onwards ? l->cursor : l->cursor - 1];
        if (c->kind == COMMAND_TERRAIN) {
            if (!change_apply(c->change, c->on == onwards, l->terrain))
                return false;
            l->revision = onwards ? l->revision + 1 : l->revision - 1;
        }
        l->cursor = onwards ? l->cursor + 1 : l->cursor - 1;
    }
    return true;
}

static int compare_segments(const void *left, const void *right)
{
    const gp_segment *s = left, *t = right;
    const double keys[][2] = {{s->a.x, t->a.x}, {s->b.x, t->b.x},   {s->a.y, t->a.y},
                              {s->b.y, t->b.y}, {s->thin, t->thin}, {s->surface, t->surface}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static void sort_segments(gp_segment *segments, size_t count)
{
    /* Plain ground comes in order already. */
    for (size_t i = 1; i < count; i++) {
        if (segments[i - 1].a.x >= segments[i].a.x) {
            qsort(segments, count, sizeof *segments, compare_segments);
            return;
        }
    }
}

typedef struct query {
    land *l;
    gp_box box;
    gp_segment_visitor *visit;
    void *visit_context;
} query;

static void collect(void *context, const gp_segment *segment)
{
    query *q = context;
    land *l = q->l;
    if (!box_overlaps(q->box, box_of(segment->a, segment->b)))
        return;
    gp_segment *found = with_room(l->found, &l->found_capacity, l->found_count + 1, sizeof *found);
    if (!found) {
        q->visit(q->visit_context, segment); /* out of order is better than missing */
        return;
    }
    l->found = found;
    found[l->found_count++] = *segment;
}

static void visit_sorted(void *context, gp_box box, gp_segment_visitor *visit, void *visit_context)
{
    land *l = context;
    size_t first = l->found_count;
    gp_ground own = gp_terrain_ground(l->terrain);
    own.segments(own.context, box, collect, &(query){l, box, visit, visit_context});
    size_t end = l->found_count;
    if (end > first)
        sort_segments(l->found + first, end - first);
    for (size_t i = first; i < end; i++) {
        gp_segment segment = l->found[i];
        visit(visit_context, &segment);
    }
    l->found_count = first;
}

static bool is_inside(void *context, gp_vec2 point)
{
    const land *l = context;
    return terrain_shape_containing(l->terrain, point) != 0;
}

static uint64_t changes_in_force(void *context) { return ((const land *)context)->revision; }

gp_ground land_ground(land *l)
{
    gp_ground ground = gp_default_ground();
    ground.context = l;
    ground.segments = visit_sorted;
    ground.inside = is_inside;
    ground.revision = changes_in_force;
    return ground;
}
