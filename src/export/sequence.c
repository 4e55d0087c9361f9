/* An animation as numbered PNGs. They gather in a hidden folder and move out together at the end,
 * so a cancelled job never leaves a mixture of old and new frames. */
#include "export/job.h"

#include "render/png.h"
#include "text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A scene larger than this goes into the first frame only, or the frames would be mostly scene. */
enum { LARGEST_REPEATED_SOURCE = 1 << 20 };

enum { FRAME_PATH_SIZE = PATH_SIZE + 128 };

typedef struct sequence {
    char folder[PATH_SIZE]; /* with its final slash, or "" */
    char hidden[FRAME_PATH_SIZE];
    const char *name, *mark, *ending; /* in the path: the file's name, its "%03d", what follows */
    int digits;
    bool made_folder, source_is_large;
    int written;
} sequence;

/* The user's pattern never reaches printf. */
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

static void final_path(const sequence *frames, int index, char path[FRAME_PATH_SIZE])
{
    snprintf(path, FRAME_PATH_SIZE, "%s%.*s%0*d%s", frames->folder,
             (int)(frames->mark - frames->name), frames->name, frames->digits, index,
             frames->ending);
}

static void hidden_path(const sequence *frames, int index, char path[FRAME_PATH_SIZE])
{
    snprintf(path, FRAME_PATH_SIZE, "%.*s/%d", PATH_SIZE + 32, frames->hidden, index);
}

static bool sequence_begin(export_job *job, failure *why)
{
    sequence *frames = job->state;
    if (!read_pattern(frames, job->path))
        return FAIL(why, job->path, 0,
                    "numbered PNGs need one place for the number, as in f%%03d.png");
    frames->made_folder = frames->folder[0] && mkdir(frames->folder, 0777) == 0;
    snprintf(frames->hidden, sizeof frames->hidden, "%s.gaitpad-XXXXXX", frames->folder);
    if (mkdtemp(frames->hidden))
        return true;
    frames->hidden[0] = '\0';
    return job_cannot_write(job, why);
}

static bool write_frame(const char *path, const image *pixels, const char *scene_text)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool encoded = encode_png(file, pixels, scene_text);
    return fclose(file) == 0 && encoded;
}

static bool sequence_frame(export_job *job, failure *why)
{
    sequence *frames = job->state;
    draw_options used;
    if (!figure_render_scene(job, &used, why))
        return false;
    buffer text = {0};
    if (!frames->source_is_large)
        figure_source(job, &used, &text);
    frames->source_is_large |= text.length > LARGEST_REPEATED_SOURCE;
    char path[FRAME_PATH_SIZE];
    hidden_path(frames, frames->written++, path);
    errno = text.failed ? ENOMEM : 0;
    bool written =
        (!text.failed && write_frame(path, &job->image, text.data)) || job_cannot_write(job, why);
    buffer_free(&text);
    return written;
}

static bool sequence_finish(export_job *job, failure *why)
{
    sequence *frames = job->state;
    char from[FRAME_PATH_SIZE], to[FRAME_PATH_SIZE];
    for (int i = 0; i < frames->written; i++) {
        hidden_path(frames, i, from);
        final_path(frames, i, to);
        if (rename(from, to) != 0)
            return job_cannot_write(job, why);
    }
    final_path(frames, frames->written, to);
    if (access(to, F_OK) == 0)
        failure_set(&job->warning, to, 0, "this and any later frames are from an older recording");
    frames->written = 0;
    job_summarise(job, job->options.width, job->options.height);
    return true;
}

static void sequence_end(export_job *job)
{
    sequence *frames = job->state;
    for (int i = 0; i < frames->written; i++) {
        char path[FRAME_PATH_SIZE];
        hidden_path(frames, i, path);
        unlink(path);
    }
    if (frames->hidden[0])
        rmdir(frames->hidden);
    if (frames->made_folder)
        rmdir(frames->folder); /* which fails, as it should, if the frames are there */
}

const exporter SEQUENCE_EXPORTER = {sizeof(sequence), 1,           sequence_begin, sequence_frame,
                                    sequence_finish,  sequence_end};
