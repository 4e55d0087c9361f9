/* The animations of a sprite sheet. Those that --clips names are each acted out in a scene of their
 * own, by the creature alone on level ground. */
#pragma once

#include "export/job.h"

enum { MAX_CLIPS = 4 }; /* idle, walk, run and jump */

typedef struct clip {
    const char *name;       /* NULL: it is named after the file */
    scene *scene;           /* in which it happens */
    double start, duration; /* in that scene's seconds */
    int frame_count;
    bool loop;
    bool lifts_pivot; /* in the air, so that a jump stays low in its cell */
    /* The pivot's first place in the world, and its travel from there: known from the start in a
     * loop, and otherwise once the clip has been measured. */
    gp_vec2 first_pivot, travel;
} clip;

typedef struct clip_list {
    clip clips[MAX_CLIPS];
    int count;
} clip_list;

/* The scene's time at a frame. Frame `frame_count` is the end. */
static inline double clip_frame_time(const clip *c, int frame)
{
    return c->start + c->duration * frame / c->frame_count;
}

/* Finds the clips of job->options.clips, and gives the job their frames and seconds in all. Free
 * the list even if this fails. */
bool clips_plan(clip_list *list, export_job *job, failure *why);
/* The one clip of a sheet without --clips: the stretch that the job found in its own scene. */
clip clip_of_job(const export_job *job);
void clips_free(clip_list *list);
