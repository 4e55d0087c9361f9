#include "export/sheet_json.h"

#include "formats/trace.h"
#include "world/pose.h"

#include <string.h>

enum { PIXEL_DECIMALS = 2 };

static void add_number(buffer *out, const char *key, double value, int decimals)
{
    buffer_printf(out, ", \"%s\": ", key);
    buffer_add_number(out, value, decimals);
}

static void add_rect(buffer *out, const char *key, rect r)
{
    buffer_printf(out, "\"%s\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}", key, (int)r.x,
                  (int)r.y, (int)r.width, (int)r.height);
}

/* The sheet's name without ".png", followed by the index unless that is negative. */
static void add_name(buffer *out, const export_job *job, int index)
{
    const char *file = file_base_name(job->path);
    int stem = (int)(strlen(file) - strlen(".png"));
    char name[PATH_SIZE];
    if (index < 0)
        snprintf(name, sizeof name, "%.*s", stem, file);
    else
        snprintf(name, sizeof name, "%.*s %d", stem, file, index);
    buffer_add_json(out, name);
}

/* Whole milliseconds, rounded so that their sum keeps to the true time. */
static int frame_milliseconds(const export_job *job)
{
    double each = 1000 * job_frame_seconds(job);
    return (int)greater(1, round(each * (job->frame + 1)) - round(each * job->frame));
}

static void add_footfalls(buffer *out, const rig *body, leg_set legs)
{
    const char *separator = "";
    buffer_add(out, ", \"footfalls\": [");
    for (int i = 0; i < body->leg_count; i++) {
        if (legs & LEG_BIT(i)) {
            buffer_add(out, separator);
            buffer_add_json(out, body->legs[i].name);
            separator = ", ";
        }
    }
    buffer_add_char(out, ']');
}

static void add_bones(buffer *out, const gp_pose *pose, const view *cell)
{
    gp_piece piece;
    buffer_add(out, ",\n   \"bones\": [");
    for (int i = 0; gp_pose_piece(pose, i, &piece) == GP_OK; i++) {
        gp_vec2 origin = view_point(cell, piece.origin);
        buffer_add(out, i ? ",\n    {\"name\": " : "\n    {\"name\": ");
        buffer_add_json(out, piece.name);
        add_number(out, "x", origin.x, PIXEL_DECIMALS);
        add_number(out, "y", origin.y, PIXEL_DECIMALS);
        add_number(out, "angle", piece.angle, PIXEL_DECIMALS);
        add_number(out, "length", piece.length * cell->scale, PIXEL_DECIMALS);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

void sheet_json_frame(buffer *out, const export_job *job, const sheet_frame *frame)
{
    buffer_add(out, job->frame ? ",\n  {\"filename\": " : "{\"frames\": [\n  {\"filename\": ");
    add_name(out, job, job->frame);
    buffer_add(out, ", ");
    add_rect(out, "frame", frame->cell);
    buffer_add(out, ", \"rotated\": false, \"trimmed\": false,\n   ");
    add_rect(out, "spriteSourceSize", frame->view.area);
    buffer_printf(out, ", \"sourceSize\": {\"w\": %d, \"h\": %d},\n   \"duration\": %d",
                  (int)frame->cell.width, (int)frame->cell.height, frame_milliseconds(job));
    add_number(out, "time", job->frame * job_frame_seconds(job), TRACE_DECIMALS);
    add_number(out, "distance", frame->travel.x, TRACE_DECIMALS);
    add_number(out, "rise", frame->travel.y, TRACE_DECIMALS);
    buffer_printf(out, ", \"state\": \"%s\"", trace_state_name(job->pose->state));
    add_footfalls(out, pose_rig(job->pose), frame->footfalls);
    add_bones(out, job->pose, &frame->view);
    buffer_add_char(out, '}');
}

static void add_tag(buffer *out, const export_job *job)
{
    buffer_add(out, ",\n  \"frameTags\": [{\"name\": ");
    add_name(out, job, -1);
    buffer_printf(out, ", \"from\": 0, \"to\": %d, \"direction\": \"forward\"%s}]",
                  job->frame_count - 1, job->options.loop ? "" : ", \"repeat\": \"1\"");
}

/* Aseprite keeps a pivot in a slice. */
static void add_pivot(buffer *out, const sheet_layout *layout)
{
    char pivot[64];
    snprintf(pivot, sizeof pivot, "\"pivot\": {\"x\": %d, \"y\": %d}", layout->pivot_x,
             layout->pivot_y);
    buffer_add(out, ",\n  \"slices\": [{\"name\": \"pivot\", \"color\": \"#0000ffff\", "
                    "\"keys\": [{\"frame\": 0, ");
    add_rect(out, "bounds", (rect){0, 0, layout->cell_width, layout->cell_height});
    buffer_printf(out, ", %s}]}],\n  %s", pivot, pivot);
}

void sheet_json_meta(buffer *out, const export_job *job, const sheet_layout *layout, gp_vec2 travel)
{
    double seconds = job->frame_count * job_frame_seconds(job);
    buffer_add(out, "],\n \"meta\": {\"app\": \"gaitpad\", \"version\": \"" GP_VERSION
                    "\", \"image\": ");
    buffer_add_json(out, file_base_name(job->path));
    buffer_printf(out, ", \"format\": \"RGBA8888\", \"size\": {\"w\": %d, \"h\": %d}, ",
                  job->image.width, job->image.height);
    buffer_add(out, "\"scale\": \"1\",\n  \"layers\": [{\"name\": \"creature\", \"opacity\": 255, "
                    "\"blendMode\": \"normal\"}]");
    add_tag(out, job);
    add_pivot(out, layout);
    add_number(out, "ppm", layout->pixels_per_metre, TRACE_DECIMALS);
    buffer_printf(out, ", \"loop\": %s", job->options.loop ? "true" : "false");
    add_number(out, "time", seconds, TRACE_DECIMALS);
    add_number(out, "distance", travel.x, TRACE_DECIMALS);
    add_number(out, "speed", travel.x / seconds, TRACE_DECIMALS);
    buffer_add(out, "}}\n");
}
