#include "scene/logged_terrain.h"

bool logged_terrain_init(logged_terrain *l, const shape_list *shapes, const command_list *log,
                         size_t cursor)
{
    *l = (logged_terrain){.terrain = gp_terrain_create(), .cursor = cursor};
    for (size_t i = 0; i < cursor; i++)
        l->revision += log->items[i].kind == COMMAND_TERRAIN;
    if (!l->terrain)
        return false;
    l->own = terrain_source(l->terrain);
    bool begun = true;
    for (size_t i = 0; begun && i < shapes->count; i++) {
        shape rounded = {0};
        begun = shape_copy(&rounded, &shapes->shapes[i]);
        shape_round(&rounded);
        begun = begun && terrain_put(l->terrain, &rounded) == GP_OK;
        shape_free(&rounded);
    }
    return begun;
}

void logged_terrain_free(logged_terrain *l)
{
    gp_terrain_destroy(l->terrain);
    *l = (logged_terrain){0};
}

bool logged_terrain_seek(logged_terrain *l, const command_list *log, size_t cursor)
{
    while (l->cursor != cursor) {
        bool onwards = l->cursor < cursor;
        const command *c = &log->items[onwards ? l->cursor : l->cursor - 1];
        if (c->kind == COMMAND_TERRAIN) {
            if (!terrain_change_apply(c->change, c->on == onwards, l->terrain))
                return false;
            l->revision = onwards ? l->revision + 1 : l->revision - 1;
        }
        l->cursor = onwards ? l->cursor + 1 : l->cursor - 1;
    }
    return true;
}

bool logged_terrain_set_tick(logged_terrain *l, int64_t tick)
{
    return gp_terrain_set_time(l->terrain, (double)tick / GP_TICKS_PER_SECOND) == GP_OK;
}

static void visit_edges(void *context, const gp_box *box, gp_edge_visitor *visit,
                        void *visit_context)
{
    const logged_terrain *l = context;
    l->own.edges(l->own.context, box, visit, visit_context);
}

static bool is_inside(void *context, const gp_vec2 *point)
{
    const logged_terrain *l = context;
    return l->own.inside(l->own.context, point);
}

static uint64_t changes_in_force(void *context)
{
    return ((const logged_terrain *)context)->revision;
}

static bool find_placement(void *context, uint32_t id, gp_placement *placement)
{
    const logged_terrain *l = context;
    return l->own.placement(l->own.context, id, placement);
}

gp_ground_source logged_terrain_ground(logged_terrain *l)
{
    return (gp_ground_source){
        sizeof(gp_ground_source), l, visit_edges, is_inside, changes_in_force, find_placement};
}
