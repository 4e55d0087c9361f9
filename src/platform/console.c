#include "platform/console.h"

#include "base/vec.h"

#include <signal.h>
#include <stdio.h>

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static volatile sig_atomic_t received;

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

static void record(int number) { received = number; }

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

bool console_interrupted(void) { return received != 0; }

void console_allow_interrupts(void)
{
    handle_with(SIG_DFL);
    if (received) {
        console_say("cancelled");
        raise(received);
    }
}
