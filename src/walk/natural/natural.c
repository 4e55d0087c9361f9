#include "walk/natural/natural.h"

#include "walk/natural/extension.h"
#include "walk/natural/hips.h"
#include "walk/natural/scoring.h"
#include "walk/natural/swing.h"
#include "walk/natural/swing_path.h"
#include "walk/natural/trigger.h"

const method NATURAL_METHOD = {
    .when = {.check = trigger_check,
             .schedule = trigger_schedule,
             .cadence = trigger_cadence,
             .check_stance = trigger_check_stance,
             .keeps_gait_phases = true},
    .where = {.find_target = scored_target, .retargets = true},
    .travel = {.advance = swing_advance,
               .plan = swing_path_plan,
               .ankle_at = swing_ankle_at,
               .rolls_off_toe = true},
    .body = {.carry = hips_carry, .speed_limit = extension_speed_limit, .dynamic = true},
};
