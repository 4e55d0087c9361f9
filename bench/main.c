/* Runs every benchmark, or those named. */
#include "measure.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *title;
    void (*run)(void);
} BENCHMARKS[] = {
    {"crowd", "10,000 bipeds on 100,000 segments of hills", bench_crowd_against_baseline},
    {"climbing", "A step in a climb, to one on the level", bench_climbing},
    {"moving", "A move of one of 100 lifts", bench_moving},
    {"solve", "The two-bone solve", bench_solve},
    {"rays", "Ground rays, 2 m long, at random places", bench_rays},
    {"scaling", "A biped's step as the crowd and the terrain grow", bench_scaling},
    {"threads", "Two threads", bench_threads},
    {"memory", "Memory", bench_memory},
    {"drawing", "Drawing crowds at 1280x720", bench_drawing},
    {"window", "The window at 1280x720, with 300 in view", bench_window},
    {"loading", "From a file to a scene that is ready to walk on", bench_loading},
    {"limits", "Files of many small shapes, and files past a limit", bench_limits},
    {"editing", "Frames of editing and panning at 1280x720", bench_editing},
    {"exports", "Exports", bench_exports},
};

static bool is_named(const char *name, int count, char **names)
{
    for (int i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return count == 0;
}

int main(int argc, char **argv)
{
    int run = 0, failed = 0;
    temporary_folder_create();
    for (size_t i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        if (!is_named(BENCHMARKS[i].name, argc - 1, argv + 1))
            continue;
        printf("%s%s (%s)\n", run++ ? "\n" : "", BENCHMARKS[i].title, BENCHMARKS[i].name);
        failed += !run_apart(BENCHMARKS[i].run);
    }
    temporary_folder_remove();
    if (run > 0 && run >= argc - 1)
        return failed > 0;
    fprintf(stderr, "bench: the benchmarks are");
    for (size_t i = 0; i < COUNT_OF(BENCHMARKS); i++)
        fprintf(stderr, " %s", BENCHMARKS[i].name);
    fprintf(stderr, "\n");
    return 2;
}
