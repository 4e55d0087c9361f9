/* Overlays of how a leg is solved. */
#include "draw/subject.h"
#include "world/pose.h"

#include <stdio.h>

static void to_points(const subject *s, const gp_vec2 *places, int count, gp_vec2 *points)
{
    for (int i = 0; i < count; i++)
        points[i] = subject_point(s, places[i]);
}

static void draw_joints(subject *s, const gp_vec2 *points, int count, double radius, colour ink)
{
    for (int i = 0; i < count; i++) {
        picture_disc(s->picture, points[i], radius, ink);
        picture_disc(s->picture, points[i], radius - 1.6, s->theme->panel);
    }
}

/* Marks the angle at `corner` from the direction of `a` to that of `b`. Returns it in degrees. */
static double draw_angle(subject *s, gp_vec2 corner, gp_vec2 a, gp_vec2 b, double radius,
                         gp_vec2 *middle)
{
    gp_vec2 from = vec_sub(a, corner), to = vec_sub(b, corner);
    double start = atan2(from.y, from.x), sweep = atan2(vec_cross(from, to), vec_dot(from, to));
    pen line = pen_of(s->theme, key_of(OVERLAY_IK, 2));
    picture_sector(s->picture, corner, radius, start, sweep, colour_faded(line.colour, 0.35));
    picture_arc(s->picture, corner, radius, start, sweep, line);
    *middle = vec_along(corner, vec(cos(start + sweep / 2), sin(start + sweep / 2)), radius);
    return fabs(degrees(sweep));
}

/* Hip space has x the way the creature faces, and y up. */
static void draw_hip_axes(subject *s, gp_vec2 hip, double forward, double length)
{
    legend_entry key = key_of(OVERLAY_IK, 3);
    const gp_vec2 axes[] = {{forward, 0}, {0, -1}};
    for (int i = 0; i < 2; i++) {
        gp_vec2 tip = vec_along(hip, axes[i], length);
        draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){hip, vec_along(tip, axes[i], -6)}, 2,
                         pen_of(s->theme, key));
        picture_arrow(s->picture, hip, tip, pen_of(s->theme, key));
        subject_label(s, key.hue, tip, vec_scale(axes[i], 14), "%s", i ? "y" : "x");
    }
}

/* The unit vector square to the line from a to b, on the side away from `inner`. */
static gp_vec2 outward(gp_vec2 a, gp_vec2 b, gp_vec2 inner, double forward)
{
    gp_vec2 normal = vec_left(vec_unit(vec_sub(b, a), vec(0, 1)));
    double toward = vec_dot(normal, vec_sub(inner, a));
    if (fabs(toward) < 1e-3) /* the leg is straight */
        toward = -normal.x * forward;
    return vec_scale(normal, toward > 0 ? -1 : 1);
}

static void label_sides(subject *s, const gp_vec2 *joints, int bones, gp_vec2 aim, double forward)
{
    const double AWAY = 52; /* points */
    const rig_leg *leg = &s->rig->legs[s->studied_leg];
    gp_vec2 middle = vec_mix(joints[0], aim, 0.5);
    for (int i = 0; i < bones; i++)
        subject_label(s, HUE_INK, vec_mix(joints[i], joints[i + 1], 0.5),
                      vec_scale(outward(joints[i], joints[i + 1], middle, forward), AWAY), "%s",
                      subject_length(s, leg->bones[i]).text);
    subject_label(s, key_of(OVERLAY_IK, 1).hue, middle,
                  vec_scale(outward(joints[0], aim, joints[1], -forward), AWAY), "%s",
                  subject_length(s, vec_distance(joints[0], aim) / s->view.scale).text);
}

static void draw_angles(subject *s, const gp_vec2 *joints, int bones, gp_vec2 aim, double forward)
{
    hue tint = key_of(OVERLAY_IK, 2).hue;
    double radius = clamp(0.3 * vec_distance(joints[0], joints[1]), 8, 40);
    gp_vec2 at, hip = joints[0], bulge = outward(hip, aim, joints[1], -forward);
    double angle = draw_angle(s, hip, aim, joints[1], 1.5 * radius, &at);
    subject_label(s, tint, at, vec_scale(bulge, 60), "%s°", fixed(angle, 0).text);
    for (int i = 1; i < bones; i++) {
        angle = draw_angle(s, joints[i], joints[i - 1], joints[i + 1], 0.7 * radius, &at);
        gp_vec2 away = vec_unit(vec_sub(joints[i], at), vec(1, 0));
        subject_label(s, tint, joints[i], vec_scale(away, 40), "%s°", fixed(angle, 0).text);
    }
}

void paint_ik(subject *s)
{
    const gp_leg *leg = &s->pose->legs[s->studied_leg];
    const leg_report *report = &s->report.legs[s->studied_leg];
    /* The report is of the last tick and the pose may lie before it, so trust the pose if it can.
     */
    gp_vec2 asked = report->out_of_reach || report->pinned ? report->wanted_ankle
                                                           : leg->joints[leg->joint_count - 1];
    gp_vec2 joints[MAX_JOINTS] = {{0}}, aim = subject_point(s, asked);
    gp_vec2 local = vec_sub(asked, leg->joints[0]);
    double forward = s->pose->facing < 0 ? -1 : 1;
    to_points(s, leg->joints, leg->joint_count, joints);

    label_sides(s, joints, leg->joint_count - 1, aim, forward);
    draw_angles(s, joints, leg->joint_count - 1, aim, forward);
    draw_hip_axes(s, joints[0], forward, 0.36 * report->reach * s->view.scale);
    draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){joints[0], aim}, 2,
                     pen_of(s->theme, key_of(OVERLAY_IK, 1)));
    draw_rimmed_line(s->picture, s->theme, joints, (size_t)leg->joint_count,
                     pen_of(s->theme, key_of(OVERLAY_IK, 0)));
    draw_joints(s, joints, leg->joint_count, 4.5 * s->mark_size, s->theme->hues[HUE_INK]);
    hue tint = report->out_of_reach ? HUE_RED : key_of(OVERLAY_IK, 3).hue;
    draw_symbol(s->picture, s->theme, (legend_entry){.symbol = SYMBOL_DOT, .hue = tint}, aim, 0.8);
    subject_label(s, tint, aim, vec(0, 46), "(%s, %s)%s", subject_length(s, local.x * forward).text,
                  subject_length(s, local.y).text, report->out_of_reach ? " out of reach" : "");
}

void paint_ghost(subject *s)
{
    const gp_leg *leg = &s->pose->legs[s->studied_leg];
    gp_vec2 joints[MAX_JOINTS];
    pose_other_bend(s->pose, s->studied_leg, joints);
    to_points(s, joints, leg->joint_count, joints);
    pen line = pen_of(s->theme, key_of(OVERLAY_GHOST, 0));
    pen flesh = {colour_faded(line.colour, 0.2), 0.1 * s->rig->leg_length * s->view.scale, 0};
    picture_polyline(s->picture, joints, (size_t)leg->joint_count, false, flesh);
    draw_rimmed_line(s->picture, s->theme, joints, (size_t)leg->joint_count, line);
    draw_joints(s, joints + 1, leg->joint_count - 2, 4.5 * s->mark_size, line.colour);
}

/* The two legs of a pair share a circle, and two sets of dashes on it would look like a line. */
static bool circle_is_drawn(const subject *s, int leg)
{
    for (int i = s->first_leg; i < leg; i++)
        if (vec_distance(s->pose->legs[i].joints[0], s->pose->legs[leg].joints[0]) * s->view.scale <
                1 &&
            s->report.legs[i].reach == s->report.legs[leg].reach)
            return true;
    return false;
}

void paint_reach(subject *s)
{
    double faintness = clamp(4.0 / (s->end_leg - s->first_leg), 0.25, 0.6);
    for (int exceeded = 0; exceeded <= 1; exceeded++) {
        pen line = pen_of(s->theme, key_of(OVERLAY_REACH, exceeded));
        line.colour = colour_faded(line.colour, exceeded ? 1 : faintness);
        for (int i = s->first_leg; i < s->end_leg; i++) {
            const leg_report *leg = &s->report.legs[i];
            if (exceeded ? leg->out_of_reach : !circle_is_drawn(s, i))
                picture_circle(s->picture, subject_point(s, s->pose->legs[i].joints[0]),
                               leg->reach * s->view.scale, line);
        }
    }
}

/* Where the list of poses starts: above and beyond the leg, on the side to which it reaches. */
static gp_vec2 list_place(const subject *s)
{
    const double BEYOND = 110; /* points, to the middle of a label */
    const leg_report *leg = &s->report.legs[s->fabrik_leg];
    double way = leg->rest.x < s->pose->position.x ? -1 : 1;
    gp_vec2 hip = subject_point(s, s->pose->legs[s->fabrik_leg].joints[0]);
    return vec(hip.x + way * (0.75 * leg->reach * s->view.scale + BEYOND), hip.y - 5 * LABEL_ROW);
}

void paint_fabrik(subject *s)
{
    enum { LISTED_ITERATIONS = 3 }; /* the first so many, and the last */
    const gp_leg *leg = &s->pose->legs[s->fabrik_leg];
    fabrik_history history;
    pose_fabrik_history(s->pose, s->fabrik_leg, &history);
    if (history.count == 0)
        subject_label(s, HUE_INK, subject_point(s, leg->joints[1]), vec(-90, 0), "%s",
                      "two bones need no FABRIK");
    gp_vec2 row = list_place(s);
    for (int i = 0, last = history.count - 1; i <= last; i++) {
        legend_entry key = key_of(OVERLAY_FABRIK, i == 0 ? 0 : i == last ? 2 : 1);
        pen line = pen_of(s->theme, key);
        if (i > 1 && i < last)
            line = (pen){colour_mix(line.colour, s->theme->hues[key_of(OVERLAY_FABRIK, 2).hue],
                                    ramp(i, 1, last)),
                         1.3, 0};
        gp_vec2 joints[MAX_JOINTS] = {{0}};
        to_points(s, history.poses[i].joints, leg->joint_count, joints);
        draw_rimmed_line(s->picture, s->theme, joints, (size_t)leg->joint_count, line);
        draw_joints(s, joints + 1, leg->joint_count - 1, 3.5, line.colour);
        if (i > LISTED_ITERATIONS && i < last - 1)
            continue;
        label listed = {.anchor = joints[0], .wanted = row, .key = key, .without_leader = true};
        listed.key.meaning = NULL;
        bool iteration = i > 0 && i < last;
        snprintf(listed.text, sizeof listed.text, "%s%s: %s mm off",
                 iteration ? "iteration "
                 : i == 0  ? "pre-pose"
                           : "solved",
                 iteration ? fixed(i, 0).text : "", fixed(1000 * history.poses[i].miss, 1).text);
        labels_add(&s->labels, &listed);
        row.y += LABEL_ROW;
    }
}
