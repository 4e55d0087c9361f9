#include "export/video.h"

#include "platform/process.h"
#include "text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 64 };

typedef struct codec {
    const char *ending;
    const char *arguments;      /* ffmpeg's, with spaces between */
    const char *opaque, *clear; /* pixel formats; `clear` is NULL if it has no transparency */
    const char *odd;            /* the format for a side of odd length, if `opaque` will not do */
} codec;

/* Players assume the colours of BT.709, but ffmpeg converts to older ones unless it is told. */
#define BT709                                                                                      \
    " -vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709"                   \
    " -color_trc iec61966-2-1"

/* The qualities are high, since thin lines and small text are the first to suffer. */
static const codec CODECS[] = {
    {".mp4", "-f mp4 -c:v libx264 -preset fast -crf 16 -movflags +faststart" BT709, "yuv420p", NULL,
     "yuv444p"},
    {".webm", "-f webm -c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 5 -row-mt 1" BT709, "yuv420p",
     "yuva420p", NULL},
    {".webp", "-f webp -c:v libwebp_anim -quality 90 -loop 0", "bgra", "bgra", NULL},
};

typedef struct video {
    const codec *codec;
    const char *pixel_format;
    process *ffmpeg;
    colour *frame; /* with straight alpha */
} video;

static const codec *codec_for(const char *path)
{
    for (const codec *c = CODECS; c < CODECS + COUNT_OF(CODECS); c++)
        if (text_ends(path, c->ending))
            return c;
    return NULL;
}

bool is_video_name(const char *path) { return codec_for(path); }

static bool video_begin(export_job *job, failure *why)
{
    video *v = job->state;
    export_options *o = &job->options;
    v->codec = codec_for(job->path);
    if (file_inspect(job->path).kind == FILE_SPECIAL)
        return FAIL(why, job->path, 0, "a video cannot go to a pipe or a device; name a file");
    if (o->draw.transparent && !v->codec->clear) {
        o->draw.transparent = false;
        failure_set(&job->warning, job->path, 0,
                    "it cannot be transparent, so it has its sky; .webm and .webp can be");
    }
    v->pixel_format = o->draw.transparent ? v->codec->clear : v->codec->opaque;
    if (v->codec->odd && (o->width % 2 || o->height % 2)) {
        v->pixel_format = v->codec->odd;
        failure_set(&job->warning, job->path, 0, "some players need an even width and height");
    }
    v->frame = calloc((size_t)o->width * (size_t)o->height, sizeof *v->frame);
    return v->frame ? job_open_file(job, why) : job_out_of_memory(job, why);
}

/* It writes the job's hidden file. With "file:" before it, no name is taken for an option or for
 * another protocol. */
static bool start_ffmpeg(export_job *job, video *v, failure *why)
{
    const double RATE_PARTS = 1e5; /* a loop's rate is seldom whole, so it is given as a fraction */
    char options[512], output[PATH_SIZE + sizeof "file:"];
    snprintf(options, sizeof options,
             "-v error -y -f rawvideo -pix_fmt rgba -s %dx%d -framerate %.0f/%.0f -i pipe:0 %s "
             "-pix_fmt %s",
             job->options.width, job->options.height, RATE_PARTS / job_frame_seconds(job),
             RATE_PARTS, v->codec->arguments, v->pixel_format);
    snprintf(output, sizeof output, "file:%s", job->file.temporary);
    const char *words[MOST_WORDS] = {"ffmpeg"};
    size_t count = 1;
    for (char *rest = NULL, *word = strtok_r(options, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest))
        words[count++] = word;
    words[count] = output;
    v->ffmpeg = process_start(words);
    if (!v->ffmpeg && errno == ENOENT)
        return FAIL(why, job->path, 0,
                    "a video needs ffmpeg; install it (sudo apt install ffmpeg, or brew install "
                    "ffmpeg), or save a .gif");
    return v->ffmpeg || FAIL(why, job->path, 0, "ffmpeg cannot be started: %s", strerror(errno));
}

static bool ffmpeg_succeeded(export_job *job, video *v, failure *why)
{
    failure complaint;
    return process_succeeded(v->ffmpeg, &complaint) ||
           FAIL(why, job->path, 0, "ffmpeg failed: %s", complaint.text);
}

static bool video_frame(export_job *job, failure *why)
{
    video *v = job->state;
    draw_options used;
    if ((!v->ffmpeg && !start_ffmpeg(job, v, why)) || !job_render_scene(job, &used, why))
        return false;
    size_t count = (size_t)job->image.width * (size_t)job->image.height;
    for (size_t i = 0; i < count; i++)
        v->frame[i] = pixel_colour(job->image.pixels[i]);
    return process_feed(v->ffmpeg, v->frame, count * sizeof *v->frame) ||
           ffmpeg_succeeded(job, v, why);
}

static bool video_is_ready(export_job *job)
{
    return process_finish(((video *)job->state)->ffmpeg);
}

static bool video_finish(export_job *job, failure *why)
{
    return ffmpeg_succeeded(job, job->state, why) && file_save_finish(&job->file, why);
}

static void video_end(export_job *job)
{
    video *v = job->state;
    process_end(v->ffmpeg);
    free(v->frame);
}

const exporter VIDEO_EXPORTER = {sizeof(video), 1,         video_begin,   video_frame,
                                 video_finish,  video_end, video_is_ready};
