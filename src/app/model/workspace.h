/* All the window's state apart from its controls, and which document it shows: the user's own, a
 * lesson, or unsaved work that it has recovered. */
#pragma once

#include "app/model/exporter.h"
#include "app/model/opening.h"
#include "app/model/playback.h"
#include "app/model/presets.h"
#include "app/model/thumbnail.h"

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
    thumbnail thumbnail;
    opening *opening;        /* a file that is still being read, or NULL */
    import_settings refused; /* the choices of a file that could not be read as it was */
    opening_purpose refused_for;
    timings timings;
    overlay_set hidden_overlays;          /* what ACTION_OVERLAY brings back */
    char tuned_section[SETTING_KEY_SIZE]; /* the one group of settings that is unfolded */
    int making;                           /* the open tab of the Make page */
    int painted;                          /* which of the creature's colours the palette sets */

    catalog terrains, lessons;
    char lesson_titles[CATALOG_MOST_ENTRIES][LESSON_TITLE_SIZE]; /* "" until read */

    kept_list kept;    /* the unsaved work that is not shown */
    bool offer_shown;  /* a banner offers the newest of it */
    kept_work reached; /* by the last Ctrl+R; its folder is "" once anything else is opened */
} workspace;

/* Keeps all unsaved work for recovery. If that fails, it shows the document and warns of the loss;
 * asked again, it agrees. */
bool workspace_may_leave(workspace *w, failure *why);
/* Takes the document, on failure too, in place of the scene and of any lesson. A NULL one fails and
 * leaves `why` alone. */
bool workspace_show(workspace *w, document *d, failure *why);
/* False if unsaved work is lost. */
bool workspace_close(workspace *w, failure *why);

/* Updates the copies for recovery. Call it a few times a second. */
void workspace_back_up(workspace *w, double now);
/* The same at once, waiting for the writes. False if some unsaved work is not kept. */
bool workspace_keep(workspace *w);
void workspace_list_kept(workspace *w);

/* A new scene of the same creature on level ground. The present one waits behind it. */
void workspace_new(workspace *w);
/* Undoes or redoes that. False if there is no scene to go to. */
bool workspace_undo_new(workspace *w);
bool workspace_redo_new(workspace *w);

/* Leaves `title` alone if the lesson cannot be read. */
bool lesson_read_title(const char *name, char title[LESSON_TITLE_SIZE], failure *why);
/* Treats the document that is shown as that lesson. */
void lesson_begin(workspace *w, int lesson);
/* An index beyond either end of the list leaves the lessons. */
void lesson_open(workspace *w, int lesson);

bool lessons_leave(workspace *w, failure *why);
