#include "export/sheet_clips.h"

#include "base/number.h"
#include "build/build.h"
#include "export/moments.h"
#include "scene/edit_creatures.h"
#include "text/text.h"
#include "walk/layers/pose_layers.h"
#include "world/pose.h"

#include <string.h>

typedef enum clip_kind { CLIP_IDLE, CLIP_WALK, CLIP_RUN, CLIP_JUMP } clip_kind;

static const char *const CLIP_NAMES[MAX_CLIPS] = {"idle", "walk", "run", "jump"};

static const double SETTLING_BEATS = 12; /* from rest to a steady state */

enum { FEWEST_LOOP_FRAMES = 8 }; /* the four key poses of each of two steps */

/* ---- Reading "idle,walk=1.2" ---- */

typedef struct clip_request {
    clip_kind kind;
    double speed; /* m/s, the way that it faces */
} clip_request;

/* Reads NAME or NAME=SPEED, and moves *text to the comma or the end that follows it. */
static bool read_request(const char **text, const rig *body, clip_request *request, failure *why)
{
    const double usual_speeds[MAX_CLIPS] = {
        [CLIP_WALK] = body->walk_speed, [CLIP_RUN] = body->run_speed};
    const char *start = text_skip_space(*text);
    int length = (int)strcspn(start, ","), kind = 0;
    *text = start + length;
    while (kind < MAX_CLIPS && !text_starts(start, CLIP_NAMES[kind]))
        kind++;
    const char *rest = kind < MAX_CLIPS ? text_skip_space(start + strlen(CLIP_NAMES[kind])) : NULL;
    if (!rest || (rest != *text && *rest != '='))
        return FAIL(why, "--clips", 0,
                    "there is no clip \"%.*s\"; the clips are idle, walk, run and jump",
                    (int)lesser(length, 80), start);
    *request = (clip_request){(clip_kind)kind, usual_speeds[kind]};
    if (rest == *text)
        return true;
    if (kind == CLIP_IDLE)
        return FAIL(why, "--clips", 0, "idle stands still, so it takes no speed");
    rest = text_skip_space(rest + 1);
    size_t digits = number_read(rest, &request->speed);
    return (digits > 0 && text_skip_space(rest + digits) == *text && request->speed >= 0 &&
            request->speed <= SCENE_MOST_SPEED) ||
           FAIL(why, "--clips", 0, "give %s a speed from 0 to %d m/s, as in %s=1.5",
                CLIP_NAMES[kind], SCENE_MOST_SPEED, CLIP_NAMES[kind]);
}

/* Returns how many there are, or 0 on failure. */
static int read_requests(const char *text, const rig *body, clip_request *requests, failure *why)
{
    bool named[MAX_CLIPS] = {false};
    int count = 0;
    do {
        clip_request request;
        if (!read_request(&text, body, &request, why))
            return 0;
        if (named[request.kind])
            return FAIL(why, "--clips", 0, "%s is named twice", CLIP_NAMES[request.kind]);
        named[request.kind] = true;
        requests[count++] = request;
    } while (*text++ == ',');
    return count;
}

/* ---- Acting them out ---- */

/* The focused creature alone, standing on level ground. NULL: out of memory. */
static scene *create_stage(const scene *s, int facing)
{
    const gp_vec2 LEVEL[] = {{-COORDINATE_LIMIT, 0}, {COORDINATE_LIMIT, 0}};
    shape ground = {.kind = GP_SHAPE_GROUND, .outline = polyline_of(LEVEL, COUNT_OF(LEVEL))};
    scene_def def = {0};
    scene *stage = NULL;
    char unused[SCENE_MESSAGE_SIZE];
    creature_def *actor = scene_def_add_creature(&def, scene_creature_name(s, scene_focus(s)),
                                                 scene_build(s, scene_focus(s)));
    if (actor && !ground.outline.failed && shape_list_take(&def.shapes, &ground)) {
        actor->facing = facing;
        stage = scene_create(&def, unused);
    }
    shape_free(&ground);
    scene_def_free(&def);
    return stage;
}

/* One breath, which starts with the eyes open. */
static void find_idle(clip *c, gp_pose *pose, double beat)
{
    bool blinking = scene_pose(c->scene, 0, 0, pose) && pose_eye_opening(pose) < 1;
    c->start = scene_time(c->scene) + (blinking ? beat : 0);
    c->duration = BREATH_BEATS * beat;
}

static bool find_cycle(clip *c, const export_job *job, failure *why)
{
    loop_search *search = loop_search_begin(c->scene, 0);
    if (!search)
        return job_out_of_memory(job, why);
    while (loop_search_step(search))
        continue;
    gait_loop cycle;
    const char *problem = loop_search_result(search, &cycle);
    loop_search_end(search);
    c->start = cycle.start;
    c->duration = cycle.period;
    c->travel = cycle.travel;
    return !problem || FAIL(why, job->path, 0, "%s has no seamless loop: %s", c->name, problem);
}

/* From the wind-up until the landing has been soaked up. */
static bool find_jump(clip *c, const export_job *job, double beat, failure *why)
{
    const double LONGEST_JUMP = 20, RECOVERY = 1.5; /* beats */
    c->start = scene_time(c->scene);
    double until = c->start + LONGEST_JUMP * beat;
    if (!scene_cue(c->scene, (command){.kind = COMMAND_JUMP}))
        return job_out_of_memory(job, why);
    if (!moment_next(c->scene, job->pose, MOMENT_JUMP, ALL_LEGS, until) ||
        !moment_next(c->scene, job->pose, MOMENT_LANDING, ALL_LEGS, until))
        return FAIL(why, job->path, 0, "the creature does not jump; raise its move.jump");
    c->duration = scene_time(c->scene) + RECOVERY * beat - c->start;
    return true;
}

static bool act_out(clip *c, clip_request request, const export_job *job, int facing, failure *why)
{
    double beat = scene_build(job->scene, 0)->anatomy.beat;
    command go = {.kind = COMMAND_SPEED, .amount = request.speed * facing};
    *c = (clip){.name = CLIP_NAMES[request.kind],
                .scene = scene_copy(job->scene),
                .loop = request.kind != CLIP_JUMP,
                .lifts_pivot = request.kind == CLIP_JUMP};
    char unused[SCENE_MESSAGE_SIZE];
    /* Fidgets never repeat, so a loop has none. */
    if (!c->scene || !scene_set(c->scene, 0, "layer.idle", "0", unused) ||
        !scene_cue(c->scene, go) || !scene_seek(c->scene, SETTLING_BEATS * beat))
        return job_out_of_memory(job, why);
    if (request.kind == CLIP_IDLE) {
        find_idle(c, job->pose, beat);
        return true;
    }
    return request.kind == CLIP_JUMP ? find_jump(c, job, beat, why) : find_cycle(c, job, why);
}

/* ---- The list ---- */

static double count_frames(const clip *c, const export_options *o)
{
    double at_the_rate = round(c->duration * o->slow * o->fps);
    return o->frames > 0 ? o->frames : greater(at_the_rate, c->loop ? FEWEST_LOOP_FRAMES : 1);
}

/* Whether the user has said what the creature does, or when. */
static bool is_directed(const export_job *job)
{
    const command_list *log = scene_log(job->scene);
    for (size_t i = 0; i < log->count; i++)
        if (command_steers(&log->items[i]) && log->items[i].kind != COMMAND_WANDER)
            return true;
    return !job->options.loop || job->options.from > 0;
}

bool clips_plan(clip_list *list, export_job *job, failure *why)
{
    export_options *o = &job->options;
    clip_request requests[MAX_CLIPS];
    if (!scene_pose(job->scene, 0, scene_focus(job->scene), job->pose))
        return job_out_of_memory(job, why);
    int facing = job->pose->facing < 0 ? -1 : 1;
    int count = read_requests(o->clips, pose_rig(job->pose), requests, why);
    if (count == 0)
        return false;
    if (is_directed(job))
        failure_set(&job->warning, job->path, 0,
                    "clips follow no script, --speed or --time; give a speed as in walk=1.5");

    scene *stage = create_stage(job->scene, facing);
    if (!stage)
        return job_out_of_memory(job, why);
    scene_destroy(job->scene);
    job->scene = stage;
    job->start = job->duration = 0;
    double frames = 0;
    for (int i = 0; i < count; i++) {
        clip *c = &list->clips[list->count++];
        if (!act_out(c, requests[i], job, facing, why))
            return false;
        double more = count_frames(c, o);
        frames += more;
        if (frames > EXPORT_MAX_SHEET_FRAMES)
            return FAIL(why, job->path, 0,
                        "the clips would have over %d frames; lower --fps, or --frames, which is "
                        "for each clip",
                        EXPORT_MAX_SHEET_FRAMES);
        c->frame_count = (int)more;
        job->duration += c->duration;
    }
    o->frames = (int)frames;
    o->loop = false;
    return true;
}

clip clip_of_job(const export_job *job)
{
    return (clip){.scene = job->scene,
                  .start = job->start,
                  .duration = job->duration,
                  .frame_count = job->frame_count,
                  .loop = job->options.loop,
                  .travel = job->loop.travel};
}

void clips_free(clip_list *list)
{
    for (int i = 0; i < list->count; i++)
        if (list->clips[i].name) /* the other kind borrows the job's */
            scene_destroy(list->clips[i].scene);
}
