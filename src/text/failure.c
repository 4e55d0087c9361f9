#include "text/failure.h"

#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void failure_set(failure *why, const char *file, int line, const char *format, ...)
{
    if (!why)
        return;
    failure made;
    int used = 0;
    if (file && strcmp(file, "-") == 0)
        file = "standard input";
    if (file && line > 0)
        used = snprintf(made.text, sizeof made.text, "%.400s:%d: ", file, line);
    else if (file)
        used = snprintf(made.text, sizeof made.text, "%.400s: ", file);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text + used, sizeof made.text - (size_t)used, format, arguments);
    va_end(arguments);
    text_make_printable(made.text);
    *why = made;
}
