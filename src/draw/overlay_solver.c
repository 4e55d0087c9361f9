#include "draw/overlay_solver.h"

#include "world/pose.h"

#include <stdio.h>

/* The entries of the ik and fabrik legends in overlay.c. */
enum { KEY_BONE, KEY_HIP_TO_FOOT, KEY_ANGLE, KEY_HIP_SPACE };
enum { KEY_PRE_POSE, KEY_ITERATION, KEY_SOLVED };

/* In points: the ring that marks a joint, and how far each kind of label is from its anchor. */
static const double JOINT_RADIUS = 4.5, SMALL_JOINT_RADIUS = 3.5, JOINT_RIM = 1.6;
static const double AXIS_GAP = 14, LENGTH_GAP = 52, HIP_GAP = 60, JOINT_GAP = 40, GOAL_GAP = 46;

static void to_points(const subject *s, const gp_vec2 *places, int count, gp_vec2 *points)
{
    for (int i = 0; i < count; i++)
        points[i] = subject_point(s, places[i]);
}

static void draw_joints(subject *s, const gp_vec2 *points, int count, double radius, colour ink)
{
    for (int i = 0; i < count; i++) {
        picture_disc(s->picture, points[i], radius, ink);
        picture_disc(s->picture, points[i], radius - JOINT_RIM, s->theme->panel);
    }
}

/* Marks the angle at `corner` from the direction of `a` to that of `b`. Returns it in degrees. */
static double draw_angle(subject *s, gp_vec2 corner, gp_vec2 a, gp_vec2 b, double radius,
                         gp_vec2 *middle)
{
    const double OPACITY = 0.35;
    gp_vec2 from = vec_sub(a, corner), to = vec_sub(b, corner);
    double start = atan2(from.y, from.x), sweep = atan2(vec_cross(from, to), vec_dot(from, to));
    pen line = key_pen(s, OVERLAY_IK, KEY_ANGLE);
    picture_sector(s->picture, corner, radius, start, sweep, colour_faded(line.colour, OPACITY));
    picture_arc(s->picture, corner, radius, start, sweep, line);
    *middle = vec_along(corner, vec(cos(start + sweep / 2), sin(start + sweep / 2)), radius);
    return fabs(degrees(sweep));
}

/* Hip space has x the way the creature faces, and y its own up. */
static void draw_hip_axes(subject *s, gp_vec2 hip, double forward)
{
    const double AXIS_SHARE = 0.36; /* of the leg's reach */
    const double HEAD = 6;          /* points; the rim stops within the arrow's head */
    double length = AXIS_SHARE * s->report.legs[s->studied_leg].reach * s->view.scale;
    legend_entry key = key_of(OVERLAY_IK, KEY_HIP_SPACE);
    gp_vec2 up = view_direction(s->pose->up);
    const gp_vec2 axes[] = {vec_scale(vec_left(up), forward), up};
    for (int i = 0; i < 2; i++) {
        gp_vec2 tip = vec_along(hip, axes[i], length);
        draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){hip, vec_along(tip, axes[i], -HEAD)}, 2,
                         pen_of(s->theme, key));
        picture_arrow(s->picture, hip, tip, pen_of(s->theme, key));
        subject_label(s, key.hue, tip, vec_scale(axes[i], AXIS_GAP), "%s", i ? "y" : "x");
    }
}

/* The unit vector square to the line from a to b, on the side away from `inner`. */
static gp_vec2 outward(gp_vec2 a, gp_vec2 b, gp_vec2 inner, double forward)
{
    const double STRAIGHT = 1e-3; /* points off the line */
    gp_vec2 normal = vec_left(vec_unit(vec_sub(b, a), vec(0, 1)));
    double toward = vec_dot(normal, vec_sub(inner, a));
    if (fabs(toward) < STRAIGHT)
        toward = -normal.x * forward;
    return vec_scale(normal, toward > 0 ? -1 : 1);
}

static void label_sides(subject *s, const gp_vec2 *joints, int bones, gp_vec2 aim, double forward)
{
    const rig_leg *leg = &s->rig->legs[s->studied_leg];
    gp_vec2 middle = vec_mix(joints[0], aim, 0.5);
    for (int i = 0; i < bones; i++)
        subject_label(s, HUE_INK, vec_mix(joints[i], joints[i + 1], 0.5),
                      vec_scale(outward(joints[i], joints[i + 1], middle, forward), LENGTH_GAP),
                      "%s", subject_length(s, leg->bones[i]).text);
    subject_label(s, key_of(OVERLAY_IK, KEY_HIP_TO_FOOT).hue, middle,
                  vec_scale(outward(joints[0], aim, joints[1], -forward), LENGTH_GAP), "%s",
                  subject_length(s, vec_distance(joints[0], aim) / s->view.scale).text);
}

static void draw_angles(subject *s, const gp_vec2 *joints, int bones, gp_vec2 aim, double forward)
{
    /* An arc's radius is a share of the upper bone, within limits in points. The angle at the hip
     * is narrow, so its arc is larger. */
    const double SHARE = 0.3, LEAST = 8, MOST = 40, AT_HIP = 1.5, AT_JOINT = 0.7;
    hue tint = key_of(OVERLAY_IK, KEY_ANGLE).hue;
    double radius = clamp(SHARE * vec_distance(joints[0], joints[1]), LEAST, MOST);
    gp_vec2 at, hip = joints[0], bulge = outward(hip, aim, joints[1], -forward);
    double angle = draw_angle(s, hip, aim, joints[1], AT_HIP * radius, &at);
    subject_label(s, tint, at, vec_scale(bulge, HIP_GAP), "%s", fixed(angle, 0, "°").text);
    for (int i = 1; i < bones; i++) {
        angle = draw_angle(s, joints[i], joints[i - 1], joints[i + 1], AT_JOINT * radius, &at);
        gp_vec2 away = vec_unit(vec_sub(joints[i], at), vec(1, 0));
        subject_label(s, tint, joints[i], vec_scale(away, JOINT_GAP), "%s",
                      fixed(angle, 0, "°").text);
    }
}

void paint_ik(subject *s)
{
    const double GOAL_MARK = 0.8; /* a size for draw_symbol */
    const gp_leg *leg = &s->pose->legs[s->studied_leg];
    const leg_report *report = &s->report.legs[s->studied_leg];
    /* The pose may be between ticks and the report is not, so a goal that is met comes from the
     * pose. */
    gp_vec2 asked = report->out_of_reach || report->pinned ? report->wanted_ankle
                                                           : leg->joints[leg->joint_count - 1];
    gp_vec2 joints[MAX_JOINTS] = {{0}}, aim = subject_point(s, asked);
    gp_vec2 offset = vec_sub(asked, leg->joints[0]);
    gp_vec2 local = vec(vec_cross(offset, s->pose->up), vec_dot(offset, s->pose->up));
    double forward = s->pose->facing < 0 ? -1 : 1;
    to_points(s, leg->joints, leg->joint_count, joints);

    label_sides(s, joints, leg->joint_count - 1, aim, forward);
    draw_angles(s, joints, leg->joint_count - 1, aim, forward);
    draw_hip_axes(s, joints[0], forward);
    draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){joints[0], aim}, 2,
                     key_pen(s, OVERLAY_IK, KEY_HIP_TO_FOOT));
    draw_rimmed_line(s->picture, s->theme, joints, (size_t)leg->joint_count,
                     key_pen(s, OVERLAY_IK, KEY_BONE));
    draw_joints(s, joints, leg->joint_count, JOINT_RADIUS * s->mark_size, s->theme->hues[HUE_INK]);
    hue tint = report->out_of_reach ? HUE_RED : key_of(OVERLAY_IK, KEY_HIP_SPACE).hue;
    draw_symbol(s->picture, s->theme, (legend_entry){.symbol = SYMBOL_DOT, .hue = tint}, aim,
                GOAL_MARK);
    subject_label(s, tint, aim, vec_scale(subject_down(s), GOAL_GAP), "(%s, %s)%s",
                  subject_length(s, local.x * forward).text, subject_length(s, local.y).text,
                  report->out_of_reach ? " out of reach" : "");
}

void paint_ghost(subject *s)
{
    const double OPACITY = 0.2, THICKNESS = 0.1 /* leg lengths */;
    const gp_leg *leg = &s->pose->legs[s->studied_leg];
    gp_vec2 joints[MAX_JOINTS];
    pose_other_bend(s->pose, s->studied_leg, joints);
    to_points(s, joints, leg->joint_count, joints);
    pen line = key_pen(s, OVERLAY_GHOST, 0);
    pen flesh = {colour_faded(line.colour, OPACITY), THICKNESS * s->rig->leg_length * s->view.scale,
                 0};
    picture_polyline(s->picture, joints, (size_t)leg->joint_count, false, flesh);
    draw_rimmed_line(s->picture, s->theme, joints, (size_t)leg->joint_count, line);
    draw_joints(s, joints + 1, leg->joint_count - 2, JOINT_RADIUS * s->mark_size, line.colour);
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
    /* The more circles there are, the fainter each is. */
    const double TOTAL_OPACITY = 4, FAINTEST = 0.25, STRONGEST = 0.6;
    double opacity = clamp(TOTAL_OPACITY / (s->end_leg - s->first_leg), FAINTEST, STRONGEST);
    for (int exceeded = 0; exceeded <= 1; exceeded++) {
        pen line = key_pen(s, OVERLAY_REACH, exceeded);
        line.colour = colour_faded(line.colour, exceeded ? 1 : opacity);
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
    const double REACH_SHARE = 0.75, BEYOND = 110 /* points */, ROWS_UP = 5;
    const leg_report *leg = &s->report.legs[s->fabrik_leg];
    double way = leg->rest.x < s->pose->position.x ? -1 : 1;
    gp_vec2 hip = subject_point(s, s->pose->legs[s->fabrik_leg].joints[0]);
    return vec(hip.x + way * (REACH_SHARE * leg->reach * s->view.scale + BEYOND),
               hip.y - ROWS_UP * LABEL_ROW);
}

void paint_fabrik(subject *s)
{
    enum { LISTED_ITERATIONS = 3 };              /* the first so many, and the last */
    const double NOTE_GAP = 90, THIN_LINE = 1.3; /* points */
    const gp_leg *leg = &s->pose->legs[s->fabrik_leg];
    fabrik_history history;
    pose_fabrik_history(s->pose, s->fabrik_leg, &history);
    if (history.count == 0)
        subject_label(s, HUE_INK, subject_point(s, leg->joints[1]), vec(-NOTE_GAP, 0),
                      "two bones need no FABRIK");
    gp_vec2 row = list_place(s);
    for (int i = 0, last = history.count - 1; i <= last; i++) {
        legend_entry key = key_of(OVERLAY_FABRIK, i == 0      ? KEY_PRE_POSE
                                                  : i == last ? KEY_SOLVED
                                                              : KEY_ITERATION);
        pen line = pen_of(s->theme, key);
        if (i > 1 && i < last)
            line = (pen){colour_mix(line.colour, key_pen(s, OVERLAY_FABRIK, KEY_SOLVED).colour,
                                    ramp(i, 1, last)),
                         THIN_LINE, 0};
        gp_vec2 joints[MAX_JOINTS] = {{0}};
        to_points(s, history.poses[i].joints, leg->joint_count, joints);
        draw_rimmed_line(s->picture, s->theme, joints, (size_t)leg->joint_count, line);
        draw_joints(s, joints + 1, leg->joint_count - 1, SMALL_JOINT_RADIUS, line.colour);
        if (i > LISTED_ITERATIONS && i < last - 1)
            continue;
        label listed = {.anchor = joints[0], .wanted = row, .key = key, .without_leader = true};
        listed.key.meaning = NULL;
        figure_text miss = fixed(1000 * history.poses[i].miss, 1, " mm");
        if (i > 0 && i < last)
            snprintf(listed.text, sizeof listed.text, "iteration %d: %s off", i, miss.text);
        else
            snprintf(listed.text, sizeof listed.text, "%s: %s off", i ? "solved" : "pre-pose",
                     miss.text);
        labels_add(&s->labels, &listed);
        row.y += LABEL_ROW;
    }
}
