/* Files: reading them whole, saving them so that a failure leaves the old file intact, and asking
 * about them. A function that can fail and takes no `why` leaves the reason in errno. */
#pragma once

#include "text/buffer.h"

#include <stdint.h>
#include <stdio.h>

enum {
    PATH_SIZE = 4096,
    LIMIT_FILE_MEGABYTES = 256, /* a larger file is refused */
    LIMIT_FILE_BYTES = LIMIT_FILE_MEGABYTES << 20,
};

/* ---- Paths ---- */

/* The part of the path after its last slash. */
const char *file_base_name(const char *path);
/* printf for a path. If that is too long, it fails and leaves "", which names no file. */
bool path_printf(char path[PATH_SIZE], const char *format, ...) PRINTF_LIKE(2);
/* The path from the root, without links or "..", of something that exists. */
bool path_absolute(char absolute[PATH_SIZE], const char *path);

/* ---- Asking ---- */

typedef enum file_kind {
    FILE_MISSING,
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_SPECIAL, /* a device, pipe or socket */
} file_kind;

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

typedef struct file_info {
    file_kind kind;
    bool is_link;     /* a symbolic one; the other fields describe what it leads to */
    int64_t size;     /* bytes */
    int64_t modified; /* nanoseconds since 1970 */
    uint64_t id;      /* changes when another file takes this one's name */
} file_info;

/* All zeros if there is no such file. */
file_info file_inspect(const char *path);
bool file_exists(const char *path);
/* A number that changes whenever the file does; 0 while it is missing. */
uint64_t file_stamp(const char *path);
bool file_is_terminal(FILE *stream);

/* ---- Reading and saving ---- */

/* The path "-" is standard input. `bytes` is overwritten, and empty on failure. */
bool file_read(const char *path, buffer *bytes, failure *why);
/* Says that it is past LIMIT_FILE_BYTES, and is false. */
bool file_too_big(const char *path, failure *why);

/* A save in progress. The bytes go to a temporary file, which at the end takes the old file's
 * place, owner and permissions. A symbolic link is followed. A device or pipe, or "-" for standard
 * output, is written to directly. */
typedef struct saving {
    FILE *stream; /* write here; file_save_finish notices any error */
    char name[PATH_SIZE], target[PATH_SIZE], temporary[PATH_SIZE];
    bool in_place; /* a rename would break hard links or change the owner, so it ends in a copy */
    char *bytes;   /* a browser has no temporary file, and gathers them here */
    size_t size;
} saving;

bool file_save_begin(saving *save, const char *path, failure *why);
/* After a begin that succeeded, call one of these two. */
bool file_save_finish(saving *save, failure *why);
void file_save_cancel(saving *save);
/* Words this errno for the user, and is false. */
bool file_cannot_save(const char *path, int error, failure *why);

bool file_save(const char *path, const void *bytes, size_t size, failure *why);
/* Also fails if the buffer ran out of memory. */
bool file_save_buffer(const char *path, const buffer *bytes, failure *why);

/* An empty file to write and fclose, or NULL. It is quicker than a save and has none of its
 * safeguards, so it is for files in a temporary folder. */
FILE *file_create(const char *path);
/* Replaces any file at `to`. */
bool file_rename(const char *from, const char *to);
/* Removes a file, or a folder that is empty. */
bool file_remove(const char *path);

/* ---- Locks ---- */

/* Has one owner at a time, and is released however its process ends. Start from {0}. */
typedef struct file_lock {
    bool held;
    int handle;
} file_lock;

/* Makes the file if it is missing. Fails, without waiting, if the lock is already held. */
bool file_lock_take(file_lock *lock, const char *path);
/* Does nothing if the lock is not held. */
void file_lock_release(file_lock *lock);
