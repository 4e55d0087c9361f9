#include "draw/overlay_solver.h"

#include "draw/picture_text.h"
#include "world/pose.h"

#include <stdio.h>

/* The entries of the ik and fabrik legends in overlay.c. */
enum { KEY_BONE, KEY_HIP_TO_FOOT, KEY_ANGLE, KEY_HIP_SPACE };
enum { KEY_PRE_POSE, KEY_FORWARD, KEY_BACKWARD, KEY_SOLVED };

/* In points: the ring that marks a joint, and from the tip of an axis to its letter. */
static const double JOINT_RADIUS = 4.5, SMALL_JOINT_RADIUS = 3.5, JOINT_RIM = 1.6, AXIS_GAP = 9;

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
    const double LETTER = 13,
                 LEAST_LETTERED = 30; /* points: a letter's size, and an axis's length */
    const double HEAD = 6;            /* points; the rim stops within the arrow's head */
    double length = AXIS_SHARE * s->report.legs[s->studied_leg].reach * s->view.scale;
    legend_entry key = key_of(OVERLAY_IK, KEY_HIP_SPACE);
    gp_vec2 up = view_direction(s->pose->up);
    const gp_vec2 axes[] = {vec_scale(vec_left(up), forward), up};
    for (int i = 0; i < 2; i++) {
        gp_vec2 tip = vec_along(hip, axes[i], length);
        draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){hip, vec_along(tip, axes[i], -HEAD)}, 2,
                         pen_of(s->theme, key));
        picture_arrow(s->picture, hip, tip, pen_of(s->theme, key));
        gp_vec2 beyond = vec_along(tip, axes[i], AXIS_GAP);
        if (length > LEAST_LETTERED && rect_contains(rect_inset(s->view.area, LETTER), beyond))
            picture_text(s->picture, beyond, i ? "y" : "x",
                         (text_style){s->theme->hues[key.hue], LETTER, ALIGN_CENTRE, FACE_BOLD});
    }
}

/* 1 if the leg's first joint points ahead, and -1 if it points back. */
static double bulge_of(const subject *s)
{
    return s->rig->legs[s->studied_leg].bend == GP_BEND_KNEE ? 1 : -1;
}

static void label_sides(subject *s, const gp_vec2 *joints, int bones, gp_vec2 aim)
{
    const rig_leg *leg = &s->rig->legs[s->studied_leg];
    for (int i = 0; i < bones; i++)
        subject_label(s, HUE_INK, vec_mix(joints[i], joints[i + 1], 0.5), 1 - (i + 0.5) / bones,
                      bulge_of(s), "%s", length_text(s->rig, leg->bones[i]).text);
    subject_label(s, key_of(OVERLAY_IK, KEY_HIP_TO_FOOT).hue, vec_mix(joints[0], aim, 0.5), 0.5,
                  -bulge_of(s), "%s",
                  length_text(s->rig, vec_distance(joints[0], aim) / s->view.scale).text);
}

static void draw_angles(subject *s, const gp_vec2 *joints, int bones, gp_vec2 aim)
{
    /* An arc's radius is a share of the upper bone, within limits in points. The angle at the hip
     * is narrow, so its arc is larger. */
    const double SHARE = 0.3, LEAST = 8, MOST = 40, AT_HIP = 1.5, AT_JOINT = 0.7;
    hue tint = key_of(OVERLAY_IK, KEY_ANGLE).hue;
    double radius = clamp(SHARE * vec_distance(joints[0], joints[1]), LEAST, MOST);
    gp_vec2 at, hip = joints[0];
    double angle = draw_angle(s, hip, aim, joints[1], AT_HIP * radius, &at);
    subject_label(s, tint, at, 1, -bulge_of(s), "%s", fixed(angle, 0, "°").text);
    for (int i = 1; i < bones; i++) {
        angle = draw_angle(s, joints[i], joints[i - 1], joints[i + 1], AT_JOINT * radius, &at);
        subject_label(s, tint, joints[i], 1 - (double)i / bones, bulge_of(s), "%s",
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

    label_sides(s, joints, leg->joint_count - 1, aim);
    draw_angles(s, joints, leg->joint_count - 1, aim);
    draw_hip_axes(s, joints[0], forward);
    draw_rimmed_line(s->picture, s->theme, (gp_vec2[]){joints[0], aim}, 2,
                     key_pen(s, OVERLAY_IK, KEY_HIP_TO_FOOT));
    draw_rimmed_line(s->picture, s->theme, joints, (size_t)leg->joint_count,
                     key_pen(s, OVERLAY_IK, KEY_BONE));
    draw_joints(s, joints, leg->joint_count, JOINT_RADIUS * s->mark_size, s->theme->hues[HUE_INK]);
    hue tint = report->out_of_reach ? HUE_RED : key_of(OVERLAY_IK, KEY_HIP_SPACE).hue;
    draw_symbol(s->picture, s->theme, (legend_entry){.symbol = SYMBOL_DOT, .hue = tint}, aim,
                GOAL_MARK);
    subject_label(s, tint, aim, 0, 0, "(%s, %s)%s", length_text(s->rig, local.x * forward).text,
                  length_text(s->rig, local.y).text, report->out_of_reach ? " out of reach" : "");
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

/* ---- FABRIK ---- */

static legend_entry key_of_pose(const fabrik_history *solve, int index)
{
    legend_entry key = key_of(OVERLAY_FABRIK, index == 0                  ? KEY_PRE_POSE
                                              : index == solve->count - 1 ? KEY_SOLVED
                                              : index % 2                 ? KEY_FORWARD
                                                                          : KEY_BACKWARD);
    key.meaning = NULL;
    return key;
}

static void draw_chain(subject *s, const gp_vec2 *places, pen line)
{
    int count = s->pose->legs[s->fabrik_leg].joint_count;
    gp_vec2 joints[MAX_JOINTS] = {{0}};
    to_points(s, places, count, joints);
    draw_rimmed_line(s->picture, s->theme, joints, (size_t)count, line);
    draw_joints(s, joints, count, SMALL_JOINT_RADIUS, line.colour);
}

static figure_text miss_of(const fabrik_history *solve, int index)
{
    return fixed(1000 * solve->poses[index].miss, 1, " mm");
}

/* The first iteration in both its halves, and the end of each later one. */
static void paint_whole_solve(subject *s, const fabrik_history *solve)
{
    enum { LISTED_ITERATIONS = 3 };
    const double THIN_LINE = 1.3; /* points */
    for (int i = 0, last = solve->count - 1; i <= last; i++) {
        legend_entry key = key_of_pose(solve, i);
        pen line = pen_of(s->theme, key);
        line.width = i > 2 && i < last ? THIN_LINE : line.width;
        if (i % 2 == 0 || i == 1 || i == last)
            draw_chain(s, solve->poses[i].joints, line);
        if (i == 0)
            subject_list(s, key, "pre-pose: %s off", miss_of(solve, i).text);
        else if (i % 2 == 0 && i <= 2 * LISTED_ITERATIONS)
            subject_list(s, key, "iteration %d: %s off", i / 2, miss_of(solve, i).text);
    }
}

static void describe_pose(subject *s, const fabrik_history *solve, int index)
{
    legend_entry key = key_of_pose(solve, index);
    figure_text gap = miss_of(solve, index);
    const char *miss = gap.text;
    if (index == 0)
        subject_list(s, key, "pre-pose: the tip is %s off its goal", miss);
    else if (index == solve->count - 1)
        subject_list(s, key, "solved: two-bone IK closes the last of the gap");
    else if (index % 2)
        subject_list(s, key, "forward %d: tip on the goal, root %s off the hip", (index + 1) / 2,
                     miss);
    else
        subject_list(s, key, "backward %d: root on the hip, tip %s off the goal", index / 2, miss);
}

/* One half-pass, over the pose that it started from. On the way, the joints move one by one in the
 * order that it visits them. */
static void paint_half_pass(subject *s, const fabrik_history *solve)
{
    const double BOLD_LINE = 3.5, BEFORE_OPACITY = 0.6, END_MARK = 1.7;
    const gp_leg *leg = &s->pose->legs[s->fabrik_leg];
    double reached = clamp(s->fabrik_pass - 1, 0, solve->count - 1);
    int index = (int)ceil(reached), count = leg->joint_count;
    const gp_vec2 *before = solve->poses[index - (index > 0)].joints;
    gp_vec2 now[MAX_JOINTS] = {{0}};
    for (int j = 0; j < count; j++) {
        double share = (reached - index + 1) * count - (index % 2 ? count - 1 - j : j);
        now[j] = vec_mix(before[j], solve->poses[index].joints[j], ease(clamp(share, 0, 1)));
    }
    pen faint = key_pen(s, OVERLAY_FABRIK, KEY_PRE_POSE);
    faint.colour = colour_faded(faint.colour, BEFORE_OPACITY);
    draw_chain(s, before, faint);
    draw_chain(s, now, (pen){s->theme->hues[key_of_pose(solve, index).hue], BOLD_LINE, 0});
    legend_entry ring = {.symbol = SYMBOL_RING, .hue = HUE_GREEN};
    draw_symbol(s->picture, s->theme, ring, subject_point(s, leg->joints[0]), END_MARK);
    draw_symbol(s->picture, s->theme, ring, subject_point(s, leg->joints[count - 1]), END_MARK);
    describe_pose(s, solve, index);
}

void paint_fabrik(subject *s)
{
    fabrik_history solve;
    pose_fabrik_history(s->pose, s->fabrik_leg, &solve);
    if (solve.count == 0)
        subject_list(s, (legend_entry){0}, "this leg needs no FABRIK");
    else
        (s->fabrik_pass > 0 ? paint_half_pass : paint_whole_solve)(s, &solve);
}

int fabrik_pose_count(const scene *from, bool one_leg, gp_pose *pose)
{
    subject s = {0};
    fabrik_history solve = {0};
    if (subject_gather(&s, from, 0, one_leg, pose))
        pose_fabrik_history(pose, s.fabrik_leg, &solve);
    return solve.count;
}
