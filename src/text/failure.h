/* What went wrong, in the one line that the user sees. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

enum { FAILURE_SIZE = 1024 };

/* "FILE:LINE: what is wrong, and what would be right", in UTF-8 with no control characters. */
typedef struct failure {
    char text[FAILURE_SIZE];
} failure;

/* A NULL file or a line of 0 is left out. `why` may be NULL, or one of the arguments. */
void failure_set(failure *why, const char *file, int line, const char *format, ...) PRINTF_LIKE(4);

/* failure_set, as an expression that is false: `return FAIL(why, file, line, "...");`. It is a
 * macro so that the compiler and the analyser can see the false. */
#define FAIL(...) (failure_set(__VA_ARGS__), false)

static inline bool out_of_memory_reading(failure *why, const char *file)
{
    return FAIL(why, file, 0, "there is not enough memory to read it");
}
