/* Files and folders, over the page's store of named bytes (web/host/store.ts). A folder is there
 * for as long as it holds a file. What cannot work in a page fails. */
#include "platform/folder.h"
#include "platform/web/exports.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STORE_MISSING = -1, STORE_FOLDER = -2 };

/* Bytes, or one of the above. */
double store_size(const char *path);
/* Milliseconds since 1970. */
double store_modified(const char *path);
void store_read(const char *path, buffer *out);
/* False if the browser has no room for it. */
bool store_write(const char *path, const char *bytes, size_t size);
/* Adds the names in the folder, in order, each with its zero byte. Returns how many. */
int store_list(const char *path, buffer *names);
/* Removes a file, or a folder with all that is in it. */
void store_remove(const char *path);
/* A handle, or 0 if this page or another has the lock. */
int store_lock(const char *path);
void store_unlock(int handle);
uint32_t random_bits(void);

int EXPORTED(file_size_limit)(void) { return LIMIT_FILE_BYTES; }

/* ---- Files ---- */

bool path_absolute(char absolute[PATH_SIZE], const char *path)
{
    return strcmp(path, ".") == 0 ? folder_current(absolute) : path_printf(absolute, "%s", path);
}

file_info file_inspect(const char *path)
{
    const double NANOSECONDS_PER_MILLISECOND = 1e6;
    double size = store_size(path);
    if (size < 0)
        return (file_info){.kind = size == STORE_FOLDER ? FILE_FOLDER : FILE_MISSING};
    return (file_info){.kind = FILE_REGULAR,
                       .size = (int64_t)size,
                       .modified = (int64_t)(store_modified(path) * NANOSECONDS_PER_MILLISECOND)};
}

bool file_read(const char *path, buffer *bytes, failure *why)
{
    *bytes = (buffer){0};
    file_info info = file_inspect(path);
    if (info.kind != FILE_REGULAR)
        return FAIL(why, path, 0, "there is no such file");
    if (info.size > LIMIT_FILE_BYTES)
        return file_too_big(path, why);
    store_read(path, bytes);
    if (!bytes->failed)
        return true;
    buffer_free(bytes);
    return out_of_memory_reading(why, path);
}

bool file_save_begin(saving *save, const char *path, failure *why)
{
    *save = (saving){0};
    path_printf(save->name, "%s", path);
    save->stream = open_memstream(&save->bytes, &save->size);
    return save->stream || file_cannot_save(path, ENOMEM, why);
}

void file_save_cancel(saving *save)
{
    if (save->stream)
        fclose(save->stream);
    free(save->bytes);
    save->stream = NULL;
    save->bytes = NULL;
}

bool file_save_finish(saving *save, failure *why)
{
    bool whole = fflush(save->stream) == 0 && !ferror(save->stream);
    bool stored = whole && store_write(save->name, save->bytes, save->size);
    file_save_cancel(save);
    if (!whole)
        return file_cannot_save(save->name, ENOMEM, why);
    return stored ||
           FAIL(why, NULL, 0, "the browser's storage for this site is full or turned off");
}

bool file_remove(const char *path)
{
    store_remove(path);
    return true;
}

bool file_lock_take(file_lock *lock, const char *path)
{
    lock->handle = store_lock(path);
    lock->held = lock->handle != 0;
    return lock->held;
}

void file_lock_release(file_lock *lock)
{
    if (lock->held)
        store_unlock(lock->handle);
    lock->held = false;
}

/* ---- Folders ---- */

bool folder_list(const char *path, folder_listing *listing)
{
    buffer names = {0};
    int count = store_list(path, &names);
    *listing = (folder_listing){names.failed ? NULL : calloc((size_t)count + 1, sizeof(char *)), 0};
    for (const char *name = names.data; listing->names && count-- > 0; name += strlen(name) + 1)
        if ((listing->names[listing->count] = strdup(name)) != NULL)
            listing->count++;
    buffer_free(&names);
    return listing->names != NULL;
}

bool folder_make_all(const char *path, failure *why)
{
    (void)path;
    (void)why;
    return true;
}

bool folder_make_unique(char path[PATH_SIZE], const char *prefix)
{
    return path_printf(path, "%s%08x", prefix, random_bits());
}

void folder_remove_with_files(const char *path) { store_remove(path); }

bool folder_is_writable(const char *path) { return *path != '\0'; }

bool folder_current(char path[PATH_SIZE]) { return path_printf(path, "Downloads"); }

const char *folder_home(void) { return NULL; }

bool folder_for_pictures(char path[PATH_SIZE]) { return folder_current(path); }

bool folder_for_state(char path[PATH_SIZE], const char *subfolder)
{
    return path_printf(path, "/state/%s", subfolder);
}

/* A page keeps no creatures, terrains or lessons of the user's own. */
bool folder_for_data(char path[PATH_SIZE], const char *subfolder)
{
    (void)subfolder;
    path[0] = '\0';
    return false;
}
