/* Time, and the cues that the keys give. Every cue is logged, so play can be rewound and saved. */
#include "app/state.h"
#include "world/pose.h"

static const char *const RATE_NAMES[] = {"1×", "1/2", "1/4", "1/10", "1/20"};
static const double RATES[] = {1, 0.5, 0.25, 0.1, 0.05};

/* In walking speeds: enough to need a step or two to catch. */
static const double PUSH_STRENGTH = 1.2;

int play_rate_count(void) { return (int)COUNT_OF(RATES); }
double play_rate(int slowness) { return RATES[slowness]; }
const char *play_rate_name(int slowness) { return RATE_NAMES[slowness]; }

static void cue(app *a, command c)
{
    c.creature = scene_focus(a->doc->scene);
    if (c.creature >= 0)
        scene_cue(a->doc->scene, c);
}

/* A pose set by hand holds the creature in place, so walking lets go of it. */
static void release_pose(app *a)
{
    scene *s = a->doc->scene;
    const rig *l = focus_rig(a);
    for (int leg = ROOT; l && leg < l->leg_count; leg++)
        if (scene_pinned(s, scene_focus(s), leg, NULL)) {
            editor_finish(a->doc->editor);
            scene_unpin_all(s, scene_focus(s));
            return;
        }
}

void play_steer(app *a)
{
    const rig *l = focus_rig(a);
    if (!l)
        return;
    int direction = input_held(a, ACTION_RIGHT) - input_held(a, ACTION_LEFT);
    double speed = direction * (a->modifiers & KMOD_SHIFT ? l->run_speed : l->walk_speed);
    if (speed != a->play.speed_given) {
        if (direction)
            release_pose(a);
        cue(a, (command){.kind = COMMAND_SPEED, .amount = speed});
    }
    a->play.speed_given = speed;

    bool crouch = input_held(a, ACTION_CROUCH);
    if (crouch != a->play.crouch_given)
        cue(a, (command){.kind = COMMAND_CROUCH, .amount = crouch});
    a->play.crouch_given = crouch;
}

void play_jump(app *a) { cue(a, (command){.kind = COMMAND_JUMP}); }

void play_push(app *a, bool from_front)
{
    if (!scene_pose(a->doc->scene, 0, scene_focus(a->doc->scene), a->pose))
        return;
    double forward = copysign(PUSH_STRENGTH * pose_rig(a->pose)->walk_speed, a->pose->facing);
    cue(a, (command){.kind = COMMAND_PUSH, .place = vec(from_front ? -forward : forward, 0)});
}

void play_set_wandering(app *a, bool wandering)
{
    if (wandering)
        release_pose(a);
    cue(a, (command){.kind = wandering ? COMMAND_WANDER : COMMAND_SPEED});
}

void play_begin(app *a)
{
    scene *s = a->doc->scene;
    const command_list *log = scene_log(s);
    for (size_t i = 0; i < log->count; i++)
        if (command_is_cue(&log->items[i]) || log->items[i].kind == COMMAND_PIN)
            return;
    scene_cue(s, (command){.kind = COMMAND_WANDER, .creature = EVERYONE});
}

void play_advance(app *a, double seconds)
{
    scene *s = a->doc->scene;
    if (a->play.paused || scene_seek(s, scene_time(s) + seconds * play_rate(a->play.slowness)))
        return;
    a->play.paused = true;
    toast(&a->toasts, TOAST_NEWS, "This scene can run no longer. Save it and open it again.");
}

void play_seek(app *a, double time)
{
    editor_finish(a->doc->editor);
    a->play.paused = true;
    scene_seek(a->doc->scene, clamp(time, 0, SCENE_MOST_SECONDS));
}
