#include "formats/trace.h"

const char *trace_state_name(gp_state state)
{
    static const char *const names[] = {[GP_STATE_STAND] = "stand",
                                        [GP_STATE_WALK] = "walk",
                                        [GP_STATE_RUN] = "run",
                                        [GP_STATE_AIR] = "air",
                                        [GP_STATE_BLOCKED] = "blocked"};
    return names[state];
}

static void add_number(buffer *out, const char *before, double value)
{
    buffer_add(out, before);
    buffer_add_number(out, value, TRACE_DECIMALS);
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
    buffer_add(out, "]}\n");
}
