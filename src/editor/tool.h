/* What a tool is, and the editor's state that tools work on. Only this folder includes it. */
#pragma once

#include "editor/blueprint.h"
#include "editor/body_parts.h"
#include "editor/preview.h"
#include "editor/selection.h"
#include "scene/scene.h"

typedef enum points_drag { POINTS_IDLE, POINTS_BOX, POINTS_MOVE } points_drag;

typedef enum motion_handle { HANDLE_TURN, HANDLE_PIVOT, HANDLE_END, HANDLE_SHAPE } motion_handle;

enum { HELD_TEXT = -1, HELD_NOTHING = -2 };

/* A drag of one of a creature's handles, with all as it was at the press. */
typedef struct reshaping {
    gp_build *before; /* NULL if there is no such drag */
    body_handle handle;
    gp_vec2 up;
    double facing;
    bool begun; /* the pointer has moved DRAG_PIXELS on the screen */
} reshaping;

typedef struct editor {
    scene *s;
    tool tool;
    snapping snap;
    pointer now, pressed; /* now.pixel is 0 until the pointer is first seen */
    bool down, dragged;   /* the button is held; the pointer has moved DRAG_PIXELS since */
    const char *notice;
    preview preview;
    gp_box visible; /* the part of the world that the preview is for */
    polyline drawn; /* the stroke, the corners so far, or where the eraser last was */
    gp_vec2 grab;   /* the point being dragged; for a creature, its offset from the pointer */

    /* The points tool. */
    selection selected;
    uint64_t selection_revision; /* of the terrain; at any other, the selection is stale */
    bool whole_shapes;           /* they were picked by an edge, not point by point */
    points_drag drag;
    gp_vec2 moved_by; /* so far */
    polyline origins; /* where the selected points started, if they move during the drag */

    /* The motion tool. */
    gp_shape_id shape; /* that is selected, or 0 */
    motion_handle held;

    /* The creature and pose tools. */
    gp_pose *pose;        /* scratch space */
    int creature, leg;    /* being dragged; the creature is -1 if there is none */
    gp_build *last_build; /* for adding a creature when none is left to copy */
    char last_name[CREATURE_NAME_SIZE];

    /* The body tool. */
    reshaping reshaping;
    leg_choice legs;

    /* The label tool. */
    annotation_kind new_kind;
    int chosen;      /* the annotation that is selected, counting from 1; or 0 */
    int held_spot;   /* of that one, while it is dragged; or else HELD_TEXT or HELD_NOTHING */
    bool wants_text; /* it is new, or was double-clicked */
} editor;

/* The pointer is in e->now and e->pressed. Any handler but the last may be NULL. */
typedef struct tool_handlers {
    void (*press)(editor *e);
    void (*drag)(editor *e);
    void (*release)(editor *e);
    /* Applies what has been drawn so far. */
    void (*finish)(editor *e);
    /* For a key that the editor has not used to finish or cancel. */
    bool (*key)(editor *e, editor_key key);
    void (*add_preview)(editor *e);
} tool_handlers;

/* snap_position, with the editor's settings. */
snap_result tool_snap(const editor *e, gp_vec2 place, const gp_vec2 *from);

/* The shape under the pointer, where it is now or where it starts; or 0. It is picked by its edge,
 * and a solid by its inside too. A ground is not, so that a drag inside it can select by a box. */
gp_shape_id tool_pick_shape(const editor *e);

/* Of its parts and joints. */
gp_box pose_bounds(const gp_pose *pose);
void tool_end_drag(editor *e);
/* Takes back the gesture in progress. */
void tool_cancel(editor *e);
/* If an edit failed, cancels its whole gesture and tells the user. */
void tool_check_edit(editor *e, bool done);
