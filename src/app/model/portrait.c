#include "app/model/portrait.h"

#include "build/rig.h"
#include "formats/creature_file.h"
#include "world/world.h"

#include <stdio.h>
#include <string.h>

static double straddle(const gp_pose *pose) { return pose->legs[0].toe.x - pose->legs[1].toe.x; }

/* It walks until its first two feet are farthest apart. */
static bool stride(portrait *p, const gp_build *build)
{
    const double SETTLING = 3; /* leg lengths */
    enum { MOST_TICKS = 10 * GP_TICKS_PER_SECOND };
    const rig *body = build_rig(build);
    const gp_vec2 ground[] = {{-100 * body->leg_length, 0}, {100 * body->leg_length, 0}};
    gp_terrain_add(gp_world_terrain(p->world), GP_SHAPE_GROUND, ground, 2);
    gp_creature_id id = gp_creature_create(p->world, build, NULL);
    gp_creature_set_speed(p->world, id, body->walk_speed);
    double before = 0;
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        world_tick(p->world);
        if (gp_creature_pose(p->world, id, p->pose) != GP_OK)
            return false;
        double now = straddle(p->pose);
        if (p->pose->position.x > SETTLING * body->leg_length && now > 0 && now < before)
            break;
        before = now;
    }
    return true;
}

void portrait_take(portrait *p, const char *name)
{
    if (strcmp(p->name, name) == 0)
        return;
    portrait_clear(p);
    gp_build *build = creature_load(name, NULL);
    p->world = gp_world_create();
    p->pose = gp_pose_create();
    if (!build || !p->world || !p->pose || !stride(p, build))
        portrait_clear(p);
    snprintf(p->name, sizeof p->name, "%s", name);
    gp_build_destroy(build);
}

void portrait_clear(portrait *p)
{
    gp_world_destroy(p->world);
    gp_pose_destroy(p->pose);
    *p = (portrait){0};
}
