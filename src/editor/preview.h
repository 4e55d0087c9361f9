/* What the editor wants drawn over the scene: outlines, handles and a hint. */
#pragma once

#include "editor/polyline.h"
#include "editor/snap.h"

typedef enum outline_role {
    OUTLINE_GROUND,   /* new ground: an open path */
    OUTLINE_LINE,     /* a new thin line */
    OUTLINE_SOLID,    /* closed: what will be filled */
    OUTLINE_CARVE,    /* closed: what will be dug out */
    OUTLINE_REMOVED,  /* an open path that will go */
    OUTLINE_SELECTED, /* an open path: part of a shape that is selected or under the pointer */
    OUTLINE_GHOST,    /* an open path: where a shape that moves starts or ends */
    OUTLINE_BOX       /* closed: the selection box, or the eraser's circle */
} outline_role;

typedef struct outline {
    outline_role role;
    gp_vec2 *points;
    size_t count;
} outline;

typedef struct handle {
    gp_vec2 place;
    bool selected; /* for the pose tool: pinned */
    bool hovered;
} handle;

typedef struct preview {
    outline *outlines; /* in drawing order */
    handle *handles;
    size_t outline_count, outline_capacity, handle_count, handle_capacity;
    snap_kind snap;
    gp_vec2 snap_place;
    char readout[96]; /* "1.25 m  18°", to show beside the pointer; "" for none */
    const char *hint; /* what can be done next, in one line */
} preview;

/* ---- For the tools. When memory runs out, less is shown. ---- */

void preview_clear(preview *p);
/* The preview takes over the line's memory. */
void preview_add_outline(preview *p, outline_role role, polyline line);
/* Points of the terrain, moved by the transform. The whole of a closed ring is drawn closed. */
void preview_add_run(preview *p, outline_role role, const gp_terrain *terrain, point_run run,
                     transform moved);
/* Tools edit a shape that moves where it starts, so they show that. */
void preview_add_starts(preview *p, const gp_terrain *terrain, gp_box visible);
void preview_add_box(preview *p, gp_vec2 a, gp_vec2 b);
void preview_add_handle(preview *p, handle h);
void preview_set_snap(preview *p, snap_result snap);
/* The length, and the slope from one place to the other. */
void preview_set_readout(preview *p, double length, gp_vec2 from, gp_vec2 to);
