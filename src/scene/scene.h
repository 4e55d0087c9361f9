/* A scene: a start state and a log of commands, from which any moment can be reached again.
 *
 * Its creatures are numbered from 0 in order of arrival; a removed one keeps its number. Each lane
 * is a world of its own, with the same ground, creatures and commands. A function that returns
 * false has changed nothing; if it takes no message, it was given a creature that is not there, a
 * number out of range, or too little memory. */
#ifndef GAITPAD_SCENE_SCENE_H
#define GAITPAD_SCENE_SCENE_H

#include "scene/def.h"
#include "world/world.h"

typedef struct scene scene;

/* The scene at def->time, or NULL and a message. It checks the builds, the lanes and each `set` of
 * the script. Nothing of the def is kept. */
scene *scene_create(const scene_def *def, char message[SCENE_MESSAGE_SIZE]);
/* The same moment with the same past and future, but nothing to undo. Keep both on one thread. */
scene *scene_copy(const scene *s);
void scene_destroy(scene *s);

typedef enum scene_extent {
    /* What Ctrl+S keeps: the ground and the settings after every edit, and the script that
     * the scene came with. Without a script, the creatures start where they now are. */
    SCENE_DOCUMENT,
    /* A figure or a take: the start, the whole log and the present moment. */
    SCENE_TAKE
} scene_extent;

/* Fills in a def for the caller to free. A document shares nothing with the scene. */
bool scene_describe(const scene *s, scene_extent extent, scene_def *def);
/* The document, over an earlier def whose memory it uses again. */
bool scene_describe_again(const scene *s, scene_def *def);

/* ---- Looking ---- */

const gp_terrain *scene_terrain(const scene *s);
/* Differs whenever the ground does, and is the same again after a rewind. */
uint64_t scene_terrain_revision(const scene *s);

const presentation *scene_shown(const scene *s);
/* Copies it. If its focus is not present, the focus is the first creature that is. */
void scene_show(scene *s, const presentation *shown);

int scene_lane_count(const scene *s);
/* "reach" or "step.lift=0.2"; "" if there is one lane. */
const char *scene_lane_label(const scene *s, int lane);
/* The labels with commas between. */
const char *scene_lanes(const scene *s);

/* Those that have been removed are counted too. */
int scene_creature_count(const scene *s);
int scene_present_count(const scene *s);
bool scene_creature_present(const scene *s, int creature);
/* The creature attended to, or -1 if there is none. */
int scene_focus(const scene *s);
void scene_set_focus(scene *s, int creature);

const char *scene_creature_name(const scene *s, int creature);
/* Without any lane's setting. It holds until the next command or seek. NULL if it is not there. */
const gp_build *scene_build(const scene *s, int creature);
bool scene_wandering(const scene *s, int creature);

/* False if the creature is not present. */
bool scene_pose(const scene *s, int lane, int creature, gp_pose *pose);
/* The same, telling the observer what it sees: FABRIK's iterations. */
bool scene_pose_observed(const scene *s, int lane, int creature, gp_pose *pose, observer *observe,
                         void *context);
/* For the rest of the core's API, such as creature_inspect. They hold until the next seek. */
const gp_world *scene_world(const scene *s, int lane);
gp_creature_id scene_creature_id(const scene *s, int lane, int creature);

/* ---- Time, in seconds ---- */

double scene_time(const scene *s);
/* The latest moment that has been shown since the scene last took another course. */
double scene_latest_time(const scene *s);
/* Goes to any moment from 0 to SCENE_MOST_SECONDS, between ticks too. What it finds there does not
 * depend on the way taken. At 0 the creatures stand. */
bool scene_seek(scene *s, double seconds);
/* For marks on a timeline, and for script_write. */
const command_list *scene_log(const scene *s);

/* ---- Input ---- */

/* Gives a cue now, whatever its tick says, as in
 *     scene_cue(s, (command){.kind = COMMAND_SPEED, .creature = scene_focus(s), .amount = 1.3});
 * The player has taken over, so that creature's later cues are dropped. */
bool scene_cue(scene *s, command cue);

/* ---- Edits. Each is one step to undo, unless a gesture is open. One made after rewinding first
 * brings the later edits forward to the present, so no work is lost. ---- */

/* All the edits between these two are one step. */
void scene_begin_gesture(scene *s);
void scene_end_gesture(scene *s);
/* Takes back the open gesture's edits, leaving nothing to redo. */
void scene_cancel_gesture(scene *s);

/* These end an open gesture first. False: there is nothing to undo, or to redo. */
bool scene_undo(scene *s);
bool scene_redo(scene *s);
bool scene_can_undo(const scene *s);
bool scene_can_redo(const scene *s);
/* Names the state of the edits: 0 at first, and the same again after undoing back to it. */
uint64_t scene_edit_mark(const scene *s);

/* Settings and builds belong to a whole crowd. A NULL value resets the setting. */
bool scene_set(scene *s, int creature, const char *key, const char *value,
               char message[SCENE_MESSAGE_SIZE]);
bool scene_set_build(scene *s, int creature, const char *name, const gp_build *build,
                     char message[SCENE_MESSAGE_SIZE]);

/* Adds `count` creatures, the first at the place and the rest spread over the terrain. Returns the
 * first's number, or -1. */
int scene_add_creatures(scene *s, const char *name, const gp_build *build, gp_vec2 place,
                        int facing, int count, bool wandering);
bool scene_remove_creature(scene *s, int creature);
/* Holds its root at the place, until scene_drop lets it fall. The two are one step. */
bool scene_carry(scene *s, int creature, gp_vec2 place);
bool scene_drop(scene *s, int creature);
/* Stands it on the first surface below the place; y = GP_TOP for the top one. */
bool scene_put(scene *s, int creature, gp_vec2 place);

/* Pins a leg's ankle, or the ROOT. A NULL place lets go. */
bool scene_pin(scene *s, int creature, int leg, const gp_vec2 *place);
/* Whether it is pinned, and where. `place` may be NULL. */
bool scene_pinned(const scene *s, int creature, int leg, gp_vec2 *place);
bool scene_unpin_all(scene *s, int creature);

/* Two to five methods or KEY=VALUE, with commas between; "" for a single lane again. The lanes set
 * out from where the first now is. It is logged, but is no step to undo. */
bool scene_set_lanes(scene *s, const char *lanes, char message[SCENE_MESSAGE_SIZE]);

/* Edits of the ground. Ring 0 is a shape's outline, and its holes follow. */
gp_shape_id scene_add_shape(scene *s, gp_shape_kind kind, const gp_vec2 *points, size_t count);
/* A copy with its holes, under a new id. */
gp_shape_id scene_put_shape(scene *s, const shape *model);
bool scene_remove_shape(scene *s, gp_shape_id id);
bool scene_add_hole(scene *s, gp_shape_id id, const gp_vec2 *points, size_t count);
bool scene_remove_hole(scene *s, gp_shape_id id, size_t ring_index);
bool scene_splice(scene *s, gp_shape_id id, size_t ring_index, size_t at, size_t removed,
                  const gp_vec2 *points, size_t count);
bool scene_replace_terrain(scene *s, const shape_list *shapes);

#endif
