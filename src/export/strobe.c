#include "export/strobe.h"

#include "export/moments.h"
#include "world/pose.h"

static const double FIRST_OPACITY = 0.35, LAST_OPACITY = 0.75; /* of the earlier figures */

static const double MARGIN = 0.2; /* round the figures, in leg lengths */

/* Seconds: a creature that has not gone far enough in this time is shown where it is. */
static const double LONGEST_INTERVAL = 5;

/* Metres from one figure to the next: a little more than its width. An upright creature is narrow,
 * so it gets the space that its legs need, which grows from a walk to a run. */
static double spacing(const scene *s, double speed)
{
    const double WIDTHS = 1.1, WALKING_LEGS = 0.85, RUNNING_EXTRA = 0.3;
    const rig *body = build_rig(scene_build(s, scene_focus(s)));
    double legs =
        (WALKING_LEGS + RUNNING_EXTRA * ramp(fabs(speed), body->walk_speed, body->run_speed)) *
        body->leg_length;
    return greater(WIDTHS * (body->bounds.max.x - body->bounds.min.x), legs);
}

/* From the side a pair of legs looks the same half a cycle later, so moments that are whole steps
 * apart would all show one pose. This lengthens the interval until they are spread over the phases
 * of a step. */
static double vary_phase(double interval, double period, int count)
{
    const double overlap = 0.1; /* the interval may shrink by this share, to save a whole step */
    double step = period / 2, advance = step / count;
    if (step <= 0)
        return interval;
    double whole_steps = ceil(((1 - overlap) * interval - advance) / step);
    /* If several figures fit in one step, they already show different phases. */
    if (step > 1.5 * interval)
        return interval;
    return greater(whole_steps, 0) * step + advance;
}

double strobe_interval(const scene *s, int count)
{
    creature_report report;
    if (!inspect_focus(s, &report) || report.wanted_speed == 0)
        return 0;
    double interval =
        lesser(spacing(s, report.wanted_speed) / fabs(report.wanted_speed), LONGEST_INTERVAL);
    return vary_phase(interval, report.period, count);
}

static bool pose_at(const strobe *moments, double time, int lane)
{
    return scene_seek(moments->past, time) &&
           scene_pose(moments->past, lane, scene_focus(moments->past), moments->pose);
}

double strobe_choose_start(const strobe *moments)
{
    const double tick = 1.0 / GP_TICKS_PER_SECOND; /* seconds */
    int gaps = moments->count - 1;
    creature_report report;
    if (!pose_at(moments, moments->to, 0) || !inspect_focus(moments->past, &report))
        return 0;
    /* An upright creature that goes up a wall needs room for its height. */
    gp_vec2 end = moments->pose->position, up = moments->pose->up;
    gp_vec2 room = {spacing(moments->past, report.wanted_speed),
                    pose_rig(moments->pose)->bounds.max.y};
    double earliest = greater(0, moments->to - gaps * LONGEST_INTERVAL), start = earliest;
    /* The last time that it was that far away. Going forward is far cheaper than going back. */
    for (int i = 0; earliest + i * tick < moments->to; i++) {
        if (!pose_at(moments, earliest + i * tick, 0))
            continue;
        gp_vec2 away = vec_sub(moments->pose->position, end);
        if (greater(fabs(vec_cross(away, up)) / room.x, fabs(vec_dot(away, up)) / room.y) >= gaps)
            start = earliest + i * tick;
    }
    double interval = vary_phase((moments->to - start) / gaps, report.period, moments->count);
    return greater(0, moments->to - gaps * interval);
}

static double moment_time(const strobe *moments, int index)
{
    return mix(moments->from, moments->to, (double)index / (moments->count - 1));
}

gp_box strobe_bounds(const strobe *moments)
{
    gp_box bounds = box_empty();
    for (int i = 0; i < moments->count; i++)
        for (int lane = 0; lane < MAX_LANES; lane++)
            for (int creature = 0; creature < scene_creature_count(moments->past); creature++)
                if (scene_seek(moments->past, moment_time(moments, i)) &&
                    scene_pose(moments->past, lane, creature, moments->pose))
                    bounds = box_union(bounds, drawn_bounds(moments->pose));
    if (box_is_empty(bounds))
        return bounds;
    double margin = MARGIN * pose_rig(moments->pose)->leg_length;
    bounds.min.y -= margin; /* twice as much below, so that there is ground to stand on */
    return box_grown(bounds, margin);
}

void strobe_paint(void *context, picture *p, const view *v, int lane)
{
    const strobe *moments = context;
    creature_style style = moments->style;
    picture_group(p, "strobe");
    for (int i = 0; i < moments->count - 1; i++) {
        p->failed |= !scene_seek(moments->past, moment_time(moments, i));
        style.opacity = mix(FIRST_OPACITY, LAST_OPACITY, (double)i / (moments->count - 1));
        for (int creature = 0; creature < scene_creature_count(moments->past); creature++)
            if (scene_pose(moments->past, lane, creature, moments->pose))
                draw_creature(p, v, moments->pose, style);
    }
    picture_end_group(p);
}
