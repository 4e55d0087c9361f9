/* Pictures, animations and sprite sheets of a scene, for the window and the command line alike.
 *
 * An export is a job that works on its own copy of the scene, a little at each step. Nothing
 * appears under the file's name until the last step, so a cancelled or failed job leaves no
 * half-written file, and older files stay whole. */
#pragma once

#include "export/options.h"

struct scene;

typedef struct export_job export_job;

typedef enum export_status { EXPORT_WORKING, EXPORT_DONE, EXPORT_FAILED } export_status;

/* Copies the scene and the options' texts. NULL on failure. */
export_job *export_begin(const struct scene *s, const export_options *options, failure *why);

/* With no path, a job saves nothing and makes only a picture: the sheet, or else one frame. These
 * give it, and the part of the world that it shows, once the job is done. */
const picture *export_preview(const export_job *job);
view export_preview_view(const export_job *job);
/* Does about one frame's work. Call it until the job is done or has failed. */
export_status export_step(export_job *job, failure *why);

/* From 0 to 1. */
double export_progress(const export_job *job);

/* The hidden file that is being written, which is all that a picture has made so far; or "". */
const char *export_unfinished_file(const export_job *job);

/* Once the job is done, one line about what it made: "walk.gif: 640x360, 54 frames, 1.08 s". */
const char *export_summary(const export_job *job);

/* One line about what was left out, such as text when there is no font; or NULL. */
const char *export_warning(const export_job *job);

/* Frees the job, and cancels it if it is not done. NULL is allowed. */
void export_end(export_job *job);

/* A whole job in one call. */
bool export_run(const struct scene *s, const export_options *options, failure *why);
/* A picture, put on the clipboard. The options' kind and path are not used. */
bool export_to_clipboard(const struct scene *s, const export_options *options, failure *why);
