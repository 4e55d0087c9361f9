#include "platform/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int is_real_entry(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

bool folder_list(const char *path, folder_listing *listing)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_real_entry, alphasort);
    *listing = (folder_listing){count < 0 ? NULL : calloc((size_t)count + 1, sizeof(char *)), 0};
    for (int i = 0; i < count; i++) {
        char *name = listing->names ? strdup(entries[i]->d_name) : NULL;
        if (name)
            listing->names[listing->count++] = name;
        free(entries[i]);
    }
    free(entries);
    return listing->names != NULL;
}

bool folder_make(const char *path) { return mkdir(path, 0777) == 0; }

bool folder_make_all(const char *path, failure *why)
{
    char part[PATH_SIZE];
    bool made = path_printf(part, "%s/", path);
    for (char *slash = part; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = mkdir(part, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
    }
    /* The trailing slash makes this fail if a regular file has the name. */
    if (made && access(part, F_OK) == 0)
        return true;
    return FAIL(why, path, 0, "the folder cannot be made: %s", strerror(errno));
}

bool folder_make_unique(char path[PATH_SIZE], const char *prefix)
{
    return path_printf(path, "%sXXXXXX", prefix) && mkdtemp(path);
}

void folder_remove_with_files(const char *path)
{
    char file[PATH_SIZE];
    folder_listing listing;
    folder_list(path, &listing);
    for (int i = 0; i < listing.count; i++)
        if (path_printf(file, "%s/%s", path, listing.names[i]))
            unlink(file);
    folder_listing_free(&listing);
    rmdir(path);
}

bool folder_is_writable(const char *path) { return access(path, W_OK | X_OK) == 0; }

bool folder_current(char path[PATH_SIZE]) { return getcwd(path, PATH_SIZE) != NULL; }

const char *folder_home(void)
{
    const char *home = getenv("HOME");
    return home && *home ? home : NULL;
}

static bool user_path(char path[PATH_SIZE], const char *variable, const char *under_home,
                      const char *folder, const char *name)
{
    const char *base = getenv(variable), *home = folder_home();
    if (base && base[0] == '/') /* the XDG rules say to ignore a relative path */
        return path_printf(path, "%s/%s%s", base, folder, name);
    return home && path_printf(path, "%s/%s/%s%s", home, under_home, folder, name);
}

bool folder_for_data(char path[PATH_SIZE], const char *subfolder)
{
    return user_path(path, "XDG_DATA_HOME", ".local/share", "gaitpad/", subfolder);
}

bool folder_for_state(char path[PATH_SIZE], const char *subfolder)
{
    return user_path(path, "XDG_STATE_HOME", ".local/state", "gaitpad/", subfolder);
}

/* Desktops keep it in user-dirs.dirs, in a line such as XDG_PICTURES_DIR="$HOME/Bilder". */
static bool listed_pictures(char path[PATH_SIZE], const char *home)
{
    static const char KEY[] = "XDG_PICTURES_DIR=\"", HOME[] = "$HOME";
    buffer list = {0};
    if (user_path(path, "XDG_CONFIG_HOME", ".config", "", "user-dirs.dirs"))
        file_read(path, &list, NULL);
    const char *line = buffer_text(&list);
    while (*line && strncmp(line, KEY, strlen(KEY)) != 0) {
        line += strcspn(line, "\n");
        line += strspn(line, "\n \t");
    }
    const char *value = *line ? line + strlen(KEY) : "";
    bool in_home = strncmp(value, HOME, strlen(HOME)) == 0;
    value += in_home ? strlen(HOME) : 0;
    bool found = (in_home || value[0] == '/') && path_printf(path, "%s%.*s", in_home ? home : "",
                                                             (int)strcspn(value, "\"\n"), value);
    buffer_free(&list);
    return found;
}

bool folder_for_pictures(char path[PATH_SIZE])
{
    const char *chosen = getenv("XDG_PICTURES_DIR"), *home = folder_home();
    if (chosen && chosen[0] == '/')
        return path_printf(path, "%s", chosen);
    return home && (listed_pictures(path, home) || path_printf(path, "%s/Pictures", home));
}
