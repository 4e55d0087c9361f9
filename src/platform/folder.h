/* Folders: listing and making them, and finding the user's own. A function that can fail and takes
 * no `why` leaves the reason in errno. */
#pragma once

#include "platform/file.h"

typedef struct folder_listing {
    char **names; /* in alphabetical order, without "." and ".." */
    int count;
} folder_listing;

/* `listing` is overwritten, and empty on failure. */
bool folder_list(const char *path, folder_listing *listing);
void folder_listing_free(folder_listing *listing);

/* Fails if it exists, or if the folder above it does not. */
bool folder_make(const char *path);
/* Makes the folder and any above it that are missing, for this user alone, as the XDG rules ask. */
bool folder_make_all(const char *path, failure *why);
/* Makes a private folder, whose path is `prefix` followed by six random characters. */
bool folder_make_unique(char path[PATH_SIZE], const char *prefix);
/* Removes the files in it, and then the folder. */
void folder_remove_with_files(const char *path);
bool folder_is_writable(const char *path);

bool folder_current(char path[PATH_SIZE]);
/* NULL if the user has none. */
const char *folder_home(void);
/* $XDG_DATA_HOME/gaitpad/SUBFOLDER, by default under ~/.local/share; it may not exist. False if
 * the user has no home. */
bool folder_for_data(char path[PATH_SIZE], const char *subfolder);
/* Likewise under $XDG_STATE_HOME, by default ~/.local/state. */
bool folder_for_state(char path[PATH_SIZE], const char *subfolder);
/* The desktop's XDG_PICTURES_DIR, by default ~/Pictures; it may not exist. */
bool folder_for_pictures(char path[PATH_SIZE]);
