/* Reading whole files, and saving them so that a failure leaves the old file whole. */
#ifndef GAITPAD_PLATFORM_FILE_H
#define GAITPAD_PLATFORM_FILE_H

#include "formats/source.h"

#include <stdio.h>

/* The bytes as they are, up to LIMIT_FILE_BYTES. `bytes` is overwritten, and empty on failure. */
bool file_read(const char *path, buffer *bytes, failure *why);

/* A save in progress. The bytes go to a temporary file, which at the end takes the old file's
 * place and permissions. A symbolic link is followed. A device or pipe, or "-" for standard output,
 * is written to directly. */
typedef struct saving {
    FILE *stream; /* write here; file_save_finish notices any error */
    char name[PATH_SIZE], target[PATH_SIZE], temporary[PATH_SIZE];
} saving;

bool file_save_begin(saving *save, const char *path, failure *why);
/* After a begin that succeeded, call one of these two. */
bool file_save_finish(saving *save, failure *why);
void file_save_cancel(saving *save);

bool file_save(const char *path, const void *bytes, size_t size, failure *why);
/* Also fails if the buffer has. */
bool file_save_buffer(const char *path, const buffer *bytes, failure *why);

/* The first of FOLDER/STEM-001.ENDING, -002 and so on that does not exist. A NULL folder is the
 * current one. False if the path would be too long. */
bool file_unused_name(char path[PATH_SIZE], const char *folder, const char *stem,
                      const char *ending);

/* Makes the folder and any above it that are missing. */
bool file_make_folder(const char *path, failure *why);

/* $XDG_DATA_HOME/gaitpad/SUBFOLDER, by default under ~/.local/share; it may not exist. False if
 * the user has no home. */
bool file_data_folder(char path[PATH_SIZE], const char *subfolder);
/* Likewise $XDG_STATE_HOME, by default ~/.local/state. */
bool file_state_folder(char path[PATH_SIZE], const char *subfolder);

/* The part of the path after its last slash. */
const char *file_base_name(const char *path);

#endif
