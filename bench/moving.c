/* What moving a shape costs, as the ground that stands still grows. */
#include "measure.h"

enum { LIFTS = 100, FRAMES = 500 };

/* The lifts come last, over a row of blocks. */
static gp_terrain *level_create(int blocks)
{
    gp_terrain *terrain = gp_terrain_create();
    for (int i = 0; i < blocks + LIFTS; i++) {
        gp_vec2 at = i < blocks ? vec(2.0 * i, 0) : vec(2.0 * (i - blocks), 2);
        const gp_vec2 corners[] = {at, {at.x + 1, at.y}, {at.x + 1, at.y + 1}, {at.x, at.y + 1}};
        REQUIRE(gp_terrain_add(terrain, GP_SHAPE_SOLID, corners, COUNT_OF(corners)), "no memory");
    }
    return terrain;
}

static double nanoseconds_a_move(gp_terrain *terrain, int blocks)
{
    double start = clock_cpu_seconds();
    for (int frame = 0; frame < FRAMES; frame++)
        for (int i = 1; i <= LIFTS; i++)
            REQUIRE(gp_terrain_move(terrain, (gp_shape_id)(blocks + i),
                                    &(gp_placement){.position = {0, random_share()}}) == GP_OK,
                    "it did not move");
    return (clock_cpu_seconds() - start) * 1e9 / (FRAMES * LIFTS);
}

void bench_moving(void)
{
    enum { FEW = 250, MANY = 250000 };
    gp_terrain *small = level_create(FEW), *large = level_create(MANY);
    double among_few[ROUNDS], among_many[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        among_few[round] = nanoseconds_a_move(small, FEW);
        among_many[round] = nanoseconds_a_move(large, MANY);
    }
    report(median(among_few, ROUNDS), "ns", "among %d blocks", FEW);
    report(median(among_many, ROUNDS), "ns", "among %d blocks", MANY);
    gp_terrain_destroy(small);
    gp_terrain_destroy(large);
}
