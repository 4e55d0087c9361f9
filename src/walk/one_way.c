#include "walk/one_way.h"

/* Lines up to this height hold it: about its knees on the ground, its lowest sole in the air, and
 * the base of a game's collider. */
static double highest_held(const walker *w)
{
    const double UNDER_HIPS = 0.55;                  /* of its height */
    const double TOLERANCE = 0.05, OVER_BASE = 0.15; /* leg lengths */
    const creature *c = w->creature;
    if (c->driven)
        return c->driven_at.y - w->anatomy->height + OVER_BASE * w->anatomy->leg_length;
    if (c->mode == BODY_GROUNDED)
        return c->root.y - lesser(w->nodes[0].lift, 0) - UNDER_HIPS * w->anatomy->height;
    double lowest = c->root.y;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        lowest = lesser(lowest, w->feet[i].now.ankle.y - w->build->legs[i].ankle);
    return lowest + TOLERANCE * w->anatomy->leg_length;
}

/* A game's collider may stay behind as a line rises, or drop through it. */
static bool is_borne_by(const walker *w, const foot *f)
{
    const foothold *hold = &f->lerp_position;
    gp_vec2 highest = vec(w->creature->root.x, highest_held(w));
    return f->mode != FOOT_HANGING &&
           (!w->creature->driven || vec_cross(hold->along, vec_sub(highest, hold->place)) >= 0);
}

static double dropped_level(const walker *w)
{
    const double SAME_LEVEL = 0.15; /* leg lengths */
    return w->creature->drop_height - SAME_LEVEL * w->anatomy->leg_length;
}

void one_way_end_drop(walker *w)
{
    creature *c = w->creature;
    if (c->mode != BODY_GROUNDED)
        return;
    c->dropping &= highest_held(w) > c->drop_height && !c->jump.wanted;
    for (const foot *f = w->feet; f < w->feet + w->anatomy->leg_count; f++)
        c->dropping &= f->mode != FOOT_PLANTED || f->lerp_position.place.y < dropped_level(w);
}

bool one_way_holds(const void *viewer, const gp_edge *line)
{
    const walker *w = viewer;
    const creature *c = w->creature;
    double share = line->a.x != line->b.x ? (c->root.x - line->a.x) / (line->b.x - line->a.x) : 0;
    double height = mix(line->a.y, line->b.y, clamp(share, 0, 1));
    if (c->dropping && height > dropped_level(w))
        return false;
    /* All of a line that a foot is on holds, however it goes on to rise. */
    for (const foot *f = w->feet; f < w->feet + w->anatomy->leg_count && line->shape; f++)
        if (f->lerp_position.shape == line->shape && is_borne_by(w, f))
            return true;
    return height <= highest_held(w);
}
