/* Watches a creature's poses, tick by tick, for the faults that the natural method must not have.
 * It shares no geometry with the stepping code. Amounts are in leg lengths unless said. */
#pragma once

#include "build/rig.h"

typedef enum fault {
    FAULT_STRETCH, /* a bone's change of length */
    FAULT_SLIDE,   /* of a planted sole or hand, summed over one stance */
    FAULT_HOVER,   /* of a planted sole over the ground */
    FAULT_LEG_CLIP,
    FAULT_BODY_CLIP,
    FAULT_POP,     /* a point's sudden change of velocity, over what a hard landing would explain */
    FAULT_SHUFFLE, /* how far a long step fell short of lifting the sole clear */
    FAULT_COUNT
} fault;

enum { JUDGED_POINTS = 1 + 2 * MAX_PARTS + MAX_LEGS * (MAX_BONES + 3) };

typedef struct verdict {
    double amount, time;
    int item; /* the leg, part or point */
} verdict;

typedef struct judged_leg {
    gp_vec2 heel, toe, lifted_at;
    bool planted;
    double slid, cleared;
} judged_leg;

typedef struct judge {
    gp_ground ground;
    int ticks;
    int excused; /* ticks to go in which clipping, hovering and pops do not count */
    int unsupported_ticks;
    verdict worst[FAULT_COUNT];
    judged_leg legs[MAX_LEGS];
    gp_hand hands[2];
    int ticks_on_hands;
    gp_vec2 points[2][JUDGED_POINTS]; /* at the last two ticks */
} judge;

void judge_pose(judge *j, const gp_pose *pose);
double judge_limit(fault kind);
/* Describes every fault that is over its limit. False if there is none. */
bool judge_complaint(const judge *j, char *text, size_t size);
