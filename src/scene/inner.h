/* The inside of a scene, for the files of this folder alone. */
#ifndef GAITPAD_SCENE_INNER_H
#define GAITPAD_SCENE_INNER_H

#include "scene/history.h"
#include "scene/snapshots.h"

/* Time is counted in millionths of a tick, so that a file can name a moment exactly. */
enum { TICK_PARTS = 1000000 };

/* What one undo takes back: redoing obeys `forward` in order, and undoing `backward` in reverse. */
typedef struct undo_step {
    command_list forward, backward;
    uint64_t mark;
} undo_step;

typedef struct undo_stack {
    undo_step *steps; /* those from `done` on can be redone */
    size_t count, capacity, done;
    undo_step open; /* the gesture in progress */
    bool in_gesture;
    uint64_t last_mark;
} undo_stack;

struct scene {
    scene_def start; /* its creatures, lanes and seed, and the script that it came with */
    command_list log;
    venue venue; /* its land's cursor is the number of commands that have been obeyed */
    cast *cast;
    int64_t moment, latest_moment;
    snapshots snapshots;
    undo_stack undo;
    int carried; /* the creature that the open gesture holds, or -1 */
    presentation shown;
    history *histories[MAX_LANES]; /* all or none */
};

int64_t moment_of(double seconds);
/* The tick that the worlds have reached at that moment. Poses lie between it and the one before. */
static inline int64_t tick_of(int64_t moment) { return (moment + TICK_PARTS - 1) / TICK_PARTS; }

/* ---- scene.c ---- */

/* Copies the creatures, the lanes and the seed. */
bool copy_start(scene_def *copy, const scene_def *def);

/* ---- time.c ---- */

/* Obeys the log from the land's cursor to the end of the cast's tick. */
bool obey_due_commands(scene *s, cast *c);
/* Logs the command at the present tick, and obeys it. */
bool scene_issue(scene *s, command order);
/* Issues now the edits that lie in the future. */
bool bring_edits_forward(scene *s);
/* Records the history afresh unless it is of the focused creature, up to the present. */
bool refresh_history(scene *s);
void blend_poses(scene *s, bool between_ticks);

/* ---- undo.c ---- */

/* Issues an edit that `inverse` takes back and `redo` makes again. */
bool scene_edit(scene *s, const command *edit, const command *inverse, const command *redo);
/* Open a gesture unless one is, and end it again if they did; it is cancelled unless `done`. */
bool compound_begin(scene *s);
bool compound_end(scene *s, bool began, bool done);
void undo_stack_free(undo_stack *undo);

#endif
