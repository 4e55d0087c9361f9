/* The numbers are proportions chosen by eye: shares of the torso, and radii of the skin. */
#include "draw/shell.h"

enum { MOST_UNRINGED_SEGMENTS = 2 };

static int segments_of(const figure *f) { return figure_parts(f, PIECE_TORSO, SIDE_MIDDLE).count; }

bool has_wing_case(const figure *f)
{
    const look *l = &f->rig->look;
    return l->cover == COVER_SHELL && l->waist > 1 && segments_of(f) <= MOST_UNRINGED_SEGMENTS;
}

/* Up to two to a segment, each overlapping the one behind it. */
static void paint_rings(const figure *f, stretch torso)
{
    int count = (int)clamp(torso.slenderness, 2, 2 * segments_of(f));
    colour seam = figure_darkened(f, f->paints[PAINT_BODY], 0.45);
    for (int i = 0; i < count; i++) {
        disc rear = stretch_at(torso, (i + 0.25) / count),
             front = stretch_at(torso, (i + 1.0) / count);
        rear.radius *= 1.1, front.radius *= 0.9;
        disc edge = stretch_at(torso, (i + 0.12) / count);
        picture_disc(f->picture, edge.centre, 1.02 * edge.radius, seam);
        paint_tube(f, &(tube){2, {rear, front}}, PAINT_BODY, SIDE_MIDDLE);
    }
}

/* The point of a stretch's skin that lies farthest in a direction. */
static gp_vec2 farthest(stretch s, gp_vec2 way)
{
    gp_vec2 best = tube_at(s.tube, s.from).centre;
    for (int i = (int)s.from; i <= s.to; i++) {
        gp_vec2 point = vec_along(s.tube->discs[i].centre, way, s.tube->discs[i].radius);
        best = vec_dot(point, way) > vec_dot(best, way) ? point : best;
    }
    return best;
}

/* A dome over the roots of the legs, and a seam where the shield over the shoulders begins. */
static void paint_wing_case(const figure *f, stretch torso)
{
    const double SKIRT = radians(42), SEAM_AT = 0.72, BOW = 0.2;
    enum { STEPS = 48, SEAM_STEPS = 8 };
    gp_vec2 up = vec_unit(stretch_at(torso, 0.5).back, figure_turned(f, 0, -1)), rim[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        double angle = (PI / 2 + SKIRT) * (2.0 * i / STEPS - 1);
        rim[i] = farthest(torso, vec_rotate(up, vec(cos(angle), sin(angle))));
    }
    disc d = stretch_at(torso, SEAM_AT);
    pen seam = {figure_darkened(f, f->paints[PAINT_BODY], 0.6), 0.06 * d.radius, 0};
    picture_polygon(f->picture, rim, COUNT_OF(rim), f->paints[PAINT_BODY]);
    picture_line(f->picture, rim[0], rim[STEPS], seam);
    gp_vec2 top = disc_point(d, 0.96), foot = segment_nearest(rim[0], rim[STEPS], d.centre);
    for (int i = 0; i <= SEAM_STEPS; i++) {
        double t = (double)i / SEAM_STEPS;
        picture_extend(f->picture, vec_along(vec_mix(top, foot, t), vec_left(up),
                                             -4 * BOW * t * (1 - t) * f->pose->facing * d.radius));
    }
    seam.width *= fabs(f->pose->facing);
    picture_stroke(f->picture, seam);
}

void paint_shell(const figure *f, const trunk *t)
{
    if (segments_of(f) > MOST_UNRINGED_SEGMENTS) {
        paint_rings(f, t->torso);
        return;
    }
    if (has_wing_case(f))
        paint_wing_case(f, t->torso);
    if (f->detailed)
        paint_band(f, stretch_part(t->torso, 0, 0.45 * lesser(f->rig->look.waist, 1)), 0.75, 0.08,
                   colour_mix(f->paints[PAINT_BODY], colour_of(0xffffff), 0.4));
}
