/* A private X server, and a gaitpad window on it that a test drives as a user would.
 *
 * Nothing here sleeps for a guessed time. The window takes input in order, so a test sends keys and
 * then waits for what the last of them does: a title, or a file. */
#pragma once

#include "support/check.h"
#include "text/failure.h"

#include <sys/types.h>

typedef struct desktop {
    pid_t server;
    char display[32];
} desktop;

/* macOS has no Xvfb, so the tests that need a desktop are skipped there. */
#ifdef __APPLE__
#define HAS_DESKTOP false
#else
#define HAS_DESKTOP true
#endif

void desktop_start(desktop *d);
void desktop_stop(desktop *d);

typedef struct running {
    pid_t process; /* 0 once it has ended */
    char window[32];
} running;

/* Runs a command line in the folder, which is also its home. Its standard error is added to the
 * file "errors" there. A NULL desktop gives it no display. */
pid_t desktop_spawn(const desktop *d, const scratch_path *folder, const char *const *words);
/* The same, waiting for its window and giving that the keyboard. */
running desktop_open(const desktop *d, const scratch_path *folder, const char *const *words);
/* Its exit status, or 128 plus the signal that ended it. */
int desktop_wait(pid_t *process);
void desktop_kill(running *r);

/* Runs xdotool with the words, which have spaces between. */
void desktop_do(const desktop *d, const char *format, ...) PRINTF_LIKE(2);

/* These fail the test if it does not come about within a minute. */
void desktop_await(bool (*holds)(const void *context), const void *context, const char *what);
void desktop_await_title(const desktop *d, const running *r, const char *title);
/* Until just so many files match the shell pattern. Returns the last by name. */
scratch_path desktop_await_files(const char *pattern, size_t count);
void desktop_await_text(const char *path, const char *part);
