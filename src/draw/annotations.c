#include "draw/annotations.h"

#include "draw/marks.h"
#include "draw/subject.h"
#include "scene/landmarks.h"
#include "terrain/find.h"
#include "world/pose.h"

#include <stdio.h>

/* In points. */
static const double ARROW_WIDTH = 3, MEASURE_WIDTH = 1.5, TICK = 7;
static const double SLANT = 18, DROP = 44; /* from what it points at to a text that was not moved */

static const double ON_GROUND = 0.08; /* metres over it */

static void draw_arrow(picture *p, const theme *t, gp_vec2 from, gp_vec2 to)
{
    pen line = {t->hues[HUE_INK], ARROW_WIDTH, 0};
    gp_vec2 along = vec_unit(vec_sub(to, from), vec(0, 0));
    draw_rimmed_line(p, t, (gp_vec2[]){from, vec_along(to, along, -3 * ARROW_WIDTH)}, 2, line);
    picture_arrow(p, from, to, line);
}

/* A line with a head and a tick at each end, as on a technical drawing. */
static void draw_measure(picture *p, const theme *t, gp_vec2 from, gp_vec2 to)
{
    pen line = {t->hues[HUE_INK], MEASURE_WIDTH, 0};
    gp_vec2 across = vec_left(vec_unit(vec_sub(to, from), vec(1, 0))), ends[] = {from, to};
    draw_rimmed_line(p, t, ends, 2, line);
    for (int i = 0; i < 2; i++) {
        picture_line(p, vec_along(ends[i], across, -TICK), vec_along(ends[i], across, TICK), line);
        picture_arrow(p, vec_mix(from, to, 0.5), ends[i], line);
    }
}

static label_side side_toward(gp_vec2 offset)
{
    if (fabs(offset.x) > fabs(offset.y))
        return offset.x < 0 ? LABEL_LEFT : LABEL_RIGHT;
    return offset.y < 0 ? LABEL_BELOW : LABEL_ABOVE;
}

/* `lean` is the hand that it takes on an upright creature. */
static void place_on_creature(label *l, const annotation *a, const landmark *at, const view *v,
                              const gp_pose *pose, double lean)
{
    const double UNDERFOOT = 0.01; /* a level */
    const double STEEP = 0.5;      /* the cosine of the slope at which a row starts to close up */
    bool moved = vec_length(a->offset) > 0;
    if (l->side == LABEL_AUTO)
        l->side = moved                   ? side_toward(a->offset)
                  : at->level < UNDERFOOT ? LABEL_BELOW
                                          : label_usual_side(pose, at->level, lean);
    gp_vec2 steady = vec_add(view_point(v, at->steady_place), vec(2 * SLANT * lean, -SLANT));
    label_stand_by(l, v, pose, steady, at->level);
    if (moved) {
        l->wanted = view_point(v, vec_add(at->steady_place, a->offset));
        l->align = ALIGN_CENTRE;
        l->rank -= a->offset.y * v->scale;
    } else if (l->side == LABEL_ABOVE || l->side == LABEL_BELOW) {
        l->along = at->along;
        l->forward = pose->facing * clamp(pose->up.y / STEEP, -1, 1);
    }
}

/* In points, from a place in the world to a text that was not moved. That of a fixed arrow or
 * measure stands off its line. */
static gp_vec2 usual_offset(const annotation *a, bool under)
{
    gp_vec2 way = vec(0, 1);
    if (a->side == LABEL_LEFT || a->side == LABEL_RIGHT)
        return vec(a->side == LABEL_LEFT ? -2 * DROP : 2 * DROP, 0);
    if (a->kind != ANNOTATION_LABEL && !a->spots[0].name[0] && !a->spots[1].name[0])
        way = vec_left(
            vec_unit(view_direction(vec_sub(a->spots[1].point, a->spots[0].point)), vec(1, 0)));
    way = vec_scale(way, (way.y > 0) == under ? DROP : -DROP);
    return vec(2 * way.x, way.y);
}

/* A point on the ground has its text under it, where no creature goes. */
static void place_in_world(label *l, const annotation *a, const view *v, const gp_terrain *terrain,
                           gp_vec2 place)
{
    bool moved = vec_length(a->offset) > 0;
    bool under = a->side == LABEL_BELOW;
    if (a->side == LABEL_AUTO) {
        /* Nothing that moves may decide the side, or the text would hop. */
        const spot *fixed = !a->spots[0].name[0] ? &a->spots[0] : &a->spots[1];
        gp_vec2 judged = a->spots[0].name[0] || a->spots[1].name[0] ? fixed->point : place;
        under = !fixed->name[0] &&
                terrain_shape_containing(terrain,
                                         vec_add(judged, moved ? a->offset : vec(0, -ON_GROUND)));
    }
    l->side = under ? LABEL_BELOW : LABEL_ABOVE;
    l->align = ALIGN_CENTRE;
    l->wanted = moved ? view_point(v, vec_add(place, a->offset))
                      : vec_add(view_point(v, place), usual_offset(a, under));
    l->rank = l->wanted.y;
}

void draw_annotations(picture *p, const view *v, const theme *t, const scene *s, int lane,
                      const annotations *all, gp_pose *pose, labels *texts)
{
    for (int i = 0; i < all->count; i++) {
        const annotation *a = &all->list[i];
        annotation_places found;
        if (!annotation_find(s, lane, a, pose, &found))
            continue;
        landmark from = found.ends[0], to = found.ends[1], at = found.subject;
        picture_group(p, ANNOTATION_WORDS[a->kind]);
        if (a->kind != ANNOTATION_LABEL)
            (a->kind == ANNOTATION_ARROW ? draw_arrow : draw_measure)(
                p, t, view_point(v, from.place), view_point(v, to.place));
        picture_end_group(p);

        label l = {.anchor = view_point(v, at.place),
                   .side = a->side,
                   .creature = at.creature,
                   .annotation = i + 1};
        bool measures = a->kind == ANNOTATION_MEASURE;
        const gp_build *build = scene_build(s, scene_focus(s));
        figure_text length =
            length_text(build ? build_rig(build) : NULL, vec_distance(from.place, to.place));
        snprintf(l.text, sizeof l.text, "%s%s%s", a->text, measures && a->text[0] ? " " : "",
                 measures ? length.text : "");
        if (at.creature < 0) {
            place_in_world(&l, a, v, scene_terrain(s), at.steady_place);
        } else {
            double lean = at.side == SIDE_FAR || (at.side == SIDE_MIDDLE && i % 2) ? -1 : 1;
            place_on_creature(&l, a, &at, v, pose, lean * scene_start_facing(s, at.creature));
        }
        labels_add(texts, &l);
    }
}
