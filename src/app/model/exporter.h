/* Exports from the window: screenshots, and the job that the export page's choices describe. */
#pragma once

#include "app/model/viewport.h"
#include "export/export.h"
#include "platform/browser.h"

typedef struct exporter_format {
    const char *name, *help;
    const char *stem;       /* of the file's name */
    const char *endings[2]; /* one and a NULL, as the file chooser takes them */
    export_kind kind;
    int most_fps;
} exporter_format;

enum { EXPORTER_FORMAT_COUNT = IN_BROWSER ? 4 : 8 };
extern const exporter_format EXPORTER_FORMATS[EXPORTER_FORMAT_COUNT];

/* What an animation or a sprite sheet shows. */
typedef enum motion {
    MOTION_WALK,
    MOTION_RUN,
    MOTION_CYCLE,
    MOTION_REPLAY,
    MOTION_TAKE,
    MOTION_FABRIK,
    MOTION_COUNT
} motion;

typedef struct exporter {
    const exporter_format *format;
    int width, height; /* 0: the window's */
    bool transparent;
    bool framed; /* on the creature, whatever the window's camera shows */
    motion motion;
    double strobe, replay_seconds, take_from, fps, slow, frames, pixels_per_metre;
    export_job *job; /* NULL unless one is running */
} exporter;

extern const exporter EXPORTER_DEFAULTS;

/* Keeps the other choices to those that suit the format. */
void exporter_choose_format(exporter *e, const exporter_format *format);
bool exporter_allows(const exporter *e, motion m);
/* Whether it shows the ground that is in the window, and not a level one or none. */
bool exporter_shows_scene(const exporter *e);
export_options exporter_options(const exporter *e, const viewport *v, const document *d);
/* A job of these choices; with no path, a preview. NULL on failure. */
export_job *exporter_job(const exporter *e, const viewport *v, const document *d, const char *path,
                         failure *why);

bool exporter_begin(exporter *e, const viewport *v, document *d, const char *path, failure *why);
/* Works on the job, if there is one, until clock_seconds reaches `until`. */
void exporter_work(exporter *e, double until);
void exporter_cancel(exporter *e);

/* These take what the window shows, without its controls. */
void exporter_screenshot(const viewport *v, const document *d);
void exporter_copy(const viewport *v, const document *d);
