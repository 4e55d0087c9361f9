/* Pictures, animations and sprite sheets of a scene, for the window and the command line alike.
 *
 * An export is a job that works on its own copy of the scene, a little at each step. Nothing
 * appears under the file's name until the last step, so a cancelled or failed job leaves no
 * half-written file, and older files stay whole. */
#ifndef GAITPAD_EXPORT_EXPORT_H
#define GAITPAD_EXPORT_EXPORT_H

#include "draw/draw.h"
#include "scene/presentation.h"
#include "text/failure.h"

typedef enum export_kind {
    EXPORT_PICTURE,   /* NAME.png or NAME.svg */
    EXPORT_ANIMATION, /* NAME.gif, or numbered PNGs such as f%03d.png */
    EXPORT_SHEET      /* NAME.png, with NAME.json beside it */
} export_kind;

/* For `from` and `to`: let the export choose. */
#define EXPORT_AUTO (-1.0)

enum { EXPORT_MAX_STROBE = 64, EXPORT_MAX_FRAMES = 100000, EXPORT_MAX_SHEET_FRAMES = 1024 };

typedef struct export_options {
    export_kind kind;
    const char *path;

    int width, height; /* in pixels; a sheet takes its size from `pixels_per_metre` */
    double density;    /* pixels to a point of text or line; 0 suits it to the size */
    /* All but `covered` and the painter are used. With a width and `lanes_follow`, the camera
     * follows the creature: from `centre` at the scene's present moment, or from where the
     * creature is framed if centre.x is NAN. A loop's camera always follows. */
    draw_options draw;

    /* Seconds of the scene's time. A picture shows `to`, and a strobe picture the moments from
     * `from` up to it. A loop is the first that starts at `from` or later. With EXPORT_AUTO, `to`
     * is the scene's present moment, and `from` whatever shows the motion best. */
    double from, to;
    int strobe; /* how many moments one picture holds; 0 or 1 for a plain one */

    bool loop;               /* an animation or a sheet of exactly one gait cycle */
    double fps;              /* of an animation, as it is played */
    double slow;             /* it plays this many times slower than life */
    int frames;              /* of a sheet or a loop; 0 takes them from `fps` */
    double pixels_per_metre; /* of a sheet; 0 suits it to the creature */
} export_options;

export_options export_default_options(export_kind kind);

/* Takes what a scene says about how it is shown; the caption stays the presentation's. Fails if it
 * names a theme or an overlay that does not exist. */
bool export_apply_presentation(export_options *options, const presentation *shown, failure *why);

typedef struct export_job export_job;

typedef enum export_status { EXPORT_WORKING, EXPORT_DONE, EXPORT_FAILED } export_status;

/* Copies the scene and the options' texts. NULL on failure. */
export_job *export_begin(const struct scene *s, const export_options *options, failure *why);

/* Does about one frame's work. Call it until the job is done or has failed. */
export_status export_step(export_job *job, failure *why);

/* From 0 to 1. */
double export_progress(const export_job *job);

/* Once it is done, a line on what it made: "walk.gif: 640x360, 54 frames, 1.08 s". */
const char *export_summary(const export_job *job);

/* A line on what was left out, such as text for want of a font, or NULL. */
const char *export_warning(const export_job *job);

/* Frees the job, and cancels it if it is not done. NULL is allowed. */
void export_end(export_job *job);

/* A whole job in one call. */
bool export_run(const struct scene *s, const export_options *options, failure *why);

#endif
