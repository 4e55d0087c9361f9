/* What the kinds of export share. Only src/export includes this. */
#ifndef GAITPAD_EXPORT_JOB_H
#define GAITPAD_EXPORT_JOB_H

#include "export/export.h"
#include "export/loop.h"
#include "platform/file.h"
#include "render/renderer.h"

/* One kind of file. A job calls `begin` at once, so that a bad path is refused before any work.
 * When it knows its stretch of time it calls `frame` for each frame in each pass, then `finish`. */
typedef struct exporter {
    size_t state_size; /* of job->state, which starts as zeros */
    int passes;
    bool (*begin)(export_job *job, failure *why);
    bool (*frame)(export_job *job, failure *why);
    bool (*finish)(export_job *job, failure *why);
    /* Always called, however far the job got. Removes whatever is unfinished. */
    void (*end)(export_job *job);
} exporter;

extern const exporter STILL_EXPORTER, GIF_EXPORTER, SEQUENCE_EXPORTER, SHEET_EXPORTER;

typedef enum job_stage { STAGE_SEEKING, STAGE_SEARCHING, STAGE_FRAMES, STAGE_OVER } job_stage;

struct export_job {
    export_options options; /* its texts are those below */
    char path[PATH_SIZE];
    presentation shown;
    const exporter *exporter;
    void *state;

    job_stage stage;
    bool failed;
    loop_search *search;
    gait_loop loop;
    double start, duration; /* in the scene's seconds */
    int frame_count, frame, pass;

    scene *scene;
    gp_pose *pose;
    renderer *renderer;
    picture picture;
    image image;
    /* A camera that follows keeps this offset from the framing, as it was at this time. */
    gp_vec2 camera_offset;
    double camera_time;

    failure summary, warning; /* a line each */
};

/* ---- figure.c: the scene as a picture that carries its own source ---- */

/* Copies the options' texts, and notes where the camera is, before the scene moves. */
void figure_prepare(export_job *job);
/* Empties job->picture, and gives the drawing options for the scene's present moment. */
draw_options figure_begin(export_job *job);
/* From job->picture to job->image. */
bool figure_render(export_job *job, failure *why);
/* figure_begin, draw_scene and figure_render. */
bool figure_render_scene(export_job *job, draw_options *used, failure *why);
/* The scene file from which `shot` makes this same picture. */
void figure_source(export_job *job, const draw_options *used, buffer *text);

/* ---- export.c ---- */

/* The scene's time at a frame. Frame `frame_count` is the end. */
double job_frame_time(const export_job *job, int frame);
/* How long each frame is shown when played. */
double job_frame_seconds(const export_job *job);
void job_summarise(export_job *job, int width, int height);

/* These return false. The second explains errno. */
bool job_out_of_memory(const export_job *job, failure *why);
bool job_cannot_write(const export_job *job, failure *why);

#endif
