/* One creature in a world of its own, with a judge watching every tick. */
#pragma once

#include "support/judge.h"
#include "support/samples.h"
#include "world/world.h"

enum { PRESET_COUNT = 13 };
extern const char *const PRESETS[PRESET_COUNT];

typedef struct trial {
    gp_build *build;
    gp_world *world;
    gp_creature_id id;
    gp_pose *pose;
    judge *judge;
    double size, beat, unit_speed; /* L, sqrt(L / g) and sqrt(g L) */
    int steps[MAX_LEGS];           /* how many times each foot has landed */
} trial;

/* `creature` is a preset's name or the text of a creature file. `settings` is "KEY=VALUE;..." There
 * is no ground and no creature in the world until trial_start. */
trial trial_create(const char *creature, const char *settings);
void trial_destroy(trial *t);

/* Adds a shape whose points are in leg lengths. */
gp_shape_id trial_add(trial *t, gp_shape_kind kind, const gp_vec2 *points, size_t count);
/* Stands the creature at x = 0 on the ground that is there, or on level ground if there is none. */
void trial_start(trial *t);
void trial_set(trial *t, const char *key, const char *value);

/* A pace is a speed over sqrt(g L). */
void trial_set_pace(trial *t, double pace);
void trial_tick(trial *t);
void trial_run(trial *t, double beats);
/* The root, in leg lengths. */
gp_vec2 trial_root(const trial *t);
int trial_feet_down(const trial *t);

/* Fails the test if the judge has seen any fault. `what` names the case. */
void trial_assert_sound(const trial *t, const char *what);
