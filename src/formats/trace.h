/* The trace: poses as JSON Lines or CSV, with positions to a micrometre. Each function adds one
 * line. docs/commands.md describes the fields. */
#pragma once

#include "text/buffer.h"
#include "world/world.h"

enum { TRACE_DECIMALS = 6 };

const char *trace_state_name(gp_state state);

void trace_json_header(buffer *out, const char *creature, const rig *body);
void trace_json_frame(buffer *out, double time, const gp_pose *pose, const creature_report *report);

/* A creature may change its skeleton during a trace, but a table's columns are fixed, so each row
 * is given the header's rig. What the pose lacks is left blank. */
void trace_csv_header(buffer *out, const rig *columns);
void trace_csv_row(buffer *out, const rig *columns, double time, const gp_pose *pose,
                   const creature_report *report);
