/* What the editor is fed: the choice of tool, the pointer and keys. */
#pragma once

#include <gaitpad/gaitpad.h>

typedef enum tool {
    TOOL_PENCIL, /* from here to TOOL_MOTION, they edit the ground */
    TOOL_SEGMENTS,
    TOOL_LINE,
    TOOL_SOLID,
    TOOL_STAIRS,
    TOOL_ERASER,
    TOOL_POINTS,
    TOOL_MOTION,   /* makes a shape move, run as a belt, or hold only from above */
    TOOL_CREATURE, /* picks up, drops, adds and removes creatures */
    TOOL_POSE,     /* drags a foot or the hip, and pins it there */
    TOOL_BODY,     /* reshapes the creature by its handles */
    TOOL_LABEL,    /* places labels, arrows, measures and a title */
    TOOL_COUNT
} tool;

/* In pixels: how near the pointer must be to pick or snap, and how far it moves before a press
 * becomes a drag. */
enum { PICK_PIXELS = 8, DRAG_PIXELS = 4 };

typedef struct pointer {
    gp_vec2 place;  /* in the world */
    gp_vec2 camera; /* the place at the middle of the view */
    double pixel;   /* metres in one of the pointer's units on the screen */
    int lane;       /* the one that it is over */
    bool shift; /* pencil: a thin line; points: adds to the selection; others: snaps the angle */
    bool ctrl;  /* turns snapping off while held */
    int clicks; /* for a press: 2 if it is the second of a double click */
    /* For the label tool, since only the picture knows where texts are. */
    int text;             /* the annotation whose text it is on, counting from 1; or 0 */
    gp_vec2 text_place;   /* the middle of that text */
    double picture_width; /* in metres */
} pointer;

typedef enum editor_key {
    EDITOR_ENTER, /* also a right click that did not pan */
    EDITOR_BACKSPACE,
    EDITOR_ESCAPE,
    EDITOR_DELETE
} editor_key;
