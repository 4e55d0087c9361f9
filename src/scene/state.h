/* A scene's fields. Only the files of this folder include this. */
#pragma once

#include "scene/history.h"
#include "scene/snapshots.h"

/* Redo issues `forward` in order, and undo issues `backward` in reverse. */
typedef struct undo_step {
    command_list forward, backward;
    annotations *other; /* if the step changed them: those on its other side */
    uint64_t mark;      /* see scene_edit_mark */
} undo_step;

typedef struct undo_stack {
    undo_step *steps; /* those from `done` on can be redone */
    size_t count, capacity, done;
    undo_step open; /* the gesture in progress */
    bool in_gesture;
    uint64_t last_mark;
} undo_stack;

typedef struct scene {
    scene_def
        start; /* its creatures, lanes and seed, the script that it came with, and the screencast */
    command_list log;
    environment env; /* env.ground.cursor is how many of the log's commands have been applied */
    simulation *sim;
    int64_t moment, latest_moment; /* see TICK_PARTS */
    snapshots snapshots;
    undo_stack undo;
    int carried; /* the creature that is being dragged, or -1 */
    presentation shown;
    history *histories[MAX_LANES]; /* all or none */
} scene;
