/* What every test program includes: cmocka, comparisons, seeded randomness and scratch files. */
#pragma once

#include <gaitpad/gaitpad.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A failed cmocka assertion leaves by longjmp, which the static analyser cannot see. */
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_false
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail() abort()
#endif

/* These take two numbers or two gp_vec2s. NaN is near nothing. */
#define assert_near(actual, expected) assert_within(actual, expected, 1e-9)
#define assert_within(actual, expected, tolerance)                                                 \
    _Generic((actual), gp_vec2                                                                     \
             : check_points, default                                                               \
             : check_numbers)(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_between(actual, low, high) check_between(actual, low, high, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_numbers(double actual, double expected, double tolerance, const char *file, int line);
void check_points(gp_vec2 actual, gp_vec2 expected, double tolerance, const char *file, int line);
void check_between(double actual, double low, double high, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* Any seed will do: dice d = {7}; */
typedef struct dice {
    uint64_t state;
} dice;

uint64_t dice_bits(dice *d);
double dice_between(dice *d, double low, double high);
/* From 0 to count - 1. */
size_t dice_below(dice *d, size_t count);
bool dice_chance(dice *d, double probability);

enum { SCRATCH_PATH_SIZE = 512 };

typedef struct scratch_path {
    char text[SCRATCH_PATH_SIZE];
} scratch_path;

/* A new empty folder, which scratch_remove deletes with all that it holds. */
scratch_path scratch_create(void);
void scratch_remove(const scratch_path *folder);
scratch_path scratch_file(const scratch_path *folder, const char *name);
/* Writes the file and returns its path. */
scratch_path scratch_write(const scratch_path *folder, const char *name, const void *bytes,
                           size_t size);
/* A file's bytes with a NUL after them, for the caller to free. `size` may be NULL. */
char *scratch_read(const char *path, size_t *size);

/* Of all its shapes, holes included. */
size_t terrain_point_count(const gp_terrain *terrain);
