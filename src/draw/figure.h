/* A pose on its way into a picture: what the files that paint its body and its head share. */
#ifndef GAITPAD_DRAW_FIGURE_H
#define GAITPAD_DRAW_FIGURE_H

#include "build/rig.h"
#include "draw/creature.h"

typedef struct figure {
    picture *picture;
    const view *view;
    const gp_pose *pose;
    const rig *rig;
    creature_style style;
    colour paints[PAINT_COUNT];
    bool detailed; /* large enough for shading and a face */
    /* Features follow from the anatomy. What has arms is dressed, and with no ears it is a person.
     */
    bool has_arms, has_ears;
} figure;

/* A tapered capsule in the picture. */
typedef struct limb {
    gp_vec2 a, b;
    double radius_a, radius_b;
} limb;

/* A piece is painted twice: whole in shade, then lit but for its underside. */
typedef enum coat { COAT_FLAT, COAT_SHADE, COAT_LIGHT } coat;

figure figure_of(picture *p, const view *v, const gp_pose *pose, creature_style style);

/* The paint as it shows on that side, in that coat. */
colour figure_colour(const figure *f, paint base, side on, coat layer);
/* Toward the cool dark of the shading. */
colour figure_darkened(const figure *f, colour c, double amount);

limb limb_between(const figure *f, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b);
/* Of a part or a bone. */
limb limb_of(const figure *f, const rig_piece *piece);

void paint_limb(const figure *f, limb l, coat layer, colour fill);
/* Both coats of a piece that stands alone. */
void paint_shaded(const figure *f, limb l, paint base, side on);

/* head.c: the head with its snout, hair and eyes. `snout` may be NULL. */
void paint_head(const figure *f, const rig_piece *head, const rig_piece *snout);
void paint_ear(const figure *f, const rig_piece *ear);

#endif
