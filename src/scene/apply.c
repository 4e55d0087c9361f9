#include "scene/apply.h"

#include "base/vec.h"
#include "terrain/find.h"
#include "world/pins.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Builds ---- */

/* Takes ownership of the build, even on failure. */
static named_build *named_build_create(const char *name, gp_build *build)
{
    named_build *named = build ? malloc(sizeof *named) : NULL;
    if (!named) {
        gp_build_destroy(build);
        return NULL;
    }
    *named = (named_build){.references = 1, .build = build};
    snprintf(named->name, sizeof named->name, "%s", name);
    return named;
}

/* The build with the lane's setting, for the caller to destroy. NULL means that the build is used
 * as it is: there is one lane, or the setting does not suit it. */
static gp_build *build_in_lane(const simulation *sim, int lane, const named_build *named)
{
    char unused[SETTING_MESSAGE_SIZE];
    return sim->lanes.count > 1
               ? lane_build(&sim->lanes, sim->env->lane_creatures, lane, named->build, unused)
               : NULL;
}

static void apply_pin(const simulation *sim, int lane, int creature, int leg, const gp_vec2 *place)
{
    gp_creature_id id = sim->creatures[creature].ids[lane];
    if (leg == ROOT)
        creature_pin_root(sim->worlds[lane], id, place);
    else
        creature_pin_foot(sim->worlds[lane], id, leg, place);
}

/* A creature that is new, or has a new skeleton, has none of its controls set. */
static void resend_controls(const simulation *sim, int lane, int creature)
{
    const sim_creature *c = &sim->creatures[creature];
    if (!c->wandering)
        gp_creature_set_speed(sim->worlds[lane], c->ids[lane], c->speed);
    gp_creature_set_crouch(sim->worlds[lane], c->ids[lane], c->crouch);
    gp_creature_set_climb(sim->worlds[lane], c->ids[lane], c->climbing);
    for (size_t i = 0; i < sim->pin_count; i++)
        if (sim->pins[i].creature == creature)
            apply_pin(sim, lane, creature, sim->pins[i].leg, &sim->pins[i].place);
}

static bool rebuild_crowd(simulation *sim, const crowd *group)
{
    bool done = true;
    for (int lane = 0; lane < sim->lanes.count; lane++) {
        gp_build *lane_variant = build_in_lane(sim, lane, group->named);
        const gp_build *build = lane_variant ? lane_variant : group->named->build;
        for (int i = group->first; i < group->first + group->count; i++) {
            gp_creature_id id = sim->creatures[i].ids[lane];
            done = gp_creature_set_build(sim->worlds[lane], id, build) != GP_ERROR_MEMORY && done;
            resend_controls(sim, lane, i);
            sim->creatures[i].placed_at = sim->tick;
        }
        gp_build_destroy(lane_variant);
    }
    return done;
}

static bool change_build(simulation *sim, crowd *group, const command *cmd)
{
    char unused[SETTING_MESSAGE_SIZE];
    bool replaces = cmd->kind == COMMAND_BUILD;
    gp_build *build = replaces ? build_from_text(cmd->text, unused)
                               : build_with(group->named->build, cmd->name, cmd->text, unused);
    if (!build)
        return true; /* a script's setting may not suit a creature chosen since */
    named_build *named = named_build_create(replaces ? cmd->name : group->named->name, build);
    if (!named)
        return false;
    named_build_release(group->named);
    group->named = named;
    return rebuild_crowd(sim, group);
}

static bool change_builds(simulation *sim, const command *cmd)
{
    bool done = true;
    for (size_t i = 0; i < sim->crowd_count; i++) {
        crowd *group = &sim->crowds[i];
        if (command_is_for_crowd(cmd, group->first, group->count))
            done = change_build(sim, group, cmd) && done;
    }
    return done;
}

static bool change_lanes(simulation *sim, const char *text)
{
    char unused[SCENE_MESSAGE_SIZE];
    lane_set lanes;
    if (!lanes_read(text, &lanes, unused))
        return true;
    for (int lane = 1; lane < MAX_LANES; lane++) {
        gp_world_destroy(sim->worlds[lane]);
        sim->worlds[lane] = NULL;
    }
    sim->lanes = lanes;
    for (int lane = 1; lane < lanes.count; lane++) {
        sim->worlds[lane] = world_copy(sim->worlds[0]);
        if (!sim->worlds[lane]) {
            sim->lanes.count = lane;
            return false;
        }
        for (sim_creature *c = sim->creatures; c < sim->creatures + sim->creature_count; c++) {
            c->ids[lane] = c->ids[0];
            c->wanderers[lane] = c->wanderers[0];
        }
    }
    bool done = true;
    for (size_t i = 0; i < sim->crowd_count; i++)
        done = rebuild_crowd(sim, &sim->crowds[i]) && done;
    return done;
}

/* ---- Adding and removing creatures ---- */

/* Spawns those that are absent from `first` to before `end`, which are all in one crowd. */
static bool spawn_creatures(simulation *sim, int first, int end)
{
    const named_build *named = simulation_build(sim, first);
    bool done = true;
    for (int lane = 0; lane < sim->lanes.count; lane++) {
        gp_build *lane_variant = build_in_lane(sim, lane, named);
        for (int i = first; i < end; i++) {
            sim_creature *c = &sim->creatures[i];
            if (c->present || (sim->solo != EVERYONE && sim->solo != i))
                continue;
            gp_spawn_def spawn = gp_default_spawn_def();
            spawn.position = c->place;
            spawn.facing = c->facing;
            spawn.seed = sim->env->seed + (uint64_t)i;
            c->ids[lane] = gp_creature_create(sim->worlds[lane],
                                              lane_variant ? lane_variant : named->build, &spawn);
            done = c->ids[lane].generation != 0 && done;
            resend_controls(sim, lane, i);
        }
        gp_build_destroy(lane_variant);
    }
    for (sim_creature *c = sim->creatures + first; c < sim->creatures + end; c++) {
        sim->present_count += !c->present;
        c->present = true;
        c->placed_at = sim->tick;
    }
    return done;
}

static void remove_creature(simulation *sim, int creature)
{
    sim_creature *c = &sim->creatures[creature];
    if (simulation_pose(sim, 0, creature, sim->env->pose)) {
        c->place = sim->env->pose->position;
        c->facing = sim->env->pose->facing < 0 ? -1 : 1;
    }
    for (int lane = 0; lane < sim->lanes.count; lane++) {
        gp_creature_destroy(sim->worlds[lane], c->ids[lane]);
        c->ids[lane] = (gp_creature_id){0};
    }
    c->present = c->carried = false;
    sim->present_count--;
}

/* The stretch that a crowd is spread over. It starts at the share `from` of that, and goes round.
 */
typedef struct crowd_range {
    double left, width, from;
} crowd_range;

/* All of the terrain, unless the creatures would then be too far apart to be seen together. */
static crowd_range range_for(const gp_terrain *terrain, const rig *body, int count, double start)
{
    /* In sizes of the creature: the widest terrain that is always used whole, the width for a small
     * crowd over the square root of its count, and the least for each of a large one. */
    const double WIDEST_WHOLE = 64, SMALL_SPREAD = 3, LEAST_SPACING = 0.25;
    gp_box ground = terrain_bounds(terrain);
    double size = vec_distance(body->bounds.min, body->bounds.max),
           whole = ground.max.x - ground.min.x;
    double width = size * greater(SMALL_SPREAD * sqrt(count), LEAST_SPACING * count);
    if (whole <= greater(width, WIDEST_WHOLE * size))
        return (crowd_range){ground.min.x, whole, 0};
    double left = clamp(start - width / 2, ground.min.x, ground.max.x - width);
    return (crowd_range){left, width, ramp(start, left, left + width)};
}

/* Where there is no ground, it tries elsewhere. */
static gp_vec2 spread_position(const gp_terrain *terrain, crowd_range range, int index, int count,
                               gp_vec2 first)
{
    enum { ATTEMPTS = 32 };
    static const double GOLDEN_SHARE = 0.6180339887498949; /* its multiples spread most evenly */
    double share = range.from + (double)index / count, height = 0;
    for (int attempt = 0; attempt < ATTEMPTS && range.width >= 0; attempt++) {
        double x = range.left + range.width * fmod(share + attempt * GOLDEN_SHARE, 1);
        if (terrain_top(terrain, x, &height))
            return vec(x, GP_TOP);
    }
    return first;
}

static bool add_crowd(simulation *sim, const command *cmd)
{
    if (cmd->count > MAX_CREATURES - sim->creature_count)
        return false;
    int first = sim->creature_count, end = first + cmd->count;
    sim_creature *creatures = realloc(sim->creatures, (size_t)end * sizeof *creatures);
    sim->creatures = creatures ? creatures : sim->creatures;
    crowd *crowds = realloc(sim->crowds, (sim->crowd_count + 1) * sizeof *crowds);
    sim->crowds = crowds ? crowds : sim->crowds;
    char unused[SETTING_MESSAGE_SIZE];
    named_build *named = creatures && crowds
                             ? named_build_create(cmd->name, build_from_text(cmd->text, unused))
                             : NULL;
    if (!named)
        return false;
    const gp_terrain *terrain = sim->env->ground.terrain;
    crowd_range range = range_for(terrain, build_rig(named->build), cmd->count, cmd->place.x);
    int facing = cmd->amount < 0 ? -1 : 1;
    for (int i = first; i < end; i++) {
        gp_vec2 start = i == first
                            ? cmd->place
                            : spread_position(terrain, range, i - first, cmd->count, cmd->place);
        creatures[i] = (sim_creature){.crowd = sim->crowd_count,
                                      .start = start,
                                      .start_facing = facing,
                                      .place = start,
                                      .facing = facing};
    }
    crowds[sim->crowd_count++] = (crowd){first, cmd->count, named};
    sim->creature_count = end;
    return spawn_creatures(sim, first, end);
}

static bool restore_creatures(simulation *sim, int first, int end)
{
    bool done = true;
    while (first < end) {
        const crowd *group = &sim->crowds[sim->creatures[first].crowd];
        int stop = group->first + group->count < end ? group->first + group->count : end;
        done = spawn_creatures(sim, first, stop) && done;
        first = stop;
    }
    return done;
}

/* ---- Commands to one creature ---- */

static bool record_pin(simulation *sim, int creature, const command *cmd)
{
    pin *noted = simulation_find_pin(sim, creature, cmd->leg);
    if (!cmd->on) {
        if (noted)
            *noted = sim->pins[--sim->pin_count];
        return true;
    }
    if (!noted) {
        pin *pins = realloc(sim->pins, (sim->pin_count + 1) * sizeof *pins);
        if (!pins)
            return false;
        sim->pins = pins;
        noted = &pins[sim->pin_count++];
    }
    *noted = (pin){creature, cmd->leg, cmd->place};
    return true;
}

static bool record_command(simulation *sim, int creature, const command *cmd)
{
    sim_creature *c = &sim->creatures[creature];
    switch (cmd->kind) {
    case COMMAND_SPEED:
    case COMMAND_WANDER:
        c->wandering = cmd->kind == COMMAND_WANDER;
        c->speed = c->wandering ? fabs(cmd->amount) : cmd->amount;
        return true;
    case COMMAND_CROUCH:
        c->crouch = cmd->amount;
        return true;
    case COMMAND_CLIMB:
        c->climbing = cmd->on;
        return true;
    case COMMAND_TELEPORT:
    case COMMAND_PUT:
    case COMMAND_CARRY:
        c->carried = cmd->kind == COMMAND_CARRY && cmd->on;
        c->place = cmd->place;
        c->placed_at = sim->tick;
        return true;
    case COMMAND_PIN:
        c->placed_at = sim->tick;
        return record_pin(sim, creature, cmd);
    default:
        return true;
    }
}

static void start_wandering(simulation *sim, int lane, int creature, double speed)
{
    sim_creature *c = &sim->creatures[creature];
    if (speed == 0 && creature != sim->crowds[c->crowd].first)
        c->wanderers[lane] = wanderer_in_crowd(sim->env->seed + (uint64_t)creature, sim->tick);
    else if (speed == 0 && simulation_pose(sim, lane, creature, sim->env->pose))
        c->wanderers[lane] = wanderer_alone(sim->env->pose->facing);
    else
        c->wanderers[lane] = wanderer_alone(speed);
}

static void send_to_world(simulation *sim, int lane, int creature, const command *cmd)
{
    gp_world *world = sim->worlds[lane];
    gp_creature_id id = sim->creatures[creature].ids[lane];
    switch (cmd->kind) {
    case COMMAND_SPEED:
        gp_creature_set_speed(world, id, cmd->amount);
        break;
    case COMMAND_JUMP:
        gp_creature_jump(world, id);
        break;
    case COMMAND_CROUCH:
        gp_creature_set_crouch(world, id, cmd->amount);
        break;
    case COMMAND_CLIMB:
        gp_creature_set_climb(world, id, cmd->on);
        break;
    case COMMAND_FACE:
        gp_creature_set_facing(world, id, (int)cmd->amount);
        break;
    case COMMAND_DROP:
        gp_creature_drop(world, id);
        break;
    case COMMAND_LOOK:
        gp_creature_look_at(world, id, cmd->on ? &cmd->place : NULL);
        break;
    case COMMAND_PUSH:
        gp_creature_push(world, id, cmd->place);
        break;
    case COMMAND_TELEPORT:
    case COMMAND_PUT:
        gp_creature_release(world, id);
        gp_creature_teleport(world, id, cmd->place);
        break;
    case COMMAND_WANDER:
        start_wandering(sim, lane, creature, cmd->amount);
        break;
    case COMMAND_CARRY:
        if (cmd->on)
            gp_creature_drive(world, id, cmd->place, vec(0, 0));
        else
            gp_creature_release(world, id);
        break;
    case COMMAND_PIN:
        apply_pin(sim, lane, creature, cmd->leg, cmd->on ? &cmd->place : NULL);
        break;
    default:
        break;
    }
}

static bool respawn(simulation *sim, int creature, gp_vec2 place, int facing)
{
    sim_creature *c = &sim->creatures[creature];
    remove_creature(sim, creature);
    c->place = place;
    c->facing = facing;
    bool done = spawn_creatures(sim, creature, creature + 1);
    for (int lane = 0; c->wandering && lane < sim->lanes.count; lane++)
        start_wandering(sim, lane, creature, c->speed * facing);
    return done;
}

static bool apply_to_creature(simulation *sim, int creature, const command *cmd)
{
    if (cmd->kind == COMMAND_PUT && cmd->amount != 0)
        return respawn(sim, creature, cmd->place, cmd->amount < 0 ? -1 : 1);
    if (cmd->kind == COMMAND_PRESENCE) {
        remove_creature(sim, creature);
        return true;
    }
    if (!record_command(sim, creature, cmd))
        return false;
    for (int lane = 0; lane < sim->lanes.count; lane++)
        send_to_world(sim, lane, creature, cmd);
    return true;
}

bool simulation_apply(simulation *sim, const command *cmd)
{
    if (cmd->kind == COMMAND_ADD)
        return add_crowd(sim, cmd);
    if (cmd->kind == COMMAND_LANES)
        return change_lanes(sim, cmd->text);
    if (cmd->kind == COMMAND_SET || cmd->kind == COMMAND_BUILD)
        return change_builds(sim, cmd);

    int first = cmd->creature == EVERYONE ? 0 : cmd->creature, end = sim->creature_count;
    if (cmd->creature != EVERYONE && cmd->count < end - first)
        end = first + cmd->count;
    if (cmd->kind == COMMAND_PRESENCE && cmd->on)
        return restore_creatures(sim, first, end);
    bool done = true;
    for (int i = first; i < end; i++)
        if (sim->creatures[i].present)
            done = apply_to_creature(sim, i, cmd) && done;
    return done;
}
