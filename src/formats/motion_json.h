/* The members "motion", "belt" and "one_way" of a shape in JSON. */
#pragma once

#include "formats/json.h"
#include "terrain/shape.h"

bool json_read_motion(const source *in, const json_value *object, gp_shape_kind kind,
                      gp_motion *motion, bool *one_way, failure *why);
/* Writes those that are set, each after a comma. */
void json_write_motion(buffer *out, const gp_motion *motion, bool one_way);
