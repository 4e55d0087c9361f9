/* What climbing costs each creature, beside its own walk. */
#include "measure.h"

#include "build/rig.h"
#include "formats/creature_file.h"

enum { CLIMBERS = 20, TICKS = 120 };

/* A face at an angle, with bumps of some height and a wavelength of 3, all in leg lengths. */
static gp_world *slope_create(const gp_build *build, double angle, double bumps)
{
    enum { POINTS = 1600 };
    const double SPACING = 0.25, RUN_UP = 30;
    double length = build_rig(build)->leg_length;
    gp_vec2 along = vec(cos(radians(angle)), sin(radians(angle))), points[POINTS];
    points[0] = vec(-RUN_UP * length, 0);
    for (int i = 1; i < POINTS; i++) {
        double s = (i - 1) * SPACING;
        points[i] = vec_scale(vec_rotate(vec(s, bumps * sin(2 * PI * s / 3)), along), length);
    }
    points[POINTS - 1] = vec_add(points[POINTS - 2], vec(RUN_UP * length, 0));
    gp_world *world = gp_world_create();
    REQUIRE(world && gp_terrain_add(gp_world_terrain(world), GP_SHAPE_GROUND, points, POINTS),
            "no memory");
    return world;
}

static double nanoseconds_on_slope(const gp_build *build, double angle, double bumps)
{
    const double WARM_UP_BEATS = 80; /* for the last of them to be well up the face */
    const rig *body = build_rig(build);
    gp_world *world = slope_create(build, angle, bumps);
    gp_pose *pose = gp_pose_create();
    gp_creature_id ids[CLIMBERS];
    for (int i = 0; i < CLIMBERS; i++) {
        gp_spawn_def spawn = gp_default_spawn_def();
        spawn.position.x = -body->bounds.max.x - (1 + 0.13 * i) * body->leg_length;
        ids[i] = gp_creature_create(world, build, &spawn);
        gp_creature_set_climb(world, ids[i], true);
        gp_creature_set_speed(world, ids[i], body->walk_speed);
    }
    for (int tick = 0; tick < WARM_UP_BEATS * sqrt(body->leg_length / 9.81) * GP_TICKS_PER_SECOND;
         tick++)
        gp_world_advance(world, 1.0 / GP_TICKS_PER_SECOND);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = clock_cpu_seconds();
        for (int tick = 0; tick < TICKS; tick++) {
            gp_world_advance(world, 1.0 / GP_TICKS_PER_SECOND);
            for (int i = 0; i < CLIMBERS; i++)
                gp_creature_pose(world, ids[i], pose);
        }
        times[round] = (clock_cpu_seconds() - start) * 1e9 / (TICKS * CLIMBERS);
    }
    REQUIRE(angle == 0 ||
                (pose->position.y > 3 * body->leg_length && pose->state != GP_STATE_BLOCKED),
            "it is not climbing");
    gp_pose_destroy(pose);
    gp_world_destroy(world);
    return median(times, ROUNDS);
}

void bench_climbing(void)
{
    static const char *const NAMES[] = {"bob", "dog", "spider", "beetle", "centipede", "tripod"};
    const double WALL = 90, SCRAMBLE = 62, BUMPS = 0.12; /* degrees, and leg lengths */
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        failure why;
        gp_build *build = creature_load(NAMES[i], &why);
        REQUIRE(build, why.text);
        double angle = build_rig(build)->grip == GRIP_SCRAMBLE ? SCRAMBLE : WALL;
        for (int rugged = 0; rugged < 2; rugged++) {
            double walking = nanoseconds_on_slope(build, 0, rugged * BUMPS);
            double climbing = nanoseconds_on_slope(build, angle, rugged * BUMPS);
            report_at_most(climbing / walking, 2, "x", "%s, %s, at %.0f degrees: %.0f ns to %.0f",
                           NAMES[i], rugged ? "bumpy" : "smooth", angle, climbing, walking);
        }
        gp_build_destroy(build);
    }
}
