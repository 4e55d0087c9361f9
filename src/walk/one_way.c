#include "walk/one_way.h"

#include "walk/walker.h"

/* Lines up to this height hold it: about its knees on the ground, and its lowest sole in the air.
 */
static double highest_held(const walker *w)
{
    const double UNDER_HIPS = 0.55; /* of its height */
    const double TOLERANCE = 0.05;  /* leg lengths */
    const creature *c = w->creature;
    if (c->mode == BODY_GROUNDED)
        return c->root.y - lesser(w->nodes[0].lift, 0) - UNDER_HIPS * w->anatomy->height;
    double lowest = c->root.y;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        lowest = lesser(lowest, w->feet[i].now.ankle.y - w->build->legs[i].ankle);
    return lowest + TOLERANCE * w->anatomy->leg_length;
}

bool one_way_holds(const void *viewer, const gp_edge *line)
{
    const double SAME_LEVEL = 0.15; /* leg lengths */
    const walker *w = viewer;
    const creature *c = w->creature;
    double share = line->a.x != line->b.x ? (c->root.x - line->a.x) / (line->b.x - line->a.x) : 0;
    double height = mix(line->a.y, line->b.y, clamp(share, 0, 1));
    if (c->dropping && height > c->drop_height - SAME_LEVEL * w->anatomy->leg_length)
        return false;
    /* All of a line that a foot is on holds, however it goes on to rise. */
    for (int i = 0; i < w->anatomy->leg_count && line->shape; i++)
        if (w->feet[i].mode != FOOT_HANGING && w->feet[i].lerp_position.shape == line->shape)
            return true;
    return height <= highest_held(w);
}
