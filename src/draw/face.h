/* The eyes, which look where the creature is going and blink. */
#ifndef GAITPAD_DRAW_FACE_H
#define GAITPAD_DRAW_FACE_H

#include "core/look.h"
#include "draw/picture.h"
#include "draw/view.h"

/* A machine's eye glows in the accent colour. */
void draw_face(picture *p, const view *v, const gp_pose *pose, const piece_look *head,
               colour accent);

#endif
