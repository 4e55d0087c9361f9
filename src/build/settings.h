/* Every setting, declared once. Creature files, --set, the sliders and the reference page all come
 * from this table.
 *
 * A key is SECTION.NAME, such as "body.height". The settings of section "legs" are reached by
 *   legs.GROUP.NAME       a pair, made on first use: [legs GROUP] in a file
 *   leg.GROUP.NAME        a single leg, likewise: [leg GROUP]
 *   leg.GROUP.near.NAME   one side of a pair, for per_side settings: [leg GROUP.near], or .far
 *   legs.NAME             every leg there is so far */
#pragma once

#include <gaitpad/gaitpad.h>

enum { SETTING_KEY_SIZE = 64, SETTING_VALUE_SIZE = 160, SETTING_MESSAGE_SIZE = 320 };

typedef enum setting_kind {
    SETTING_NUMBER,
    SETTING_WHOLE,
    SETTING_SWITCH, /* on or off */
    SETTING_CHOICE,
    SETTING_LIST,   /* numbers with spaces between, each within the range */
    SETTING_COLOUR, /* #rrggbb */
} setting_kind;

typedef struct setting {
    const char *section, *name;
    setting_kind kind;
    const char *unit; /* "" for none */
    double min, max;
    const char *const *choices; /* ends with NULL */
    const char *usual;          /* the default, in words if it is derived */
    const char *help;
    bool per_side;
} setting;

int setting_count(void);
const setting *setting_at(int index);

/* How a setting's slider is scaled. */
typedef enum slider_scale { SLIDER_PLAIN, SLIDER_LEG_LENGTHS, SLIDER_BEATS } slider_scale;

typedef struct setting_row {
    setting setting;
    size_t offset;   /* in values, or in leg_values for the section "legs" */
    double fallback; /* the default; NAN if it is derived */
    slider_scale scale;
    double slider_min, slider_max;
} setting_row;

bool is_leg_row(const setting_row *row);

/* A setting in a block of values, by its offset. */
static inline double *slot_at(void *block, size_t offset)
{
    return (double *)((char *)block + offset);
}

static inline double slot_value(const void *block, size_t offset)
{
    return *(const double *)((const char *)block + offset);
}

const setting_row *setting_row_at(int index);

/* How many doubles the setting takes. */
int setting_width(const setting *s);
