#include "world/world.h"

#include "base/random.h"
#include "terrain/terrain.h"
#include "walk/carrier.h"
#include "walk/driven.h"
#include "walk/recovery.h"
#include "walk/spawn.h"
#include "walk/steering.h"
#include "walk/step.h"
#include "world/slots.h"

#include <stdlib.h>
#include <string.h>

const char *gp_result_text(gp_result result)
{
    static const char *const TEXTS[] = {"no error",
                                        "an argument is missing, out of range or not finite",
                                        "the id is stale",
                                        "out of memory",
                                        "there is no such setting",
                                        "the setting does not take that value",
                                        "the build is impossible, or is not this creature's",
                                        "the file cannot be used"};
    return (size_t)result < COUNT_OF(TEXTS) ? TEXTS[result] : "unknown error";
}

gp_world *gp_world_create(void)
{
    gp_world *world = calloc(1, sizeof *world);
    if (world && (world->terrain = gp_terrain_create())) {
        world->ground = terrain_source(world->terrain);
        return world;
    }
    free(world);
    return NULL;
}

void gp_world_destroy(gp_world *world)
{
    if (!world)
        return;
    for (uint32_t i = 0; i < world->slot_count; i++) {
        free(world->slots[i].creature);
        shared_build_release(world->slots[i].shared);
    }
    gp_terrain_destroy(world->terrain);
    free(world->slots);
    free(world);
}

gp_world *world_copy(const gp_world *world)
{
    gp_world *copy = gp_world_create();
    if (!copy || !(copy->slots = calloc(world->slot_count + 1, sizeof *copy->slots))) {
        gp_world_destroy(copy);
        return NULL;
    }
    copy->capacity = world->slot_count + 1;
    copy->ground = world->ground;
    copy->first_free = world->first_free;
    copy->blend = world->blend;
    for (uint32_t i = 0; i < world->slot_count; i++) {
        slot made = world->slots[i];
        if (made.creature) {
            size_t size = creature_size(&made.shared->build.anatomy);
            if (!(made.creature = malloc(size))) {
                gp_world_destroy(copy);
                return NULL;
            }
            memcpy(made.creature, world->slots[i].creature, size);
            made.shared->users++;
        }
        copy->slots[copy->slot_count++] = made;
    }
    return copy;
}

gp_terrain *gp_world_terrain(gp_world *world) { return world ? world->terrain : NULL; }

void world_observe(gp_world *world, observer *observe, void *context)
{
    world->observe = observe;
    world->observer_context = context;
}

gp_result creature_inspect(const gp_world *world, gp_creature_id id, creature_report *report)
{
    walker w;
    gp_result result = world_find_if(report != NULL, world, id, &w);
    if (result == GP_OK)
        walker_report(&w, report);
    return result;
}

/* ---- Creatures ---- */

static bool reserve_slot(gp_world *world)
{
    if (world->first_free || world->slot_count < world->capacity)
        return true;
    uint32_t capacity = world->capacity + world->capacity / 2 + 8;
    slot *slots =
        capacity > world->capacity ? realloc(world->slots, capacity * sizeof *slots) : NULL;
    if (!slots)
        return false;
    world->slots = slots;
    world->capacity = capacity;
    return true;
}

gp_spawn_def gp_default_spawn_def(void)
{
    return (gp_spawn_def){
        .size = sizeof(gp_spawn_def), .position = {0, GP_TOP}, .facing = 1, .seed = 1};
}

gp_creature_id gp_creature_create(gp_world *world, const gp_build *build, const gp_spawn_def *spawn)
{
    enum {
        OLDEST_AT_BIRTH = 4096
    }; /* substeps; ages differ so that a crowd does not breathe as one */
    gp_spawn_def usual = gp_default_spawn_def();
    spawn = spawn ? spawn : &usual;
    if (!world || gp_build_problem(build) || spawn->size < sizeof *spawn ||
        !place_is_sane(spawn->position) || abs(spawn->facing) != 1 || !reserve_slot(world))
        return (gp_creature_id){0, 0};
    creature *c = calloc(1, creature_size(&build->anatomy));
    shared_build *shared = c ? world_share_build(world, build) : NULL;
    if (!shared) {
        free(c);
        return (gp_creature_id){0, 0};
    }

    uint32_t index = world->first_free ? world->first_free - 1 : world->slot_count++;
    slot *s = &world->slots[index];
    uint32_t generation = world->first_free ? s->generation + 1 : 1;
    world->first_free = world->first_free ? s->next_free : 0;
    *s = (slot){c, shared, generation ? generation : 1, 0};
    c->fingerprint = build->fingerprint;
    c->heading = (int8_t)spawn->facing;
    c->random = spawn->seed;
    c->age = (uint32_t)(random_next(&c->random) * OLDEST_AT_BIRTH);
    walker w;
    world_bind(world, index, &w);
    creature_spawn(&w, spawn->position);
    return w.id;
}

gp_result gp_creature_destroy(gp_world *world, gp_creature_id id)
{
    walker w;
    gp_result result = world_find(world, id, &w);
    if (result != GP_OK)
        return result;
    slot *s = &world->slots[id.index];
    free(s->creature);
    shared_build_release(s->shared);
    *s = (slot){NULL, NULL, s->generation, world->first_free};
    world->first_free = id.index + 1;
    return GP_OK;
}

/* ---- Time ---- */

gp_result gp_world_begin_advance(gp_world *world, double seconds)
{
    if (!world || !isfinite(seconds) || seconds < 0)
        return GP_ERROR_ARGUMENT;
    /* The nudge keeps 1/60 s from coming to just under two ticks. */
    double ticks = world->blend + lesser(seconds, LONGEST_ADVANCE) * GP_TICKS_PER_SECOND;
    world->due_seconds = seconds;
    world->due_ticks = (int)(ticks + NANO);
    world->blend = greater(ticks - world->due_ticks, 0);
    return GP_OK;
}

/* A creature in a steady walk on open ground, as most of a crowd are, steps only at every other
 * tick. Poses are blended across both. */
static void tick_creature(walker *w)
{
    creature *c = w->creature;
    if (c->ticks_ahead > 0) {
        c->ticks_ahead--;
        return;
    }
    bool cruising =
        c->in_the_open && c->age % 2 == 0 && steering_is_steady(c) && c->gait.tempo == 0;
    w->anatomy = cruising ? &w->build->cruising : &w->build->anatomy;
    walker_keep_pose(w);
    for (int i = 0; i < w->anatomy->substeps && !c->posed; i++) {
        recovery_update(w);
        creature_step(w);
    }
    c->step_ticks = (uint8_t)w->anatomy->ticks;
    c->ticks_ahead = (uint8_t)(c->step_ticks - 1);
}

static void advance_creature(const gp_world *world, walker *w)
{
    if (carrier_matters(w))
        carrier_follow(w, world->due_seconds);
    if (w->creature->freshly_driven)
        driven_begin(w->creature, world->due_seconds,
                     (world->due_ticks - 1 + world->blend) / GP_TICKS_PER_SECOND);
    for (int tick = 0; tick < world->due_ticks; tick++)
        tick_creature(w);
    if (carrier_matters(w))
        carrier_note(w);
}

gp_result gp_world_advance_group(gp_world *world, int group, int group_count)
{
    if (!world || group < 0 || group >= group_count)
        return GP_ERROR_ARGUMENT;
    uint64_t count = world->slot_count;
    uint32_t first = (uint32_t)(count * (uint64_t)group / (uint64_t)group_count);
    uint32_t end = (uint32_t)(count * (uint64_t)(group + 1) / (uint64_t)group_count);
    for (uint32_t i = first; i < end; i++) {
        if (!world->slots[i].creature)
            continue;
        walker w;
        world_bind(world, i, &w);
        world_prefetch(world, i + 1);
        advance_creature(world, &w);
    }
    return GP_OK;
}

gp_result gp_world_advance(gp_world *world, double seconds)
{
    gp_result result = gp_world_begin_advance(world, seconds);
    return result == GP_OK ? gp_world_advance_group(world, 0, 1) : result;
}

void world_tick(gp_world *world)
{
    world->due_seconds = 1.0 / GP_TICKS_PER_SECOND;
    world->due_ticks = 1;
    world->blend = 1;
    gp_world_advance_group(world, 0, 1);
}

void world_set_blend(gp_world *world, double blend) { world->blend = clamp(blend, 0, 1); }
