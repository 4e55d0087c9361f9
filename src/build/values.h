/* The values of a build's settings. Each is a double: a choice is its index, a switch 0 or 1 and a
 * colour 0xrrggbb. NAN stands for one that was not given, or that varies as the creature moves. */
#ifndef GAITPAD_BUILD_VALUES_H
#define GAITPAD_BUILD_VALUES_H

#include "build/rig.h"
#include "build/settings.h"

typedef enum method {
    METHOD_REACH,
    METHOD_TIMER,
    METHOD_REST,
    METHOD_PREDICT,
    METHOD_NATURAL
} method;

typedef enum pattern {
    PATTERN_BY_BUILD,
    PATTERN_WALK,
    PATTERN_TROT,
    PATTERN_GALLOP,
    PATTERN_ALTERNATE,
    PATTERN_WAVE
} pattern;

extern const char *const METHOD_NAMES[];

typedef struct values {
    struct {
        double length, height, radius, scale, segments, torso, rump, tilt, chest, style;
    } body;
    struct {
        double length, angle, curl, segments, radius;
    } neck;
    struct {
        double radius, length, angle, snout, ears, ear_angle, antennae, bob;
    } head;
    struct {
        double length, angle, radius;
    } arms;
    struct {
        double length, angle, curl, segments, radius, tip, stiffness;
    } tail;
    struct {
        double body, legs, head, accent;
    } colour;
    struct {
        double acceleration, slope, ledge, jump, turn_time;
    } move;
    struct {
        double pattern, stride, strike;
    } gait;
    struct {
        double method, lift, period, distance, half_life, reach_limit, trigger, standing_trigger;
        double move_time, wait, probe, search, prediction, desync;
    } step;
    struct {
        double when, where, travel, body;
    } stage;
    struct {
        double bounce, roll, lean, bump, sway, arms, follow, breathing;
    } layer;
} values;

typedef struct leg_values {
    double at, bones[MAX_BONES], bend, count, until, shape, joint_limit, pre_pose, foot, ankle,
        splay, width;
    double phase, stance, stride, lift, move_time, enabled;
} leg_values;

/* How a setting's slider is scaled. */
typedef enum slider_scale { SLIDER_PLAIN, SLIDER_LEG_LENGTHS, SLIDER_BEATS } slider_scale;

typedef struct setting_row {
    setting setting;
    size_t offset;   /* in values, or in leg_values for the section "legs" */
    double fallback; /* the default; NAN if it is derived */
    slider_scale scale;
    double slider_min, slider_max;
} setting_row;

const setting_row *setting_row_at(int index);

/* How many doubles the setting takes. */
int setting_width(const setting *s);

/* Fills setting_width(s) doubles, or says why not. `key` is only for the message. */
bool setting_parse(const setting *s, const char *key, const char *text, double *value,
                   char message[SETTING_MESSAGE_SIZE]);
/* A given value is written in full, so that it reads back the same; a derived one is rounded. */
void setting_format(const setting *s, const double *value, bool given,
                    char text[SETTING_VALUE_SIZE]);

#endif
