/* Ctrl+C, put off until unfinished files have been removed. */
#ifndef GAITPAD_PLATFORM_INTERRUPT_H
#define GAITPAD_PLATFORM_INTERRUPT_H

#include <stdbool.h>

/* From now on a signal to stop is only noted. */
void interrupt_defer(void);
bool interrupt_pending(void);
/* If one was noted, says so and ends the program by it, as a shell expects. */
void interrupt_allow(void);

#endif
