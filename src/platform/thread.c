#include "platform/thread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct thread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
    atomic_bool finished;
};

static void *run(void *argument)
{
    thread *t = argument;
    t->work(t->context);
    atomic_store(&t->finished, true);
    return NULL;
}

thread *thread_start(void (*work)(void *context), void *context)
{
    thread *t = malloc(sizeof *t);
    if (t) {
        *t = (thread){.work = work, .context = context};
        if (pthread_create(&t->handle, NULL, run, t) == 0)
            return t;
    }
    free(t);
    work(context);
    return NULL;
}

bool thread_running(thread *t) { return t && !atomic_load(&t->finished); }

void thread_join(thread *t)
{
    if (t)
        pthread_join(t->handle, NULL);
    free(t);
}
