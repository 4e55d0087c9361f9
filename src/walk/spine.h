/* The spine: a row of nodes joined by segments of fixed length. Each node rides at its own place on
 * the route, in the frame there, so a long body pours round a corner. In the air the route is a
 * straight line through the root. */
#pragma once

#include "walk/walker.h"

/* The root's speed along the frame's up. */
static inline double spine_rise(const walker *w)
{
    const node *n = &w->nodes[w->anatomy->root_node];
    return w->anatomy->upright ? n->rise : mix(n[0].rise, n[1].rise, w->anatomy->root_share);
}

/* Moves the nodes by their velocities, whatever is in the way. */
void spine_advance(walker *w, double time);
/* Each node closes on its place on the route, spaces itself from the next, and turns to its frame.
 * A roll in the air goes on. */
void spine_relax(walker *w);
/* Moves nodes `first` to `last` along their up, and the whole body along the route. */
void spine_displace(walker *w, int first, int last, gp_vec2 shift);
/* Puts the root there, with the spine in the same shape. */
void spine_place_root(walker *w, gp_vec2 root);
/* Works out where the nodes are from their places on the route. */
void spine_lay(walker *w);
/* The reverse, for a new route or for none: nothing moves, and the velocity stays as it was. */
void spine_adopt_route(walker *w);
/* Sets the root's velocity in the world. The nodes keep theirs about it. */
void spine_set_velocity(walker *w, gp_vec2 velocity);
