/* Which ground a world's creatures walk on. They read a gp_ground through a gp_ground_source. */
#include "terrain/terrain.h"
#include "world/slots.h"

typedef struct edge_reader_call {
    gp_edge_visitor *visit;
    void *context;
} edge_reader_call;

static void read_as_edge(void *context, const gp_segment *s)
{
    const edge_reader_call *call = context;
    call->visit(call->context, &(gp_edge){s->a, s->b, s->surface, .thin = s->thin});
}

static void plain_edges(void *context, const gp_box *box, gp_edge_visitor *visit,
                        void *visit_context)
{
    const gp_ground *plain = context;
    plain->segments(plain->context, *box, read_as_edge, &(edge_reader_call){visit, visit_context});
}

static bool plain_inside(void *context, const gp_vec2 *point)
{
    const gp_ground *plain = context;
    return plain->inside && plain->inside(plain->context, *point);
}

static uint64_t plain_revision(void *context)
{
    const gp_ground *plain = context;
    return plain->revision ? plain->revision(plain->context) : 0;
}

static gp_result use_ground(gp_world *world, gp_ground_source ground, bool changed)
{
    changed |= ground.context != world->ground.context || ground.edges != world->ground.edges;
    world->ground = ground;
    /* Two grounds may well have the same revision, so make sure that creatures see a change. */
    for (uint32_t i = 0; i < world->slot_count && changed; i++)
        if (world->slots[i].creature)
            world->slots[i].creature->revision = ground_revision(&ground) - 1;
    return GP_OK;
}

gp_result gp_world_set_ground_source(gp_world *world, const gp_ground_source *source)
{
    if (!world || (source && (source->size < sizeof *source || !source->edges)))
        return GP_ERROR_ARGUMENT;
    return use_ground(world, source ? *source : terrain_source(world->terrain), false);
}

gp_result gp_world_set_ground(gp_world *world, const gp_ground *ground)
{
    if (!world || (ground && (ground->size < sizeof *ground || !ground->segments)))
        return GP_ERROR_ARGUMENT;
    gp_terrain *terrain = ground ? terrain_of_ground(ground) : world->terrain;
    if (!ground || terrain)
        return use_ground(world, terrain_source(terrain), false);
    gp_ground *plain = &world->plain_ground;
    bool changed = plain->context != ground->context || plain->segments != ground->segments;
    *plain = *ground;
    return use_ground(world,
                      (gp_ground_source){sizeof(gp_ground_source), plain, plain_edges, plain_inside,
                                         plain_revision, NULL},
                      changed);
}
