#include "cli/run_print.h"

#include "cli/progress.h"
#include "cli/timing.h"
#include "formats/creature_file.h"
#include "formats/trace.h"
#include "platform/console.h"
#include "text/text.h"
#include "world/pose.h"

#include <string.h>

static const char *output_path(const request *r)
{
    return request_has(r, OPTION_OUTPUT) ? request_text(r, OPTION_OUTPUT) : "-";
}

bool run_terrain(const request *r, setup *given, failure *why)
{
    const char *path = output_path(r);
    const creature_def *creature = setup_focus(given);
    const gp_vec2 *start = creature ? &creature->start : NULL;
    bool csv = request_has(r, OPTION_CSV);
    if (!csv && strcmp(path, "-") != 0)
        return terrain_save(path, &given->def.shapes, start, why);
    return terrain_save_as(path, &given->def.shapes, start, csv ? TERRAIN_CSV : TERRAIN_JSON, why);
}

/* The creature as it is when the scene opens, after any tuning in its log. */
bool run_creature(const request *r, setup *given, failure *why)
{
    const scene *s = given->scene;
    if (scene_focus(s) < 0)
        return FAIL(why, NULL, 0, "the scene has no creature to print");
    buffer text = {0};
    creature_write(&text, scene_build(s, scene_focus(s)), scene_creature_name(s, scene_focus(s)));
    bool written = file_save_buffer(output_path(r), &text, why);
    buffer_free(&text);
    return written;
}

/* ---- The trace ---- */

static const double DEFAULT_FPS = 60;

enum { BYTES_PER_WRITE = 1 << 15 };

typedef struct tracer {
    scene *scene;
    gp_pose *pose;
    rig columns; /* the creature in the first frame, which fixes the columns */
    bool csv;
    buffer text;
    saving file;
    progress bar;
} tracer;

static void add_header(tracer *t)
{
    const char *name = scene_creature_name(t->scene, scene_focus(t->scene));
    t->columns = *pose_rig(t->pose);
    if (t->csv)
        trace_csv_header(&t->text, &t->columns);
    else
        trace_json_header(&t->text, name, &t->columns);
}

static bool add_frame(tracer *t, double time, bool first, failure *why)
{
    if (!timing_seek(t->scene, lesser(time, SCENE_MOST_SECONDS), why))
        return false;
    if (!scene_pose(t->scene, 0, scene_focus(t->scene), t->pose))
        return FAIL(why, NULL, 0, "the scene has no creature to trace at %g s", time);
    if (first)
        add_header(t);
    creature_report report;
    creature_inspect(scene_world(t->scene, 0),
                     scene_creature_id(t->scene, 0, scene_focus(t->scene)), &report);
    if (t->csv)
        trace_csv_row(&t->text, &t->columns, time, t->pose, &report);
    else
        trace_json_frame(&t->text, time, t->pose, &report);
    return !t->text.failed || OUT_OF_MEMORY(why);
}

/* False if the write failed, which file_save_finish will explain. */
static bool flush(tracer *t)
{
    size_t length = t->text.length;
    bool written = fwrite(buffer_text(&t->text), 1, length, t->file.stream) == length;
    buffer_cut(&t->text, 0);
    return written;
}

/* Frame i is the scene at exactly i / fps. */
static bool write_frames(tracer *t, double from, double to, double fps, failure *why)
{
    const double rounding = 1e-6; /* frames: 0.3 s at 10 a second must reach frame 3 */
    int64_t first = (int64_t)ceil(from * fps - rounding);
    int64_t last = (int64_t)floor(to * fps + rounding);
    if (first > last)
        return FAIL(why, NULL, 0, "there is no frame from %g s to %g s; end the trace later", from,
                    to);
    bool to_terminal = file_is_terminal(t->file.stream); /* where the frames show the progress */
    for (int64_t i = first; i <= last; i++) {
        if (!to_terminal)
            progress_show(&t->bar, (double)(i - first) / (double)(last - first + 1));
        if (!add_frame(t, (double)i / fps, i == first, why))
            return false;
        if ((t->text.length >= BYTES_PER_WRITE || i == last) && !flush(t))
            break;
    }
    return file_save_finish(&t->file, why);
}

bool run_trace(const request *r, setup *given, failure *why)
{
    double from = 0;
    if (!timing_read(r, OPTION_FROM, given, &from, why))
        return false;
    double to = timing_default_end(given->scene, from);
    if (!timing_read(r, OPTION_TIME, given, &to, why) || !timing_check(given, to, why))
        return false;
    bool csv = request_has(r, OPTION_CSV) || text_ends(output_path(r), ".csv");
    tracer t = {.scene = given->scene, .pose = given->pose, .csv = csv};
    if (request_has(r, OPTION_OUTPUT)) /* else there is no unfinished file to remove */
        console_defer_interrupts();
    console_stop_at_once(t.file.temporary);
    bool written = file_save_begin(&t.file, output_path(r), why) &&
                   write_frames(&t, from, to, request_number(r, OPTION_FPS, DEFAULT_FPS), why);
    file_save_cancel(&t.file);
    console_stop_at_once(NULL);
    progress_end(&t.bar);
    console_allow_interrupts();
    buffer_free(&t.text);
    return written;
}
