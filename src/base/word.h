/* Comparing ASCII words, whatever their letter case and the locale. */
#pragma once

#include <stdbool.h>

char word_lower(char letter);
bool word_equal(const char *a, const char *b);
/* How many letters must be added, dropped, changed or swapped to turn one into the other. Only the
 * first 63 letters of each count. */
int word_distance(const char *a, const char *b);
