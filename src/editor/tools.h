/* What the tools share, for the files of this folder alone. */
#ifndef GAITPAD_EDITOR_TOOLS_H
#define GAITPAD_EDITOR_TOOLS_H

#include "editor/editor.h"
#include "editor/selection.h"

/* In pixels: how near the pointer must be to pick or snap, and how far it goes before a press
 * becomes a drag. */
enum { PICK_PIXELS = 8, DRAG_PIXELS = 4 };

/* A preview being put together. When memory runs out, less is shown. */
typedef struct sketchpad {
    preview shown;
    polyline points; /* of all the outlines, one after another */
    outline *outlines;
    handle *handles;
    size_t outline_capacity, handle_capacity;
} sketchpad;

typedef enum points_drag { POINTS_IDLE, POINTS_BOX, POINTS_MOVE } points_drag;

struct editor {
    scene *s;
    tool tool;
    snapping snap;
    pointer now, pressed; /* its `pixel` is 0 until the pointer is first seen */
    bool down;            /* a press is being followed */
    bool dragged;
    const char *notice;
    gp_pose *pose;
    sketchpad pad;

    polyline drawn; /* the stroke, the corners so far, or where the eraser last was */

    selection selected;
    uint64_t selected_at; /* the terrain's revision; under any other the selection is void */
    bool whole_shapes;    /* they were picked by an edge, not point by point */
    points_drag drag;
    gp_vec2 grip;     /* the place that follows the pointer */
    gp_vec2 moved_by; /* so far */
    polyline origins; /* of the selected points, while they follow live */

    int creature, leg;    /* being dragged; the creature is -1 if there is none */
    gp_build *last_build; /* for adding a creature when none is left to copy */
    char last_name[CREATURE_NAME_SIZE];
};

/* A tool. The pointer is in e->now and e->pressed. Any function may be NULL. */
typedef struct tool_kit {
    const char *name, *help;
    void (*press)(editor *e);
    void (*drag)(editor *e);
    void (*release)(editor *e);
    /* Keeps what has been drawn but not yet made. */
    void (*finish)(editor *e);
    /* For a key that the editor has not used to finish or cancel. */
    bool (*key)(editor *e, editor_key key);
    void (*sketch)(editor *e, gp_box visible);
} tool_kit;

extern const tool_kit PENCIL_TOOL, SEGMENTS_TOOL, LINE_TOOL, SOLID_TOOL, STAIRS_TOOL, ERASER_TOOL,
    POINTS_TOOL, CREATURE_TOOL, POSE_TOOL;

/* If an edit failed, takes back its whole gesture and tells the user. */
void editor_check(editor *e, bool done);

/* ---- snap.c ---- */

typedef struct snapped {
    gp_vec2 place;
    snap_kind kind;
} snapped;

/* Where the place snaps to. Angles are measured from `from`, unless it is NULL. */
snapped snap_place(const editor *e, gp_vec2 place, const gp_vec2 *from);

/* ---- sketch.c ---- */

void sketch_begin(sketchpad *pad);
/* Makes an outline of the points added to pad->points since it had `first`. */
void sketch_outline(sketchpad *pad, outline_role role, size_t first);
void sketch_points(sketchpad *pad, outline_role role, const gp_vec2 *points, size_t count);
void sketch_handle(sketchpad *pad, handle h);
void sketch_snap(sketchpad *pad, snapped snap);
/* The length, and the slope from one place to the other. */
void sketch_readout(sketchpad *pad, double length, gp_vec2 from, gp_vec2 to);
const preview *sketch_end(sketchpad *pad);
void sketchpad_free(sketchpad *pad);

#endif
