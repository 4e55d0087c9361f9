/* All the window's state apart from its controls, and which document it shows: the user's own, a
 * lesson, or unsaved work that it has recovered. */
#pragma once

#include "app/model/exporter.h"
#include "app/model/playback.h"
#include "app/model/presets.h"

enum { LESSON_TITLE_SIZE = sizeof((presentation *)0)->title };

/* The seconds that each part of a frame takes, smoothed. */
typedef struct timings {
    bool shown;
    double stepping, drawing, presenting, frame;
} timings;

typedef struct workspace {
    document *doc;
    document *set_aside; /* the user's own scene, unchanged while a lesson is open */
    viewport viewport;
    playback play;
    presets presets;
    exporter exporter;
    timings timings;
    overlay_set hidden_overlays;          /* what ACTION_OVERLAY brings back */
    char tuned_section[SETTING_KEY_SIZE]; /* the one group of settings that is unfolded */

    catalog terrains, lessons;
    char lesson_titles[CATALOG_MOST_ENTRIES][LESSON_TITLE_SIZE]; /* "" until read */

    recovery *finder; /* holds the lock on the offer */
    recovery_offer offer;
    bool has_offer, offer_shown;
} workspace;

/* Takes the document, in place of the present one, whose unsaved work is kept for recovery. False,
 * with nothing changed, if it is NULL. */
bool workspace_show(workspace *w, document *d);
void workspace_close(workspace *w);

/* Updates the copies for recovery. Call it a few times a second. */
void workspace_back_up(workspace *w, double now);
void workspace_recover(workspace *w);
void workspace_discard_offer(workspace *w);

/* Leaves `title` alone if the lesson cannot be read. */
bool lesson_read_title(const char *name, char title[LESSON_TITLE_SIZE], failure *why);
/* Treats the document that is shown as that lesson. */
void lesson_begin(workspace *w, int lesson);
/* An index beyond either end of the list leaves the lessons. */
void lesson_open(workspace *w, int lesson);
