#include "walk/natural/hands.h"

#include "base/portable.h"

/* Of an arm's length: the shoulder's distance from a wall, and the limits of a hand's from it. */
static const double SHOULDER_OUT = 0.68, STRAIGHTEST = 0.96, MOST_FOLDED = 0.3;
/* A hand takes this many beats to get to a hold, or back from one. */
static const double REACHING_TIME = 0.85;
/* A wrist is this many of the arm's radii from its hold. */
static const double WRIST_OUT = 1.1;

/* One arm at this moment. Its wrist is measured from the shoulder, as if it faced right. */
typedef struct arm {
    hand *hand;
    const spring_bone_build *build; /* the upper arm, and then the forearm */
    spring_bone *bones;
    gp_vec2 shoulder, up;
    double facing, length;
} arm;

static arm arm_of(const walker *w, int index)
{
    int first = w->anatomy->arm + 2 * index;
    const spring_bone_build *bones = w->build->spring_bones;
    double facing = w->creature->facing;
    gp_vec2 up = walker_bone_up(w, &bones[first]), rear = w->nodes[0].at;
    gp_capsule torso = spring_bone_capsule(bones, rear, w->spring_bones[0].now, facing, up);
    return (arm){
        &w->creature->hands[index],
        &bones[first],
        &w->spring_bones[first],
        spring_bone_pivot(&bones[first], &torso, rear, w->nodes[w->anatomy->node_count - 1].at),
        up,
        facing,
        bones[first].length + bones[first + 1].length};
}

static gp_vec2 mirrored(gp_vec2 v, double facing) { return vec(v.x * facing, v.y); }

static gp_vec2 in_arm_space(const arm *a, gp_vec2 offset)
{
    return mirrored(to_frame(a->up, offset), a->facing);
}

static gp_vec2 in_world(const arm *a, gp_vec2 point)
{
    return vec_add(a->shoulder, from_frame(a->up, mirrored(point, a->facing)));
}

static gp_two_bone solve_arm(const arm *a, gp_vec2 wrist)
{
    return gp_solve_two_bone(a->build[0].length, a->build[1].length, wrist, GP_BEND_ANKLE);
}

static double forearm_gap(const arm *a, const nearby_ground *ground, gp_vec2 wrist)
{
    gp_capsule forearm = {in_world(a, solve_arm(a, wrist).joint), in_world(a, wrist),
                          a->build[1].radius};
    return nearby_clearance(ground, forearm, 0).gap;
}

static gp_vec2 wrist_on_hold(const arm *a, gp_vec2 hold, gp_vec2 normal)
{
    return in_arm_space(
        a, vec_sub(vec_along(hold, normal, WRIST_OUT * a->build[1].radius), a->shoulder));
}

static bool can_hold(const arm *a, const nearby_ground *ground, gp_vec2 wrist, double spare)
{
    const double GRAZE = 0.1; /* of the arm's radius */
    double extension = vec_length(wrist) / a->length;
    return extension < STRAIGHTEST - spare && extension > MOST_FOLDED + spare &&
           forearm_gap(a, ground, wrist) > -GRAZE * a->build[1].radius;
}

/* ---- Where and when ---- */

static bool is_climbing(const hand *h)
{
    return h->mode == HAND_REACHING || h->mode == HAND_HOLDING;
}

/* Looks from high to low, and takes the first ground that the arm will be able to hold. `highest`
 * is in arm lengths up the slope. */
static bool find_hold(const walker *w, const arm *a, const nearby_ground *ground, double highest,
                      hand *found)
{
    enum { TRIES = 6 };
    const double SPACING = 0.17, SPARE = 0.05, FARTHEST = 1.5; /* arm lengths */
    const creature *c = w->creature;
    gp_vec2 uphill =
        vec_unit(from_frame(c->here.up, vec(c->heading, c->here.slope * c->heading)), UPRIGHT);
    arm later = *a;
    later.shoulder = vec_along(a->shoulder, c->velocity, REACHING_TIME * w->anatomy->beat);
    for (int k = 0; k < TRIES; k++) {
        gp_vec2 probe = vec_along(later.shoulder, uphill, (highest - k * SPACING) * a->length);
        contact nearest = nearby_nearest(ground, probe, FARTHEST * a->length);
        gp_vec2 normal = vec_unit(vec_sub(probe, nearest.point), c->here.up);
        if (nearest.found && walker_rides(w, nearest.shape) &&
            can_hold(&later, ground, wrist_on_hold(&later, nearest.point, normal), SPARE)) {
            found->hold = nearest.point;
            found->normal = vec_pack(normal);
            return true;
        }
    }
    return false;
}

/* A hand that has a grip may leave it once the other has one too, and is the farther on. */
static bool is_ready(const walker *w, const arm *a, const hand *other)
{
    const hand *h = a->hand;
    return h->mode == HAND_FREE ||
           (h->mode == HAND_HOLDING && other->mode == HAND_HOLDING && w->creature->speed != 0 &&
            vec_dot(vec_sub(other->hold, h->hold), w->creature->velocity) >= 0);
}

/* It moves if there is a hold well beyond its own. */
static void choose(walker *w, const arm *a, const hand *other, const nearby_ground *ground)
{
    /* In arm lengths up the slope: the hold going up and going down, how much lower the second hand
     * starts, and a move that is worth making. */
    const double GOING_UP = 0.65, GOING_DOWN = 0.05, STAGGER = 0.3, WORTH_MOVING = 0.7;
    const creature *c = w->creature;
    hand found = *a->hand;
    bool down = c->speed * c->heading < 0;
    bool second = found.mode == HAND_FREE && other->mode == HAND_REACHING;
    double highest = down ? GOING_DOWN + second * STAGGER : GOING_UP - second * STAGGER;
    if (!find_hold(w, a, ground, highest, &found))
        return;
    gp_vec2 move = vec_sub(found.hold, a->hand->hold);
    if (found.mode == HAND_FREE ||
        vec_dot(move, vec_unit(c->velocity, UPRIGHT)) > WORTH_MOVING * a->length) {
        *a->hand = found;
        hand_set_mode(a->hand, HAND_REACHING);
    }
}

/* ---- Moving ---- */

static gp_vec2 wrist_of_springs(const arm *a)
{
    return vec_along(vec_scale(vec_turn(a->bones[0].now), a->build[0].length),
                     vec_turn(a->bones[1].now), a->build[1].length);
}

/* On its way the hand swings round the shoulder, drawn in a little, or more if it would touch. */
static gp_vec2 wrist_under_way(const arm *a, const nearby_ground *ground, gp_vec2 goal)
{
    enum { ROUNDS = 3 };
    const double DRAWN_IN = 0.2, PER_RADIAN = 0.12; /* of its extension */
    const double TIGHTEST = 0.24;                   /* of its length */
    const hand *h = a->hand;
    gp_vec2 start = vec_unpack(h->from);
    double t = h->progress, from = portable_atan2(start.y, start.x),
           sweep = portable_atan2(goal.y, goal.x) - from;
    double extension =
        mix(vec_length(start), lesser(vec_length(goal), STRAIGHTEST * a->length), ease(t));
    extension *= 1 - (DRAWN_IN + PER_RADIAN * fabs(sweep)) * square(4 * t * (1 - t)) *
                         (h->mode == HAND_REACHING);
    gp_vec2 direction = vec_turn(from + sweep * ease(t));
    for (int round = 0; round < ROUNDS; round++)
        extension += lesser(forearm_gap(a, ground, vec_scale(direction, extension)), 0);
    return vec_scale(direction, greater(extension, TIGHTEST * a->length));
}

static void move_hand(const walker *w, const arm *a, const nearby_ground *ground)
{
    const double TAKING_OVER = 2.5, HANDING_BACK = 0.5; /* rates, in each reaching time */
    hand *h = a->hand;
    double step = w->anatomy->dt_beats / REACHING_TIME;
    gp_vec2 goal = h->mode == HAND_FREE       ? wrist_of_springs(a)
                   : h->mode == HAND_POINTING ? in_arm_space(a, vec_sub(h->hold, a->shoulder))
                                              : wrist_on_hold(a, h->hold, vec_unpack(h->normal));
    h->progress = (float)lesser(h->progress + step * (h->mode == HAND_FREE ? HANDING_BACK : 1), 1);
    h->weight = (float)(h->mode == HAND_FREE ? lesser(h->weight, TAKING_OVER * (1 - h->progress))
                                             : lesser(h->weight + TAKING_OVER * step, 1));
    bool arrived = is_climbing(h) && h->progress == 1;
    if (arrived && (w->creature->mode != BODY_GROUNDED || !can_hold(a, ground, goal, 0)))
        hand_set_mode(h, HAND_FREE);
    else if (arrived)
        h->mode = HAND_HOLDING;
    gp_vec2 wrist = h->mode == HAND_HOLDING ? goal : wrist_under_way(a, ground, goal);
    h->wrist = vec_pack(wrist);

    gp_two_bone solved = solve_arm(a, wrist);
    gp_vec2 forearm = vec_sub(solved.end, solved.joint);
    double shoulder = portable_atan2(solved.joint.y, solved.joint.x);
    double elbow = portable_angle_between(solved.joint, forearm);
    a->bones[0].now = (float)mix(a->bones[0].now, shoulder, ease(h->weight));
    a->bones[1].now = (float)mix(a->bones[1].now, shoulder + fabs(elbow), ease(h->weight));
    for (spring_bone *bone = a->bones; bone < a->bones + 2;
         bone++) /* it may pass straight behind */
        if (fabsf(bone->now - bone->was) > PI)
            bone->was += (float)copysign(2 * PI, bone->now - bone->was);
}

void hands_update(walker *w)
{
    enum { INTERVAL = 4 };                    /* substeps between looks for a hold */
    const double NEEDED = 0.3, DONE = 0.05;   /* the sine of the frame's tilt back from the slope */
    const double SEARCHED = 2, TOUCHED = 1.1; /* arm lengths from the shoulder */
    creature *c = w->creature;
    if (!w->near_obstacles && c->here.steep == 0 && c->hands[0].weight + c->hands[1].weight == 0 &&
        c->hands[0].mode == HAND_FREE && c->hands[1].mode == HAND_FREE)
        return;
    bool able = walker_grip(w) == GRIP_HANDS && w->anatomy->arm >= 0 && c->turning >= 1;
    gp_vec2 up = c->mode == BODY_GROUNDED ? c->here.up : vec_unpack(c->landing_up);
    double need = able ? -up.x * c->heading : 0;
    for (int i = 0; i < 2; i++) {
        hand *h = &c->hands[i];
        if (is_climbing(h) ? need < DONE : h->mode == HAND_POINTING && need >= NEEDED)
            hand_set_mode(h, HAND_FREE);
        if (h->mode == HAND_FREE && h->weight == 0 && need < NEEDED)
            continue;
        arm a = arm_of(w, i);
        nearby_ground ground;
        bool chooses =
            need >= NEEDED && is_ready(w, &a, &c->hands[1 - i]) && c->age % INTERVAL == 0;
        ground.count = ground.too_many = 0;
        if (chooses || w->near_obstacles)
            walker_gather(w, &ground, box_of(a.shoulder, a.shoulder),
                          (chooses ? SEARCHED : TOUCHED) * a.length);
        if (h->weight == 0)
            h->from = h->wrist = vec_pack(wrist_of_springs(&a));
        if (chooses)
            choose(w, &a, &c->hands[1 - i], &ground);
        if (h->mode != HAND_FREE || h->weight > 0)
            move_hand(w, &a, &ground);
    }
}

/* One step of Newton's method from the present lean, which the torso's spring then follows. */
double hands_lean(const walker *w)
{
    const double FARTHEST = 1.15, LEAST = -0.3; /* radians */
    const anatomy *a = w->anatomy;
    const spring_bone_build *torso = &w->build->spring_bones[0];
    double wanted =
        SHOULDER_OUT * (a->arm >= 0 ? 2 * w->build->spring_bones[a->arm].length : a->knee_room);
    double angle = w->spring_bones[0].angle, farthest = wanted + torso->length;
    gp_vec2 top =
        spring_bone_capsule(torso, w->nodes[0].at, angle, w->creature->heading, UPRIGHT).b;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(top, top), farthest);
    contact nearest = nearby_nearest(&ground, top, farthest);
    double spare = nearest.found ? vec_distance(top, nearest.point) - wanted : torso->length;
    return clamp(torso->angle - angle + spare / torso->length, LEAST, FARTHEST);
}
