/* The sliders of a lesson or a live figure. A slider's key is "speed", or that of one of the
 * focused creature's settings; "legs.bones:2" is the second number of that list. */
#pragma once

#include "app/model/document.h"

enum { SLIDER_DECIMALS = 3 };

typedef struct slider_span {
    double least, most, step; /* a switch goes from 0 to 1 in one step */
} slider_span;

/* Gives the range that the scene has for it, or else a handy one, and returns its unit. NULL if the
 * key names no number or switch. */
const char *slider_describe(const document *d, const char *key, slider_span *span);
/* The round amount by which a slider of that range moves. */
double slider_step(double least, double most);
/* NAN for a setting that varies as the creature moves. */
double slider_value(const document *d, const char *key);
/* Call document_release_slider at the end of the drag. */
void slider_set(document *d, const char *key, double value);
