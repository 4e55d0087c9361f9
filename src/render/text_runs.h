/* Cuts a line into the runs that SDL2_ttf can shape, and puts them in order by FriBidi. */
#pragma once

#include "render/fonts.h"

enum { MAX_LINE_CHARACTERS = 1024 }; /* any more are left out */

/* Fills `runs` from left to right, and returns how many there are. They point into `text`. */
int text_runs(const fonts *f, const char *text, typeface face, text_run runs[MAX_LINE_CHARACTERS]);
