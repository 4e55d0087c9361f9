/* Work done in the background. */
#pragma once

#include <stdbool.h>

typedef struct thread thread;

/* Where no thread can be started, this does the work at once and returns NULL. The next two
 * functions take NULL as work that is finished. */
thread *thread_start(void (*work)(void *context), void *context);
bool thread_running(thread *t);
/* Waits for the work to finish, and frees the thread. */
void thread_join(thread *t);
/* In place of a join: lets the work run on, and has `discard` called on its context at the end. */
void thread_abandon(thread *t, void (*discard)(void *context));
