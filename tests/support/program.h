/* Runs gaitpad's command line, and the outside tools that check what it made, with no display. */
#pragma once

#include "support/check.h"

#include <cJSON.h>
#include <sys/types.h>

/* A scratch folder to run in, which is also the home folder, and the latest run's results. */
typedef struct shell {
    scratch_path folder;
    int status; /* 128 plus the signal, if one ended it */
    char *out, *errors;
    size_t out_size;

    /* For the next runs; zeros give none of these. */
    const char *variables[3]; /* NAME=VALUE */
    size_t file_size_limit;   /* bytes, to stand in for a full disk */
    int out_descriptor;       /* in place of the file that `out` is read from */
} shell;

/* For cmocka: *state becomes a shell. */
int shell_set_up(void **state);
int shell_tear_down(void **state);
#define SHELL_TEST(test) cmocka_unit_test_setup_teardown(test, shell_set_up, shell_tear_down)

/* The line is words with spaces between; 'single quotes' keep words together. If the first is
 * "gaitpad", the code linked into the test runs, sanitizers and all. */
int shell_run(shell *sh, const char *line);
pid_t shell_start(shell *sh, const char *line);
int shell_wait(shell *sh, pid_t process);

/* It must succeed. Returns its standard output, which holds until the next run. */
const char *shell_ok(shell *sh, const char *line);
/* It must print nothing but one line of gaitpad's on standard error, which holds `part`. */
void shell_fails(shell *sh, const char *line, int status, const char *part);

void shell_write(shell *sh, const char *name, const char *text);
/* For the caller to free. */
char *shell_read(shell *sh, const char *name);
/* The names in the folder, hidden ones too, in order and each followed by a space. */
const char *shell_listing(shell *sh);

/* An image as ImageMagick decodes it: rows of straight R, G, B and A bytes. Free `bytes`. */
typedef struct decoded {
    int width, height;
    uint8_t *bytes;
} decoded;

decoded shell_decode(shell *sh, const char *name);
const uint8_t *decoded_pixel(const decoded *im, int x, int y);
/* The share of pixels in which some channel differs by more than the tolerance. */
double shell_difference(shell *sh, const char *name, const char *other, int tolerance);

/* A number reached by keys and indices with dots between: "legs.0.heel.1". It must be there. */
double number_at(const cJSON *root, const char *path);
const cJSON *value_at(const cJSON *root, const char *path);
