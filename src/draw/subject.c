#include "draw/subject.h"

#include "draw/creature.h"
#include "world/pose.h"

#include <stdarg.h>
#include <stdio.h>

/* Marks have their usual size beside a leg this many points long, and scale with it within limits.
 */
static const double USUAL_LEG = 110, LEAST_MARK_SIZE = 0.6, LARGEST_MARK_SIZE = 1.15;

/* A pinned leg, else a near one, with at least so many bones; failing that, the first shown. */
static int leg_to_study(const subject *s, int least_bones)
{
    int best = s->first_leg, best_rank = 0;
    for (int i = s->first_leg; i < s->end_leg; i++) {
        int rank = 1 + (s->rig->legs[i].side != SIDE_FAR) + 2 * s->report.legs[i].pinned;
        if (s->rig->legs[i].bone_count >= least_bones && rank > best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

bool subject_gather(subject *s, const scene *from, int lane, bool one_leg, gp_pose *pose)
{
    int creature = scene_focus(from);
    if (!scene_pose(from, lane, creature, pose) ||
        creature_inspect(scene_world(from, lane), scene_creature_id(from, lane, creature),
                         &s->report) != GP_OK)
        return false;
    s->terrain = scene_terrain(from);
    s->creature = creature;
    s->start_facing = scene_start_facing(from, creature);
    s->pose = pose;
    s->rig = pose_rig(pose);
    s->history = scene_history(from, lane);
    if (s->history && history_leg_count(s->history) != pose->leg_count)
        s->history = NULL;
    s->first_leg = one_leg ? first_near_leg(pose) : 0;
    s->end_leg = one_leg ? s->first_leg + 1 : pose->leg_count;
    s->studied_leg = leg_to_study(s, 2);
    s->mark_size =
        clamp(s->rig->leg_length * s->view.scale / USUAL_LEG, LEAST_MARK_SIZE, LARGEST_MARK_SIZE);
    s->fabrik_leg = leg_to_study(s, 3);
    return true;
}

/* LABEL_AUTO while it is between one side and another. */
static label_side side_for(const subject *s, double lean)
{
    const double TURNING = 0.7, TIPPED = 0.5, TIPPING = 0.08; /* a facing; cosines of its tilt */
    const gp_pose *pose = s->pose;
    if (lean == 0)
        return LABEL_BELOW;
    if (fabs(pose->facing) < TURNING || fabs(fabs(pose->up.y) - TIPPED) < TIPPING)
        return LABEL_AUTO;
    double way = lean * pose->facing * pose->up.y;
    if (fabs(pose->up.y) < TIPPED) /* on a wall the room is behind its back */
        way = pose->up.x;
    else if (!is_upright(s->rig))
        way = (2 * s->studied_leg < s->rig->leg_count ? -1 : 1) * pose->facing * pose->up.y;
    return way < 0 ? LABEL_LEFT : LABEL_RIGHT;
}

void subject_label(subject *s, hue tint, gp_vec2 anchor, double level, double lean,
                   const char *format, ...)
{
    label added = {
        .anchor = anchor, .side = side_for(s, lean), .key = {.hue = tint}, .creature = s->creature};
    if (added.side == LABEL_AUTO)
        return;
    /* A leg that is posed holds still, so its labels can be level with what they name. */
    gp_vec2 hip = subject_point(s, s->pose->legs[s->studied_leg].joints[0]);
    double walking_y = hip.y + (1 - level) * s->rig->hip_height * s->view.scale * s->pose->up.y;
    label_stand_by(&added, &s->view, s->pose,
                   vec(hip.x, s->report.legs[s->studied_leg].pinned ? anchor.y : walking_y), level);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added.text, sizeof added.text, format, arguments);
    va_end(arguments);
    labels_add(s->labels, &added);
}

void subject_list(subject *s, legend_entry key, const char *format, ...)
{
    label added = {.anchor = s->next_listed,
                   .wanted = s->next_listed,
                   .side = LABEL_ABOVE,
                   .rank = -INFINITY,
                   .key = key,
                   .without_leader = true};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added.text, sizeof added.text, format, arguments);
    va_end(arguments);
    labels_add(s->labels, &added);
    s->next_listed.y += LABEL_ROW;
}

figure_text fixed(double value, int decimals, const char *unit)
{
    const double LARGEST = 1e12; /* so that its digits fit in a long long */
    double scale = pow(10, decimals), count = round(clamp(fabs(value), 0, LARGEST) * scale);
    figure_text out;
    /* A precision of 0 prints no digits for a fraction of 0. */
    snprintf(out.text, sizeof out.text, "%s%lld%s%.*lld%s", value < 0 && count > 0 ? "−" : "",
             (long long)(count / scale), decimals > 0 ? "." : "", decimals,
             (long long)fmod(count, scale), unit);
    return out;
}

figure_text length_text(const rig *body, double metres)
{
    const double SMALL_LEG = 0.3; /* metres */
    return body && body->leg_length < SMALL_LEG ? fixed(100 * metres, 1, " cm")
                                                : fixed(metres, 2, " m");
}

void draw_card(picture *p, const theme *t, rect area)
{
    const double CORNER = 7; /* points */
    picture_rect(p, area, CORNER, t->border);
    picture_rect(p, rect_inset(area, 1), CORNER - 1, t->panel);
}
