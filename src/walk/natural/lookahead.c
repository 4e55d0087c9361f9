#include "walk/natural/lookahead.h"

#include "walk/collider.h"
#include "walk/natural/gait.h"
#include "walk/spine.h"

static int travel_direction(const creature *c, const anatomy *a)
{
    const double DRIFTING_PACE = 0.5; /* slower, it goes by where it wants to go */
    double going =
        fabs(c->speed) > DRIFTING_PACE * a->unit_speed || c->driven ? c->speed : c->wanted_speed;
    return going > 0 ? 1 : going < 0 ? -1 : c->route.direction ? c->route.direction : c->heading;
}

/* The foothold nearest to the root, or else the floor of a game's collider, or the place below it.
 */
static gp_vec2 find_footing(const walker *w)
{
    const double FARTHEST = 1.3; /* leg lengths; `timer` can leave a foot far behind */
    const creature *c = w->creature;
    gp_vec2 below = vec_along(c->root, c->frame.up, -w->anatomy->rough_height), footing = below;
    double least = INFINITY;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        gp_vec2 place = w->feet[i].lerp_position.place;
        if (w->feet[i].mode == FOOT_PLANTED && vec_distance(place, below) < least &&
            vec_distance(place, c->root) < FARTHEST * w->anatomy->leg_length) {
            least = vec_distance(place, below);
            footing = place;
        }
    }
    contact floor = c->driven && least == INFINITY ? collider_floor(w) : (contact){0};
    return floor.found ? floor.point : footing;
}

static void lay_route(walker *w, double rear_height, double front_height)
{
    const double SAFE = 2; /* leg lengths from a drop */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    bearing from = {c->root,
                    c->frame.up,
                    find_footing(w),
                    .direction = travel_direction(c, a),
                    .grip = walker_grip(w),
                    .driven = c->driven};
    bool forward = from.direction * c->facing > 0;
    from.heights[forward ? BEHIND : AHEAD] = rear_height;
    from.heights[forward ? AHEAD : BEHIND] = front_height;
    route_lay(&c->route, w->knots, a, &w->ground, &from, fabs(c->speed));
    spine_adopt_route(w);
    if (c->planted > 0 && c->here.steep == 0 &&
        (double)c->route.launch * from.direction > SAFE * a->leg_length + a->length)
        c->home = vec(c->root.x, c->root.y - 0.5 * a->height);
}

void lookahead_lay_route(walker *w)
{
    lay_route(w, w->nodes[0].at.y, w->nodes[w->anatomy->node_count - 1].at.y);
}

void lookahead_lay_first_route(walker *w) { lay_route(w, INFINITY, INFINITY); }

static bool route_is_stale(const creature *c, const anatomy *a)
{
    const double OVERDUE = 2; /* leg lengths */
    double gone = c->s * c->route.direction * a->per_leg_length;
    /* A body that lands well behind its feet starts that far back, and only has to catch up. */
    bool pushed_back = gone < -0.5 * ROUTE_BEHIND && c->speed * c->route.direction < 0;
    if (c->route.stale || travel_direction(c, a) != c->route.direction || pushed_back)
        return true;
    /* In the flight of a stride there may be no ground to start from. */
    return gone > ROUTE_RENEWAL + (c->planted > 0 ? 0 : OVERDUE);
}

/* Even on calm ground, a body that is low or off its route can touch it. */
static bool could_touch_ground(const creature *c, const anatomy *a, double lift)
{
    const double CROUCHED = 0.05, JOLTED = 0.2, OFF_ROUTE = 0.2; /* the last in leg lengths */
    const double RUNNING_SLOPE = 0.3; /* on which the toe of a runner's swinging foot can catch */
    return !a->tall || !a->can_stand || c->driven || c->near_movers || c->crouch > CROUCHED ||
           c->bump > JOLTED || c->turning < 1 ||
           (gait_is_run(&c->gait) && fabs(c->here.slope) > RUNNING_SLOPE) ||
           fabs(lift) > OFF_ROUTE * a->leg_length;
}

void lookahead_update(walker *w)
{
    creature *c = w->creature;
    if (c->mode != BODY_GROUNDED) {
        w->calm = false;
        c->here = (route_sample){.at = c->root, .up = c->frame.up, .pace = INFINITY};
        w->near_obstacles = true;
        return;
    }
    if (route_is_stale(c, w->anatomy))
        lookahead_lay_route(w);
    w->calm = route_is_calm(&c->route, c->s);
    w->near_obstacles = !w->calm || could_touch_ground(c, w->anatomy, w->nodes[0].lift);
}
