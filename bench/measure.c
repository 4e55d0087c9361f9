#include "measure.h"

#include "formats/creature_file.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Slopes of up to 22 degrees. */
double hill_height(double x) { return 1.5 * sin(x / 6) + 0.3 * sin(x / 1.9); }

gp_vec2 hill_point(size_t index, size_t segments)
{
    double x = ((double)index - (double)segments / 2) * HILL_SEGMENT_METRES;
    return point_rounded(vec(x, hill_height(x)));
}

shape_list hills_create(size_t segments)
{
    shape hills = {.kind = GP_SHAPE_GROUND};
    for (size_t i = 0; i <= segments; i++)
        REQUIRE(polyline_add(&hills.outline, hill_point(i, segments)), "out of memory");
    shape_list list = {0};
    REQUIRE(shape_list_take(&list, &hills), "out of memory");
    return list;
}

gp_build *bob_create(void)
{
    failure why;
    gp_build *bob = creature_load("bob", &why);
    REQUIRE(bob, why.text);
    REQUIRE(gp_build_set(bob, "step.method", "natural") == GP_OK, "no natural method");
    return bob;
}

bench_crowd crowd_on_hills(int count, size_t segments)
{
    shape_list hills = hills_create(segments);
    gp_build *bob = bob_create();
    bench_crowd c;
    failure why;
    bench_options options = {.shapes = &hills, .build = bob, .count = count};
    REQUIRE(bench_crowd_create(&c, &options, &why), why.text);
    gp_build_destroy(bob);
    shape_list_free(&hills);
    return c;
}

double random_share(void) { return drand48(); }

static int by_value(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, by_value);
    return values[count / 2];
}

double wall_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / 1e6;
#else
    return (double)usage.ru_maxrss * 1024 / 1e6;
#endif
}

static volatile double sink;

void consume(double value) { sink = value; }

void give_up(const char *message)
{
    fprintf(stderr, "bench: %s\n", message);
    exit(1);
}

bool run_apart(void (*job)(void))
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        job();
        exit(0);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static char folder[] = "/tmp/gaitpad-bench-XXXXXX";

void temporary_folder_create(void) { REQUIRE(mkdtemp(folder), "cannot make a folder in /tmp"); }

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void temporary_folder_remove(void) { nftw(folder, remove_entry, 2, FTW_DEPTH | FTW_PHYS); }

const char *temporary_path(const char *name)
{
    static char path[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static void print_figure(double value, const char *unit, const char *label, va_list arguments)
{
    char text[128];
    vsnprintf(text, sizeof text, label, arguments);
    int decimals = value >= 100 || value == floor(value) ? 0
                   : value >= 10                         ? 1
                   : value >= 0.1                        ? 2
                                                         : 3;
    printf("  %-62s %8.*f %-3s", text, decimals, value, unit);
}

void report(double value, const char *unit, const char *label, ...)
{
    va_list arguments;
    va_start(arguments, label);
    print_figure(value, unit, label, arguments);
    va_end(arguments);
    printf("\n");
}

void report_at_most(double value, double target, const char *unit, const char *label, ...)
{
    va_list arguments;
    va_start(arguments, label);
    print_figure(value, unit, label, arguments);
    va_end(arguments);
    printf(" at most %g: %s\n", target, value <= target ? "met" : "MISSED");
}

void report_at_least(double value, double target, const char *unit, const char *label, ...)
{
    va_list arguments;
    va_start(arguments, label);
    print_figure(value, unit, label, arguments);
    va_end(arguments);
    printf(" at least %g: %s\n", target, value >= target ? "met" : "MISSED");
}
