/* Numbers to and from text, the same in every locale. */
#pragma once

#include <stddef.h>

enum { NUMBER_TEXT_SIZE = 32 };

/* Reads a finite decimal number, such as -1.5e3, at the start of the text. Returns how many
 * characters it took: 0 if there is none. */
size_t number_read(const char *text, double *value);

/* Rounds to `decimals` places, with no trailing zeros and no "-0". Returns the length. */
size_t number_write(char text[NUMBER_TEXT_SIZE], double value, int decimals);
