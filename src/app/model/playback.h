/* Time, and the cues that steer the focused creature. The scene logs every cue, so play can be
 * rewound and saved. */
#pragma once

#include "app/model/document.h"

typedef struct play_rate {
    const char *name;
    double factor;
} play_rate;

enum { PLAY_RATE_COUNT = 5 };
extern const play_rate PLAY_RATES[PLAY_RATE_COUNT]; /* from real time to the slowest */

typedef struct playback {
    bool paused;
    int rate; /* an index in PLAY_RATES */

    /* A scene that opens at a distant moment runs there as fast as it can, paused or not. */
    bool catching_up, wander_on_arrival;
    double goal;

    /* What the keys last asked for. A cue is given only when that changes. */
    double speed;
    bool crouching;
} playback;

/* Seconds that the window may stand still before it shows progress instead. */
#define UNNOTICED_WAIT 0.5

/* Sets out for the moment at which a scene opens. `wander` asks for play_wander_by_default there.
 */
void play_open_at(playback *p, document *d, double time, bool wander);
/* Runs the scene on by that many seconds of real time, unless it is paused. */
void play_advance(playback *p, document *d, double seconds);
/* Pauses at that time. */
void play_seek(playback *p, document *d, double time);

/* `direction` is -1 for left, 1 for right, or 0. */
void play_steer(playback *p, document *d, int direction, bool running, bool crouching);
/* A signed speed that holds until a key or another cue changes it. */
void play_hold_speed(document *d, double speed);
/* What it is asked for, or how fast it goes if it wanders. */
double play_speed(const document *d);
/* Pauses, and shows the next half-pass of FABRIK (`step` is 1) or the one before (-1). Past either
 * end it shows the whole solve again. */
void play_step_fabrik(playback *p, document *d, int step);
void play_jump(document *d);
void play_toggle_climbing(document *d);
/* Whether it is being steered into something that stops it. A wanderer just turns round. */
bool play_is_blocked(const document *d);
void play_push(document *d, bool from_front);
void play_set_wandering(document *d, bool wandering);
/* Sets all the creatures wandering, unless the scene has its own script or pins. */
void play_wander_by_default(scene *s);
