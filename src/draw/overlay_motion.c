#include "draw/overlay_motion.h"

#include "build/build.h"

#include <stdio.h>

/* A trail fades in steps, over this much of the history. */
enum { TRAIL_TICKS = 5 * GP_TICKS_PER_SECOND / 2, TRAIL_SHADES = 6 };

/* The velocity's arrow reaches to where the root would be after this long, in units of
 * sqrt(L / g), so that it suits a creature of any size. */
static const double ARROW_TIME = 1.2;
/* Points of a trail nearer together than this, in the picture, are skipped. */
static const double TRAIL_STEP = 2;

static gp_vec2 trail_place(const sample *at, int leg)
{
    return leg == ROOT ? at->position : vec_mix(at->legs[leg].heel, at->legs[leg].toe, 0.5);
}

static void draw_trail(subject *s, int leg, legend_entry key)
{
    const int SPAN = TRAIL_TICKS / TRAIL_SHADES;
    pen line = pen_of(s->theme, key);
    line.width *= lesser(s->mark_size, 1);
    for (int age = TRAIL_SHADES - 1; age >= 0; age--) {
        int last = history_count(s->history) - 1 - age * SPAN;
        int first = last > SPAN ? last - SPAN : 0;
        gp_vec2 drawn = {0, 0};
        for (int i = first; i <= last; i++) {
            const sample *at = history_at(s->history, i);
            gp_vec2 point = subject_point(s, trail_place(at, leg));
            if (i == first || at->jumped)
                picture_move(s->picture, point);
            else if (i == last || vec_distance(point, drawn) > TRAIL_STEP)
                picture_extend(s->picture, point);
            else
                continue;
            drawn = point;
        }
        pen faded = line;
        faded.colour = colour_faded(line.colour, 1 - (double)age / TRAIL_SHADES);
        picture_stroke(s->picture, faded);
    }
}

void paint_trails(subject *s)
{
    if (!s->history)
        return;
    for (int i = s->first_leg; i < s->end_leg; i++)
        draw_trail(s, i, key_of_side(s, OVERLAY_TRAILS, i));
    draw_trail(s, ROOT, key_of(OVERLAY_TRAILS, 2));
}

void paint_velocity(subject *s)
{
    legend_entry key = key_of(OVERLAY_VELOCITY, 0);
    double time = ARROW_TIME * sqrt(s->rig->leg_length / GRAVITY);
    gp_vec2 root = subject_point(s, s->pose->position);
    gp_vec2 tip = subject_point(s, vec_along(s->pose->position, s->pose->velocity, time));
    pen line = {s->theme->hues[key.hue], 3 * lesser(s->mark_size, 1), 0};
    gp_vec2 along = vec_unit(vec_sub(tip, root), vec(0, 0));
    draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){root, vec_along(tip, along, -8)}, 2, line);
    picture_arrow(s->picture, root, tip, line);
    draw_symbol(s->picture, s->theme, (legend_entry){.symbol = SYMBOL_DOT, .hue = key.hue}, root,
                0.9);
    const double LEVEL = 1.3; /* clear of the labels of the hip */
    label added = {.anchor = tip, .key = {.hue = key.hue}, .creature = s->creature};
    added.side = label_usual_side(s->pose, LEVEL, s->start_facing);
    label_stand_by(&added, &s->view, s->pose, vec(root.x, root.y - LABEL_ROW), LEVEL);
    snprintf(added.text, sizeof added.text, "%s, %s, Fr %s",
             fixed(vec_length(s->pose->velocity), 2, " m/s").text,
             s->report.gait ? s->report.gait : "", fixed(s->report.froude, 2, "").text);
    labels_add(s->labels, &added);
}

void paint_prediction(subject *s)
{
    legend_entry key = key_of(OVERLAY_PREDICTION, 0);
    pen line = {s->theme->hues[key.hue], 1.3, 3.5};
    for (int i = s->first_leg; i < s->end_leg; i++) {
        if (!s->report.legs[i].enabled)
            continue;
        gp_vec2 predicted = subject_point(s, s->report.legs[i].prediction);
        const gp_vec2 path[] = {subject_point(s, s->pose->legs[i].joints[0]), predicted,
                                subject_point(s, s->report.legs[i].target)};
        picture_polyline(s->picture, path, COUNT_OF(path), false, line);
        draw_symbol(s->picture, s->theme, key, predicted, s->mark_size);
    }
}

/* The planted soles and hands, with x across `down` and y along it, in points from the root. */
static gp_box box_of_holds(const subject *s, gp_vec2 down)
{
    const gp_pose *pose = s->pose;
    gp_box holds = box_empty();
    for (int i = 0; i < 2 * pose->leg_count + pose->hand_count; i++) {
        const gp_leg *leg = i < 2 * pose->leg_count ? &pose->legs[i / 2] : NULL;
        const gp_hand *hand = leg ? NULL : &pose->hands[i - 2 * pose->leg_count];
        gp_vec2 place = !leg ? hand->at : i % 2 ? leg->toe : leg->heel;
        gp_vec2 offset = vec_sub(subject_point(s, place), subject_point(s, pose->position));
        if (leg ? leg->planted : hand->planted)
            holds = box_including(holds, vec(vec_cross(offset, down), vec_dot(offset, down)));
    }
    return holds;
}

/* Balance is a matter of gravity, until the creature is so far over that it must be holding on. */
void paint_support(subject *s)
{
    const double DROP = 9;             /* points under the lowest planted foot */
    const double CLINGING_BELOW = 0.6; /* the cosine of its tilt */
    gp_vec2 down = s->pose->up.y < CLINGING_BELOW ? subject_down(s) : vec(0, 1);
    gp_box holds = box_of_holds(s, down);
    double depth = box_is_empty(holds) ? s->rig->hip_height * s->view.scale : holds.max.y;
    gp_vec2 root = subject_point(s, s->pose->position), end = vec_along(root, down, depth + DROP);
    pen plumb = key_pen(s, OVERLAY_SUPPORT, 1);
    if (!box_is_empty(holds))
        picture_line(s->picture, vec_along(end, vec_left(down), -holds.min.x),
                     vec_along(end, vec_left(down), -holds.max.x), key_pen(s, OVERLAY_SUPPORT, 0));
    draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){root, end}, 2, plumb);
    picture_disc(s->picture, end, 3.5, plumb.colour);
    if (!s->report.supported)
        subject_label(s, HUE_RED, end, 0, 0, "no support");
}

void paint_route(subject *s)
{
    enum { ARROW_INTERVAL = 3 };
    const double ARROW = 0.3; /* leg lengths */
    gp_vec2 path[ROUTE_SAMPLES];
    for (int k = 0; k < s->report.route_count; k++) {
        gp_vec2 at = s->report.route[k].at,
                down = vec_along(at, s->report.route[k].up, -ARROW * s->rig->leg_length);
        path[k] = subject_point(s, at);
        if (k % ARROW_INTERVAL == 0)
            picture_arrow(s->picture, path[k], subject_point(s, down),
                          key_pen(s, OVERLAY_ROUTE, 1));
    }
    picture_polyline(s->picture, path, (size_t)s->report.route_count, false,
                     key_pen(s, OVERLAY_ROUTE, 0));
}
