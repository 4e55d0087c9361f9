#include "scene/cast.h"

#include "base/array.h"

#include <string.h>

/* A wanderer looks ahead this often. In a crowd they take turns, and look less often. */
enum { LOOK_TICKS = 6, CROWD_LOOK_TICKS = 24 };

static bool lend_ground(const cast *c, gp_world *world)
{
    gp_ground ground = land_ground(&c->venue->land);
    return world && gp_world_set_ground(world, &ground) == GP_OK;
}

cast *cast_create(venue *v, const lane_set *lanes)
{
    cast *c = malloc(sizeof *c);
    if (!c)
        return NULL;
    *c = (cast){.venue = v, .lanes = *lanes, .solo = EVERYONE};
    for (int lane = 0; lane < lanes->count; lane++) {
        c->worlds[lane] = gp_world_create();
        if (!lend_ground(c, c->worlds[lane])) {
            cast_destroy(c);
            return NULL;
        }
    }
    return c;
}

static void *duplicate(const void *items, size_t count, size_t item_size)
{
    void *copy = malloc(count * item_size + 1);
    if (copy && count > 0)
        memcpy(copy, items, count * item_size);
    return copy;
}

/* Lent another ground, creatures would plan their steps afresh. A copy's ground is the same in all
 * but address, so they are put back as they were. */
static bool hide_the_move(const cast *from, const cast *to, int lane)
{
    void *bytes = NULL;
    size_t capacity = 0;
    bool done = true;
    for (int i = 0; done && i < from->member_count; i++) {
        gp_creature_id id = from->members[i].ids[lane];
        size_t size = gp_creature_snapshot_size(from->worlds[lane], id);
        if (size == 0)
            continue;
        void *room = array_reserve(bytes, &capacity, size, 1);
        bytes = room ? room : bytes;
        done = room && gp_creature_snapshot(from->worlds[lane], id, bytes, size) == GP_OK &&
               gp_creature_restore(to->worlds[lane], id, bytes, size) == GP_OK;
    }
    free(bytes);
    return done;
}

cast *cast_copy(const cast *c, venue *v)
{
    cast *copy = duplicate(c, 1, sizeof *c);
    if (!copy)
        return NULL;
    copy->venue = v;
    copy->members = duplicate(c->members, (size_t)c->member_count, sizeof(member));
    copy->pins = duplicate(c->pins, c->pin_count, sizeof(pin));
    copy->crowds = duplicate(c->crowds, c->crowd_count, sizeof(crowd));
    if (!copy->crowds)
        copy->crowd_count = 0;
    for (size_t i = 0; i < copy->crowd_count; i++)
        c->crowds[i].breed->shares++;
    bool whole = copy->members && copy->pins && copy->crowds;
    for (int lane = 0; lane < c->lanes.count; lane++) {
        copy->worlds[lane] = world_copy(c->worlds[lane]);
        whole = whole && lend_ground(copy, copy->worlds[lane]) &&
                (v == c->venue || hide_the_move(c, copy, lane));
    }
    if (whole)
        return copy;
    cast_destroy(copy);
    return NULL;
}

void breed_release(breed *b)
{
    if (b && --b->shares == 0) {
        gp_build_destroy(b->build);
        free(b);
    }
}

void cast_destroy(cast *c)
{
    if (!c)
        return;
    for (int lane = 0; lane < MAX_LANES; lane++)
        gp_world_destroy(c->worlds[lane]);
    for (size_t i = 0; i < c->crowd_count; i++)
        breed_release(c->crowds[i].breed);
    free(c->crowds);
    free(c->members);
    free(c->pins);
    free(c);
}

size_t cast_bytes(const cast *c)
{
    size_t bytes = sizeof *c + (size_t)c->member_count * sizeof(member);
    for (int i = 0; i < c->member_count; i++)
        bytes +=
            (size_t)c->lanes.count * gp_creature_snapshot_size(c->worlds[0], c->members[i].ids[0]);
    return bytes;
}

void cast_keep_only(cast *c, int creature)
{
    c->solo = creature;
    for (int i = 0; i < c->member_count; i++) {
        for (int lane = 0; i != creature && lane < c->lanes.count; lane++) {
            gp_creature_destroy(c->worlds[lane], c->members[i].ids[lane]);
            c->members[i].ids[lane] = (gp_creature_id){0};
        }
    }
}

static void steer(cast *c, int creature)
{
    member *m = &c->members[creature];
    if (!m->present || !(m->carried || m->wandering))
        return;
    int turn = creature - c->crowds[m->crowd].first;
    bool looks = (c->tick + turn) % (turn == 0 ? LOOK_TICKS : CROWD_LOOK_TICKS) == 0;
    for (int lane = 0; lane < c->lanes.count; lane++) {
        gp_world *world = c->worlds[lane];
        gp_pose *pose = c->venue->pose;
        if (m->carried) {
            gp_creature_drive(world, m->ids[lane], m->place, (gp_vec2){0, 0});
        } else if (looks && cast_pose(c, lane, creature, pose)) {
            const gp_terrain *terrain = c->venue->land.terrain;
            double speed = wander(&m->wanderers[lane], c->tick, m->speed, pose, terrain);
            gp_creature_set_speed(world, m->ids[lane], speed);
        }
    }
}

void cast_tick(cast *c)
{
    if (c->solo == EVERYONE)
        for (int i = 0; i < c->member_count; i++)
            steer(c, i);
    else if (c->solo < c->member_count)
        steer(c, c->solo);
    for (int lane = 0; lane < c->lanes.count; lane++)
        world_tick(c->worlds[lane]);
    c->tick++;
}

bool cast_pose(const cast *c, int lane, int creature, gp_pose *pose)
{
    return cast_has(c, creature) && lane >= 0 && lane < c->lanes.count &&
           gp_creature_pose(c->worlds[lane], c->members[creature].ids[lane], pose) == GP_OK;
}

const breed *cast_breed(const cast *c, int creature)
{
    return c->crowds[c->members[creature].crowd].breed;
}

pin *cast_find_pin(const cast *c, int creature, int leg)
{
    for (size_t i = 0; i < c->pin_count; i++)
        if (c->pins[i].creature == creature && c->pins[i].leg == leg)
            return &c->pins[i];
    return NULL;
}
