#include "export/animation.h"

#include "platform/folder.h"
#include "render/gif.h"
#include "text/text.h"

#include <string.h>

/* ---- A GIF ---- */

/* The job's state is the encoder, or NULL once that has ended. */
static gif **encoder_of(export_job *job) { return job->state; }

static bool begin_gif(export_job *job, failure *why)
{
    const export_options *o = &job->options;
    if (!job_open_file(job, why))
        return false;
    *encoder_of(job) = gif_begin(job->file.stream, o->width, o->height, o->draw.transparent);
    return *encoder_of(job) || job_cannot_write(job, why);
}

static bool add_gif_frame(export_job *job, failure *why)
{
    draw_options used;
    if (!job_render_scene(job, &used, why))
        return false;
    return gif_add_frame(*encoder_of(job), &job->image, job_frame_seconds(job)) ||
           job_cannot_write(job, why);
}

static bool finish_gif(export_job *job, failure *why)
{
    gif *encoder = *encoder_of(job);
    *encoder_of(job) = NULL;
    return gif_end(encoder) ? file_save_finish(&job->file, why) : job_cannot_write(job, why);
}

static void end_gif(export_job *job) { gif_end(*encoder_of(job)); }

const exporter GIF_EXPORTER = {sizeof(gif *), 1,       begin_gif, add_gif_frame,
                               finish_gif,    end_gif, NULL};

/* ---- Numbered PNGs ---- */

/* Bytes. A larger scene goes into the first frame only, or the frames would be mostly scene. */
enum { LARGEST_REPEATED_SCENE = 1 << 20 };

typedef struct sequence {
    char folder[PATH_SIZE]; /* with its final slash, or "" */
    char hidden[PATH_SIZE];
    const char *name, *mark, *ending; /* in the path: the file's name, its "%03d", what follows */
    int digits;
    bool made_folder;
} sequence;

/* Parsed here, because the user's pattern must never be a printf format. */
static bool read_pattern(sequence *frames, const char *path)
{
    frames->name = file_base_name(path);
    frames->mark = strchr(frames->name, '%');
    if (!frames->mark)
        return false;
    const char *at = frames->mark + 1;
    at += *at == '0';
    if (text_is_digit(*at))
        frames->digits = *at++ - '0';
    frames->ending = at + 1;
    snprintf(frames->folder, PATH_SIZE, "%.*s", (int)(frames->name - path), path);
    return *at == 'd' && !strchr(at, '%');
}

static bool final_path(const sequence *frames, int index, char path[PATH_SIZE])
{
    return path_printf(path, "%s%.*s%0*d%s", frames->folder, (int)(frames->mark - frames->name),
                       frames->name, frames->digits, index, frames->ending);
}

static bool hidden_path(const sequence *frames, int index, char path[PATH_SIZE])
{
    return path_printf(path, "%s/%d", frames->hidden, index);
}

static bool sequence_begin(export_job *job, failure *why)
{
    sequence *frames = job->state;
    if (!read_pattern(frames, job->path))
        return FAIL(why, job->path, 0,
                    "numbered PNGs need one place for the number, as in f%%03d.png");
    frames->made_folder = frames->folder[0] && folder_make(frames->folder);
    char prefix[PATH_SIZE];
    if (path_printf(prefix, "%s.gaitpad-", frames->folder) &&
        folder_make_unique(frames->hidden, prefix))
        return true;
    frames->hidden[0] = '\0';
    return job_cannot_write(job, why);
}

static bool sequence_frame(export_job *job, failure *why)
{
    sequence *frames = job->state;
    draw_options used;
    if (!job_render_scene(job, &used, why))
        return false;
    char path[PATH_SIZE];
    FILE *file = hidden_path(frames, job->frame, path) ? file_create(path) : NULL;
    if (!file)
        return job_cannot_write(job, why);
    bool with_scene = job->scene_text_length <= LARGEST_REPEATED_SCENE;
    bool written = job_write_png(job, file, with_scene ? &used : NULL, why);
    return fclose(file) == 0 ? written : job_cannot_write(job, why);
}

static bool sequence_finish(export_job *job, failure *why)
{
    sequence *frames = job->state;
    char from[PATH_SIZE], to[PATH_SIZE];
    for (int i = 0; i < job->frame_count; i++)
        if (!hidden_path(frames, i, from) || !final_path(frames, i, to) || !file_rename(from, to))
            return job_cannot_write(job, why);
    if (final_path(frames, job->frame_count, to) && file_exists(to))
        failure_set(&job->warning, to, 0, "this and any later frames are from an older recording");
    return true;
}

static void sequence_end(export_job *job)
{
    sequence *frames = job->state;
    if (frames->hidden[0])
        folder_remove_with_files(frames->hidden);
    if (frames->made_folder)
        file_remove(frames->folder); /* which fails, as it should, if the frames are there */
}

const exporter SEQUENCE_EXPORTER = {
    sizeof(sequence), 1, sequence_begin, sequence_frame, sequence_finish, sequence_end, NULL};
