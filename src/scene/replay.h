/* Running a scene's simulation through its log, forwards and backwards, and adding to the log.
 * False means that memory ran out, or that a change did not fit the terrain. */
#pragma once

#include "scene/state.h"

/* A moment is a time in millionths of a tick, so that a file can name it exactly. */
enum { TICK_PARTS = 1000000 };

int64_t moment_of(double seconds);
double seconds_of(int64_t moment);
/* The tick that the worlds have reached at that moment. Poses lie between it and the one before. */
static inline int64_t tick_of(int64_t moment) { return (moment + TICK_PARTS - 1) / TICK_PARTS; }

bool replay_seek(scene *s, int64_t moment);
/* Logs the command at the present tick, and applies it. */
bool replay_issue(scene *s, command cmd);
/* After a rewind: issues now the edits that the log has later on. */
bool replay_bring_edits_forward(scene *s);
/* Records the history again, unless it is of the focused creature and reaches the present. */
bool replay_refresh_history(scene *s);
/* Makes poses those of the present moment, or else of the latest whole tick. */
void replay_blend_poses(scene *s, bool between_ticks);
