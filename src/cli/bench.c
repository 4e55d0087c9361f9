#include "cli/bench.h"

#include "build/rig.h"
#include "cli/progress.h"
#include "platform/clock.h"
#include "terrain/find.h"
#include "text/text.h"

#include <stdlib.h>

enum { DEFAULT_COUNT = 1000, WARM_UP_TICKS = 2 * GP_TICKS_PER_SECOND };

/* Enough for a steady figure in about a second, with a limit on the simulated seconds. */
static const double DEFAULT_CREATURE_STEPS = 2e6, MAX_DEFAULT_SECONDS = 600;
/* The distance from an end of the terrain at which they turn round, as seconds of travel. */
static const double TURNING_SECONDS = 1.5;

static const uint32_t HASH_MULTIPLIER = 2654435761U; /* 2^32 over the golden ratio */

/* The top surface at x, or beside it if there is a gap. */
static gp_vec2 place_near(const gp_terrain *terrain, double x)
{
    double y;
    terrain_place edge = {.point = {x, 0}};
    if (!terrain_top(terrain, x, &y))
        terrain_nearest_edge(terrain, vec(x, terrain_bounds(terrain).max.y), INFINITY, &edge);
    return vec(edge.point.x, GP_TOP);
}

static bool spread_walkers(bench_crowd *c, const bench_options *options)
{
    const gp_terrain *terrain = gp_world_terrain(c->world);
    gp_box bounds = terrain_bounds(terrain);
    double margin = lesser(c->speed * TURNING_SECONDS, (bounds.max.x - bounds.min.x) / 4);
    c->min_x = bounds.min.x + margin;
    c->max_x = bounds.max.x - margin;
    for (int i = 0; i < c->count; i++) {
        gp_spawn_def spawn = gp_default_spawn_def();
        spawn.position = place_near(terrain, mix(c->min_x, c->max_x, (i + 0.5) / c->count));
        spawn.facing = i % 2 ? -1 : 1;
        spawn.seed = options->seed + (uint64_t)i;
        c->walkers[i].id = gp_creature_create(c->world, options->build, &spawn);
        c->walkers[i].direction = spawn.facing;
        if (c->walkers[i].id.generation == 0)
            return false;
        gp_creature_set_climb(c->world, c->walkers[i].id, options->climbing);
    }
    return true;
}

/* They set off at scattered moments: a crowd in step would be easier on the branch predictor than
 * a real one. */
static void warm_up(bench_crowd *c)
{
    for (int tick = 0; tick < WARM_UP_TICKS; tick++) {
        for (int i = 0; i < c->count; i++) {
            uint32_t scattered = (uint32_t)i * (uint32_t)i * HASH_MULTIPLIER >> 16;
            if ((int)(scattered % GP_TICKS_PER_SECOND) == tick)
                gp_creature_set_speed(c->world, c->walkers[i].id,
                                      c->walkers[i].direction * c->speed);
        }
        gp_world_advance(c->world, 1.0 / GP_TICKS_PER_SECOND);
        if (tick % BENCH_STEER_TICKS == 0)
            bench_crowd_steer(c);
    }
}

bool bench_crowd_create(bench_crowd *c, const bench_options *options, failure *why)
{
    if (options->shapes->count == 0 || options->count < 1)
        return FAIL(why, NULL, 0, "there is nothing to time; give a terrain and a creature");
    double speed = options->speed != 0 ? options->speed : build_rig(options->build)->walk_speed;
    *c = (bench_crowd){.world = gp_world_create(),
                       .pose = gp_pose_create(),
                       .walkers = calloc((size_t)options->count, sizeof(bench_walker)),
                       .count = options->count,
                       .speed = fabs(speed)};
    if (!c->world || !c->pose || !c->walkers ||
        terrain_put_all(gp_world_terrain(c->world), options->shapes) != GP_OK ||
        !spread_walkers(c, options)) {
        bench_crowd_destroy(c);
        return FAIL(why, NULL, 0, "not enough memory for %d creatures", options->count);
    }
    warm_up(c);
    return true;
}

void bench_crowd_destroy(bench_crowd *c)
{
    gp_world_destroy(c->world);
    gp_pose_destroy(c->pose);
    free(c->walkers);
}

void bench_crowd_step(bench_crowd *c)
{
    gp_world_advance(c->world, 1.0 / GP_TICKS_PER_SECOND);
    for (int i = 0; i < c->count; i++)
        gp_creature_pose(c->world, c->walkers[i].id, c->pose);
}

int bench_crowd_steer(bench_crowd *c)
{
    int moving = 0;
    for (bench_walker *w = c->walkers; w < c->walkers + c->count; w++) {
        gp_creature_pose(c->world, w->id, c->pose);
        const gp_pose *pose = c->pose;
        moving += pose->state == GP_STATE_WALK || pose->state == GP_STATE_RUN ||
                  pose->state == GP_STATE_CLIMB;
        bool at_end = w->direction > 0 ? pose->position.x > c->max_x : pose->position.x < c->min_x;
        bool at_wall = pose->state == GP_STATE_BLOCKED && pose->facing * w->direction > 0;
        if (at_end || at_wall) {
            w->direction = -w->direction;
            gp_creature_set_speed(c->world, w->id, w->direction * c->speed);
        }
    }
    return moving;
}

/* `seconds` are simulated, after the warm-up; 0 suits them to the count. */
static bool time_crowd(const bench_options *options, double seconds, failure *why)
{
    bench_crowd c;
    if (!bench_crowd_create(&c, options, why))
        return false;
    if (seconds == 0)
        seconds =
            clamp(DEFAULT_CREATURE_STEPS / GP_TICKS_PER_SECOND / c.count, 1, MAX_DEFAULT_SECONDS);
    long rounds = lround(greater(1, seconds * GP_TICKS_PER_SECOND / BENCH_STEER_TICKS));
    double spent = 0, moving = 0;
    progress bar = {0};
    for (long round = 0; round < rounds; round++) {
        progress_show(&bar, (double)round / (double)rounds);
        double start = clock_cpu_seconds();
        for (int tick = 0; tick < BENCH_STEER_TICKS; tick++)
            bench_crowd_step(&c);
        spent += clock_cpu_seconds() - start;
        moving += bench_crowd_steer(&c);
    }
    progress_end(&bar);
    buffer text = {0};
    double ticks = (double)rounds * BENCH_STEER_TICKS;
    buffer_printf(&text, "%d creature%s, method %s, at %.2f m/s on a terrain of %zu points\n",
                  c.count, c.count == 1 ? "" : "s", build_rig(options->build)->method, c.speed,
                  shape_list_point_count(options->shapes));
    buffer_printf(&text, "%.0f ticks of %.3f ms each; %.0f%% of steps were walking or running\n",
                  ticks, spent / ticks * 1e3, 100 * moving / (double)rounds / c.count);
    buffer_printf(&text, "%.0f ns per creature step\n", spent / ticks / c.count * 1e9);
    bench_crowd_destroy(&c);
    bool written = file_save_buffer("-", &text, why);
    buffer_free(&text);
    return written;
}

bool run_bench(const request *r, setup *given, failure *why)
{
    const char *time = request_text(r, OPTION_TIME);
    double seconds = 0;
    if (time && !(text_to_number(time, &seconds) && seconds > 0 && seconds <= SCENE_MOST_SECONDS))
        return BAD_OPTION(why, OPTION_TIME, time, "give seconds above 0, up to %d",
                          SCENE_MOST_SECONDS);
    double count = request_number(r, OPTION_COUNT, DEFAULT_COUNT);
    if (count * seconds > MOST_CREATURE_SECONDS)
        return BAD_OPTION(why, OPTION_TIME, time,
                          "past the limit of %d for creatures times seconds; give at most %.0f",
                          MOST_CREATURE_SECONDS, floor(MOST_CREATURE_SECONDS / count));
    if (!setup_focus(given))
        return FAIL(why, NULL, 0, "the scene has no creature to time; name one with --creature");
    char message[SETTING_MESSAGE_SIZE];
    gp_build *build = build_from_text(setup_focus(given)->build_text, message);
    bench_options options = {.shapes = &given->def.shapes,
                             .build = build,
                             .count = (int)count,
                             .speed = request_number(r, OPTION_SPEED, 0),
                             .seed = given->def.seed,
                             .climbing = request_has(r, OPTION_CLIMB)};
    bool timed = build ? time_crowd(&options, seconds, why) : FAIL(why, NULL, 0, "%s", message);
    gp_build_destroy(build);
    return timed;
}
