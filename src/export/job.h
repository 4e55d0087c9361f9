/* The state of an export in progress, and the steps that all kinds of file share. */
#pragma once

#include "export/loop.h"
#include "export/options.h"
#include "platform/file.h"
#include "render/renderer.h"

typedef struct export_job export_job;

/* One kind of file. A job calls `begin` at once, so that a bad path is refused before any work.
 * When it knows its start and duration it calls `frame` for each frame in each pass, then `finish`.
 */
typedef struct exporter {
    size_t state_size; /* of job->state, which starts as zeros */
    int passes;
    bool (*begin)(export_job *job, failure *why);
    bool (*frame)(export_job *job, failure *why);
    bool (*finish)(export_job *job, failure *why);
    /* Called however far the job got, to remove whatever is unfinished. */
    void (*end)(export_job *job);
    /* Asked again and again after the last frame, until `finish` need not wait. May be NULL. */
    bool (*is_ready)(export_job *job);
} exporter;

typedef enum job_stage {
    STAGE_SEEKING,
    STAGE_SEARCHING,
    STAGE_FRAMES,
    STAGE_DONE,
    STAGE_FAILED
} job_stage;

struct export_job {
    export_options options; /* its path and its words point into the two fields below */
    char path[PATH_SIZE];
    presentation shown;
    const exporter *exporter;
    void *state;
    saving file; /* for exporters that write to `path` */

    job_stage stage;
    loop_search *search;
    gait_loop loop;
    double start, duration; /* in the scene's seconds */
    int frame_count, frame, pass;
    int fabrik_poses; /* that options.steps_fabrik goes through */
    view seen;        /* in the first lane of a still picture */

    scene *scene;
    gp_pose *pose;
    renderer *renderer;
    picture picture;
    image image;
    /* A camera that follows keeps the offset from draw_framing that it had at this time. */
    gp_vec2 camera_offset;
    double camera_time;

    size_t scene_text_length; /* of the latest PNG that carried its scene */
    failure summary, warning; /* a line each */
};

/* Seconds that a recording gives to each half-pass of FABRIK. */
#define HALF_PASS_SECONDS 1.5

/* The scene's time at a frame. Frame `frame_count` is the end. */
double job_frame_time(const export_job *job, int frame);
/* How long each frame is shown when played. */
double job_frame_seconds(const export_job *job);

/* Copies the caption and the annotations, and notes where the camera is. Call it before the scene
 * moves. */
void job_prepare_drawing(export_job *job);
/* Empties job->picture, and gives the drawing options for the scene's present moment. */
draw_options job_begin_picture(export_job *job);
/* From job->picture to job->image. */
bool job_render(export_job *job, failure *why);
/* job_begin_picture, draw_scene and job_render. */
bool job_render_scene(export_job *job, draw_options *used, failure *why);

/* Writes job->image. Unless `used` is NULL, the PNG carries the scene from which `gaitpad shot`
 * makes this same picture. */
bool job_write_png(export_job *job, FILE *file, const draw_options *used, failure *why);
/* Begins saving job->file, which is cancelled if the job ends before it is finished. */
bool job_open_file(export_job *job, failure *why);

/* These return false. The second explains errno. */
bool job_out_of_memory(const export_job *job, failure *why);
bool job_cannot_write(const export_job *job, failure *why);
