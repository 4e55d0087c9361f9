#include "world/pose.h"

#include "base/portable.h"
#include "walk/natural/gait.h"
#include "world/slots.h"

#include <stdlib.h>
#include <string.h>

/* A blink comes every this many beats, and lasts this many. */
static const double BLINK_INTERVAL = 13, BLINK = 0.5;

typedef struct pose_storage {
    gp_pose pose; /* first, so that a gp_pose is also one of these */
    const gp_build *build;
    double seconds;       /* of its life, for blinking */
    gp_vec2 own_velocity; /* over its carrier */
    gp_vec2 look;         /* the point that it looks at, or NAN */
    gp_capsule parts[MAX_PARTS];
    gp_leg legs[MAX_LEGS];
    foot_pose feet[MAX_LEGS]; /* what the IK was asked to reach */
    gp_vec2 joints[MAX_LEGS * MAX_JOINTS];
} pose_storage;

static const pose_storage *storage_of(const gp_pose *pose) { return (const pose_storage *)pose; }

gp_pose *gp_pose_create(void)
{
    pose_storage *storage = calloc(1, sizeof *storage);
    return storage ? &storage->pose : NULL;
}

void gp_pose_destroy(gp_pose *pose) { free(pose); }

static gp_state state_of(const walker *w)
{
    const creature *c = w->creature;
    if (c->mode != BODY_GROUNDED)
        return GP_STATE_AIR;
    if (c->blocked)
        return GP_STATE_BLOCKED;
    if (walker_grip(w) != GRIP_NONE && route_is_climb(&c->here))
        return GP_STATE_CLIMB;
    if (c->speed == 0 && c->goal_speed == 0 && c->turning >= 1)
        return GP_STATE_STAND;
    return gait_is_run(&c->gait) ? GP_STATE_RUN : GP_STATE_WALK;
}

/* Ankle and sole are blended as points, so the point that a foot rolls on stays put. */
static gp_leg solve_leg(const walker *w, int i, gp_vec2 hip, double facing, double t,
                        foot_pose *asked, gp_vec2 *joints)
{
    const leg_build *leg = &w->build->legs[i];
    const foot *f = &w->feet[i];
    foot_pose blended = {
        vec_mix(f->was.ankle, f->now.ankle, t), vec_mix(f->was.turn, f->now.turn, t),
        (float)mix(f->was.side, f->now.side, t), (float)mix(f->was.fold, f->now.fold, t)};
    *asked = blended;
    ik_solve(&leg->chain, hip, blended.ankle, facing, blended.fold, joints);
    blended.ankle = joints[leg->chain.bone_count];
    /* It counts as planted only if it was down at both ends of the blend. */
    const double OVER_A_TICK = 1.001;
    bool planted =
        f->mode == FOOT_PLANTED &&
        (t >= 1 || w->creature->posed ||
         f->mode_time * GP_TICKS_PER_SECOND > OVER_A_TICK * greater(w->creature->step_ticks, 1));
    return (gp_leg){joints, leg->chain.bone_count + 1, planted,
                    sole_point(&blended, leg, -leg->heel), sole_point(&blended, leg, leg->toe)};
}

/* With four zeros after them, since they are read four at a time. */
static void blend_angles(const walker *w, float t, float *angles)
{
    int count = w->anatomy->spring_bone_count;
    for (int i = 0; i < count; i++)
        angles[i] = w->spring_bones[i].was + (w->spring_bones[i].now - w->spring_bones[i].was) * t;
    memset(angles + count, 0, 4 * sizeof *angles);
}

/* Fills in the capsules of torso, neck, head, arms and tail. `ends` and `ups` are the spine's, rear
 * first. */
static void pose_spring_bones(const walker *w, const float *angles, gp_vec2 scale,
                              const gp_vec2 *ends, const gp_vec2 *ups, gp_capsule *capsules)
{
    int count = w->anatomy->spring_bone_count;
    float cosines[MAX_SPRING_BONES], sines[MAX_SPRING_BONES];
    for (int i = 0; i < count; i += 4)
        four_turns(angles + i, cosines + i, sines + i);
    bool upright = ups[0].y == 1 && ups[1].y == 1;
    for (int i = 0; i < count; i++) {
        const spring_bone_build *bone = &w->build->spring_bones[i];
        gp_vec2 direction = vec(cosines[i] * scale.x, sines[i] * scale.y);
        capsules[i] =
            spring_bone_along(bone, spring_bone_pivot(bone, capsules, ends[0], ends[1]),
                              upright ? direction : from_frame(ups[bone->on_front], direction));
    }
}

static inline gp_vec2 blended_up(const node *n, double t)
{
    return n->up_was.y == 1 ? n->frame.up
                            : vec_unit(vec_mix(vec_unpack(n->up_was), n->frame.up, t), UPRIGHT);
}

gp_result gp_creature_pose(const gp_world *world, gp_creature_id id, gp_pose *pose)
{
    walker w;
    gp_result result = world_find_if(pose != NULL, world, id, &w);
    if (result != GP_OK)
        return result;
    world_prefetch(world, id.index + 2);
    pose_storage *out = (pose_storage *)pose;
    const creature *c = w.creature;
    const anatomy *a = w.anatomy;
    double t = c->step_ticks == 2 ? (world->blend + 1 - c->ticks_ahead) / 2 : world->blend;
    double facing = mix(c->facing_was, c->facing, t);
    double roll = c->rolling_was > 0 ? roll_scale(mix(c->rolling_was, c->rolling, t)) : 1;

    /* These are wanted only after the legs. By then they are in memory, and load four at once. */
    float angles[MAX_SPRING_BONES + 4];
    blend_angles(&w, (float)t, angles);

    gp_vec2 spine[MAX_NODES];
    int last = a->node_count - 1;
    spine[0] = vec_mix(w.nodes[0].was, w.nodes[0].at, t);
    for (int n = 1; n <= last; n++) {
        spine[n] = vec_mix(w.nodes[n].was, w.nodes[n].at, t);
        out->parts[n - 1] =
            (gp_capsule){spine[n - 1], spine[n], greater(a->node_radii[n - 1], a->node_radii[n])};
    }

    gp_vec2 *joints = out->joints;
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &w.build->legs[i];
        gp_vec2 hip =
            last > 0 ? vec_mix(spine[leg->node], spine[leg->node + 1], leg->share) : spine[0];
        out->legs[i] = solve_leg(&w, i, hip, facing * roll, t, &out->feet[i], joints);
        joints += leg->chain.bone_count + 1;
    }

    gp_vec2 ups[] = {blended_up(&w.nodes[0], t), blended_up(&w.nodes[last], t)};
    pose_spring_bones(&w, angles, vec(facing, roll), (gp_vec2[]){spine[0], spine[last]}, ups,
                      out->parts + last);

    out->build = w.build;
    out->seconds = c->age * a->dt;
    pose->position = vec_mix(c->root_was, c->root, t);
    pose->velocity = vec_add(c->velocity, carrier_velocity(c));
    out->own_velocity = c->velocity;
    out->look = c->looking ? vec_unpack(c->look) : vec(NAN, NAN);
    pose->facing = facing * roll;
    pose->state = state_of(&w);
    pose->legs = out->legs;
    pose->leg_count = a->leg_count;
    pose->parts = out->parts;
    pose->part_count = last + a->spring_bone_count;
    pose->up = roll < 0 ? vec_scale(ups[1], -1) : ups[1];
    pose->hand_count = a->arm >= 0 ? 2 : 0;
    for (int i = 0; i < pose->hand_count; i++) {
        bool planted = c->hands[i].mode == HAND_HOLDING;
        pose->hands[i] = (gp_hand){
            planted ? c->hands[i].hold : out->parts[last + a->arm + 2 * i + 1].b, planted};
    }
    return GP_OK;
}

void pose_fabrik_history(const gp_pose *pose, int leg, fabrik_history *history)
{
    const pose_storage *in = storage_of(pose);
    ik_explain(&in->build->legs[leg].chain, pose->legs[leg].joints[0], in->feet[leg].ankle,
               pose->facing, history);
}

void pose_other_bend(const gp_pose *pose, int leg, gp_vec2 *joints)
{
    const pose_storage *in = storage_of(pose);
    ik_solve(&in->build->legs[leg].chain, pose->legs[leg].joints[0], in->feet[leg].ankle,
             -pose->facing, in->feet[leg].fold, joints);
}

gp_vec2 pose_sole_up(const gp_pose *pose, int leg)
{
    return vec_left(vec_unit(storage_of(pose)->feet[leg].turn, frame_right(pose->up)));
}

/* ---- The eye, and pieces ---- */

const rig *pose_rig(const gp_pose *pose)
{
    return storage_of(pose)->build ? &storage_of(pose)->build->rig : NULL;
}

gp_vec2 pose_gaze(const gp_pose *pose)
{
    const double STEEPEST = 0.8, AT_THE_GROUND = 0.15; /* slopes; a walker watches its step */
    double unit = storage_of(pose)->build->anatomy.unit_speed;
    const pose_storage *in = storage_of(pose);
    for (int i = 0; i < in->build->anatomy.spring_bone_count && !isnan(in->look.x); i++)
        if (in->build->spring_bones[i].kind == PIECE_HEAD)
            return vec_unit(vec_sub(in->look, pose->parts[in->build->anatomy.node_count - 1 + i].b),
                            UPRIGHT);
    gp_vec2 velocity = to_frame(pose->up, in->own_velocity);
    double climb = clamp(velocity.y / (unit + fabs(velocity.x)), -STEEPEST, STEEPEST);
    gp_vec2 gaze = vec(pose->facing, climb - (pose->state == GP_STATE_WALK ? AT_THE_GROUND : 0));
    return from_frame(pose->up, vec_unit(gaze, vec(1, 0)));
}

/* It blinks only at rest, so that a loop of its walk has no seam. */
double pose_eye_opening(const gp_pose *pose)
{
    const pose_storage *in = storage_of(pose);
    bool resting = pose->state == GP_STATE_STAND || pose->state == GP_STATE_BLOCKED;
    if (!resting || in->build->value.layer.breathing == 0)
        return 1;
    double beats =
        wrap_cycle(in->seconds / (BLINK_INTERVAL * in->build->anatomy.beat)) * BLINK_INTERVAL;
    return lesser(fabs(beats - BLINK / 2) / (BLINK / 2), 1);
}

int gp_pose_piece_count(const gp_pose *pose)
{
    return pose && pose_rig(pose) ? pose_rig(pose)->piece_count : 0;
}

int gp_pose_find_piece(const gp_pose *pose, const char *name)
{
    for (int i = 0; name && i < gp_pose_piece_count(pose); i++)
        if (strcmp(pose_rig(pose)->pieces[i].name, name) == 0)
            return i;
    return -1;
}

gp_result gp_pose_piece(const gp_pose *pose, int index, gp_piece *piece)
{
    if (!piece || index < 0 || index >= gp_pose_piece_count(pose))
        return GP_ERROR_ARGUMENT;
    const rig_piece *listed = &pose_rig(pose)->pieces[index];
    gp_capsule span;
    if (listed->leg < 0) {
        span = pose->parts[listed->index];
    } else if (listed->kind == PIECE_FOOT) {
        span = (gp_capsule){pose->legs[listed->leg].heel, pose->legs[listed->leg].toe,
                            listed->start_radius};
    } else {
        const gp_vec2 *joints = pose->legs[listed->leg].joints + listed->index;
        span = (gp_capsule){joints[0], joints[1], listed->start_radius};
    }
    gp_vec2 along = vec_sub(span.b, span.a);
    *piece = (gp_piece){listed->name,      span.a,      degrees(portable_atan2(along.y, along.x)),
                        vec_length(along), span.radius, index};
    return GP_OK;
}

double gp_pose_piece_facing(const gp_pose *pose, int index)
{
    if (index < 0 || index >= gp_pose_piece_count(pose))
        return 0;
    const rig_piece *listed = &pose_rig(pose)->pieces[index];
    return listed->kind == PIECE_FOOT ? storage_of(pose)->feet[listed->leg].side : pose->facing;
}
