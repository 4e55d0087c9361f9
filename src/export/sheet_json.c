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
static void add_file_name(buffer *out, const export_job *job, int index)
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

static void add_clip_name(buffer *out, const export_job *job, const clip *c)
{
    if (c->name)
        buffer_add_json(out, c->name);
    else
        add_file_name(out, job, -1);
}

/* How long the clip takes when it is played. */
static double played_seconds(const export_job *job, const clip *c)
{
    return c->duration * job->options.slow;
}

/* Whole milliseconds, rounded so that their sum keeps to the true time. */
static int frame_milliseconds(double frame_seconds, int index)
{
    double each = 1000 * frame_seconds;
    return (int)greater(1, round(each * (index + 1)) - round(each * index));
}

/* The pivot as shares of the cell. The decimals keep it to a whole pixel in the largest cell. */
static void add_anchor(buffer *out, const sheet_layout *layout)
{
    enum { SHARE_DECIMALS = 9 };
    buffer_add(out, ", \"anchor\": {\"x\": ");
    buffer_add_number(out, (double)layout->pivot_x / layout->cell_width, SHARE_DECIMALS);
    add_number(out, "y", (double)layout->pivot_y / layout->cell_height, SHARE_DECIMALS);
    buffer_add_char(out, '}');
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

void sheet_json_frame(buffer *out, const export_job *job, const sheet_layout *layout,
                      const sheet_frame *frame)
{
    double seconds = played_seconds(job, frame->clip) / frame->clip->frame_count;
    buffer_add(out, job->frame ? ",\n  {\"filename\": " : "{\"frames\": [\n  {\"filename\": ");
    if (frame->clip->name) /* Phaser finds a tag's frames by their numbers alone */
        buffer_printf(out, "\"%d\"", job->frame);
    else
        add_file_name(out, job, job->frame);
    buffer_add(out, ", ");
    add_rect(out, "frame", frame->cell);
    buffer_add(out, ", \"rotated\": false, \"trimmed\": false,\n   ");
    add_rect(out, "spriteSourceSize", frame->view.area);
    buffer_printf(out, ", \"sourceSize\": {\"w\": %d, \"h\": %d}", layout->cell_width,
                  layout->cell_height);
    add_anchor(out, layout);
    buffer_printf(out, ",\n   \"duration\": %d", frame_milliseconds(seconds, frame->index));
    add_number(out, "time", frame->index * seconds, TRACE_DECIMALS);
    add_number(out, "distance", frame->travel.x, TRACE_DECIMALS);
    add_number(out, "rise", frame->travel.y, TRACE_DECIMALS);
    buffer_printf(out, ", \"state\": \"%s\"", trace_state_name(job->pose->state));
    add_footfalls(out, pose_rig(job->pose), frame->footfalls);
    add_bones(out, job->pose, &frame->view);
    buffer_add_char(out, '}');
}

/* PixiJS takes a frame's place in the array as its name. */
static void add_animations(buffer *out, const export_job *job, const clip_list *list)
{
    buffer_add(out, " \"animations\": {");
    for (int i = 0, frame = 0; i < list->count; i++) {
        buffer_add(out, i ? ",\n  " : "\n  ");
        add_clip_name(out, job, &list->clips[i]);
        for (int k = 0; k < list->clips[i].frame_count; k++)
            buffer_printf(out, "%s\"%d\"", k ? ", " : ": [", frame++);
        buffer_add_char(out, ']');
    }
    buffer_add(out, "},\n");
}

static void add_motion(buffer *out, const export_job *job, const clip *c)
{
    double seconds = played_seconds(job, c);
    buffer_printf(out, ", \"loop\": %s", c->loop ? "true" : "false");
    add_number(out, "time", seconds, TRACE_DECIMALS);
    add_number(out, "distance", c->travel.x, TRACE_DECIMALS);
    add_number(out, "speed", c->travel.x / seconds, TRACE_DECIMALS);
}

static void add_tags(buffer *out, const export_job *job, const clip_list *list)
{
    buffer_add(out, ",\n  \"frameTags\": [");
    for (int i = 0, first = 0; i < list->count; first += list->clips[i++].frame_count) {
        const clip *c = &list->clips[i];
        buffer_add(out, i ? ",\n   {\"name\": " : "\n   {\"name\": ");
        add_clip_name(out, job, c);
        buffer_printf(out, ", \"from\": %d, \"to\": %d, \"direction\": \"forward\"%s", first,
                      first + c->frame_count - 1, c->loop ? "" : ", \"repeat\": \"1\"");
        add_motion(out, job, c);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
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

void sheet_json_meta(buffer *out, const export_job *job, const sheet_layout *layout,
                     const clip_list *list)
{
    buffer_add(out, "],\n");
    add_animations(out, job, list);
    buffer_add(out,
               " \"meta\": {\"app\": \"gaitpad\", \"version\": \"" GP_VERSION "\", \"image\": ");
    buffer_add_json(out, file_base_name(job->path));
    buffer_printf(out, ", \"format\": \"RGBA8888\", \"size\": {\"w\": %d, \"h\": %d}, ",
                  job->image.width, job->image.height);
    buffer_add(out, "\"scale\": \"1\",\n  \"layers\": [{\"name\": \"creature\", \"opacity\": 255, "
                    "\"blendMode\": \"normal\"}]");
    add_tags(out, job, list);
    add_pivot(out, layout);
    add_number(out, "ppm", layout->pixels_per_metre, TRACE_DECIMALS);
    if (list->count == 1)
        add_motion(out, job, &list->clips[0]);
    buffer_add(out, "}}\n");
}
