#include "export/names.h"

#include "platform/clock.h"
#include "platform/folder.h"

#include <string.h>

static bool choose_folder(char folder[PATH_SIZE], failure *why)
{
    /* A program started from a desktop menu may find itself in the root folder. */
    if (folder_current(folder) && strcmp(folder, "/") != 0 && folder_is_writable(folder))
        return true;
    if (folder_for_pictures(folder) && folder_make_all(folder, NULL) && folder_is_writable(folder))
        return true;
    return FAIL(why, NULL, 0,
                "neither the current folder nor Pictures can be written to; start gaitpad in a "
                "folder of your own");
}

/* Any ending counts, since a sprite sheet is two files. */
static bool name_is_taken(const char *folder, const char *name)
{
    folder_listing listing;
    folder_list(folder, &listing);
    size_t length = strlen(name);
    bool taken = false;
    for (int i = 0; i < listing.count; i++) {
        const char *other = listing.names[i];
        taken |=
            strncmp(other, name, length) == 0 && (other[length] == '.' || other[length] == '\0');
    }
    folder_listing_free(&listing);
    return taken;
}

/* The time of day keeps apart exports that are under way, whose files do not exist yet. */
bool unused_name(char path[PATH_SIZE], const char *stem, const char *ending, failure *why)
{
    char folder[PATH_SIZE], stamp[32], name[256];
    if (!choose_folder(folder, why))
        return false;
    clock_write_date(stamp, sizeof stamp, "%Y%m%d-%H%M%S", clock_date());
    snprintf(name, sizeof name, "%.128s-%s", stem, stamp);
    for (int number = 2; name_is_taken(folder, name); number++)
        snprintf(name, sizeof name, "%.128s-%s_%d", stem, stamp, number);
    return path_printf(path, "%s/%s%s", folder, name, ending) ||
           FAIL(why, folder, 0, "the folder's name is too long to save in it");
}
