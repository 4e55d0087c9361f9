/* Puts a creature on its feet. */
#include "walk/stages.h"

#include <string.h>

/* Before its first pose shows, it is given this long to find its footing, in beats. */
static const double SETTLING_TIME = 12;
/* No ground lies farther from the origin than this, in metres. */
static const double WORLD_LIMIT = 1e9;

/* Forgets all motion, but not what it has been told or who it is. */
static void reset(walker *w, gp_vec2 root)
{
    creature *c = w->c;
    *c = (creature){.fingerprint = c->fingerprint,
                    .random = c->random,
                    .step = c->step,
                    .wanted_speed = c->wanted_speed,
                    .wanted_crouch = c->wanted_crouch,
                    .heading = c->heading,
                    .facing = c->heading,
                    .turning = 2,
                    .root = root,
                    .home = root,
                    .gait = {.cycle = ceil(c->gait.cycle)},
                    .mode = BODY_FLYING};
    c->revision = ground_revision(w->ground);
    memset(c + 1, 0, creature_size(w->a) - sizeof *c);

    w->here = (route_sample){0};
    for (int n = 0; n < w->a->node_count; n++)
        w->nodes[n].y = root.y;
    links_rest(w);
}

static void dangle_feet(walker *w)
{
    spine_lay(w);
    for (int i = 0; i < w->a->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        gp_vec2 hip = walker_hip(w, i);
        gp_vec2 ankle =
            vec(hip.x + leg->splay * w->c->facing, hip.y - 0.8 * (w->a->height - leg->ankle));
        w->feet[i] = (foot){.now = {ankle, {1, 0}, w->c->facing},
                            .hold = {.place = ankle, .along = {1, 0}},
                            .mode = FOOT_HANGING,
                            .why = WAIT_IN_AIR,
                            .timer = (float)wrap_cycle(leg->phases[TEMPO_WALK] + 0.1)};
    }
    gait_shape(w);
}

static void place_feet(walker *w)
{
    for (int i = 0; i < w->a->leg_count; i++) {
        forecast expected = forecast_step(w, i, 0, 0);
        patch ground;
        footing hold;
        if (w->build->legs[i].enabled &&
            foothold_choose(w, i, METHOD_NATURAL, &expected, &ground, &hold)) {
            w->feet[i].hold = hold;
            foot_plant(w, i, 0);
        }
    }
}

/* The first surface below the place, or above it if it is in the ground. -INFINITY if none. */
static double surface_at(const walker *w, gp_vec2 place)
{
    gp_vec2 from = vec(place.x, lesser(place.y, WORLD_LIMIT) + 1e-6 * w->a->size);
    double y = -INFINITY;
    if (walker_inside(w, from)) {
        recovery_find_room(w, from.x, from.y, &y);
        return y;
    }
    patch ground;
    walker_gather(w, &ground, box_of(vec(from.x, -WORLD_LIMIT), from), 0);
    return patch_floor_height(&ground, from);
}

/* The ground to stand on. Over a crack too narrow to stand in, that is the crack's rim. */
static bool find_seed(const walker *w, gp_vec2 place, gp_vec2 *seed)
{
    *seed = vec(place.x, surface_at(w, place));
    if (seed->y == -INFINITY)
        return false;
    gp_vec2 hip = vec(seed->x, seed->y + w->a->ledge), rims[2];
    gp_vec2 across = vec(0.4 * w->a->size * w->c->heading, 0),
            ends[2] = {vec_sub(hip, across), vec_add(hip, across)};
    patch ground;
    walker_gather(w, &ground, box_of(ends[0], ends[1]), 0);
    for (int k = 0; k < 2; k++) {
        if (!patch_crosses(&ground, hip, ends[k]))
            return true;
        rims[k] = vec(ends[k].x, surface_at(w, vec(ends[k].x, place.y)));
    }
    if (lesser(rims[0].y, rims[1].y) > seed->y)
        *seed = rims[rims[1].y > rims[0].y];
    return true;
}

/* Runs it on the spot until it is still, so that its first pose is a settled one. */
static void settle(walker *w)
{
    creature *c = w->c;
    creature told = *c;
    c->wanted_speed = 0;
    int ticks = (int)lesser(SETTLING_TIME * w->a->beat * GP_TICKS_PER_SECOND, 600);
    for (int calm_ticks = 0; ticks > 0 && calm_ticks < 2 && c->root.y > c->home.y - 3 * w->a->size;
         ticks--) {
        creature_tick(w);
        double motion = vec_distance(c->root, c->root_was);
        for (int i = 0; i < w->a->link_count; i++)
            motion += fabs((double)w->links[i].now - w->links[i].was) * 0.02 * w->a->size;
        bool still = motion < 2e-5 * w->a->size && w->c->planted == w->a->enabled_count;
        calm_ticks = still ? calm_ticks + 1 : 0;
    }
    c->wanted_speed = told.wanted_speed;
    c->event_count = 0;
}

void creature_stand(walker *w, gp_vec2 place)
{
    creature *c = w->c;
    gp_vec2 seed;
    if (!find_seed(w, place, &seed)) {
        reset(w, vec(place.x, place.y >= WORLD_LIMIT ? w->a->height : place.y));
        dangle_feet(w);
        creature_keep_pose(w);
        return;
    }
    reset(w, vec(place.x, seed.y + w->a->height));
    c->mode = BODY_GROUNDED;
    c->gait.settled = true;
    route_lay(&c->route, w->knots, w->a, w->ground, place.x, seed, c->heading, 0);
    w->here = walker_route(w, place.x);
    c->duck = w->here.duck;
    double lower = body_crouch_depth(w, w->here.rough);
    if (w->a->carry != METHOD_NATURAL)
        lower = w->a->height - body_classic_height(w);
    /* Each node's height moves the nodes beyond it sideways, so go round a few times. */
    for (int round = 0; round < 4; round++) {
        spine_lay(w);
        for (int n = 0; n < w->a->node_count; n++)
            w->nodes[n].y = walker_route(w, w->nodes[n].at.x).ride - lower;
    }
    dangle_feet(w);
    place_feet(w);
    links_rest(w);

    observer *observe = w->observe;
    w->observe = NULL;
    settle(w);
    w->observe = observe;
    creature_keep_pose(w);
}
