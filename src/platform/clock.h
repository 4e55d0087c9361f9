/* The system's clocks. All times are in seconds. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* From an arbitrary start; it never goes back. */
double clock_seconds(void);
/* The processor time that this thread has used. Other programs do not add to it. */
double clock_cpu_seconds(void);
/* Returns at once if `seconds` is not above 0. */
void clock_sleep(double seconds);

/* The present date and time, counted from 1970. */
int64_t clock_date(void);
/* Writes a date in the user's time zone, in a format of strftime's; "" if it cannot. */
void clock_write_date(char *text, size_t size, const char *format, int64_t date);
