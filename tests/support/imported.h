/* Terrain files given as text, for the importers' tests. */
#pragma once

#include "base/vec.h"
#include "formats/terrain_file.h"
#include "support/check.h"

/* The result holds until the next call. The test fails if the text is refused. */
const loaded_terrain *imported_with(const char *text, terrain_options options);
/* At one metre to the unit. */
const loaded_terrain *imported(const char *text);
/* The message, for a file named "in". The test fails if the text is read. */
const char *refusal_with(const char *text, terrain_options options);
const char *refusal(const char *text);
/* As "ground 0,0 5,1; solid 0,2 1,2 1,3 hole 0.6,2.1 ...", to a millimetre. */
const char *described(const loaded_terrain *terrain);

#define assert_shapes(text, expected) assert_string_equal(described(imported(text)), expected)
#define assert_bounds(terrain, left, bottom, right, top, tolerance)                                \
    do {                                                                                           \
        gp_box found_bounds = shape_list_bounds(&(terrain)->shapes);                               \
        assert_within(found_bounds.min, vec(left, bottom), tolerance);                             \
        assert_within(found_bounds.max, vec(right, top), tolerance);                               \
    } while (0)
