/* A build as text: a line "KEY=VALUE" for each setting that was given. It is small, so the log can
 * keep one for every move of a slider. */
#pragma once

#include "build/settings.h"

/* For the caller to free. NULL: out of memory. */
char *build_to_text(const gp_build *build);

typedef struct build_text_line {
    char key[SETTING_KEY_SIZE], value[SETTING_VALUE_SIZE];
} build_text_line;

/* Reads the line at *text and moves past it. False at the end. */
bool build_text_next(const char **text, build_text_line *line);

/* A build from which a creature can be made, or NULL and a message. */
gp_build *build_from_text(const char *text, char message[SETTING_MESSAGE_SIZE]);

/* A copy of the build with one setting changed, or NULL and a message if the key or the value is
 * wrong or no creature could be made of the result. */
gp_build *build_with(const gp_build *build, const char *key, const char *value,
                     char message[SETTING_MESSAGE_SIZE]);
