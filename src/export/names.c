#include "export/names.h"

#include "platform/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool writable(const char *folder) { return access(folder, W_OK | X_OK) == 0; }

static bool choose_folder(char folder[PATH_SIZE], failure *why)
{
    /* A program started from a desktop menu may find itself in the root folder. */
    if (getcwd(folder, PATH_SIZE) && strcmp(folder, "/") != 0 && writable(folder))
        return true;
    const char *home = getenv("HOME");
    if (home && *home && snprintf(folder, PATH_SIZE, "%s/Pictures", home) < PATH_SIZE &&
        folder_make_all(folder, NULL) && writable(folder))
        return true;
    return FAIL(why, NULL, 0,
                "neither the current folder nor Pictures can be written to; start gaitpad in a "
                "folder of your own");
}

/* Any ending counts, since a sprite sheet is two files. */
static bool name_is_taken(const char *folder, const char *name)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    size_t length = strlen(name);
    const struct dirent *entry = readdir(listing);
    while (entry && !(strncmp(entry->d_name, name, length) == 0 &&
                      (entry->d_name[length] == '.' || entry->d_name[length] == '\0')))
        entry = readdir(listing);
    bool taken = entry != NULL;
    closedir(listing);
    return taken;
}

/* The time of day keeps apart exports that are under way, whose files are not there yet. */
bool unused_name(char path[PATH_SIZE], const char *stem, const char *ending, failure *why)
{
    char folder[PATH_SIZE], stamp[32], name[256];
    if (!choose_folder(folder, why))
        return false;
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    snprintf(name, sizeof name, "%.128s-%s", stem, stamp);
    for (int number = 2; name_is_taken(folder, name); number++)
        snprintf(name, sizeof name, "%.128s-%s_%d", stem, stamp, number);
    return snprintf(path, PATH_SIZE, "%s/%s%s", folder, name, ending) < PATH_SIZE ||
           FAIL(why, folder, 0, "the folder's name is too long to save in it");
}
