#include "platform/clock.h"

#include <time.h>

static const double NANOSECOND = 1e-9;

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * NANOSECOND;
}

double clock_seconds(void) { return read_clock(CLOCK_MONOTONIC); }

double clock_cpu_seconds(void) { return read_clock(CLOCK_THREAD_CPUTIME_ID); }

void clock_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    if (seconds > 0)
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) / NANOSECOND)}, NULL);
}

int64_t clock_date(void) { return time(NULL); }

void clock_write_date(char *text, size_t size, const char *format, int64_t date)
{
    struct tm local;
    if (!localtime_r(&(time_t){date}, &local) || !strftime(text, size, format, &local))
        text[0] = '\0';
}
