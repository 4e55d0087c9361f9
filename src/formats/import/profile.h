/* Dropping the heights of a profile that no ground ever had. */
#pragma once

#include "formats/import/import.h"

enum {
    LONGEST_SPIKE = 5,    /* points; what lasts longer is taken to be real */
    STEPS_SAMPLED = 1000, /* enough to tell a usual step by */
};

/* Sorts the steps, of which there must be some. */
double median_step(double *steps, size_t count);

/* Drops the likes of -9999, which stand for a height that is not known. */
void profile_drop_no_data(importer *im, ring *profile);
/* For heights that were measured, in units of `metres`: drops the zeros that an instrument writes
 * when it has no reading, and spikes. Only in a receiver's track can most heights be such zeros: in
 * a table they may be the sea under a cliff. */
void profile_drop_glitches(importer *im, ring *profile, double metres, bool track);
