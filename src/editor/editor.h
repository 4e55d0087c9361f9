/* The terrain editor's tools, with no window. It is fed the pointer in metres, makes edits in a
 * scene, and describes what to draw meanwhile. */
#ifndef GAITPAD_EDITOR_EDITOR_H
#define GAITPAD_EDITOR_EDITOR_H

#include "scene/scene.h"

typedef enum tool {
    TOOL_PENCIL,
    TOOL_SEGMENTS,
    TOOL_LINE,
    TOOL_SOLID,
    TOOL_STAIRS,
    TOOL_ERASER,
    TOOL_POINTS,
    TOOL_CREATURE, /* picks up, drops, adds and removes creatures */
    TOOL_POSE,     /* drags a foot or the hip, and pins it there */
    TOOL_COUNT
} tool;

const char *tool_name(tool t);
/* A sentence or two for its tooltip. */
const char *tool_help(tool t);

typedef struct pointer {
    gp_vec2 place;
    double pixel; /* metres in one of the pointer's units on the screen */
    int lane;     /* the one that it is over */
    bool shift;   /* pencil: a thin line; points: adds to the selection; others: snaps the angle */
    bool ctrl;    /* turns snapping off while held */
    int clicks;   /* for a press: 2 if it is the second of a double click */
} pointer;

typedef struct snapping {
    bool grid, points, angles; /* at first, to points only */
} snapping;

typedef enum editor_key {
    EDITOR_ENTER, /* also a right click that did not pan */
    EDITOR_BACKSPACE,
    EDITOR_ESCAPE,
    EDITOR_DELETE
} editor_key;

typedef struct editor editor;

/* The scene must outlast the editor. NULL: out of memory. */
editor *editor_create(scene *s);
void editor_destroy(editor *e);

tool editor_tool(const editor *e);
/* What was being drawn is kept. */
void editor_set_tool(editor *e, tool t);
snapping editor_snapping(const editor *e);
void editor_set_snapping(editor *e, snapping snap);
/* The grid's spacing at this zoom, in metres: 1, 2 or 5 times a power of ten. */
double editor_grid_spacing(double pixel);

/* The left button. Send every move, with the button up too. */
void editor_press(editor *e, pointer p);
void editor_move(editor *e, pointer p);
void editor_release(editor *e, pointer p);
/* False if the key meant nothing just now. */
bool editor_key_down(editor *e, editor_key key);

/* Use these, not the scene's own: they also deal with a drag or a line in progress. */
bool editor_undo(editor *e);
bool editor_redo(editor *e);
/* Keeps what is in progress and ends it. Call it before saving, rewinding or any other edit. */
void editor_finish(editor *e);
/* A drag or a line is in progress, so the camera should hold still. */
bool editor_busy(const editor *e);
/* Why the last gesture did nothing, in a line for the user, once; else NULL. */
const char *editor_take_notice(editor *e);

/* ---- What to draw over the scene ---- */

typedef enum outline_role {
    OUTLINE_GROUND,   /* new ground: an open path */
    OUTLINE_LINE,     /* a new thin line */
    OUTLINE_SOLID,    /* closed: what will be filled */
    OUTLINE_CARVE,    /* closed: what will be dug out */
    OUTLINE_REMOVED,  /* an open path that will go */
    OUTLINE_SELECTED, /* an open path: part of a shape that is selected or under the pointer */
    OUTLINE_BOX       /* closed: the selection box, or the eraser's rim */
} outline_role;

typedef struct outline {
    outline_role role;
    const gp_vec2 *points;
    size_t count;
} outline;

typedef struct handle {
    gp_vec2 place;
    bool selected; /* for the pose tool: pinned */
    bool hovered;
} handle;

typedef enum snap_kind { SNAP_NONE, SNAP_GRID, SNAP_POINT, SNAP_ANGLE } snap_kind;

typedef struct preview {
    const outline *outlines; /* in drawing order */
    size_t outline_count;
    const handle *handles;
    size_t handle_count;
    snap_kind snap;
    gp_vec2 snap_place;
    char readout[96]; /* "1.25 m  18°", to show beside the pointer; "" for none */
    const char *hint; /* what can be done next, in one line */
} preview;

/* For the part of the world that is in view. It holds until the editor's next call. */
const preview *editor_preview(editor *e, gp_box visible, double pixel);

#endif
