/* The core's allocations, counted and made to fail. In tests, the Makefile points the core's
 * malloc, calloc and realloc here. Each thread has its own count. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

size_t memory_allocations(void);
/* Lets this many more succeed, and fails the one after. */
void memory_fail_after(size_t successes);
/* Whether that failure has happened. If it has not, it is called off. */
bool memory_failed(void);

void *counted_malloc(size_t size);
void *counted_calloc(size_t count, size_t size);
void *counted_realloc(void *block, size_t size);
