/* Every command and option, declared once. The parser and --help come from these tables, and a
 * test checks docs/commands.md and the man page against them. */
#pragma once

#include <stdbool.h>

typedef enum verb_id {
    VERB_WINDOW,
    VERB_SHOT,
    VERB_RECORD,
    VERB_BAKE,
    VERB_TRACE,
    VERB_TERRAIN,
    VERB_CREATURE,
    VERB_LIST,
    VERB_BENCH,
    VERB_COUNT
} verb_id;

/* A subcommand, as in `gaitpad shot`. A `command` is an entry of a scene's log. */
typedef struct verb {
    const char *name; /* "" for the window */
    const char *usage, *help;
    const char *examples[3];
} verb;

extern const verb VERBS[VERB_COUNT];

/* The terrain that it uses if none is named. */
const char *verb_terrain(verb_id id, bool loop);

typedef enum option_id {
    OPTION_CREATURE,
    OPTION_METHOD,
    OPTION_SET,
    OPTION_COUNT,
    OPTION_LESSON,
    OPTION_COMPARE,
    OPTION_LANE_TITLE,
    OPTION_LAYOUT,
    OPTION_NO_METERS,
    OPTION_TERRAIN,
    OPTION_SCALE,
    OPTION_LAYER,
    OPTION_COLUMNS,
    OPTION_SEED,
    OPTION_START,
    OPTION_FACING,
    OPTION_SPEED,
    OPTION_CLIMB,
    OPTION_SCRIPT,
    OPTION_FOOT,
    OPTION_TIME,
    OPTION_FROM,
    OPTION_FPS,
    OPTION_SLOW,
    OPTION_LOOP,
    OPTION_FRAMES,
    OPTION_SIZE,
    OPTION_VIEW,
    OPTION_OVERLAY,
    OPTION_NO_LEGEND,
    OPTION_ONE_LEG,
    OPTION_PASS,
    OPTION_STYLE,
    OPTION_THEME,
    OPTION_TRANSPARENT,
    OPTION_STROBE,
    OPTION_PPM,
    OPTION_CLIPS,
    OPTION_PIXEL_ART,
    OPTION_LABEL,
    OPTION_ARROW,
    OPTION_MEASURE,
    OPTION_TITLE,
    OPTION_CAPTION,
    OPTION_OUTPUT,
    OPTION_COPY,
    OPTION_CSV,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TOTAL,
    OPTION_FILE = OPTION_TOTAL /* an argument that is not an option */
} option_id;

typedef enum value_kind {
    VALUE_NONE,
    VALUE_TEXT, /* read by whatever uses it */
    VALUE_NUMBER,
    VALUE_WHOLE
} value_kind;

typedef struct option {
    const char *heading; /* of the group that starts here, in --help */
    const char *name;
    char letter;
    value_kind kind;
    const char *value; /* as --help shows it */
    double min, max;
    unsigned verbs; /* VERB_BIT of each that takes it */
    const char *help;
} option;

#define VERB_BIT(id) (1U << (id))

extern const option OPTIONS[OPTION_TOTAL];
