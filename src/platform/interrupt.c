#include "platform/interrupt.h"

#include "base/vec.h"
#include "cli/verbs.h"

#include <signal.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static volatile sig_atomic_t noted;

static void note(int number) { noted = number; }

/* One that is ignored, as under nohup, stays ignored. */
static void handle_with(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = 0;
        sigaction(SIGNALS[i], &action, NULL);
    }
}

void interrupt_defer(void) { handle_with(note); }

bool interrupt_pending(void) { return noted != 0; }

void interrupt_allow(void)
{
    handle_with(SIG_DFL);
    if (noted) {
        say("cancelled");
        raise(noted);
    }
}
