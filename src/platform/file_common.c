/* The part of file.h and folder.h that is the same on every system. */
#include "platform/folder.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_printf(char path[PATH_SIZE], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path, PATH_SIZE, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < PATH_SIZE)
        return true;
    path[0] = '\0';
    errno = ENAMETOOLONG;
    return false;
}

bool file_exists(const char *path) { return file_inspect(path).kind != FILE_MISSING; }

uint64_t file_stamp(const char *path)
{
    file_info info = file_inspect(path);
    return (uint64_t)info.modified + (uint64_t)info.size + (info.id << 32);
}

bool file_too_big(const char *path, failure *why)
{
    return FAIL(why, path, 0, "is larger than the limit of %d MB; crop or simplify it",
                LIMIT_FILE_MEGABYTES);
}

bool file_cannot_save(const char *path, int error, failure *why)
{
    const char *advice = "";
    if (strcmp(path, "-") == 0)
        return FAIL(why, "standard output", 0, "cannot be written: %s", strerror(error));
    if (error == ENOENT)
        return FAIL(why, path, 0, "cannot be saved: its folder does not exist");
    if (error == ENOSPC || error == EDQUOT)
        advice = "; free some space or save elsewhere";
    else if (error == EACCES || error == EPERM || error == EROFS)
        advice = "; the file or its folder is read-only, so save elsewhere";
    else if (error == EISDIR)
        advice = "; name a file in it";
    return FAIL(why, path, 0, "cannot be saved: %s%s", strerror(error), advice);
}

bool file_save(const char *path, const void *bytes, size_t size, failure *why)
{
    saving save;
    if (!file_save_begin(&save, path, why))
        return false;
    if (size > 0)
        fwrite(bytes, 1, size, save.stream);
    return file_save_finish(&save, why);
}

bool file_save_buffer(const char *path, const buffer *bytes, failure *why)
{
    if (bytes->failed)
        return FAIL(why, path, 0, "there is not enough memory to save it");
    return file_save(path, bytes->data, bytes->length, why);
}

void folder_listing_free(folder_listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (folder_listing){0};
}
