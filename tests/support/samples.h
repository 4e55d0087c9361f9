/* Seeded ground and seeded builds that nobody tuned. */
#pragma once

#include "support/check.h"

typedef enum stretch_kind {
    STRETCH_HILLS,
    STRETCH_UPHILL,
    STRETCH_DOWNHILL,
    STRETCH_UPSTAIRS,
    STRETCH_DOWNSTAIRS,
    STRETCH_LEDGES,
    STRETCH_RUBBLE,
    STRETCH_PILLARS,
    STRETCH_SCRAWL,
    STRETCH_ZIGZAG,
    STRETCH_CLIFF,
    STRETCH_KINDS
} stretch_kind;

extern const char *const STRETCH_NAMES[STRETCH_KINDS];

enum { COURSE_CAPACITY = 4096 };

/* A line of ground that grows to the right. It is laid in units of `size`, a leg length. */
typedef struct course {
    double size;
    size_t count;
    gp_vec2 points[COURSE_CAPACITY];
} course;

/* Starts it far to the left, and runs it level to x. */
void course_begin(course *t, double size, double x);
/* Goes on by this many leg lengths. */
void course_step(course *t, double across, double up);
void course_add(course *t, stretch_kind kind, double length, dice *d);
/* Adds a mountain, a flight of stairs, a hump or a box as a hand would draw it: 1.5 to 4 leg
 * lengths high, with wandering sides, in the whole pixels of a mouse. It ends at the height that it
 * began. */
void course_add_drawing(course *t, dice *d);
gp_vec2 course_end(const course *t);

enum { BUILD_TEXT_SIZE = 2048 };

/* A creature file of 2 to 12 legs, each 3 cm to 5 m long, with only the most basic keys. */
void sample_build_text(dice *d, char text[BUILD_TEXT_SIZE]);
