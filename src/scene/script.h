/* Scripts: "0 speed 1.3; 4 jump; 6 speed -2". A time in seconds and a cue, with semicolons or line
 * ends between. "@2" before a cue gives it to the second creature alone, and "@2-9" to eight. */
#ifndef GAITPAD_SCENE_SCRIPT_H
#define GAITPAD_SCENE_SCRIPT_H

#include "scene/command.h"

enum { SCENE_MESSAGE_SIZE = 512 };

/* Limits that keep absurd numbers out. */
enum { MAX_CREATURES = 100000, SCENE_MOST_SECONDS = 86400, SCENE_MOST_SPEED = 1000 /* m/s */ };

/* Adds the script's cues to the list in order of time. On failure the list is as it was, and the
 * message quotes the faulty command and says what would be right. */
bool script_read(const char *text, command_list *cues, char message[SCENE_MESSAGE_SIZE]);

/* Whether the cue's numbers are within the limits. */
bool cue_in_range(const command *cue);

/* The cues among the commands, as a script for the caller to free. NULL: out of memory. */
char *script_write(const command_list *commands);

#endif
