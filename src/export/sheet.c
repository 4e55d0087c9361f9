#include "export/sheet.h"

#include "draw/creature.h"
#include "export/sheet_json.h"
#include "formats/json.h"
#include "text/text.h"
#include "world/pose.h"

#include <errno.h>
#include <string.h>

enum {
    MEASURING_PASS = 0,
    CELL_MARGIN = 2,   /* clear pixels on each side, so that a filtered texture does not bleed */
    USUAL_EXTENT = 128 /* pixels along the standing creature's longer side */
};

typedef struct sheet {
    saving json;   /* the PNG is job->file */
    gp_box bounds; /* of the pivot, at (0, 0), and all the poses */
    sheet_layout layout;
    gp_vec2 first_pivot;
    buffer text;
} sheet;

/* The user names only the PNG, so "bake hero.json -o hero.png" must not overwrite their scene. */
static bool is_other_json(const char *path)
{
    static const char *const SHEET_KEYS[] = {"frames", NULL};
    source in;
    if (file_inspect(path).kind != FILE_REGULAR || !source_open(&in, path, NULL))
        return false;
    bool other =
        *text_skip_space(buffer_text(&in.text)) == '{' && !json_has_top_key(&in, SHEET_KEYS);
    source_close(&in);
    return other;
}

static bool sheet_begin(export_job *job, failure *why)
{
    sheet *state = job->state;
    char path[PATH_SIZE + 1];
    int stem = (int)(strlen(job->path) - strlen(".png"));
    snprintf(path, sizeof path, "%.*s.json", stem, job->path);
    if (is_other_json(path))
        return FAIL(why, path, 0,
                    "is not a sprite sheet's JSON, and would be overwritten by one; "
                    "give the sheet another name");
    return job_open_file(job, why) && file_save_begin(&state->json, path, why);
}

/* The pivot is the point of the world that has the same place in every cell. It is the ground under
 * the root, so that a jump rises in its cell; over a drop or in a climb, it is where the feet would
 * be. */
static gp_vec2 ground_under(const scene *s, const gp_pose *pose)
{
    const double UPRIGHT = 0.6; /* the cosine of the most that it tilts without clinging */
    const double deepest = 4;   /* leg lengths; more than any jump rises */
    const rig *body = pose_rig(pose);
    gp_vec2 root = pose->position, below = vec(root.x, root.y - deepest * body->leg_length);
    gp_ray_hit ground = gp_terrain_cast_ray(scene_terrain(s), root, below);
    bool over_ground = ground.hit && pose->state != GP_STATE_CLIMB && pose->up.y > UPRIGHT;
    return over_ground ? ground.point : vec_along(root, pose->up, -body->hip_height);
}

/* In a loop the pivot moves evenly, as a game will move the sprite, so its feet will not slide. */
static gp_vec2 pivot_now(const export_job *job, int frame)
{
    const sheet *state = job->state;
    if (!job->options.loop || frame == 0)
        return ground_under(job->scene, job->pose);
    return vec_along(state->first_pivot, job->loop.travel, (double)frame / job->frame_count);
}

static bool pose_at(export_job *job, double time, failure *why)
{
    if (!scene_seek(job->scene, time))
        return job_out_of_memory(job, why);
    return scene_pose(job->scene, 0, scene_focus(job->scene), job->pose) ||
           FAIL(why, job->path, 0, "the scene has no creature at %g s", scene_time(job->scene));
}

/* ---- Measuring ---- */

static double usual_pixels_per_metre(const rig *body)
{
    gp_vec2 size = vec_sub(body->bounds.max, body->bounds.min);
    double exact = USUAL_EXTENT / greater(size.x, size.y);
    return exact > 1 ? round(exact) : exact;
}

/* One row if it fits, since some engines want a strip. */
static bool lay_out(export_job *job, sheet *state, failure *why)
{
    double scale = job->options.pixels_per_metre;
    scale = scale > 0 ? scale : usual_pixels_per_metre(pose_rig(job->pose));
    double left = ceil(-state->bounds.min.x * scale) + CELL_MARGIN;
    double top = ceil(state->bounds.max.y * scale) + CELL_MARGIN;
    double width = left + ceil(state->bounds.max.x * scale) + CELL_MARGIN;
    double height = top + ceil(-state->bounds.min.y * scale) + CELL_MARGIN;
    double rows = ceil(job->frame_count / greater(1, floor(PICTURE_MAX_PIXELS / width)));
    if (greater(width, rows * height) > PICTURE_MAX_PIXELS)
        return FAIL(why, job->path, 0,
                    "%d frames of %.0fx%.0f do not fit in %d pixels square; use fewer frames or "
                    "fewer pixels per metre",
                    job->frame_count, width, height, PICTURE_MAX_PIXELS);
    state->layout = (sheet_layout){.pixels_per_metre = scale,
                                   .cell_width = (int)width,
                                   .cell_height = (int)height,
                                   .columns = (int)ceil(job->frame_count / rows),
                                   .rows = (int)rows,
                                   .pivot_x = (int)left,
                                   .pivot_y = (int)top};
    picture_begin(&job->picture, state->layout.columns * (int)width, (int)(rows * height), 1,
                  renderer_ruler(job->renderer));
    return true;
}

static bool measure_frame(export_job *job, sheet *state, gp_vec2 pivot, failure *why)
{
    gp_box drawn = drawn_bounds(job->pose);
    state->bounds = box_including(state->bounds, vec_sub(drawn.min, pivot));
    state->bounds = box_including(state->bounds, vec_sub(drawn.max, pivot));
    return job->frame + 1 < job->frame_count || lay_out(job, state, why);
}

/* ---- Drawing ---- */

/* A stance may be shorter than a frame, so this looks at every tick. */
static leg_set footfalls_before(export_job *job, int frame)
{
    const double half_a_tick = 0.5 / GP_TICKS_PER_SECOND; /* so that no tick is counted twice */
    double now = job_frame_time(job, frame);
    double before = job_frame_time(job, frame - 1) + half_a_tick;
    leg_set all = 0, more = scene_seek(job->scene, clamp(before, 0, now));
    while (more) {
        more = moment_next(job->scene, job->pose, MOMENT_FOOTFALL, ALL_LEGS, now + half_a_tick);
        all |= more;
    }
    return all;
}

static sheet_frame place_frame(const sheet_layout *layout, int index, gp_vec2 pivot)
{
    double width = layout->cell_width, height = layout->cell_height;
    int column = index % layout->columns, row = index / layout->columns;
    gp_vec2 to_middle = vec(width / 2 - layout->pivot_x, layout->pivot_y - height / 2);
    return (sheet_frame){
        .cell = {column * width, row * height, width, height},
        .view = {.area = {0, 0, width, height},
                 .centre = vec_along(pivot, to_middle, 1 / layout->pixels_per_metre),
                 .scale = layout->pixels_per_metre}};
}

static void draw_frame(export_job *job, sheet *state, gp_vec2 pivot, leg_set footfalls)
{
    const draw_options *draw = &job->options.draw;
    sheet_frame frame = place_frame(&state->layout, job->frame, pivot);
    frame.travel = vec_sub(pivot, state->first_pivot);
    frame.footfalls = footfalls;
    sheet_json_frame(&state->text, job, &frame);
    frame.view.area = frame.cell;
    draw_creature(&job->picture, &frame.view, job->pose,
                  (creature_style){.theme = draw->theme, .opacity = 1, .one_leg = draw->one_leg});
}

static bool sheet_add_frame(export_job *job, failure *why)
{
    sheet *state = job->state;
    leg_set footfalls = job->pass == MEASURING_PASS ? 0 : footfalls_before(job, job->frame);
    if (!pose_at(job, job_frame_time(job, job->frame), why))
        return false;
    gp_vec2 pivot = pivot_now(job, job->frame);
    if (job->frame == 0)
        state->first_pivot = pivot;
    if (job->pass == MEASURING_PASS)
        return measure_frame(job, state, pivot, why);
    draw_frame(job, state, pivot, footfalls);
    return true;
}

/* ---- Saving ---- */

/* Both are flushed before either takes its name, so a full disk leaves the old pair. */
static bool write_both(export_job *job, sheet *state, failure *why)
{
    if (!job_write_png(job, job->file.stream, &job->options.draw, why))
        return false;
    errno = state->text.failed ? ENOMEM : 0;
    return (!state->text.failed && fputs(buffer_text(&state->text), state->json.stream) != EOF &&
            fflush(job->file.stream) == 0 && fflush(state->json.stream) == 0) ||
           job_cannot_write(job, why);
}

static bool sheet_finish(export_job *job, failure *why)
{
    sheet *state = job->state;
    double end = lesser(job_frame_time(job, job->frame_count), SCENE_MOST_SECONDS);
    if (!pose_at(job, end, why) || !job_render(job, why))
        return false;
    gp_vec2 travel = vec_sub(pivot_now(job, job->frame_count), state->first_pivot);
    sheet_json_meta(&state->text, job, &state->layout, travel);
    job->options.draw.width = 0; /* a sheet has no camera to record in its scene */
    return write_both(job, state, why) && file_save_finish(&job->file, why) &&
           file_save_finish(&state->json, why);
}

static void sheet_end(export_job *job)
{
    sheet *state = job->state;
    file_save_cancel(&state->json);
    buffer_free(&state->text);
}

const exporter SHEET_EXPORTER = {sizeof(sheet), 2,        sheet_begin, sheet_add_frame,
                                 sheet_finish,  sheet_end};
