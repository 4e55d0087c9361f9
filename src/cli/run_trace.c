#include "cli/run_trace.h"

#include "base/vec.h"
#include "cli/timing.h"
#include "formats/trace.h"
#include "platform/console.h"
#include "platform/file.h"
#include "text/text.h"
#include "world/pose.h"

static const double DEFAULT_FPS = 60;

enum { BYTES_PER_WRITE = 1 << 15 };

typedef struct tracer {
    scene *scene;
    gp_pose *pose;
    rig columns; /* the creature in the first frame, which fixes the columns */
    bool csv, begun;
    buffer text;
    saving file;
} tracer;

static void add_header(tracer *t)
{
    const char *name = scene_creature_name(t->scene, scene_focus(t->scene));
    t->begun = true;
    t->columns = *pose_rig(t->pose);
    if (t->csv)
        trace_csv_header(&t->text, &t->columns);
    else
        trace_json_header(&t->text, name, &t->columns);
}

static bool add_frame(tracer *t, double time, failure *why)
{
    if (!timing_seek(t->scene, lesser(time, SCENE_MOST_SECONDS), why))
        return false;
    if (!scene_pose(t->scene, 0, scene_focus(t->scene), t->pose))
        return FAIL(why, NULL, 0, "the scene has no creature to trace at %g s", time);
    if (!t->begun)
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
    for (int64_t i = first; i <= last && !console_interrupted(); i++) {
        if (!add_frame(t, (double)i / fps, why))
            return false;
        if ((t->text.length >= BYTES_PER_WRITE || i == last) && !flush(t))
            break;
    }
    return !console_interrupted() && file_save_finish(&t->file, why);
}

static bool write_trace(tracer *t, const request *r, failure *why)
{
    double from = 0;
    if (!timing_read(r, OPTION_FROM, t->scene, &from, why))
        return false;
    double to = timing_default_end(t->scene, from);
    if (!timing_read(r, OPTION_TIME, t->scene, &to, why) || !timing_seek(t->scene, from, why))
        return false;
    if (request_has(r, OPTION_OUTPUT)) /* else there is no unfinished file to remove */
        console_defer_interrupts();
    bool written = file_save_begin(&t->file, request_output(r), why) &&
                   write_frames(t, from, to, request_number(r, OPTION_FPS, DEFAULT_FPS), why);
    file_save_cancel(&t->file);
    console_allow_interrupts();
    return written;
}

bool run_trace(const request *r, setup *given, failure *why)
{
    tracer t = {.scene = setup_create_scene(given, r, why),
                .pose = gp_pose_create(),
                .csv = request_has(r, OPTION_CSV) || text_ends(request_output(r), ".csv")};
    shape_list_free(&given->def.shapes); /* the scene has its own copy */
    bool written = t.scene && (t.pose || OUT_OF_MEMORY(why)) && write_trace(&t, r, why);
    scene_destroy(t.scene);
    gp_pose_destroy(t.pose);
    buffer_free(&t.text);
    return written;
}
