#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* ---- Paths ---- */

bool path_absolute(char absolute[PATH_SIZE], const char *path)
{
    char *resolved = realpath(path, NULL);
    bool found = resolved && path_printf(absolute, "%s", resolved);
    free(resolved);
    return found;
}

/* ---- Asking ---- */

file_info file_inspect(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return (file_info){0};
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0)
        return (file_info){0};
    file_kind kind = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_SPECIAL;
    /* Unsigned, so that a date after the year 2262 wraps round instead of overflowing. */
    uint64_t modified =
        (uint64_t)status.st_mtim.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)status.st_mtim.tv_nsec;
    return (file_info){
        .kind = S_ISREG(status.st_mode) ? FILE_REGULAR : kind,
        .is_link = is_link,
        .size = status.st_size,
        .modified = (int64_t)modified,
        .id = status.st_ino,
    };
}

bool file_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

/* ---- Reading ---- */

static bool read_stream(FILE *stream, const char *path, buffer *bytes, failure *why)
{
    struct stat status;
    if (fstat(fileno(stream), &status) != 0)
        return FAIL(why, path, 0, "cannot be read: %s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return FAIL(why, path, 0, "is a folder; name a file in it");
    if (status.st_size > LIMIT_FILE_BYTES)
        return file_too_big(path, why);
    /* A regular file comes in one read; a pipe has no size, and comes in pieces. */
    const size_t piece = 1 << 16;
    for (size_t want = (size_t)status.st_size + 1;; want = piece) {
        size_t before = bytes->length;
        char *added = buffer_extend(bytes, want);
        if (!added)
            return out_of_memory_reading(why, path);
        size_t got = fread(added, 1, want, stream);
        buffer_cut(bytes, before + got);
        if (bytes->length > LIMIT_FILE_BYTES)
            return file_too_big(path, why);
        if (got < want)
            return !ferror(stream) || FAIL(why, path, 0, "cannot be read: %s", strerror(errno));
    }
}

bool file_read(const char *path, buffer *bytes, failure *why)
{
    *bytes = (buffer){0};
    if (!*path)
        return FAIL(why, NULL, 0, "a file's name is empty");
    bool standard = strcmp(path, "-") == 0;
    FILE *stream = standard ? stdin : fopen(path, "rb");
    if (!stream && errno == ENOENT)
        return FAIL(why, path, 0, "there is no such file");
    if (!stream)
        return FAIL(why, path, 0, "cannot be opened: %s", strerror(errno));
    bool read = read_stream(stream, path, bytes, why);
    if (!standard)
        fclose(stream);
    if (!read)
        buffer_free(bytes);
    return read;
}

/* ---- Saving ---- */

/* Renaming over a link would replace the link, so find what it points to, which need not exist. */
static bool follow_links(char path[PATH_SIZE])
{
    const int most_links = 40; /* as Linux allows */
    for (int i = 0; i < most_links; i++) {
        char link[PATH_SIZE], next[PATH_SIZE];
        ssize_t length = readlink(path, link, sizeof link - 1);
        if (length <= 0)
            return true;
        link[length] = '\0';
        int folder_length = link[0] == '/' ? 0 : (int)(file_base_name(path) - path);
        if (!path_printf(next, "%.*s%s", folder_length, path, link))
            return false;
        memcpy(path, next, strlen(next) + 1);
    }
    errno = ELOOP;
    return false;
}

/* The temporary file goes beside the target, since a rename cannot cross file systems. Unlike
 * mkstemp, open gives it the permissions that the user's umask asks for. */
static int open_temporary(saving *save)
{
    int folder_length = (int)(file_base_name(save->target) - save->target);
    for (unsigned attempt = 0;; attempt++) {
        if (!path_printf(save->temporary, "%.*s.gaitpad-%ld-%u.tmp", folder_length, save->target,
                         (long)getpid(), attempt))
            return -1;
        int descriptor = open(save->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

static int open_for_saving(saving *save)
{
    if (strcmp(save->name, "-") == 0 || strcmp(save->name, "/dev/stdout") == 0) {
        fflush(stdout);
        return dup(STDOUT_FILENO);
    }
    struct stat old;
    bool exists = stat(save->name, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return open(save->name, O_WRONLY | O_CLOEXEC);
    /* A rename would succeed on a write-protected file, against its owner's wish. */
    if ((exists && faccessat(AT_FDCWD, save->name, W_OK, AT_EACCESS) != 0) ||
        !follow_links(save->target))
        return -1;
    int descriptor = open_temporary(save);
    if (descriptor >= 0 && exists) {
        fchmod(descriptor, old.st_mode & 0777); /* some disks have no permissions to keep */
        save->in_place = old.st_nlink > 1 || fchown(descriptor, old.st_uid, old.st_gid) != 0;
    }
    return descriptor;
}

bool file_save_begin(saving *save, const char *path, failure *why)
{
    save->stream = NULL;
    save->temporary[0] = '\0';
    save->in_place = false;
    if (!*path)
        return FAIL(why, NULL, 0, "the name of the file to save is empty");
    snprintf(save->name, PATH_SIZE, "%s", path);
    int descriptor = path_printf(save->target, "%s", path) ? open_for_saving(save) : -1;
    if (descriptor < 0) {
        save->temporary[0] = '\0';
        return file_cannot_save(save->name, errno, why);
    }
    save->stream = fdopen(descriptor, "wb");
    if (save->stream)
        return true;
    int error = errno;
    close(descriptor);
    file_save_cancel(save);
    return file_cannot_save(save->name, error, why);
}

void file_save_cancel(saving *save)
{
    if (save->stream)
        fclose(save->stream);
    if (save->temporary[0])
        unlink(save->temporary);
    save->stream = NULL;
    save->temporary[0] = '\0';
}

/* The data must be on the disk before the rename is, or a power cut could leave an empty file. */
static bool close_stream(saving *save)
{
    if (fflush(save->stream) != 0 || ferror(save->stream))
        return false;
    if (save->temporary[0] && fsync(fileno(save->stream)) != 0 && errno != EINVAL)
        return false;
    FILE *stream = save->stream;
    save->stream = NULL;
    return fclose(stream) == 0;
}

static bool copy_range(int from, int to, off_t start, off_t end)
{
    char piece[1 << 16];
    while (start < end) {
        size_t want = end - start < (off_t)sizeof piece ? (size_t)(end - start) : sizeof piece;
        ssize_t got = pread(from, piece, want, start);
        ssize_t put = got > 0 ? pwrite(to, piece, (size_t)got, start) : -1;
        if (put <= 0)
            return false;
        start += put;
    }
    return true;
}

/* What lies past the old end goes first, so a full disk shows while the old bytes are whole. */
static bool overwrite(int from, int to)
{
    off_t size = lseek(from, 0, SEEK_END), old_size = lseek(to, 0, SEEK_END);
    bool copied = copy_range(from, to, old_size, size) &&
                  copy_range(from, to, 0, size < old_size ? size : old_size);
    return ftruncate(to, copied ? size : old_size) == 0 && copied && fsync(to) == 0;
}

static bool copy_into_place(const saving *save)
{
    int from = open(save->temporary, O_RDONLY | O_CLOEXEC);
    int to = from < 0 ? -1 : open(save->target, O_WRONLY | O_CLOEXEC);
    bool copied = to >= 0 && overwrite(from, to);
    if (to >= 0)
        close(to);
    if (from >= 0)
        close(from);
    return copied && unlink(save->temporary) == 0;
}

bool file_save_finish(saving *save, failure *why)
{
    if (close_stream(save) &&
        (!save->temporary[0] ||
         (save->in_place ? copy_into_place(save) : rename(save->temporary, save->target) == 0))) {
        save->temporary[0] = '\0';
        return true;
    }
    int error = errno ? errno : EIO;
    file_save_cancel(save);
    return file_cannot_save(save->name, error, why);
}

FILE *file_create(const char *path) { return fopen(path, "wb"); }

bool file_rename(const char *from, const char *to) { return rename(from, to) == 0; }

bool file_remove(const char *path) { return remove(path) == 0; }

/* ---- Locks ---- */

bool file_lock_take(file_lock *lock, const char *path)
{
    lock->handle = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    lock->held = lock->handle >= 0;
    if (lock->held && flock(lock->handle, LOCK_EX | LOCK_NB) != 0)
        file_lock_release(lock);
    return lock->held;
}

void file_lock_release(file_lock *lock)
{
    if (lock->held)
        close(lock->handle);
    lock->held = false;
}
