/* What the overlays draw from: the watched creature in one lane, as the core and the scene report
 * it. Nothing here works out a step or a pose again. */
#pragma once

#include "base/number.h"
#include "draw/labels.h"
#include "draw/layout.h"
#include "draw/marks.h"
#include "scene/scene.h"
#include "text/failure.h"

typedef struct subject {
    picture *picture;
    const theme *theme;
    view view;
    const gp_terrain *terrain;
    const gp_pose *pose;
    const rig *rig;
    const history *history; /* NULL if the scene keeps none */
    creature_report report;
    int first_leg, end_leg; /* those that are shown */
    int studied_leg;        /* for overlays of one leg: a pinned one, or else the first near one */
    int fabrik_leg;         /* the same among those of three bones or more */
    double mark_size;       /* for draw_symbol; less than 1 among many or small legs */
    int start_facing;
    double fabrik_pass; /* as in draw_options */
    bool has_dials;     /* under its feet */
    labels *labels;
    int creature;
    gp_vec2 next_listed; /* the left end of the next line of subject_list */
} subject;

/* Draws one overlay. Its labels gather in s->labels, to be placed when all are drawn. */
typedef void overlay_painter(subject *s);

static inline gp_vec2 subject_point(const subject *s, gp_vec2 place)
{
    return view_point(&s->view, place);
}

/* In the picture: the direction from the creature's back to its feet. */
static inline gp_vec2 subject_down(const subject *s)
{
    return vec_scale(view_direction(s->pose->up), -1);
}

/* An overlay takes its symbols and colours from its legend, so that the two always agree. */
static inline legend_entry key_of(overlay_id id, int entry)
{
    return overlay_at(id)->legend[entry];
}

static inline pen key_pen(const subject *s, overlay_id id, int entry)
{
    return pen_of(s->theme, key_of(id, entry));
}

/* For legends that list the near side first and the far side second. */
static inline legend_entry key_of_side(const subject *s, overlay_id id, int leg)
{
    return key_of(id, s->rig->legs[leg].side == SIDE_FAR);
}

/* Fills in the subject from the scene's watched creature, posing it in `pose`. False if there is
 * none. The caller sets the picture, the theme, the view and what concerns labels and options. */
bool subject_gather(subject *s, const scene *from, int lane, bool one_leg, gp_pose *pose);

/* A label on the studied leg, at a landmark's `level`. `lean` is 1 for ahead of the creature, -1
 * for behind it, and 0 for under it; beside a long creature it goes to the leg's end of the body.
 * It is left out while the creature turns, since it then changes sides. */
void subject_label(subject *s, hue tint, gp_vec2 anchor, double level, double lean,
                   const char *format, ...) PRINTF_LIKE(6);
/* A line of the list in the lane's corner. With no text it only keeps its row. */
void subject_list(subject *s, legend_entry key, const char *format, ...) PRINTF_LIKE(3);

/* A number and its unit, with a fixed count of decimals so that a label keeps its width. */
typedef struct figure_text {
    char text[NUMBER_TEXT_SIZE];
} figure_text;

figure_text fixed(double value, int decimals, const char *unit);
/* In metres, or in centimetres for a small creature. `body` may be NULL. */
figure_text length_text(const rig *body, double metres);

/* A panel behind text or a chart. */
void draw_card(picture *p, const theme *t, rect area);
