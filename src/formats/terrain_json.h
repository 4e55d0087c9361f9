/* The points and shapes of terrain JSON, which scene files have too. Points are rounded to a
 * micrometre. A shape's id is neither read nor written. */
#pragma once

#include "formats/json.h"
#include "terrain/shape.h"

enum { SHAPE_KIND_COUNT = 3 };

/* The words for gp_shape_kind, which every format uses. */
extern const char *const SHAPE_KIND_NAMES[SHAPE_KIND_COUNT];
bool shape_kind_named(const char *name, gp_shape_kind *kind);

/* Each adds to its result, which the caller frees even after a failure. */
bool json_read_points(const source *in, const json_value *array, ring *points, failure *why);
bool json_read_shapes(const source *in, const json_value *array, shape_list *shapes, failure *why);

/* [x, y]; or x alone if y is GP_TOP. */
void json_write_place(buffer *out, gp_vec2 place);
void json_write_points(buffer *out, const gp_vec2 *points, size_t count);
void json_write_shapes(buffer *out, const shape_list *shapes);
