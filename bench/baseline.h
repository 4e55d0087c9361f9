/* What a game would do without gaitpad: Box2D's ray cast, and two-bone IK from the textbook. */
#pragma once

#include <gaitpad/gaitpad.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct box2d_ground box2d_ground;

/* One chain on one static body, as Box2D's manual advises for terrain. Points run rightward.
 * Without Box2D 2.4, it says so and ends the benchmark. */
box2d_ground *box2d_ground_create(const gp_vec2 *points, size_t count);
void box2d_ground_destroy(box2d_ground *ground);
/* The closest hit. */
bool box2d_cast_ray(const box2d_ground *ground, gp_vec2 from, gp_vec2 to, gp_vec2 *point);

/* The angle to the target by atan2, and the angle at the hip by the law of cosines. It gives what
 * gp_solve_two_bone gives, with a knee. */
gp_two_bone textbook_two_bone(double upper, double lower, gp_vec2 target);

#ifdef __cplusplus
}
#endif
