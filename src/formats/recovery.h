/* Keeping unsaved work on disk, so that it can be recovered after a quit or a crash.
 *
 * Each window keeps a scene file of its own in the user's state folder, and holds a lock beside it.
 * The system releases a lock however its process ends, so an unlocked file is work left behind. */
#pragma once

#include "formats/scene_file.h"

typedef struct recovery recovery;

enum { WORK_NAME_SIZE = 256 };

/* Where a piece of work came from. */
typedef struct work_origin {
    char save_path[PATH_SIZE]; /* what Ctrl+S would write to; "" for a new file */
    uint64_t stamp;            /* that file's file_stamp when it was last read or written */
    char name[WORK_NAME_SIZE];
} work_origin;

/* A NULL folder means the usual one. Nothing is made until work is kept. NULL: out of memory. */
recovery *recovery_open(const char *folder);
/* Waits for any write. What was last kept stays on disk, and joins the list. NULL is allowed. */
void recovery_close(recovery *r);

/* Keeps the scene as a document. Only a copy is made here; another thread writes it. */
void recovery_keep(recovery *r, const scene *s, const work_origin *origin);
/* A write is under way. The other functions would wait for it. */
bool recovery_busy(recovery *r);
/* False if what was last given to keep is not on the disk. */
bool recovery_check(recovery *r, failure *why);
/* Where its work is kept, as in a kept_work; "" if it has none. */
const char *recovery_folder(const recovery *r);
/* The work has been saved or undone, so nothing is left to recover. */
void recovery_clear(recovery *r);

typedef struct kept_work {
    char folder[PATH_SIZE];
    int64_t modified; /* nanoseconds since 1970 */
    work_origin origin;
    bool declined; /* the user has put off an offer of it */
    bool held;     /* it is the work of `also` below, and so cannot be taken or discarded */
} kept_work;

/* Start from {0}, and free `items`. */
typedef struct kept_list {
    kept_work *items;
    size_t count, capacity;
} kept_list;

/* Lists all the work that no window has, and that of `also` unless it is NULL, newest first. */
void recovery_list(const char *folder, recovery *also, kept_list *list);
/* Below 0 if the first comes earlier in a list. */
int kept_work_order(const void *first, const void *second);
/* Gives the path of its scene, which then belongs to `r`. That must be newly opened. */
bool recovery_take(recovery *r, const kept_work *work, char path[PATH_SIZE], failure *why);
/* It stays in the list, marked until it is next worked on. */
void recovery_decline(const kept_work *work);
/* Does nothing if another window has taken the work. */
void recovery_discard(const kept_work *work);
