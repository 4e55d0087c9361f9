#include "platform/thread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { STACK_BYTES = 8 << 20 }; /* as the main thread has; macOS and musl would give far less */

struct thread {
    pthread_t handle;
    void (*work)(void *context), (*discard)(void *context);
    void *context;
    atomic_bool one_is_done; /* of the work and its owner; the second to be done tidies up */
};

static void be_done(thread *t)
{
    if (atomic_exchange(&t->one_is_done, true)) {
        t->discard(t->context);
        free(t);
    }
}

static void *run(void *argument)
{
    thread *t = argument;
    t->work(t->context);
    be_done(t);
    return NULL;
}

thread *thread_start(void (*work)(void *context), void *context)
{
    thread *t = malloc(sizeof *t);
    pthread_attr_t attributes;
    if (t && pthread_attr_init(&attributes) == 0) {
        *t = (thread){.work = work, .context = context};
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        int error = pthread_create(&t->handle, &attributes, run, t);
        pthread_attr_destroy(&attributes);
        if (error == 0)
            return t;
    }
    free(t);
    work(context);
    return NULL;
}

bool thread_running(thread *t) { return t && !atomic_load(&t->one_is_done); }

void thread_abandon(thread *t, void (*discard)(void *context))
{
    t->discard = discard;
    pthread_detach(t->handle);
    be_done(t);
}

void thread_join(thread *t)
{
    if (t)
        pthread_join(t->handle, NULL);
    free(t);
}
