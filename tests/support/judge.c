#include "support/judge.h"

#include "base/vec.h"
#include "world/pose.h"

#include <stdio.h>

static const char *const NAMES[FAULT_COUNT] = {"stretch",   "slide", "hover",  "leg-clip",
                                               "body-clip", "pop",   "shuffle"};
static const double LIMITS[FAULT_COUNT] = {0.001, 0.002, 0.01, 0.02, 0.02, 1, 1e-9};
static const double LONG_STEP = 0.3, CLEAR_LIFT = 0.02;

/* The nearest that the ground comes to a stick, and where it first crosses it. */
typedef struct probe {
    gp_vec2 a, b;
    double gap, first, last;
    bool thin;
} probe;

static double distance_to(gp_vec2 p, gp_vec2 a, gp_vec2 b)
{
    return vec_distance(p, segment_nearest(a, b, p));
}

static void touch(void *context, const gp_segment *s)
{
    probe *p = context;
    gp_vec2 stick = vec_sub(p->b, p->a), edge = vec_sub(s->b, s->a), between = vec_sub(s->a, p->a);
    double turn = vec_cross(stick, edge);
    double t = turn != 0 ? vec_cross(between, edge) / turn : -1,
           u = turn != 0 ? vec_cross(between, stick) / turn : -1;
    if (t >= 0 && t <= 1 && u >= 0 && u <= 1) {
        p->gap = 0;
        p->first = lesser(p->first, t);
        p->last = greater(p->last, t);
        p->thin |= s->thin;
    }
    p->gap =
        lesser(lesser(p->gap, lesser(distance_to(p->a, s->a, s->b), distance_to(p->b, s->a, s->b))),
               lesser(distance_to(s->a, p->a, p->b), distance_to(s->b, p->a, p->b)));
}

static probe measure(const judge *j, gp_vec2 a, gp_vec2 b, double limit)
{
    probe p = {a, b, limit, INFINITY, -INFINITY, false};
    j->ground.segments(j->ground.context, box_grown(box_of(a, b), limit), touch, &p);
    return p;
}

static double depth(const judge *j, gp_vec2 a, gp_vec2 b, double size)
{
    enum { SAMPLES = 12 };
    probe p = measure(j, a, b, 1e-9);
    if (p.first > 1 && !j->ground.inside(j->ground.context, a))
        return 0;
    double deepest = p.thin ? lesser(measure(j, a, a, size).gap, measure(j, b, b, size).gap) : 0;
    for (int k = 0; k <= SAMPLES + 1; k++) {
        gp_vec2 at = vec_mix(a, b,
                             k <= SAMPLES  ? (double)k / SAMPLES
                             : p.first > 1 ? 0
                                           : (p.first + p.last) / 2);
        if (j->ground.inside(j->ground.context, at))
            deepest = greater(deepest, measure(j, at, at, size).gap);
    }
    return deepest;
}

static void record(judge *j, fault kind, double amount, int item)
{
    bool excusable = kind != FAULT_STRETCH && kind != FAULT_SLIDE;
    if (!(amount <= j->worst[kind].amount) && !(excusable && j->excused > 0))
        j->worst[kind] = (verdict){isnan(amount) ? INFINITY : amount,
                                   (double)j->ticks / GP_TICKS_PER_SECOND, item};
}

static void judge_footwork(judge *j, const gp_leg *leg, int i, double size)
{
    judged_leg *was = &j->legs[i];
    if (leg->planted) {
        record(j, FAULT_HOVER, measure(j, leg->heel, leg->toe, 0.05 * size).gap / size, i);
        /* Some point of a rolling sole stays put, so no movement lies between its ends' movements.
         */
        was->slid = was->planted ? was->slid + distance_to(vec(0, 0), vec_sub(leg->heel, was->heel),
                                                           vec_sub(leg->toe, was->toe))
                                 : 0;
        record(j, FAULT_SLIDE, was->slid / size, i);
        if (!was->planted && j->ticks > 0 &&
            vec_distance(was->lifted_at, was->toe) > LONG_STEP * size)
            record(j, FAULT_SHUFFLE, CLEAR_LIFT - was->cleared / size, i);
    } else {
        if (was->planted || j->ticks == 0)
            *was = (judged_leg){.lifted_at = leg->toe};
        was->cleared =
            greater(was->cleared, measure(j, leg->heel, leg->toe, CLEAR_LIFT * size).gap);
    }
    was->heel = leg->heel;
    was->toe = leg->toe;
    was->planted = leg->planted;
}

static void judge_hands(judge *j, const gp_pose *pose, double size)
{
    for (int i = 0; i < pose->hand_count; i++) {
        gp_hand hand = pose->hands[i];
        if (hand.planted)
            record(j, FAULT_HOVER, measure(j, hand.at, hand.at, size).gap / size, i);
        if (hand.planted && j->hands[i].planted)
            record(j, FAULT_SLIDE, vec_distance(hand.at, j->hands[i].at) / size, i);
        else
            j->hands[i] = hand;
        j->hands[i].planted = hand.planted;
    }
    j->ticks_on_hands += j->hands[0].planted || j->hands[1].planted;
}

static void judge_bones(judge *j, const gp_pose *pose, int i, double size)
{
    const gp_leg *leg = &pose->legs[i];
    record(j, FAULT_LEG_CLIP, depth(j, leg->heel, leg->toe, size) / size, i);
    for (int k = 0; k + 1 < leg->joint_count; k++) {
        double grown =
            vec_distance(leg->joints[k], leg->joints[k + 1]) - pose_rig(pose)->legs[i].bones[k];
        record(j, FAULT_STRETCH, (fabs(pose->facing) < 1 ? grown : fabs(grown)) / size, i);
        record(j, FAULT_LEG_CLIP, depth(j, leg->joints[k], leg->joints[k + 1], size) / size, i);
    }
}

static int list_points(const gp_pose *pose, gp_vec2 *points)
{
    int count = 0;
    points[count++] = pose->position;
    for (int i = 0; i < pose->leg_count; i++) {
        for (int k = 0; k < pose->legs[i].joint_count; k++)
            points[count++] = pose->legs[i].joints[k];
        points[count++] = pose->legs[i].heel;
        points[count++] = pose->legs[i].toe;
    }
    for (int i = 0; i < pose->part_count; i++) {
        points[count++] = pose->parts[i].a;
        points[count++] = pose->parts[i].b;
    }
    return count;
}

static void judge_smoothness(judge *j, const gp_pose *pose, double size)
{
    gp_vec2 points[JUDGED_POINTS];
    int count = list_points(pose, points);
    gp_vec2 *last = j->points[j->ticks % 2], *older = j->points[1 - j->ticks % 2];
    double allowed = greater(0.04 * size, 0.02) + 2 * vec_distance(last[0], older[0]);
    for (int i = 0; i < count; i++) {
        if (j->ticks >= 2)
            record(j, FAULT_POP,
                   vec_distance(vec_sub(points[i], last[i]), vec_sub(last[i], older[i])) / allowed,
                   i);
        older[i] = points[i];
    }
}

void judge_pose(judge *j, const gp_pose *pose)
{
    double size = pose_rig(pose)->leg_length;
    bool supported = false;
    for (int i = 0; i < pose->leg_count; i++) {
        judge_footwork(j, &pose->legs[i], i, size);
        judge_bones(j, pose, i, size);
        supported |= pose->legs[i].planted;
    }
    for (int i = 0; i < pose->part_count; i++) {
        gp_capsule part = pose->parts[i];
        double sunk = depth(j, part.a, part.b, size) + part.radius -
                      measure(j, part.a, part.b, part.radius).gap;
        record(j, FAULT_BODY_CLIP, sunk / size, i);
    }
    judge_hands(j, pose, size);
    judge_smoothness(j, pose, size);
    j->unsupported_ticks += !supported && !j->hands[0].planted && !j->hands[1].planted;
    j->excused -= j->excused > 0;
    j->ticks++;
}

double judge_limit(fault kind) { return LIMITS[kind]; }

bool judge_complaint(const judge *j, char *text, size_t size)
{
    size_t used = 0;
    text[0] = '\0';
    for (int k = 0; k < FAULT_COUNT && used < size; k++)
        if (j->worst[k].amount > LIMITS[k])
            used +=
                (size_t)snprintf(text + used, size - used, "%s %.3g of #%d at %.3f s; ", NAMES[k],
                                 j->worst[k].amount, j->worst[k].item, j->worst[k].time);
    return used > 0;
}
