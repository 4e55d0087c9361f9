/* What the words in a table's headings and titles mean. */
#pragma once

#include <stddef.h>

/* What a column holds. Those before ROLE_SHAPE are coordinates. */
typedef enum role {
    ROLE_DISTANCE,
    ROLE_X,
    ROLE_ELEVATION,
    ROLE_Y,
    ROLE_Z,
    ROLE_LATITUDE,
    ROLE_LONGITUDE,
    ROLE_SHAPE,
    ROLE_KIND,
    ROLE_SURFACE,
    ROLE_INDEX,
    ROLE_DERIVED, /* a gain, a slope, an error: never a coordinate, whatever it is of */
    ROLE_COUNT    /* not known */
} role;

typedef struct unit {
    const char *words, *name, *plural;
    double metres;
} unit;

extern const unit *const METRES;

role heading_role(const char *heading);
/* These two give NULL if there is none. */
const unit *heading_unit(const char *heading);
/* The unit that these bytes are, in brackets or not. */
const unit *unit_named(const char *text, size_t length);
/* Takes the units from lines such as "Units: feet" or "Distances in km", up to `end`. */
void units_in_titles(const char *text, const char *end, const unit **across, const unit **up);
