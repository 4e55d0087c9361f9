#include "scene/simulation.h"

#include "base/array.h"

#include <string.h>

/* Ticks between a wanderer's checks of the ground ahead. The rest of a crowd check less often than
 * its first, and on different ticks, to spread the cost. */
enum { WANDER_TICKS = 6, CROWD_WANDER_TICKS = 24 };

static bool set_ground(const simulation *sim, gp_world *world)
{
    gp_ground_source ground = logged_terrain_ground(&sim->env->ground);
    return world && gp_world_set_ground_source(world, &ground) == GP_OK;
}

simulation *simulation_create(environment *env, const lane_set *lanes)
{
    simulation *sim = malloc(sizeof *sim);
    if (!sim)
        return NULL;
    *sim = (simulation){.env = env, .lanes = *lanes, .solo = EVERYONE};
    for (int lane = 0; lane < lanes->count; lane++) {
        sim->worlds[lane] = gp_world_create();
        if (!set_ground(sim, sim->worlds[lane])) {
            simulation_destroy(sim);
            return NULL;
        }
    }
    return sim;
}

static void *duplicate(const void *items, size_t count, size_t item_size)
{
    void *copy = malloc(count * item_size + 1);
    if (copy && count > 0)
        memcpy(copy, items, count * item_size);
    return copy;
}

/* Setting a ground with a new address makes creatures plan their steps again. A copy's ground has
 * the same shape, so this restores their states from the original. */
static bool copy_creature_states(const simulation *from, const simulation *to, int lane)
{
    void *bytes = NULL;
    size_t capacity = 0;
    bool done = true;
    for (int i = 0; done && i < from->creature_count; i++) {
        gp_creature_id id = from->creatures[i].ids[lane];
        size_t size = gp_creature_snapshot_size(from->worlds[lane], id);
        if (size == 0)
            continue;
        void *grown = array_reserve(bytes, &capacity, size, 1);
        bytes = grown ? grown : bytes;
        done = grown && gp_creature_snapshot(from->worlds[lane], id, bytes, size) == GP_OK &&
               gp_creature_restore(to->worlds[lane], id, bytes, size) == GP_OK;
    }
    free(bytes);
    return done;
}

simulation *simulation_copy(const simulation *sim, environment *env)
{
    simulation *copy = duplicate(sim, 1, sizeof *sim);
    if (!copy)
        return NULL;
    copy->env = env;
    copy->creatures = duplicate(sim->creatures, (size_t)sim->creature_count, sizeof(sim_creature));
    copy->pins = duplicate(sim->pins, sim->pin_count, sizeof(pin));
    copy->crowds = duplicate(sim->crowds, sim->crowd_count, sizeof(crowd));
    if (!copy->crowds)
        copy->crowd_count = 0;
    for (size_t i = 0; i < copy->crowd_count; i++)
        sim->crowds[i].named->references++;
    bool copied = copy->creatures && copy->pins && copy->crowds;
    for (int lane = 0; lane < sim->lanes.count; lane++) {
        copy->worlds[lane] = world_copy(sim->worlds[lane]);
        copied = copied && set_ground(copy, copy->worlds[lane]) &&
                 (env == sim->env || copy_creature_states(sim, copy, lane));
    }
    if (copied)
        return copy;
    simulation_destroy(copy);
    return NULL;
}

void named_build_release(named_build *named)
{
    if (named && --named->references == 0) {
        gp_build_destroy(named->build);
        free(named);
    }
}

void simulation_destroy(simulation *sim)
{
    if (!sim)
        return;
    for (int lane = 0; lane < MAX_LANES; lane++)
        gp_world_destroy(sim->worlds[lane]);
    for (size_t i = 0; i < sim->crowd_count; i++)
        named_build_release(sim->crowds[i].named);
    free(sim->crowds);
    free(sim->creatures);
    free(sim->pins);
    free(sim);
}

size_t simulation_bytes(const simulation *sim)
{
    size_t bytes = sizeof *sim + (size_t)sim->creature_count * sizeof(sim_creature);
    for (int i = 0; i < sim->creature_count; i++)
        bytes += (size_t)sim->lanes.count *
                 gp_creature_snapshot_size(sim->worlds[0], sim->creatures[i].ids[0]);
    return bytes;
}

void simulation_keep_only(simulation *sim, int creature)
{
    sim->solo = creature;
    for (int i = 0; i < sim->creature_count; i++) {
        for (int lane = 0; i != creature && lane < sim->lanes.count; lane++) {
            gp_creature_destroy(sim->worlds[lane], sim->creatures[i].ids[lane]);
            sim->creatures[i].ids[lane] = (gp_creature_id){0};
        }
    }
}

static void steer(simulation *sim, int creature)
{
    sim_creature *c = &sim->creatures[creature];
    if (!c->present || !(c->carried || c->wandering))
        return;
    int index = creature - sim->crowds[c->crowd].first;
    bool wander_due = (sim->tick + index) % (index == 0 ? WANDER_TICKS : CROWD_WANDER_TICKS) == 0;
    for (int lane = 0; lane < sim->lanes.count; lane++) {
        gp_world *world = sim->worlds[lane];
        gp_pose *pose = sim->env->pose;
        if (c->carried) {
            gp_creature_drive(world, c->ids[lane], c->place, (gp_vec2){0, 0});
        } else if (wander_due && simulation_pose(sim, lane, creature, pose)) {
            const gp_terrain *terrain = sim->env->ground.terrain;
            double speed =
                wander(&c->wanderers[lane], sim->tick, c->speed, c->climbing, pose, terrain);
            gp_creature_set_speed(world, c->ids[lane], speed);
        }
    }
}

void simulation_tick(simulation *sim)
{
    if (sim->solo == EVERYONE)
        for (int i = 0; i < sim->creature_count; i++)
            steer(sim, i);
    else if (sim->solo < sim->creature_count)
        steer(sim, sim->solo);
    sim->tick++;
    logged_terrain_set_tick(&sim->env->ground, sim->tick); /* if that fails, so does the next */
    for (int lane = 0; lane < sim->lanes.count; lane++)
        world_tick(sim->worlds[lane]);
}

bool simulation_pose(const simulation *sim, int lane, int creature, gp_pose *pose)
{
    return simulation_has(sim, creature) && lane >= 0 && lane < sim->lanes.count &&
           gp_creature_pose(sim->worlds[lane], sim->creatures[creature].ids[lane], pose) == GP_OK;
}

const named_build *simulation_build(const simulation *sim, int creature)
{
    return sim->crowds[sim->creatures[creature].crowd].named;
}

int simulation_focus(const simulation *sim, int wanted)
{
    if (simulation_has(sim, wanted))
        return wanted;
    for (int i = 0; i < sim->creature_count; i++)
        if (sim->creatures[i].present)
            return i;
    return -1;
}

bool simulation_climbs(const simulation *sim, int creature, int focus)
{
    if (creature < 0 || creature >= sim->creature_count)
        creature = (int)greater(simulation_focus(sim, focus), 0);
    return creature < sim->creature_count && sim->creatures[creature].climbing;
}

bool simulation_has_leg(const simulation *sim, int creature, int leg)
{
    return simulation_has(sim, creature) && leg >= ROOT &&
           leg < build_rig(simulation_build(sim, creature)->build)->leg_count;
}

pin *simulation_find_pin(const simulation *sim, int creature, int leg)
{
    for (size_t i = 0; i < sim->pin_count; i++)
        if (sim->pins[i].creature == creature && sim->pins[i].leg == leg)
            return &sim->pins[i];
    return NULL;
}
