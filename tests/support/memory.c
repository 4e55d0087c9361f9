#include "support/memory.h"

#include <stdlib.h>

static _Thread_local size_t allocations, doomed;

size_t memory_allocations(void) { return allocations; }

void memory_fail_after(size_t successes) { doomed = allocations + successes + 1; }

bool memory_failed(void)
{
    bool failed = doomed != 0 && allocations >= doomed;
    doomed = 0;
    return failed;
}

static bool granted(void) { return ++allocations != doomed; }

void *counted_malloc(size_t size) { return granted() ? malloc(size) : NULL; }

void *counted_calloc(size_t count, size_t size) { return granted() ? calloc(count, size) : NULL; }

void *counted_realloc(void *block, size_t size) { return granted() ? realloc(block, size) : NULL; }
