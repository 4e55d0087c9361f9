#include "platform/console.h"

#include "base/vec.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static volatile sig_atomic_t received;
static const char *_Atomic unfinished_file;

void console_say(const char *line)
{
    if (line && *line)
        fprintf(stderr, "gaitpad: %s\n", line);
}

void console_ignore_write_signals(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void record(int number)
{
    static const char LINE[] = "gaitpad: cancelled\n";
    const char *path = unfinished_file;
    received = number;
    if (!path)
        return;
    unlink(path);
    (void)!write(STDERR_FILENO, LINE, sizeof LINE - 1);
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that is ignored, as under nohup, stays ignored. */
static void handle_with(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(STOP_SIGNALS[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = 0;
        sigaction(STOP_SIGNALS[i], &action, NULL);
    }
}

void console_defer_interrupts(void) { handle_with(record); }

void console_stop_at_once(const char *unfinished) { unfinished_file = unfinished; }

bool console_interrupted(void) { return received != 0; }

void console_allow_interrupts(void)
{
    handle_with(SIG_DFL);
    if (received) {
        console_say("cancelled");
        raise(received);
    }
}
