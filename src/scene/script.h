/* Scripts: "0 speed 1.3; 4 jump; 6 speed -2". Each command is a time in seconds and a cue, with
 * semicolons or line ends between. "@2" before a cue gives it to the second creature alone, and
 * "@2-9" to eight. */
#pragma once

#include "scene/command.h"
#include "text/buffer.h"

/* Adds the script's cues to the list in order of time. On failure the list is as it was, and the
 * message quotes the faulty command and says what would be right. */
bool script_read(const char *text, command_list *cues, char message[SCENE_MESSAGE_SIZE]);

/* Whether the cue's numbers are within the limits. */
bool cue_in_range(const command *cue);

/* Writes the cues among the commands as a script. */
void script_write(buffer *out, const command_list *commands);
