#include "walk/layers/spring_bones.h"

#include "base/portable.h"
#include "walk/layers/avoid.h"
#include "walk/layers/pose_layers.h"

/* Under a roof, all that stands up is folded toward level. Returns the angle to add. */
static inline double stoop(const spring_bone_build *bone, double duck)
{
    const double BACKWARD = -0.1; /* a bone that points back by more than this folds back */
    if (duck == 0 || bone->rest.y <= 0 || bone->kind == PIECE_SNOUT)
        return 0;
    double lowered = portable_asin(lesser(bone->rest.y, 1) * (1 - FULL_STOOP * duck));
    return (bone->rest.x < BACKWARD ? PI - lowered : lowered) - bone->angle;
}

static void set_goals(walker *w)
{
    motion_cues cues = read_cues(w);
    double duck = w->creature->duck, follow = w->settings->layer.follow;
    for (int i = 0; i < w->anatomy->spring_bone_count; i++) {
        const spring_bone_build *bone = &w->build->spring_bones[i];
        double inherited = bone->parent >= 0 ? -stoop(&w->build->spring_bones[bone->parent], duck)
                                             : cues.pitches[bone->parent == PARENT_FRONT];
        double inertia = 0.5 * follow * bone->trail * vec_cross(bone->rest, cues.jolt);
        w->spring_bones[i].goal =
            (float)(bone->angle + bone->inherit * inherited +
                    layered_angle(bone, &cues, w->settings) + stoop(bone, duck) - inertia);
    }
}

/* How far the neck has to make up for the shoulders' rise and fall. Slower changes, such as a
 * crouch, fade out of it. */
static float update_heave(walker *w)
{
    const double FADING = 0.7, MOST = 0.15; /* a beat, and leg lengths */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const node *front = &w->nodes[a->node_count - 1];
    double rising = c->mode == BODY_GROUNDED ? front->rise - c->here.slope * c->speed : 0;
    double most = MOST * a->leg_length;
    c->heave = (float)clamp(c->heave * (1 - FADING * a->dt_beats) + rising * a->dt, -most, most);
    return c->heave + front->flex;
}

/* Returns whether any bone is still turned aside by the ground. */
static bool advance_springs(spring_bone *states, const spring_bone_build *bones, int count,
                            float heave, float dt)
{
    float turned[MAX_SPRING_BONES + 2]; /* by parent + 2; the spine's ends come first */
    turned[0] = turned[1] = 0;
    bool avoiding = false;
    for (int i = 0; i < count; i++) {
        const spring_bone_build *bone = &bones[i];
        spring_bone *state = &states[i];
        float error = state->goal + bone->inherit * turned[bone->parent + 2] - state->angle;
        if (bone->damping * dt < 1)
            state->rate += (bone->stiffness * error - bone->damping * state->rate) * dt;
        else
            state->rate = error / dt;
        state->angle += state->rate * dt;
        state->now = state->angle - bone->steadying * heave; /* a spring would be too late */
        turned[i + 2] = state->angle - (float)bone->angle;
        avoiding |= state->avoidance != 0;
    }
    return avoiding;
}

void spring_bones_rest(walker *w)
{
    for (int i = 0; i < w->anatomy->spring_bone_count; i++) {
        const spring_bone_build *bone = &w->build->spring_bones[i];
        double angle = bone->angle + stoop(bone, w->creature->duck);
        w->spring_bones[i] =
            (spring_bone){.angle = (float)angle, .goal = (float)angle, .now = (float)angle};
    }
}

void spring_bones_update(walker *w)
{
    if (w->creature->looking || w->creature->gaze != 0)
        gaze_update(w);
    if (walker_updates_goals(w))
        set_goals(w);
    bool avoiding =
        advance_springs(w->spring_bones, w->build->spring_bones, w->anatomy->spring_bone_count,
                        update_heave(w), (float)w->anatomy->dt);
    if (avoiding || w->near_obstacles)
        avoid_ground(w);
}
