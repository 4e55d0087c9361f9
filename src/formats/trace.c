#include "formats/trace.h"

#include "base/vec.h"

#include <stdio.h>

const char *trace_state_name(gp_state state)
{
    static const char *const names[] = {
        [GP_STATE_STAND] = "stand", [GP_STATE_WALK] = "walk",       [GP_STATE_RUN] = "run",
        [GP_STATE_AIR] = "air",     [GP_STATE_BLOCKED] = "blocked", [GP_STATE_CLIMB] = "climb"};
    return names[state];
}

/* ---- JSON ---- */

static void add_number(buffer *out, const char *before, double value)
{
    buffer_add_number_after(out, before, value, TRACE_DECIMALS);
}

static void add_point(buffer *out, const char *before, gp_vec2 point)
{
    buffer_add(out, before);
    add_number(out, "[", point.x);
    add_number(out, ", ", point.y);
    buffer_add_char(out, ']');
}

static const char *comma(int index) { return index > 0 ? ", " : ""; }

static void describe_leg(buffer *out, const rig_leg *leg)
{
    buffer_printf(out, "{\"side\": \"%s\", \"bones\": [", leg->side == SIDE_FAR ? "far" : "near");
    for (int i = 0; i < leg->bone_count; i++)
        add_number(out, comma(i), leg->bones[i]);
    buffer_printf(out,
                  "], \"bend\": \"%s\", \"name\": ", leg->bend == GP_BEND_KNEE ? "knee" : "ankle");
    buffer_add_json(out, leg->name);
    buffer_add_char(out, '}');
}

void trace_json_header(buffer *out, const char *creature, const rig *body)
{
    buffer_add(out, "{\"creature\": ");
    buffer_add_json(out, creature);
    buffer_add(out, ", \"method\": ");
    buffer_add_json(out, body->method);
    buffer_add(out, ", \"legs\": [");
    for (int i = 0; i < body->leg_count; i++) {
        buffer_add(out, comma(i));
        describe_leg(out, &body->legs[i]);
    }
    buffer_add(out, "], \"parts\": [");
    for (int i = 0; i < body->part_count; i++) {
        buffer_add(out, comma(i));
        buffer_add_json(out, body->pieces[body->part_pieces[i]].name);
    }
    buffer_add(out, "]}\n");
}

static void add_capsule(buffer *out, const gp_capsule *part)
{
    add_number(out, "[", part->a.x);
    add_number(out, ", ", part->a.y);
    add_number(out, ", ", part->b.x);
    add_number(out, ", ", part->b.y);
    add_number(out, ", ", part->radius);
    buffer_add_char(out, ']');
}

static void add_leg(buffer *out, const gp_leg *leg, const leg_report *report)
{
    buffer_add(out, "{\"joints\": [");
    for (int i = 0; i < leg->joint_count; i++)
        add_point(out, comma(i), leg->joints[i]);
    add_point(out, "], \"heel\": ", leg->heel);
    add_point(out, ", \"toe\": ", leg->toe);
    buffer_add(out, leg->planted ? ", \"planted\": true" : ", \"planted\": false");
    add_point(out, ", \"target\": ", report->target);
    add_point(out, ", \"lerp\": ", report->lerp);
    buffer_add_char(out, '}');
}

void trace_json_frame(buffer *out, double time, const gp_pose *pose, const creature_report *report)
{
    add_number(out, "{\"t\": ", time);
    add_point(out, ", \"pos\": ", pose->position);
    add_number(out, ", \"facing\": ", pose->facing);
    buffer_add(out, ", \"state\": \"");
    buffer_add(out, trace_state_name(pose->state));
    buffer_add(out, "\", \"body\": [");
    for (int i = 0; i < pose->part_count; i++) {
        buffer_add(out, comma(i));
        add_capsule(out, &pose->parts[i]);
    }
    buffer_add(out, "], \"legs\": [");
    for (int i = 0; i < pose->leg_count; i++) {
        buffer_add(out, comma(i));
        add_leg(out, &pose->legs[i], &report->legs[i]);
    }
    for (int i = 0; i < pose->hand_count; i++) {
        buffer_add(out, i == 0 ? "], \"hands\": [" : ", ");
        add_point(out, "{\"at\": ", pose->hands[i].at);
        buffer_printf(out, ", \"planted\": %s}", pose->hands[i].planted ? "true" : "false");
    }
    buffer_add(out, "]}\n");
}

/* ---- CSV ---- */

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

static int count_hands(const rig *body)
{
    for (int i = 0; i < body->piece_count; i++)
        if (body->pieces[i].kind == PIECE_ARM)
            return 2;
    return 0;
}

void trace_csv_header(buffer *out, const rig *columns)
{
    buffer_add(out, "t,x,y,facing,state");
    for (int i = 0; i < columns->leg_count; i++)
        add_leg_headings(out, &columns->legs[i]);
    for (int i = 0; i < columns->part_count; i++)
        for (size_t k = 0; k < COUNT_OF(PART_NUMBERS); k++)
            add_heading(out, columns->pieces[columns->part_pieces[i]].name, PART_NUMBERS[k], "");
    for (int i = 0; i < count_hands(columns); i++) {
        const char *hand = i == 0 ? "hand.near" : "hand.far";
        add_heading(out, hand, "planted", "");
        add_point_headings(out, hand, "at");
    }
    buffer_add_char(out, '\n');
}

/* In the next four functions, NULL gives blank cells. */

static void add_cell(buffer *out, const double *value)
{
    buffer_add_char(out, ',');
    if (value)
        buffer_add_number(out, *value, TRACE_DECIMALS);
}

static void add_point_cells(buffer *out, const gp_vec2 *point)
{
    add_cell(out, point ? &point->x : NULL);
    add_cell(out, point ? &point->y : NULL);
}

static void add_leg_cells(buffer *out, const rig_leg *columns, const gp_leg *leg,
                          const leg_report *report)
{
    buffer_add(out, !leg ? "," : leg->planted ? ",1" : ",0");
    for (int i = 0; i <= columns->bone_count; i++)
        add_point_cells(out, leg && i < leg->joint_count ? &leg->joints[i] : NULL);
    add_point_cells(out, leg ? &leg->heel : NULL);
    add_point_cells(out, leg ? &leg->toe : NULL);
    add_point_cells(out, leg ? &report->target : NULL);
    add_point_cells(out, leg ? &report->lerp : NULL);
}

static void add_part_cells(buffer *out, const gp_capsule *part)
{
    add_point_cells(out, part ? &part->a : NULL);
    add_point_cells(out, part ? &part->b : NULL);
    add_cell(out, part ? &part->radius : NULL);
}

void trace_csv_row(buffer *out, const rig *columns, double time, const gp_pose *pose,
                   const creature_report *report)
{
    buffer_add_number(out, time, TRACE_DECIMALS);
    add_point_cells(out, &pose->position);
    add_cell(out, &pose->facing);
    buffer_add_char(out, ',');
    buffer_add(out, trace_state_name(pose->state));
    for (int i = 0; i < columns->leg_count; i++)
        add_leg_cells(out, &columns->legs[i], i < pose->leg_count ? &pose->legs[i] : NULL,
                      &report->legs[i]);
    for (int i = 0; i < columns->part_count; i++)
        add_part_cells(out, i < pose->part_count ? &pose->parts[i] : NULL);
    for (int i = 0; i < count_hands(columns); i++) {
        const gp_hand *hand = i < pose->hand_count ? &pose->hands[i] : NULL;
        buffer_add(out, !hand ? "," : hand->planted ? ",1" : ",0");
        add_point_cells(out, hand ? &hand->at : NULL);
    }
    buffer_add_char(out, '\n');
}
