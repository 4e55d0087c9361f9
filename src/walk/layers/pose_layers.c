#include "walk/layers/pose_layers.h"

#include "base/portable.h"
#include "walk/layers/back.h"
#include "walk/natural/gait.h"
#include "walk/natural/hands.h"

static double segment_pitch(const node *from, gp_vec2 up, double length)
{
    const double FIFTH_POWER = 0.12; /* of asin's series, raised to stand for the rest */
    double sine = vec_dot(vec_sub(from[1].at, from[0].at), up) / length;
    return sine * (1 + sine * sine * (1.0 / 6 + sine * sine * FIFTH_POWER));
}

/* `striding` runs from 0 at rest to 1 in full stride. */
static double lean(const walker *w, const motion_cues *cues, double striding)
{
    /* Radians for each unit of pace, g of acceleration and unit of slope, and for a full bump, a
     * full crouch and the wind-up of a jump. */
    const double PACE = 0.085, ACCELERATION = 0.42, SLOPE = 0.28, BUMP = 0.2, CROUCH = 0.6,
                 WIND_UP = 0.25;
    const double STEEPEST_DESCENT = -0.3; /* that it leans back for */
    const creature *c = w->creature;
    double into_motion = PACE * cues->pace + ACCELERATION * cues->jolt.x * (1 + 2 * cues->flying) +
                         SLOPE * greater(c->here.slope * c->facing, STEEPEST_DESCENT) * striding;
    return w->settings->layer.lean * into_motion + w->settings->layer.bump * BUMP * c->bump +
           CROUCH * c->crouch + (c->jump.time_left > 0 && c->jump.by_command ? WIND_UP : 0);
}

/* A head can only nod in this plane, so one that looks behind it does that with its eyes. */
static double look_angle(const walker *w)
{
    const double STEEPEST = 0.9; /* radians */
    const double AT_EYES =
        0.8; /* of the way from the root to the top and the front of its outline */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gp_vec2 out =
        to_frame(w->nodes[a->node_count - 1].frame.up, vec_sub(vec_unpack(c->look), c->root));
    out = vec_along(out, vec(a->ahead * c->facing, a->top - a->height), -AT_EYES);
    return clamp(portable_atan2(out.y, fabs(out.x) + a->radius), -STEEPEST, STEEPEST);
}

void gaze_update(walker *w)
{
    const double RATE = 1.5; /* radians a beat */
    creature *c = w->creature;
    c->gaze = (float)approach(c->gaze, c->looking ? look_angle(w) : 0, RATE * w->anatomy->dt_beats);
}

motion_cues read_cues(const walker *w)
{
    const double TOP_PACE = 2.2, TOP_JOLT = 1.2; /* faster changes the pose no more */
    const double FLIGHT_POSE_TIME = 0.6;         /* beats */
    /* Breathing fades out by this much striding, or a walk would never repeat exactly. */
    const double BREATH_HIDDEN = 0.3;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double striding = lesser(c->gait.stroke * a->per_leg_length, 1) * (c->mode == BODY_GROUNDED);
    double rising = (vec_dot(c->velocity, c->frame.up) - c->here.slope * c->speed) * a->per_speed;
    motion_cues cues = {
        .pace = clamp(c->speed * c->facing * a->per_speed, -1, TOP_PACE),
        .running = gait_running(&c->gait),
        .flying = c->mode == BODY_GROUNDED ? 0 : ramp(c->airborne, 0, FLIGHT_POSE_TIME * a->beat),
        .crouch = c->crouch,
        .scissor = to_frame(c->frame.up, vec_sub(w->feet[0].now.ankle, w->feet[1].now.ankle)).x *
                   c->facing * a->per_leg_length,
        .jolt =
            vec(c->acceleration * c->facing * (1 / GRAVITY), clamp(rising, -TOP_JOLT, TOP_JOLT)),
        .look = c->gaze,
        .wriggle = c->gait.cycle,
        .wriggling = back_wriggling(w),
        .idle = idle_fidget(w),
        .upright = a->upright};
    cues.lean = lean(w, &cues, striding);
    if (c->looking)
        cues.idle.look = cues.idle.crane = 0;
    const double FACING_SLOPE = 0.25; /* the sine of the frame's tilt by which it leans in */
    double leaning_in =
        a->erect ? c->here.steep * ramp(-c->here.up.x * c->facing, 0, FACING_SLOPE) : 0;
    if (leaning_in > 0)
        cues.lean = mix(cues.lean, hands_lean(w), leaning_in);
    if (striding > 0)
        cues.sway = cycle_turn(2 * (c->gait.cycle - a->node_phases[0])).y * striding;
    if (striding < BREATH_HIDDEN)
        cues.breath = (1 - striding / BREATH_HIDDEN) *
                      cycle_turn(c->age * a->dt / (BREATH_BEATS * a->beat)).y *
                      w->settings->layer.breathing;
    if (!a->upright) {
        cues.pitches[0] = segment_pitch(w->nodes, w->nodes[0].base_up, a->segment_length);
        cues.pitches[1] = segment_pitch(w->nodes + a->node_count - 2,
                                        w->nodes[a->node_count - 1].base_up, a->segment_length);
        /* The neck does not rock with a galloping back. */
        const node *front = &w->nodes[a->node_count - 1];
        cues.pitches[1] -=
            w->settings->layer.steady * (front->flex - front[-1].flex) / a->segment_length;
    }
    return cues;
}

/* Each constant below is a share, or else radians for one unit of the cue that it names. */

static double torso_angle(const spring_bone_build *bone, const motion_cues *cues, const values *v)
{
    const double WALK_SWAY = 0.014, RUN_SWAY = 0.03, BREATH = 0.006, SHIFT = 0.04;
    const double LEVEL_SHARE = 0.55; /* of the lean, for a level torso such as a bird's */
    return -cues->lean * mix(LEVEL_SHARE, 1, bone->rest.y) -
           v->layer.sway * mix(WALK_SWAY, RUN_SWAY, cues->running) * cues->sway +
           BREATH * cues->breath + SHIFT * cues->idle.shift;
}

/* A neck stretches out with speed, and a bird's thrusts with each step of a walk. */
static double neck_angle(const spring_bone_build *bone, const motion_cues *cues, const values *v)
{
    const double SWAY = 0.14, SHARE_LOST_IN_RUN = 0.7, UPRIGHT_PACE = 0.03, PACE = 0.16,
                 BREATH = 0.012;
    const double CRANE = 0.06,
                 LEVEL_CRANE = 0.25; /* for an upright neck, and more for a level one */
    double thrust = SWAY * v->head.bob * (1 - SHARE_LOST_IN_RUN * cues->running) * cues->sway;
    double stretch = (cues->upright ? UPRIGHT_PACE : PACE) * v->layer.lean * cues->pace;
    return (thrust - stretch) * bone->rest.y + BREATH * cues->breath +
           (CRANE + LEVEL_CRANE * fabs(bone->rest.x)) * cues->idle.crane;
}

/* An arm swings against the leg on its side; in a run the elbow is bent, and in the air raised. */
static double arm_angle(const spring_bone_build *bone, const motion_cues *cues, const values *v)
{
    const double WIDEST_SCISSOR = 1.1, WALK_SCISSOR = 0.42, RUN_SCISSOR = 0.62;
    const double RUNNING = 0.3, FLYING = 0.35, FLYING_APART = 0.25, BREATH = 0.02;
    const double ELBOW_RUNNING = 1.4, ELBOW_FLYING = 0.8, ELBOW_SHARE = 0.55;
    double swing = bone->swing * clamp(cues->scissor, -WIDEST_SCISSOR, WIDEST_SCISSOR) *
                   mix(WALK_SCISSOR, RUN_SCISSOR, cues->running);
    double shoulder = swing - RUNNING * cues->running +
                      cues->flying * (FLYING + FLYING_APART * bone->swing) + BREATH * cues->breath;
    double elbow = greater(ELBOW_RUNNING * cues->running, ELBOW_FLYING * cues->flying) +
                   ELBOW_SHARE * greater(swing, 0) + cues->crouch;
    double hanging = greater(0, -bone->rest.y);
    return v->layer.arms * square(hanging) * (shoulder + (bone->share == 1 ? elbow : 0));
}

/* A tail streams out behind. A sprawler's carries on the wave of its back. */
static double tail_angle(const spring_bone_build *bone, const motion_cues *cues, const values *v)
{
    const double SHARE_PER_PACE = 0.2, SWAY = 0.05, BREATH = 0.035, FLICK = 0.22;
    const double WRIGGLE = 0.16, WAVES = 0.6; /* and how many fit along it */
    double streaming = (PI - bone->angle) * SHARE_PER_PACE * fabs(cues->pace);
    double wave = cues->wriggling > 0 ? cycle_turn(cues->wriggle - WAVES * bone->share).x : 0;
    return v->layer.follow * (streaming + SWAY * cues->sway) + BREATH * cues->breath +
           WRIGGLE * v->layer.flex * cues->wriggling * wave +
           FLICK * bone->share * cues->idle.flick;
}

double layered_angle(const spring_bone_build *bone, const motion_cues *cues, const values *v)
{
    const double ANTENNA_WAVE = 0.06, NECK_LOOK = 0.2, IDLE_LOOK = 0.3, TWITCH = 0.25;
    const double NECKLESS_NOD = 0.08; /* a spider has no other part that could show its breath */
    switch (bone->kind) {
    case PIECE_TORSO:
        return torso_angle(bone, cues, v);
    case PIECE_NECK:
        return neck_angle(bone, cues, v) + NECK_LOOK * cues->look;
    case PIECE_HEAD:
        return (1 - NECK_LOOK * bone->inherit) * cues->look + IDLE_LOOK * cues->idle.look +
               (bone->parent < 0 ? NECKLESS_NOD * cues->breath : 0);
    case PIECE_ARM:
        return arm_angle(bone, cues, v);
    case PIECE_TAIL:
        return tail_angle(bone, cues, v);
    case PIECE_ANTENNA:
        return ANTENNA_WAVE * cues->breath + ANTENNA_WAVE * v->layer.follow * cues->sway +
               TWITCH * cues->idle.flick;
    case PIECE_EAR:
        return TWITCH * cues->idle.flick;
    default:
        return 0;
    }
}
