/* What the editor wants drawn over the scene: outlines, handles and a hint. */
#ifndef GAITPAD_EDITOR_PREVIEW_H
#define GAITPAD_EDITOR_PREVIEW_H

#include "editor/snap.h"

typedef enum outline_role {
    OUTLINE_GROUND,   /* new ground: an open path */
    OUTLINE_LINE,     /* a new thin line */
    OUTLINE_SOLID,    /* closed: what will be filled */
    OUTLINE_CARVE,    /* closed: what will be dug out */
    OUTLINE_REMOVED,  /* an open path that will go */
    OUTLINE_SELECTED, /* an open path: part of a shape that is selected or under the pointer */
    OUTLINE_BOX       /* closed: the selection box, or the eraser's circle */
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

#endif
