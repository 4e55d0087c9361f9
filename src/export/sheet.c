#include "export/sheet.h"

#include "draw/creature.h"
#include "export/sheet_json.h"
#include "export/sheet_pixels.h"
#include "formats/json.h"
#include "text/text.h"
#include "world/pose.h"

#include <errno.h>
#include <string.h>

enum {
    MEASURING_PASS = 0,
    CELL_MARGIN = 2, /* clear pixels on each side, so that a filtered texture does not bleed */
    /* Pixels along the standing creature's longer side. */
    USUAL_EXTENT = 128,
    PIXEL_ART_EXTENT = 48
};

typedef struct sheet {
    saving json;   /* the PNG is job->file */
    gp_box bounds; /* of the pivot, at (0, 0), and all the poses */
    sheet_layout layout;
    clip_list list;
    picture cell; /* one frame of pixel art */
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
    return job_open_file(job, why) && file_save_begin(&state->json, path, why) &&
           (!job->options.clips || clips_plan(&state->list, job, why));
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

/* The pivot moves as a game will move the sprite: evenly in a loop, so that its feet will not
 * slide, and up with the body in the jump clip, so that the game's own jump is not doubled. */
static gp_vec2 pivot_now(const clip *c, const gp_pose *pose, int frame)
{
    if (c->loop && frame > 0)
        return vec_along(c->first_pivot, c->travel, (double)frame / c->frame_count);
    if (c->lifts_pivot && pose->state == GP_STATE_AIR)
        return vec(pose->position.x, greater(pose->position.y - pose_rig(pose)->hip_height, 0));
    return ground_under(c->scene, pose);
}

static bool pose_at(export_job *job, const clip *c, int frame, failure *why)
{
    if (!scene_seek(c->scene, lesser(clip_frame_time(c, frame), SCENE_MOST_SECONDS)))
        return job_out_of_memory(job, why);
    return scene_pose(c->scene, 0, scene_focus(c->scene), job->pose) ||
           FAIL(why, job->path, 0, "the scene has no creature at %g s", scene_time(c->scene));
}

/* ---- Measuring ---- */

static double usual_pixels_per_metre(const rig *body, bool pixel_art)
{
    gp_vec2 size = vec_sub(body->bounds.max, body->bounds.min);
    double exact = (pixel_art ? PIXEL_ART_EXTENT : USUAL_EXTENT) / greater(size.x, size.y);
    return exact > 1 ? round(exact) : exact;
}

/* A single clip has one row if it fits, since some engines want a strip. Several make a square,
 * since a phone's textures may be only half as wide as the largest picture. */
static bool lay_out(export_job *job, sheet *state, failure *why)
{
    double scale = job->options.pixels_per_metre;
    scale = scale > 0 ? scale : usual_pixels_per_metre(pose_rig(job->pose), job->options.pixel_art);
    double left = ceil(-state->bounds.min.x * scale) + CELL_MARGIN;
    double top = ceil(state->bounds.max.y * scale) + CELL_MARGIN;
    double width = left + ceil(state->bounds.max.x * scale) + CELL_MARGIN;
    double height = top + ceil(-state->bounds.min.y * scale) + CELL_MARGIN;
    double columns = floor(PICTURE_MAX_PIXELS / width);
    if (state->list.count > 1)
        columns = lesser(columns, ceil(sqrt(job->frame_count * height / width)));
    double rows = ceil(job->frame_count / greater(1, columns));
    if (job->options.pixel_art && greater(width, height) > PIXEL_ART_MOST)
        return FAIL(why, job->path, 0,
                    "a frame of pixel art is at most %d pixels square, not %.0fx%.0f; use fewer "
                    "pixels per metre",
                    PIXEL_ART_MOST, width, height);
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
    if (!job->options.pixel_art)
        return true;
    job->image = image_create(job->picture.pixel_width, job->picture.pixel_height);
    return job->image.pixels || job_out_of_memory(job, why);
}

static bool measure_frame(export_job *job, sheet *state, clip *c, int index, failure *why)
{
    if (!pose_at(job, c, index, why))
        return false;
    gp_vec2 pivot = pivot_now(c, job->pose, index);
    if (index == 0)
        c->first_pivot = pivot;
    gp_box drawn = drawn_bounds(job->pose);
    state->bounds = box_including(state->bounds, vec_sub(drawn.min, pivot));
    state->bounds = box_including(state->bounds, vec_sub(drawn.max, pivot));
    if (job->frame + 1 == job->frame_count && !lay_out(job, state, why))
        return false;
    if (c->loop || index + 1 < c->frame_count)
        return true;
    if (!pose_at(job, c, c->frame_count, why))
        return false;
    c->travel = vec_sub(pivot_now(c, job->pose, c->frame_count), c->first_pivot);
    return true;
}

/* ---- Drawing ---- */

/* A stance may be shorter than a frame, so this looks at every tick. */
static leg_set footfalls_before(const clip *c, gp_pose *pose, int frame)
{
    const double half_a_tick = 0.5 / GP_TICKS_PER_SECOND; /* so that no tick is counted twice */
    double now = clip_frame_time(c, frame);
    double before = clip_frame_time(c, frame - 1) + half_a_tick;
    leg_set all = 0, more = scene_seek(c->scene, clamp(before, 0, now));
    while (more) {
        more = moment_next(c->scene, pose, MOMENT_FOOTFALL, ALL_LEGS, now + half_a_tick);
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

static void draw_pose(const export_job *job, picture *p, const view *v)
{
    const draw_options *draw = &job->options.draw;
    draw_creature(p, v, job->pose,
                  (creature_style){.theme = draw->theme,
                                   .opacity = 1,
                                   .one_leg = draw->one_leg,
                                   .diagram = draw->diagram});
}

static bool draw_frame(export_job *job, sheet *state, const clip *c, int index, failure *why)
{
    leg_set footfalls = footfalls_before(c, job->pose, index);
    if (!pose_at(job, c, index, why))
        return false;
    gp_vec2 pivot = pivot_now(c, job->pose, index);
    sheet_frame frame = place_frame(&state->layout, job->frame, pivot);
    frame.clip = c;
    frame.index = index;
    frame.travel = vec_sub(pivot, c->first_pivot);
    frame.footfalls = footfalls;
    sheet_json_frame(&state->text, job, &state->layout, &frame);
    if (!job->options.pixel_art) {
        frame.view.area = frame.cell;
        draw_pose(job, &job->picture, &frame.view);
        return true;
    }
    picture_begin(&state->cell, state->layout.cell_width * PIXEL_SAMPLES,
                  state->layout.cell_height * PIXEL_SAMPLES, PIXEL_SAMPLES,
                  renderer_ruler(job->renderer));
    draw_pose(job, &state->cell, &frame.view);
    return pixel_art_render(job->renderer, &state->cell, &job->image, frame.cell) ||
           job_out_of_memory(job, why);
}

static bool sheet_add_frame(export_job *job, failure *why)
{
    sheet *state = job->state;
    clip *c = state->list.clips;
    if (state->list.count == 0)
        state->list = (clip_list){{clip_of_job(job)}, 1};
    int index = job->frame;
    for (; index >= c->frame_count; c++)
        index -= c->frame_count;
    return job->pass == MEASURING_PASS ? measure_frame(job, state, c, index, why)
                                       : draw_frame(job, state, c, index, why);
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
    if (!scene_seek(job->scene, end)) /* the moment that the PNG's scene opens at */
        return job_out_of_memory(job, why);
    if (!job->options.pixel_art && !job_render(job, why))
        return false;
    sheet_json_meta(&state->text, job, &state->layout, &state->list);
    job->options.draw.width = 0; /* a sheet has no camera to record in its scene */
    return write_both(job, state, why) && file_save_finish(&job->file, why) &&
           file_save_finish(&state->json, why);
}

static void sheet_end(export_job *job)
{
    sheet *state = job->state;
    file_save_cancel(&state->json);
    buffer_free(&state->text);
    picture_free(&state->cell);
    clips_free(&state->list);
}

const exporter SHEET_EXPORTER = {sizeof(sheet), 2,         sheet_begin, sheet_add_frame,
                                 sheet_finish,  sheet_end, NULL};
