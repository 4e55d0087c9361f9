/* What the benchmarks share. docs/performance.md gives the method and the figures. */
#pragma once

#include "base/vec.h"
#include "cli/bench.h"
#include "platform/clock.h"

void bench_solve(void);
void bench_rays(void);
void bench_crowd_against_baseline(void);
void bench_climbing(void);
void bench_moving(void);
void bench_scaling(void);
void bench_threads(void);
void bench_memory(void);
void bench_drawing(void);
void bench_window(void);
void bench_loading(void);
void bench_limits(void);
void bench_editing(void);
void bench_exports(void);

/* ---- The common ground ---- */

#define HILL_SEGMENT_METRES 0.25

double hill_height(double x);
/* Centred on x = 0, where Box2D's floats are finest. */
gp_vec2 hill_point(size_t index, size_t segments);
shape_list hills_create(size_t segments);
gp_build *bob_create(void);
/* Bobs at their walking speed. */
bench_crowd crowd_on_hills(int count, size_t segments);

/* From 0 to 1; the same sequence in every run. */
double random_share(void);

/* ---- Measuring ---- */

/* Each figure is the median of this many rounds, taken in turn with its baseline's. */
enum { ROUNDS = 9 };

double median(double *values, size_t count);
double wall_clock(void);
double peak_megabytes(void);
/* Keeps the compiler from dropping the work that led to the value. */
void consume(double value);
/* Ends the benchmark with the message, unless the condition holds. */
#define REQUIRE(condition, message) ((condition) ? (void)0 : give_up(message))
_Noreturn void give_up(const char *message);
/* In a process of its own, so that peak_megabytes counts nothing else. False if it failed. */
bool run_apart(void (*job)(void));
/* A path in a folder that is removed at the end. It holds until the next call. */
const char *temporary_path(const char *name);
void temporary_folder_create(void);
void temporary_folder_remove(void);

/* ---- One line of results each. The label is a printf format. ---- */

void report(double value, const char *unit, const char *label, ...) PRINTF_LIKE(3);
void report_at_most(double value, double target, const char *unit, const char *label, ...)
    PRINTF_LIKE(4);
void report_at_least(double value, double target, const char *unit, const char *label, ...)
    PRINTF_LIKE(4);
