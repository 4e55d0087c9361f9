/* The times that --time and --from give, and those used when they are not given. */
#pragma once

#include "cli/setup.h"

/* Seconds, or a moment such as "liftoff:3" or "jump:1+0.2". Leaves *seconds alone if the option is
 * not given. */
bool timing_read(const request *r, option_id id, const setup *given, double *seconds, failure *why);

/* A moment that shows the motion well: in mid-stride, once the script has had its effect. A strobe
 * picture that starts at `from`, unless that is negative, is given time to spread out. */
double timing_default_moment(const setup *given, int strobe_count, double from);

/* Where an animation or a trace that starts at `from` ends. */
double timing_default_end(const scene *s, double from);

bool timing_seek(scene *s, double seconds, failure *why);
