/* What the window showed while a take was played, so that it can be rendered again at any size: the
 * camera, the overlays, and strokes as they were drawn. It has no effect on the motion. */
#pragma once

#include "scene/command.h"

/* Each track is in order of time. Its keys borrow a command's tick and these other fields: */
typedef enum track_id {
    TRACK_CAMERA,   /* place: the centre; amount: the width. It moves evenly between keys */
    TRACK_OVERLAYS, /* text: their names; amount: the half-pass of FABRIK that is shown */
    TRACK_PEN,      /* on: the stroke goes on to `place`; otherwise it has ended */
    TRACK_COUNT
} track_id;

/* Start from {0}. */
typedef struct screencast {
    command_list tracks[TRACK_COUNT];
} screencast;

typedef struct screen_state {
    gp_vec2 centre;
    double width;
    const char *overlays;
    int fabrik_pass;
} screen_state;

void screencast_free(screencast *c);
/* Into an empty one. False: out of memory. */
bool screencast_copy(screencast *copy, const screencast *c);
void screencast_forget_after(screencast *c, int64_t tick);

/* Call these two in every frame. The first does nothing while a past moment is shown again. */
void screencast_record_screen(screencast *c, int64_t tick, screen_state now);
void screencast_record_stroke(screencast *c, int64_t tick, const gp_vec2 *points, size_t count);

/* What one track says at that time. False if the recording does not reach it. */
bool screencast_camera(const screencast *c, double seconds, screen_state *then);
bool screencast_overlays(const screencast *c, double seconds, screen_state *then);
/* The keys of the stroke that was being drawn, as far as it had got. Returns how many. */
size_t screencast_stroke(const screencast *c, double seconds, const command **keys);
