/* Which document the window shows, and the unsaved work that it offers to recover. */
#ifndef GAITPAD_APP_MODEL_WORKSPACE_H
#define GAITPAD_APP_MODEL_WORKSPACE_H

#include "app/model/playback.h"
#include "app/model/viewport.h"

/* Starts as {0}, but for the viewport. */
typedef struct workspace {
    document *doc;
    document *set_aside; /* the user's own scene, while a lesson is open */
    viewport viewport;
    playback play;
    toasts toasts;

    recovery *finder; /* holds the lock on the offer */
    recovery_offer offer;
    bool has_offer, offer_shown;
} workspace;

/* Takes the document, in place of the present one, whose unsaved work is kept for recovery. */
void workspace_show(workspace *w, document *d);
void workspace_close(workspace *w);

/* Updates the copies for recovery. Call it a few times a second. */
void workspace_back_up(workspace *w, double now);
void workspace_recover(workspace *w);
void workspace_discard_offer(workspace *w);

#endif
