#include "support/trial.h"

#include "base/vec.h"
#include "formats/creature_file.h"
#include "terrain/terrain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const PRESETS[PRESET_COUNT] = {"bob",    "ostrich",   "catbot", "dog",    "spider",
                                           "beetle", "centipede", "mech",   "tripod", "wolf",
                                           "raptor", "gecko",     "horse"};

static gp_build *build_of(const char *creature)
{
    failure why;
    if (!strchr(creature, '\n'))
        return creature_load(creature, &why);
    scratch_path folder = scratch_create();
    scratch_path file = scratch_write(&folder, "creature.ini", creature, strlen(creature));
    gp_build *build = creature_load(file.text, &why);
    scratch_remove(&folder);
    if (!build)
        fail_msg("%s\n%s", why.text, creature);
    return build;
}

trial trial_create(const char *creature, const char *settings)
{
    trial t = {.build = build_of(creature),
               .world = gp_world_create(),
               .pose = gp_pose_create(),
               .judge = calloc(1, sizeof(judge))};
    assert_true(t.build && t.world && t.pose && t.judge);
    char key[64], value[64];
    for (int used = 0; sscanf(settings, " %63[^=]=%63[^;]%n", key, value, &used) == 2;) {
        assert_int_equal(gp_build_set(t.build, key, value), GP_OK);
        settings += used + (settings[used] == ';');
    }
    t.size = build_rig(t.build)->leg_length;
    t.beat = sqrt(t.size / 9.81);
    t.unit_speed = t.size / t.beat;
    t.judge->ground = gp_terrain_ground(gp_world_terrain(t.world));
    return t;
}

void trial_destroy(trial *t)
{
    gp_build_destroy(t->build);
    gp_world_destroy(t->world);
    gp_pose_destroy(t->pose);
    free(t->judge);
}

gp_shape_id trial_add(trial *t, gp_shape_kind kind, const gp_vec2 *points, size_t count)
{
    gp_vec2 scaled[COURSE_CAPACITY];
    for (size_t i = 0; i < count; i++)
        scaled[i] = vec_scale(points[i], t->size);
    gp_shape_id id = gp_terrain_add(gp_world_terrain(t->world), kind, scaled, count);
    assert_int_not_equal(id, 0);
    return id;
}

void trial_start(trial *t)
{
    if (terrain_shape_count(gp_world_terrain(t->world)) == 0)
        trial_add(t, GP_SHAPE_GROUND, (gp_vec2[]){{-2000, 0}, {2000, 0}}, 2);
    t->id = gp_creature_create(t->world, t->build, NULL);
    assert_int_equal(gp_creature_pose(t->world, t->id, t->pose), GP_OK);
    judge_pose(t->judge, t->pose);
}

void trial_set(trial *t, const char *key, const char *value)
{
    assert_int_equal(gp_build_set(t->build, key, value), GP_OK);
    assert_int_equal(gp_creature_set_build(t->world, t->id, t->build), GP_OK);
}

void trial_set_pace(trial *t, double pace)
{
    assert_int_equal(gp_creature_set_speed(t->world, t->id, pace * t->unit_speed), GP_OK);
}

void trial_tick(trial *t)
{
    gp_terrain_set_time(gp_world_terrain(t->world), (double)t->judge->ticks / GP_TICKS_PER_SECOND);
    world_tick(t->world);
    assert_int_equal(gp_creature_pose(t->world, t->id, t->pose), GP_OK);
    for (int i = 0; i < t->pose->leg_count; i++)
        t->steps[i] += t->pose->legs[i].planted && !t->judge->legs[i].planted;
    judge_pose(t->judge, t->pose);
}

void trial_run(trial *t, double beats)
{
    for (int ticks = (int)ceil(beats * t->beat * GP_TICKS_PER_SECOND); ticks > 0; ticks--)
        trial_tick(t);
}

gp_vec2 trial_root(const trial *t) { return vec_scale(t->pose->position, 1 / t->size); }

int trial_feet_down(const trial *t)
{
    int down = 0;
    for (int i = 0; i < t->pose->leg_count; i++)
        down += t->pose->legs[i].planted;
    return down;
}

void trial_assert_sound(const trial *t, const char *what)
{
    char complaint[512];
    if (judge_complaint(t->judge, complaint, sizeof complaint))
        fail_msg("%s: %s", what, complaint);
}
