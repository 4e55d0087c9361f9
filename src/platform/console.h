/* The terminal that started the program: messages to it, and Ctrl+C from it. */
#pragma once

#include <stdbool.h>

/* Prints "gaitpad: " and the line on standard error, unless it is NULL or empty. */
void console_say(const char *line);

/* Makes a closed pipe or a limit on file size fail the write, instead of ending the program. */
void console_ignore_write_signals(void);

/* After this, a signal to stop is only recorded, so that unfinished files can be removed first. */
void console_defer_interrupts(void);
/* For work that cannot look up: while signals are deferred, one removes this file and ends the
 * program there and then. The path must last until it is withdrawn with NULL. */
void console_stop_at_once(const char *unfinished);
bool console_interrupted(void);
/* If a signal was recorded, says so and ends the program by that signal, as a shell expects. */
void console_allow_interrupts(void);
