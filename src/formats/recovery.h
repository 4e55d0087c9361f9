/* Keeping unsaved work on disk, so that it can be recovered after a quit or a crash.
 *
 * Each window keeps a scene file of its own in the user's state folder, and holds a lock beside it.
 * The system releases a lock however its process ends, so an unlocked file is work left behind. */
#pragma once

#include "formats/scene_file.h"

typedef struct recovery recovery;

/* A NULL folder means the usual one. On failure it gives NULL, which the other functions take as
 * having no recovery. */
recovery *recovery_open(const char *folder, failure *why);
/* Waits for any write. What was last kept stays on disk, to be offered at the next start. */
void recovery_close(recovery *r);

/* Keeps the scene as a document. Only a copy is made here; another thread writes it. `save_path`
 * is where Ctrl+S would write, or NULL. */
void recovery_keep(recovery *r, const scene *s, const char *save_path);
/* A write is under way. recovery_keep would wait for it. */
bool recovery_busy(recovery *r);
/* True, once, after a write has failed. */
bool recovery_failed(recovery *r, failure *why);
/* The work has been saved or undone, so nothing is left to recover. */
void recovery_clear(recovery *r);

typedef struct recovery_offer {
    char path[PATH_SIZE];      /* of the scene file that was left */
    char save_path[PATH_SIZE]; /* "" if it had none */
    int64_t when;              /* seconds since 1970 */
    int others;                /* how many more are waiting */
} recovery_offer;

/* The newest work that a window left behind. It is reserved for this window until it is taken or
 * discarded; if neither happens, it is offered again at the next start. */
bool recovery_find(recovery *r, recovery_offer *offer);
/* The scene that was offered, whose file now becomes this window's own. */
scene *recovery_take(recovery *r, failure *why);
void recovery_discard(recovery *r);
