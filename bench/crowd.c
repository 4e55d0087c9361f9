/* Crowds of walking bipeds: against the baseline, as they grow, on threads and in memory. */
#include "baseline.h"
#include "measure.h"

#include "build/rig.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { BIPEDS = 10000, SEGMENTS = 100000 };

/* A crowd that stood still or fell would be cheap to step, and its figure would mean nothing. */
static void steer_and_check(bench_crowd *c)
{
    REQUIRE(bench_crowd_steer(c) >= 0.97 * c->count, "the crowd is not walking");
}

typedef struct leg_place {
    gp_vec2 hip;
    double foot_x;
} leg_place;

/* Notes where each leg is, and returns the crowd's mean speed. */
static double note_legs(const bench_crowd *c, leg_place *legs)
{
    double speeds = 0;
    for (int i = 0; i < c->count; i++) {
        gp_creature_pose(c->world, c->walkers[i].id, c->pose);
        speeds += fabs(c->pose->velocity.x);
        for (const gp_leg *leg = c->pose->legs; leg < c->pose->legs + 2; leg++)
            *legs++ = (leg_place){leg->joints[0], leg->joints[2].x};
    }
    return speeds / c->count;
}

/* For each leg, a ray from the hip's height down past the foot, and a solve for the point hit. */
static void baseline_step(const box2d_ground *ground, const leg_place *legs, const rig *bob)
{
    const double *bones = bob->legs[0].bones;
    double sum = 0;
    for (int i = 0; i < 2 * BIPEDS; i++) {
        gp_vec2 from = {legs[i].foot_x, legs[i].hip.y}, foot;
        box2d_cast_ray(ground, from, vec(from.x, from.y - 2 * bob->leg_length), &foot);
        sum += textbook_two_bone(bones[0], bones[1], vec_sub(foot, legs[i].hip)).joint.x;
    }
    consume(sum);
}

void bench_crowd_against_baseline(void)
{
    static leg_place legs[BENCH_STEER_TICKS][2 * BIPEDS];
    enum { CROWD_ROUNDS = 31 }; /* 3 s of walking: farther than from one biped to the next */
    shape_list hills = hills_create(SEGMENTS);
    box2d_ground *box2d = box2d_ground_create(hills.shapes[0].outline.points, SEGMENTS + 1);
    gp_build *bob = bob_create();
    /* A twin crowd gives the baseline its positions, so that noting them disturbs neither's cache.
     */
    bench_crowd c = crowd_on_hills(BIPEDS, SEGMENTS), twin = crowd_on_hills(BIPEDS, SEGMENTS);
    double ours[CROWD_ROUNDS], theirs[CROWD_ROUNDS], speed = 0;
    for (int round = 0; round < CROWD_ROUNDS; round++) {
        for (int tick = 0; tick < BENCH_STEER_TICKS; tick++) {
            gp_world_advance(twin.world, 1.0 / GP_TICKS_PER_SECOND);
            speed += note_legs(&twin, legs[tick]) / (CROWD_ROUNDS * BENCH_STEER_TICKS);
        }
        double start = clock_cpu_seconds();
        for (int tick = 0; tick < BENCH_STEER_TICKS; tick++)
            bench_crowd_step(&c);
        double middle = clock_cpu_seconds();
        for (int tick = 0; tick < BENCH_STEER_TICKS; tick++)
            baseline_step(box2d, legs[tick], build_rig(bob));
        ours[round] = (middle - start) * 1e9 / (BENCH_STEER_TICKS * BIPEDS);
        theirs[round] = (clock_cpu_seconds() - middle) * 1e9 / (BENCH_STEER_TICKS * BIPEDS);
        steer_and_check(&c);
        steer_and_check(&twin);
    }
    double our_time = median(ours, CROWD_ROUNDS), their_time = median(theirs, CROWD_ROUNDS);
    report(speed, "m/s", "mean speed, when asked for %.2f", c.speed);
    report(our_time, "ns", "a tick and a solved pose");
    report(their_time, "ns", "two Box2D rays and two textbook solves");
    report_at_most(our_time / their_time, 1, "x", "ratio");
    bench_crowd_destroy(&c);
    bench_crowd_destroy(&twin);
    gp_build_destroy(bob);
    box2d_ground_destroy(box2d);
    shape_list_free(&hills);
}

static double nanoseconds_a_step(int count, size_t segments)
{
    bench_crowd c = crowd_on_hills(count, segments);
    int batches = BIPEDS / count; /* the same work in a round, whatever the count */
    double times[ROUNDS] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int batch = 0; batch < batches; batch++) {
            double start = clock_cpu_seconds();
            for (int tick = 0; tick < BENCH_STEER_TICKS; tick++)
                bench_crowd_step(&c);
            times[round] += (clock_cpu_seconds() - start) * 1e9 / (BENCH_STEER_TICKS * BIPEDS);
            steer_and_check(&c);
        }
    }
    bench_crowd_destroy(&c);
    return median(times, ROUNDS);
}

void bench_scaling(void)
{
    double least = INFINITY, most = 0;
    for (int count = 100; count <= BIPEDS; count *= 100) {
        for (size_t segments = 10000; segments <= 1000000; segments *= 100) {
            double time = nanoseconds_a_step(count, segments);
            report(time, "ns", "%d bipeds on %zu segments", count, segments);
            least = lesser(least, time);
            most = greater(most, time);
        }
    }
    report_at_most(most / least, 2, "x", "the dearest to the cheapest");
}

/* ---- Threads, as a game's job system would run them: two phases a frame ---- */

typedef struct teamwork {
    bench_crowd *crowd;
    int threads;
    atomic_int arrivals;
} teamwork;

typedef struct worker {
    teamwork *team;
    int group, meetings;
    gp_pose *pose;
} worker;

static void wait_for_all(worker *w)
{
    int everyone = ++w->meetings * w->team->threads;
    for (w->team->arrivals++; w->team->arrivals < everyone;)
        sched_yield();
}

static void *work(void *context)
{
    worker *w = context;
    const bench_crowd *c = w->team->crowd;
    int threads = w->team->threads;
    for (int tick = 0; tick < BENCH_STEER_TICKS; tick++) {
        if (w->group == 0)
            gp_world_begin_advance(c->world, 1.0 / GP_TICKS_PER_SECOND);
        wait_for_all(w);
        gp_world_advance_group(c->world, w->group, threads);
        wait_for_all(w);
        for (int i = c->count * w->group / threads; i < c->count * (w->group + 1) / threads; i++)
            gp_creature_pose(c->world, c->walkers[i].id, w->pose);
        wait_for_all(w);
    }
    return NULL;
}

static double milliseconds_a_tick(bench_crowd *c, int threads, gp_pose *second_pose)
{
    teamwork team = {c, threads, 0};
    worker first = {&team, 0, 0, c->pose}, second = {&team, 1, 0, second_pose};
    pthread_t thread;
    double start = wall_clock();
    if (threads == 2)
        REQUIRE(pthread_create(&thread, NULL, work, &second) == 0, "cannot start a thread");
    work(&first);
    if (threads == 2)
        pthread_join(thread, NULL);
    double time = (wall_clock() - start) * 1e3 / BENCH_STEER_TICKS;
    steer_and_check(c);
    return time;
}

void bench_threads(void)
{
    enum { THREAD_ROUNDS = 21 };
    bench_crowd c = crowd_on_hills(BIPEDS, SEGMENTS);
    gp_pose *second_pose = gp_pose_create();
    REQUIRE(second_pose, "out of memory");
    double one[THREAD_ROUNDS], two[THREAD_ROUNDS];
    for (int round = 0; round < THREAD_ROUNDS; round++) {
        one[round] = milliseconds_a_tick(&c, 1, second_pose);
        two[round] = milliseconds_a_tick(&c, 2, second_pose);
    }
    report(median(one, THREAD_ROUNDS), "ms", "a tick and the poses of %d bipeds, one thread",
           BIPEDS);
    report(median(two, THREAD_ROUNDS), "ms", "two threads");
    report_at_least(median(one, THREAD_ROUNDS) / median(two, THREAD_ROUNDS), 1.7, "x", "speed-up");
    gp_pose_destroy(second_pose);
    bench_crowd_destroy(&c);
}

void bench_memory(void)
{
    enum { MANY = 50000, FEW_SEGMENTS = 1000 };
    bench_crowd one = crowd_on_hills(1, FEW_SEGMENTS);
    double before = peak_megabytes();
    bench_crowd many = crowd_on_hills(MANY, FEW_SEGMENTS);
    report((double)gp_creature_snapshot_size(one.world, one.walkers[0].id), "B",
           "a biped's snapshot");
    report_at_most((peak_megabytes() - before) * 1e6 / MANY, 2500, "B",
                   "growth of the process for each of %d bipeds", MANY);
    bench_crowd_destroy(&many);
    bench_crowd_destroy(&one);
}
