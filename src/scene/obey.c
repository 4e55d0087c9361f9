/* What each command does to the cast. */
#include "scene/cast.h"

#include "base/vec.h"
#include "terrain/find.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Builds ---- */

/* It takes the build, and destroys it on failure. */
static breed *breed_create(const char *name, gp_build *build)
{
    breed *b = build ? malloc(sizeof *b) : NULL;
    if (!b) {
        gp_build_destroy(build);
        return NULL;
    }
    *b = (breed){.shares = 1, .build = build};
    snprintf(b->name, sizeof b->name, "%s", name);
    return b;
}

/* For the caller to destroy. NULL: the breed's own, as when the lane's setting does not suit it. */
static gp_build *build_in_lane(const cast *c, int lane, const breed *b)
{
    char unused[SETTING_MESSAGE_SIZE];
    return c->lanes.count > 1 ? lane_build(&c->lanes, lane, b->build, unused) : NULL;
}

static void apply_pin(const cast *c, int lane, int creature, int leg, const gp_vec2 *place)
{
    gp_creature_id id = c->members[creature].ids[lane];
    if (leg == ROOT)
        creature_pin_root(c->worlds[lane], id, place);
    else
        creature_pin_foot(c->worlds[lane], id, leg, place);
}

/* A new body, or a new skeleton, has forgotten what it was told. */
static void remind(const cast *c, int lane, int creature)
{
    const member *m = &c->members[creature];
    if (!m->wandering)
        gp_creature_set_speed(c->worlds[lane], m->ids[lane], m->speed);
    gp_creature_set_crouch(c->worlds[lane], m->ids[lane], m->crouch);
    for (size_t i = 0; i < c->pin_count; i++)
        if (c->pins[i].creature == creature)
            apply_pin(c, lane, creature, c->pins[i].leg, &c->pins[i].place);
}

static bool rebuild_crowd(cast *c, const crowd *group)
{
    bool done = true;
    for (int lane = 0; lane < c->lanes.count; lane++) {
        gp_build *special = build_in_lane(c, lane, group->breed);
        const gp_build *build = special ? special : group->breed->build;
        for (int i = group->first; i < group->first + group->count; i++) {
            gp_creature_id id = c->members[i].ids[lane];
            done = gp_creature_set_build(c->worlds[lane], id, build) != GP_ERROR_MEMORY && done;
            remind(c, lane, i);
            c->members[i].placed_at = c->tick;
        }
        gp_build_destroy(special);
    }
    return done;
}

static bool change_build(cast *c, crowd *group, const command *order)
{
    char unused[SETTING_MESSAGE_SIZE];
    bool whole = order->kind == COMMAND_BUILD;
    gp_build *build = whole ? recipe_build(order->text, unused)
                            : build_with(group->breed->build, order->name, order->text, unused);
    if (!build)
        return true; /* a script's setting may not suit a creature chosen since */
    breed *b = breed_create(whole ? order->name : group->breed->name, build);
    if (!b)
        return false;
    breed_release(group->breed);
    group->breed = b;
    return rebuild_crowd(c, group);
}

static bool change_builds(cast *c, const command *order)
{
    bool done = true;
    for (size_t i = 0; i < c->crowd_count; i++) {
        crowd *group = &c->crowds[i];
        if (command_is_for(order, group->first) ||
            (order->creature > group->first && order->creature < group->first + group->count))
            done = change_build(c, group, order) && done;
    }
    return done;
}

static bool change_lanes(cast *c, const char *text)
{
    char unused[SCENE_MESSAGE_SIZE];
    lane_set lanes;
    if (!lanes_read(text, &lanes, unused))
        return true;
    for (int lane = 1; lane < MAX_LANES; lane++) {
        gp_world_destroy(c->worlds[lane]);
        c->worlds[lane] = NULL;
    }
    c->lanes = lanes;
    for (int lane = 1; lane < lanes.count; lane++) {
        c->worlds[lane] = world_copy(c->worlds[0]);
        if (!c->worlds[lane]) {
            c->lanes.count = lane;
            return false;
        }
        for (member *m = c->members; m < c->members + c->member_count; m++) {
            m->ids[lane] = m->ids[0];
            m->wanderers[lane] = m->wanderers[0];
        }
    }
    bool done = true;
    for (size_t i = 0; i < c->crowd_count; i++)
        done = rebuild_crowd(c, &c->crowds[i]) && done;
    return done;
}

/* ---- Coming and going ---- */

/* Of creatures from `first` to before `end`, all in one crowd. */
static bool bring_on(cast *c, int first, int end)
{
    const breed *b = cast_breed(c, first);
    bool done = true;
    for (int lane = 0; lane < c->lanes.count; lane++) {
        gp_build *special = build_in_lane(c, lane, b);
        for (int i = first; i < end; i++) {
            member *m = &c->members[i];
            if (m->present || (c->solo != EVERYONE && c->solo != i))
                continue;
            gp_spawn_def spawn = gp_default_spawn_def();
            spawn.position = m->place;
            spawn.facing = m->facing;
            spawn.seed = c->venue->seed + (uint64_t)i;
            m->ids[lane] =
                gp_creature_create(c->worlds[lane], special ? special : b->build, &spawn);
            done = m->ids[lane].generation != 0 && done;
            remind(c, lane, i);
        }
        gp_build_destroy(special);
    }
    for (member *m = c->members + first; m < c->members + end; m++) {
        c->present_count += !m->present;
        m->present = true;
        m->placed_at = c->tick;
    }
    return done;
}

static void send_off(cast *c, int creature)
{
    member *m = &c->members[creature];
    if (cast_pose(c, 0, creature, c->venue->pose)) {
        m->place = c->venue->pose->position;
        m->facing = c->venue->pose->facing < 0 ? -1 : 1;
    }
    for (int lane = 0; lane < c->lanes.count; lane++) {
        gp_creature_destroy(c->worlds[lane], m->ids[lane]);
        m->ids[lane] = (gp_creature_id){0};
    }
    m->present = m->carried = false;
    c->present_count--;
}

/* The crowd's share of the terrain's width for this one, or elsewhere if no ground is there. */
static gp_vec2 spread(const gp_terrain *terrain, int index, int count, gp_vec2 fallback)
{
    enum { ATTEMPTS = 32 };
    static const double GOLDEN_SHARE = 0.6180339887498949; /* its multiples never bunch */
    gp_box bounds = terrain_bounds(terrain);
    double share = (double)index / count, height = 0;
    for (int attempt = 0; attempt < ATTEMPTS && !box_is_empty(bounds); attempt++) {
        double x = mix(bounds.min.x, bounds.max.x, fmod(share + attempt * GOLDEN_SHARE, 1));
        if (terrain_top(terrain, x, &height))
            return vec(x, GP_TOP);
    }
    return fallback;
}

static bool add_crowd(cast *c, const command *order)
{
    if (order->count > MAX_CREATURES - c->member_count)
        return false;
    int first = c->member_count, end = first + order->count;
    member *members = realloc(c->members, (size_t)end * sizeof *members);
    c->members = members ? members : c->members;
    crowd *crowds = realloc(c->crowds, (c->crowd_count + 1) * sizeof *crowds);
    c->crowds = crowds ? crowds : c->crowds;
    char unused[SETTING_MESSAGE_SIZE];
    breed *b =
        members && crowds ? breed_create(order->name, recipe_build(order->text, unused)) : NULL;
    if (!b)
        return false;
    for (int i = first; i < end; i++) {
        members[i] = (member){.crowd = c->crowd_count, .place = order->place};
        members[i].facing = order->amount < 0 ? -1 : 1;
        if (i > first)
            members[i].place =
                spread(c->venue->land.terrain, i - first, order->count, order->place);
    }
    crowds[c->crowd_count++] = (crowd){first, order->count, b};
    c->member_count = end;
    return bring_on(c, first, end);
}

static bool bring_back(cast *c, int first, int end)
{
    bool done = true;
    while (first < end) {
        const crowd *group = &c->crowds[c->members[first].crowd];
        int stop = group->first + group->count < end ? group->first + group->count : end;
        done = bring_on(c, first, stop) && done;
        first = stop;
    }
    return done;
}

/* ---- Orders to one creature ---- */

static bool note_pin(cast *c, int creature, const command *order)
{
    pin *noted = cast_find_pin(c, creature, order->leg);
    if (!order->on) {
        if (noted)
            *noted = c->pins[--c->pin_count];
        return true;
    }
    if (!noted) {
        pin *pins = realloc(c->pins, (c->pin_count + 1) * sizeof *pins);
        if (!pins)
            return false;
        c->pins = pins;
        noted = &pins[c->pin_count++];
    }
    *noted = (pin){creature, order->leg, order->place};
    return true;
}

static bool note_order(cast *c, int creature, const command *order)
{
    member *m = &c->members[creature];
    switch (order->kind) {
    case COMMAND_SPEED:
    case COMMAND_WANDER:
        m->wandering = order->kind == COMMAND_WANDER;
        m->speed = m->wandering ? fabs(order->amount) : order->amount;
        return true;
    case COMMAND_CROUCH:
        m->crouch = order->amount;
        return true;
    case COMMAND_TELEPORT:
    case COMMAND_PUT:
    case COMMAND_CARRY:
        m->carried = order->kind == COMMAND_CARRY && order->on;
        m->place = order->place;
        m->placed_at = c->tick;
        return true;
    case COMMAND_PIN:
        m->placed_at = c->tick;
        return note_pin(c, creature, order);
    default:
        return true;
    }
}

static void start_wandering(cast *c, int lane, int creature, double speed)
{
    member *m = &c->members[creature];
    if (speed == 0 && creature != c->crowds[m->crowd].first)
        m->wanderers[lane] = wanderer_in_crowd(c->venue->seed + (uint64_t)creature, c->tick);
    else if (speed == 0 && cast_pose(c, lane, creature, c->venue->pose))
        m->wanderers[lane] = wanderer_alone(c->venue->pose->facing);
    else
        m->wanderers[lane] = wanderer_alone(speed);
}

static void pass_on_order(cast *c, int lane, int creature, const command *order)
{
    gp_world *world = c->worlds[lane];
    gp_creature_id id = c->members[creature].ids[lane];
    switch (order->kind) {
    case COMMAND_SPEED:
        gp_creature_set_speed(world, id, order->amount);
        break;
    case COMMAND_JUMP:
        gp_creature_jump(world, id);
        break;
    case COMMAND_CROUCH:
        gp_creature_set_crouch(world, id, order->amount);
        break;
    case COMMAND_PUSH:
        gp_creature_push(world, id, order->place);
        break;
    case COMMAND_TELEPORT:
    case COMMAND_PUT:
        gp_creature_release(world, id);
        gp_creature_teleport(world, id, order->place);
        break;
    case COMMAND_WANDER:
        start_wandering(c, lane, creature, order->amount);
        break;
    case COMMAND_CARRY:
        if (order->on)
            gp_creature_drive(world, id, order->place, vec(0, 0));
        else
            gp_creature_release(world, id);
        break;
    case COMMAND_PIN:
        apply_pin(c, lane, creature, order->leg, order->on ? &order->place : NULL);
        break;
    default:
        break;
    }
}

static bool tell(cast *c, int creature, const command *order)
{
    if (order->kind == COMMAND_PRESENCE) {
        send_off(c, creature);
        return true;
    }
    if (!note_order(c, creature, order))
        return false;
    for (int lane = 0; lane < c->lanes.count; lane++)
        pass_on_order(c, lane, creature, order);
    return true;
}

bool cast_obey(cast *c, const command *order)
{
    if (order->kind == COMMAND_ADD)
        return add_crowd(c, order);
    if (order->kind == COMMAND_LANES)
        return change_lanes(c, order->text);
    if (order->kind == COMMAND_SET || order->kind == COMMAND_BUILD)
        return change_builds(c, order);

    int first = order->creature == EVERYONE ? 0 : order->creature, end = c->member_count;
    if (order->creature != EVERYONE && order->count < end - first)
        end = first + order->count;
    if (order->kind == COMMAND_PRESENCE && order->on)
        return bring_back(c, first, end);
    bool done = true;
    for (int i = first; i < end; i++)
        if (c->members[i].present)
            done = tell(c, i, order) && done;
    return done;
}
