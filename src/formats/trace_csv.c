#include "formats/trace.h"

#include "base/vec.h"

#include <stdio.h>

static const char *const LEG_POINTS[] = {"heel", "toe", "target", "lerp"};
static const char *const PART_NUMBERS[] = {"x1", "y1", "x2", "y2", "radius"};

static void add_heading(buffer *out, const char *owner, const char *field, const char *axis)
{
    char heading[2 * PIECE_NAME_SIZE];
    snprintf(heading, sizeof heading, "%s.%s%s", owner, field, axis);
    buffer_add_char(out, ',');
    buffer_add_csv(out, heading);
}

static void add_point_headings(buffer *out, const char *owner, const char *point)
{
    add_heading(out, owner, point, ".x");
    add_heading(out, owner, point, ".y");
}

static void add_leg_headings(buffer *out, const rig_leg *leg)
{
    add_heading(out, leg->name, "planted", "");
    for (int i = 0; i <= leg->bone_count; i++) {
        char joint[PIECE_NAME_SIZE / 2];
        snprintf(joint, sizeof joint, "joint%d", i);
        add_point_headings(out, leg->name, joint);
    }
    for (size_t i = 0; i < COUNT_OF(LEG_POINTS); i++)
        add_point_headings(out, leg->name, LEG_POINTS[i]);
}

void trace_csv_header(buffer *out, const rig *columns)
{
    buffer_add(out, "t,x,y,facing,state");
    for (int i = 0; i < columns->leg_count; i++)
        add_leg_headings(out, &columns->legs[i]);
    for (int i = 0; i < columns->part_count; i++)
        for (size_t k = 0; k < COUNT_OF(PART_NUMBERS); k++)
            add_heading(out, columns->pieces[columns->part_pieces[i]].name, PART_NUMBERS[k], "");
    buffer_add_char(out, '\n');
}

/* In these, NULL gives blank cells. */

static void add_cell(buffer *out, const double *value)
{
    buffer_add_char(out, ',');
    if (value)
        buffer_add_number(out, *value, TRACE_DECIMALS);
}

static void add_point(buffer *out, const gp_vec2 *point)
{
    add_cell(out, point ? &point->x : NULL);
    add_cell(out, point ? &point->y : NULL);
}

static void add_leg(buffer *out, const rig_leg *columns, const gp_leg *leg,
                    const leg_report *report)
{
    buffer_add(out, !leg ? "," : leg->planted ? ",1" : ",0");
    for (int i = 0; i <= columns->bone_count; i++)
        add_point(out, leg && i < leg->joint_count ? &leg->joints[i] : NULL);
    add_point(out, leg ? &leg->heel : NULL);
    add_point(out, leg ? &leg->toe : NULL);
    add_point(out, leg ? &report->target : NULL);
    add_point(out, leg ? &report->lerp : NULL);
}

static void add_part(buffer *out, const gp_capsule *part)
{
    add_point(out, part ? &part->a : NULL);
    add_point(out, part ? &part->b : NULL);
    add_cell(out, part ? &part->radius : NULL);
}

void trace_csv_row(buffer *out, const rig *columns, double time, const gp_pose *pose,
                   const creature_report *report)
{
    buffer_add_number(out, time, TRACE_DECIMALS);
    add_point(out, &pose->position);
    add_cell(out, &pose->facing);
    buffer_add_char(out, ',');
    buffer_add(out, trace_state_name(pose->state));
    for (int i = 0; i < columns->leg_count; i++)
        add_leg(out, &columns->legs[i], i < pose->leg_count ? &pose->legs[i] : NULL,
                &report->legs[i]);
    for (int i = 0; i < columns->part_count; i++)
        add_part(out, i < pose->part_count ? &pose->parts[i] : NULL);
    buffer_add_char(out, '\n');
}
