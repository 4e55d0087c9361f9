/* Another program, which is fed bytes. No shell comes between, so its arguments stay as they are.
 */
#pragma once

#include "text/failure.h"

#include <stddef.h>

typedef struct process process;

/* `words` ends with NULL, and the first is looked for on the PATH. NULL, with errno set, if it
 * cannot be started: ENOENT if there is no such program. */
process *process_start(const char *const *words);
/* To its standard input. False if it has stopped reading, or a signal came. */
bool process_feed(process *p, const void *bytes, size_t size);
/* Closes its input, and waits a moment for it to end. False if it is still at work. */
bool process_finish(process *p);
/* Ends it if need be. True if it had ended by itself, with success and without a word on its
 * standard error; otherwise `complaint` has its first line there. */
bool process_succeeded(process *p, failure *complaint);
/* Ends it if need be, and frees it. NULL is allowed. */
void process_end(process *p);
