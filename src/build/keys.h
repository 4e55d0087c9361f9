/* Setting and reading a build by key. settings.h says how keys are spelt. */
#pragma once

#include "build/settings.h"

/* One setting of one build. */
typedef struct build_entry {
    const setting *setting;
    char key[SETTING_KEY_SIZE];
    char heading[SETTING_KEY_SIZE]; /* as in a file: "body", "legs hind", "leg hind.far" */
    char value[SETTING_VALUE_SIZE]; /* in force; "auto" if it varies as the creature moves */
    bool given;                     /* false: a default */
    double slider_min, slider_max;  /* a handy range at this creature's size */
} build_entry;

/* All of a build's settings in file order; false past the last. Setting the given ones on an empty
 * build, in this order, makes an equal build. */
bool build_entry_at(const gp_build *build, int index, build_entry *entry);
bool build_entry_named(const gp_build *build, const char *key, build_entry *entry);

/* gp_build_set, which on failure also says what is wrong and what would be right. Keys and words
 * may be in any letter case. "step.method" sets all four "stage." settings. */
gp_result build_set(gp_build *build, const char *key, const char *value,
                    char message[SETTING_MESSAGE_SIZE]);

/* The key that gp_build_problem blames, so that a reader can name its line; "" for none. */
const char *build_problem_key(const gp_build *build);
