/* `gaitpad bench`, and the crowd that it shares with `make bench`. */
#pragma once

#include "cli/setup.h"

bool run_bench(const request *r, setup *given, failure *why);
typedef struct bench_options {
    const shape_list *shapes;
    const gp_build *build;
    int count;
    double speed; /* 0: the creature's own walking speed */
    uint64_t seed;
    bool climbing;
} bench_options;

typedef struct bench_walker {
    gp_creature_id id;
    int direction;
} bench_walker;

typedef struct bench_crowd {
    gp_world *world;
    gp_pose *pose;
    bench_walker *walkers;
    int count;
    double speed;
    double min_x, max_x; /* they turn round here, short of the terrain's ends */
} bench_crowd;

/* Spread evenly over the terrain, and already in their stride. */
bool bench_crowd_create(bench_crowd *c, const bench_options *options, failure *why);
void bench_crowd_destroy(bench_crowd *c);
/* What is timed: one tick, and every pose solved. */
void bench_crowd_step(bench_crowd *c);
/* Turns round those at a wall or an end, and returns how many are on the move. Call it every
 * BENCH_STEER_TICKS. */
int bench_crowd_steer(bench_crowd *c);

enum { BENCH_STEER_TICKS = 12 };
