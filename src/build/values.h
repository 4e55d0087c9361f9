/* The values of a build's settings. Each is a double: a choice is its index, a switch 0 or 1 and a
 * colour 0xrrggbb. NAN stands for one that was not given, or that varies as the creature moves. */
#pragma once

#include "ik/chain.h"

typedef enum method_id {
    METHOD_REACH,
    METHOD_TIMER,
    METHOD_REST,
    METHOD_PREDICT,
    METHOD_NATURAL
} method_id;

typedef enum pattern {
    PATTERN_BY_BUILD,
    PATTERN_WALK,
    PATTERN_TROT,
    PATTERN_GALLOP,
    PATTERN_ALTERNATE,
    PATTERN_WAVE,
    PATTERN_PACE,
    PATTERN_CANTER,
    PATTERN_SPRAWL
} pattern;

/* Each ends with NULL. */
extern const char *const METHOD_NAMES[], *const PATTERN_NAMES[];

enum { MAX_COPIES = 3 }; /* pairs of arms, and tails */

typedef struct values {
    struct {
        double length, height, radius, scale, segments, torso, rump, tilt, chest, waist, style;
    } body;
    struct {
        double length, angle, curl, segments, radius;
    } neck;
    struct {
        double radius, length, angle, face, eyes, snout, ears, ear_angle, ear_shape, antennae, bob;
    } head;
    struct {
        double length, angle, radius, count;
    } arms;
    struct {
        double length, angle, curl, segments, radius, tip, stiffness, shape, count;
    } tail;
    struct {
        double cover, hair, clothes, feet, markings;
    } coat;
    struct {
        double body, legs, head, accent, belly, hair, markings;
    } colour;
    struct {
        double acceleration, slope, ledge, jump, turn_time, grip;
    } move;
    struct {
        double pattern, run, gallop, stride, strike;
    } gait;
    struct {
        double method, lift, period, distance, half_life, reach_limit, trigger, standing_trigger;
        double move_time, wait, probe, search, prediction, desync;
    } step;
    struct {
        double when, where, travel, body;
    } stage;
    struct {
        double bounce, roll, lean, bump, sway, arms, follow, breathing, flex, steady, idle;
    } layer;
} values;

typedef struct leg_values {
    double at, bones[MAX_BONES], bend, count, until, shape, joint_limit, pre_pose, foot, ankle,
        splay, width, haunch;
    double phase, stance, stride, lift, move_time, enabled;
} leg_values;
