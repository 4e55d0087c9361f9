/* A scene: a start state and a log of commands, from which any moment can be reached again. It is
 * edited through edit_creatures.h, edit_terrain.h and undo.h.
 *
 * Its creatures are numbered from 0 in the order added; a removed one keeps its number. Each lane
 * is a world of its own, with the same ground, creatures and commands. A function that returns
 * false has changed nothing; if it takes no message, it was given a creature that is not there, a
 * number out of range, or too little memory. */
#pragma once

#include "scene/def.h"
#include "scene/history.h"

typedef struct scene scene;

/* Why a seek fails. */
#define SCENE_CANNOT_RUN "out of memory, or the log holds an impossible creature"

/* The scene at def->time, or NULL and a message. Nothing of the def is kept. */
scene *scene_create(const scene_def *def, char message[SCENE_MESSAGE_SIZE]);
/* The same at time 0, for a caller that shows progress on the way to a distant moment. */
scene *scene_create_at_start(const scene_def *def, char message[SCENE_MESSAGE_SIZE]);
/* The same moment with the same past and future, but nothing to undo. Keep both on one thread. */
scene *scene_copy(const scene *s);
void scene_destroy(scene *s);

/* ---- Reading ---- */

const gp_terrain *scene_terrain(const scene *s);
/* Differs whenever the ground does, and is the same again after a rewind. */
uint64_t scene_terrain_revision(const scene *s);

const presentation *scene_shown(const scene *s);
/* Copies it. If its focus is not present, the focus is the first creature that is. */
void scene_show(scene *s, const presentation *shown);

/* For changing it in place: all but the focus and the annotations. */
presentation *scene_presentation(scene *s);

int scene_lane_count(const scene *s);
/* "reach" or "step.lift=0.2"; "" if there is one lane. */
const char *scene_lane_label(const scene *s, int lane);
/* The labels with commas between. */
const char *scene_lanes(const scene *s);
/* Add a creature to it before a lane names it. */
lane_creatures *scene_lane_creatures(scene *s);

const screencast *scene_screencast(const scene *s);
/* These add to it at the present moment. */
void scene_record_screen(scene *s, screen_state now);
void scene_record_stroke(scene *s, const gp_vec2 *points, size_t count);

/* Those that have been removed are counted too. */
int scene_creature_count(const scene *s);
int scene_present_count(const scene *s);
bool scene_creature_present(const scene *s, int creature);
/* The creature that the camera, the keys and the overlays follow, or -1 if there is none. */
int scene_focus(const scene *s);
void scene_set_focus(scene *s, int creature);

const char *scene_creature_name(const scene *s, int creature);
/* Without any lane's setting; NULL if it is not there. Valid until the next command or seek. */
const gp_build *scene_build(const scene *s, int creature);
/* 1 for right or -1 for left. */
int scene_start_facing(const scene *s, int creature);
/* What it was last asked for. It means nothing while the creature wanders. */
double scene_speed(const scene *s, int creature);
bool scene_wandering(const scene *s, int creature);
/* Whether its climbing is on. One that is not there yet would follow the focus. */
bool scene_climbing(const scene *s, int creature);
/* Whether a leg or the ROOT is pinned, and where. `place` may be NULL. */
bool scene_pinned(const scene *s, int creature, int leg, gp_vec2 *place);

/* False if the creature is not present. */
bool scene_pose(const scene *s, int lane, int creature, gp_pose *pose);
/* For the rest of the core's API, such as creature_inspect. They are valid until the next seek. */
const gp_world *scene_world(const scene *s, int lane);
gp_creature_id scene_creature_id(const scene *s, int lane, int creature);

/* Recording costs a pose each tick, so it is off until asked for. Turning it on replays the last
 * few seconds. */
bool scene_keep_history(scene *s, bool keep);
/* NULL if none is kept or no creature is present. It is valid until the next command or seek. */
const history *scene_history(const scene *s, int lane);

/* ---- Time, in seconds ---- */

double scene_time(const scene *s);
/* The latest moment that has been shown since the last new command. */
double scene_latest_time(const scene *s);
/* The latest moment within the limit on creatures times seconds, every lane counted. */
double scene_most_seconds(const scene *s);
/* Whether the moment is within that limit. Ask before setting out for one that a user has named. */
bool scene_can_reach(const scene *s, double seconds, char message[SCENE_MESSAGE_SIZE]);
/* The next moment to seek on the way to the goal, so that no one seek takes long. */
double scene_next_stop(const scene *s, double goal);
/* Goes to any moment from 0 to SCENE_MOST_SECONDS, between ticks too. The result does not depend on
 * earlier seeks. At 0 the creatures stand. */
bool scene_seek(scene *s, double seconds);
/* For marks on a timeline, and for script_write. */
const command_list *scene_log(const scene *s);

/* ---- Cues ---- */

/* Gives a cue now, whatever its tick says, as in
 *     scene_cue(s, (command){.kind = COMMAND_SPEED, .creature = scene_focus(s), .amount = 1.3});
 * The player has taken over, so that creature's later cues are dropped. */
bool scene_cue(scene *s, command cue);
