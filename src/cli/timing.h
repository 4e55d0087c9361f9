/* The times that --time and --from give, and those used when they are not given. */
#pragma once

#include "cli/setup.h"

/* Seconds, or a moment such as "liftoff:3" or "jump:1+0.2". Leaves *seconds alone if the option is
 * not given. */
bool timing_read(const request *r, option_id id, const setup *given, double *seconds, failure *why);

/* A moment that shows the motion well: in mid-stride, once the script has had its effect. A strobe
 * picture that starts at `from`, unless that is negative, is given time to spread out. */
bool timing_default_moment(const setup *given, int strobe_count, double from, double *seconds,
                           failure *why);

/* Where an animation or a trace that starts at `from` ends. */
double timing_default_end(const scene *s, double from);

/* Refuses a moment that is past the limit on creatures times seconds. */
bool timing_check(const setup *given, double seconds, failure *why);
/* Shows progress on the way. */
bool timing_seek(scene *s, double seconds, failure *why);
/* Runs the scene to the moment that its file gives, unless the command has no use for that. */
bool timing_open(const request *r, setup *given, failure *why);
