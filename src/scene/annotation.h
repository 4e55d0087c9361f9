/* What an author writes on a scene: labels, arrows, measures and a title. They hold at every
 * moment, and follow what they point at. */
#pragma once

#include <gaitpad/gaitpad.h>

enum { MAX_ANNOTATIONS = 32, ANNOTATION_TEXT_SIZE = 256, SPOT_NAME_SIZE = 64 };
enum { SPOT_TEXT_SIZE = SPOT_NAME_SIZE + 16 };

/* What an annotation points at. */
typedef struct spot {
    char name[SPOT_NAME_SIZE]; /* of a landmark on a creature; "" for a point of the world */
    int creature;              /* counting from 1; 0 for the focused one */
    gp_vec2 point;
} spot;

/* "X,Y", "near.knee", or "2/head" for the second creature's. */
bool spot_read(const char *text, spot *read);
void spot_write(const spot *s, char text[SPOT_TEXT_SIZE]);

typedef enum annotation_kind {
    ANNOTATION_LABEL,
    ANNOTATION_ARROW,
    ANNOTATION_MEASURE,
    ANNOTATION_TITLE,
    ANNOTATION_KINDS
} annotation_kind;

/* The side of a creature that a text keeps to. */
typedef enum label_side {
    LABEL_AUTO,
    LABEL_ABOVE,
    LABEL_LEFT,
    LABEL_RIGHT,
    LABEL_BELOW,
    LABEL_SIDES
} label_side;

/* Their words in files. */
extern const char *const ANNOTATION_WORDS[ANNOTATION_KINDS], *const LABEL_SIDE_WORDS[LABEL_SIDES];

typedef struct annotation {
    annotation_kind kind;
    char text[ANNOTATION_TEXT_SIZE];
    spot spots[2];
    label_side side;
    /* From what it points at to the middle of its text, in metres; 0, 0 lets the picture choose. A
     * title's is from its usual place, in widths of the picture. */
    gp_vec2 offset;
} annotation;

/* A title has no spot, a label one, and the others two. */
static inline int annotation_spot_count(const annotation *a)
{
    return a->kind == ANNOTATION_TITLE ? 0 : a->kind == ANNOTATION_LABEL ? 1 : 2;
}

typedef struct annotations {
    annotation list[MAX_ANNOTATIONS];
    int count;
} annotations;

/* Returns its index, or -1 if there is no room. A title takes the place of any other. */
int annotations_add(annotations *all, const annotation *added);
void annotations_remove(annotations *all, int index);
/* -1 if there is none. */
int annotations_title(const annotations *all);
