#include "walk/natural/lookahead.h"

static int travel_direction(const creature *c, const anatomy *a)
{
    const double MOVING_PACE = 0.02;
    if (fabs(c->velocity.x) > MOVING_PACE * a->unit_speed)
        return c->velocity.x > 0 ? 1 : -1;
    return c->heading;
}

/* The survey starts from the planted foot that trails most, and so runs forward under the body. */
static bool find_trailing_foot(const walker *w, int direction, gp_vec2 *place)
{
    const double FARTHEST = 1.2; /* leg lengths from its hip; `timer` can leave one behind */
    bool found = false;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        gp_vec2 at = w->feet[i].lerp_position.place;
        if (w->feet[i].mode == FOOT_PLANTED &&
            fabs(at.x - walker_limb(w, i).hip.x) < FARTHEST * w->anatomy->leg_length &&
            (!found || (at.x - place->x) * direction < 0)) {
            *place = at;
            found = true;
        }
    }
    return found;
}

static void refresh_route(walker *w)
{
    /* In leg lengths: the travel after which a route is laid anew, if a foot is down and if none
     * is; how far down ground is then sought; and how far from a drop a place is safe. */
    const double OLD = 1, SPENT = 2.5, DEPTH = 1.6, SAFE = 2;
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    int direction = travel_direction(c, a);
    double gone = fabs(c->root.x - c->route.laid_at) * a->per_leg_length;
    if (direction == c->route.direction && gone <= OLD)
        return;
    gp_vec2 start = {c->root.x, c->root.y - a->height};
    bool on_foot = find_trailing_foot(w, direction, &start);
    if (!on_foot && direction == c->route.direction && gone <= SPENT)
        return;
    if (!on_foot)
        start.y = walker_floor(w, c->root, c->root.y - DEPTH * a->leg_length, start.y);
    route_lay(&c->route, w->knots, a, w->ground, c->root.x, start, direction, fabs(c->velocity.x));
    if (on_foot && (c->route.brink - c->root.x) * direction > SAFE * a->leg_length + a->length)
        c->home = start;
}

/* Even on calm ground, a body that is low or off its route can touch it. */
static bool could_touch_ground(const creature *c, const anatomy *a, double ride)
{
    const double CROUCHED = 0.05, JOLTED = 0.2, OFF_ROUTE = 0.2; /* the last in leg lengths */
    return !c->route.calm || !a->tall || !a->can_stand || c->driven || c->crouch > CROUCHED ||
           c->bump > JOLTED || fabs(ride - c->root.y) > OFF_ROUTE * a->leg_length;
}

void lookahead_update(walker *w)
{
    const creature *c = w->creature;
    if (c->mode != BODY_GROUNDED) {
        w->here = (route_sample){.ride = c->root.y, .pace = INFINITY};
        w->near_obstacles = true;
        return;
    }
    refresh_route(w);
    w->here = walker_route(w, c->root.x);
    w->near_obstacles = could_touch_ground(c, w->anatomy, w->here.ride);
}
