#include "app/model/playback.h"

#include "draw/overlay_solver.h"
#include "platform/clock.h"
#include "scene/edit_creatures.h"
#include "world/pose.h"

const play_rate PLAY_RATES[PLAY_RATE_COUNT] = {
    {"1×", 1}, {"1/2", 0.5}, {"1/4", 0.25}, {"1/10", 0.1}, {"1/20", 0.05}};

/* In walking speeds: enough that the creature needs a step or two to recover. */
static const double PUSH_STRENGTH = 1.2;

static const double CATCH_UP_PER_FRAME = 0.05; /* seconds of work */

static void catch_up(playback *p, document *d, double seconds)
{
    scene *s = d->scene;
    for (double until = clock_seconds() + seconds; p->catching_up && clock_seconds() < until;) {
        double next = scene_next_stop(s, p->goal);
        bool ran = scene_seek(s, next);
        p->catching_up = ran && next < p->goal;
        p->paused |= !ran;
        if (!ran)
            toast(TOAST_FAILURE, "The scene stops at %.1f s: " SCENE_CANNOT_RUN, scene_time(s));
        else if (!p->catching_up && p->wander_on_arrival)
            play_wander_by_default(s);
    }
    if (!p->catching_up)
        document_restore_camera(d);
}

void play_open_at(playback *p, document *d, double time, bool wander)
{
    p->catching_up = true;
    p->goal = time;
    p->wander_on_arrival = wander;
    catch_up(p, d, UNNOTICED_WAIT);
}

void play_advance(playback *p, document *d, double seconds)
{
    scene *s = d->scene;
    const gp_vec2 *stroke;
    size_t points = editor_stroke(d->editor, &stroke);
    scene_record_stroke(s, stroke, points);
    bool charted = d->overlays || scene_lane_count(s) > 1;
    scene_keep_history(s, charted && !p->catching_up);
    double next = scene_time(s) + seconds * PLAY_RATES[p->rate].factor;
    if (p->catching_up) {
        catch_up(p, d, CATCH_UP_PER_FRAME);
    } else if (!p->paused && (next > scene_most_seconds(s) || !scene_seek(s, next))) {
        p->paused = true;
        toast(TOAST_INFO, "This scene can run no longer. Save it and open it again.");
    }
}

void play_seek(playback *p, document *d, double time)
{
    p->paused = true;
    p->catching_up = false;
    double latest = greater(scene_most_seconds(d->scene), scene_time(d->scene));
    scene_seek(document_edit(d), clamp(time, 0, latest));
}

static void cue(document *d, command c)
{
    c.creature = scene_focus(d->scene);
    if (c.creature >= 0)
        scene_cue(d->scene, c);
}

/* Pins from the pose tool would hold the creature in place, so walking removes them. */
static void unpin(document *d)
{
    const rig *body = document_rig(d);
    for (int leg = ROOT; body && leg < body->leg_count; leg++)
        if (scene_pinned(d->scene, scene_focus(d->scene), leg, NULL)) {
            scene_unpin_all(document_edit(d), scene_focus(d->scene));
            return;
        }
}

void play_steer(playback *p, document *d, int direction, bool running, bool crouching)
{
    const rig *body = document_rig(d);
    if (!body)
        return;
    double speed = direction * (running ? body->run_speed : body->walk_speed);
    if (speed != p->speed) {
        if (direction)
            unpin(d);
        cue(d, (command){.kind = COMMAND_SPEED, .amount = speed});
    }
    if (crouching && !p->crouching)
        cue(d, (command){.kind = COMMAND_DROP});
    if (crouching != p->crouching)
        cue(d, (command){.kind = COMMAND_CROUCH, .amount = crouching});
    p->speed = speed;
    p->crouching = crouching;
}

void play_hold_speed(document *d, double speed)
{
    unpin(d);
    cue(d, (command){.kind = COMMAND_SPEED, .amount = speed});
}

double play_speed(const document *d)
{
    const gp_pose *pose = document_pose(d);
    int focus = scene_focus(d->scene);
    return pose && scene_wandering(d->scene, focus) ? vec_cross(pose->velocity, pose->up)
                                                    : scene_speed(d->scene, focus);
}

void play_step_fabrik(playback *p, document *d, int step)
{
    presentation *shown = scene_presentation(d->scene);
    int count = fabrik_pose_count(d->scene, shown->one_leg, d->pose);
    if (count == 0) {
        toast(TOAST_STATUS, "FABRIK solves only legs of three bones or more, such as the spider's");
        return;
    }
    p->paused = true;
    d->overlays |= OVERLAY_BIT(OVERLAY_FABRIK);
    shown->fabrik_pass = ((int)lesser(shown->fabrik_pass, count) + step + count + 1) % (count + 1);
}

void play_jump(document *d) { cue(d, (command){.kind = COMMAND_JUMP}); }

void play_toggle_climbing(document *d)
{
    bool climbing = scene_climbing(d->scene, scene_focus(d->scene));
    cue(d, (command){.kind = COMMAND_CLIMB, .on = !climbing});
}

bool play_is_blocked(const document *d)
{
    const gp_pose *pose = document_pose(d);
    return pose && pose->state == GP_STATE_BLOCKED &&
           !scene_wandering(d->scene, scene_focus(d->scene));
}

void play_push(document *d, bool from_front)
{
    const gp_pose *pose = document_pose(d);
    if (!pose)
        return;
    double forward = copysign(PUSH_STRENGTH * pose_rig(pose)->walk_speed, pose->facing);
    gp_vec2 push = vec_scale(vec_left(pose->up), from_front ? forward : -forward);
    cue(d, (command){.kind = COMMAND_PUSH, .place = push});
}

void play_set_wandering(document *d, bool wandering)
{
    if (wandering)
        unpin(d);
    cue(d, (command){.kind = wandering ? COMMAND_WANDER : COMMAND_SPEED});
}

void play_wander_by_default(scene *s)
{
    if (!command_list_directs(scene_log(s)))
        scene_cue(s, (command){.kind = COMMAND_WANDER, .creature = EVERYONE});
}
