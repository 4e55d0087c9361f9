#include "walk/spawn.h"

#include "walk/carrier.h"
#include "walk/crouch.h"
#include "walk/footfall.h"
#include "walk/forecast.h"
#include "walk/layers/spring_bones.h"
#include "walk/natural/gait.h"
#include "walk/natural/lookahead.h"
#include "walk/natural/scoring.h"
#include "walk/spine.h"
#include "walk/step.h"

#include <string.h>

/* A probe starts this many leg lengths off a surface, so that rounding cannot decide its side. */
static const double NUDGE = 1e-6;

/* ---- Finding the ground ---- */

double surface_above(const walker *w, gp_vec2 place)
{
    nearby_ground ground;
    walker_gather(w, &ground, box_of(place, vec(place.x, WORLD_LIMIT)), 0);
    double found = -INFINITY, roof = WORLD_LIMIT, headroom = w->anatomy->headroom;
    double nudge = NUDGE * w->anatomy->leg_length;
    for (double y; (y = nearby_floor_height(&ground, vec(place.x, roof - nudge))) >= place.y;
         roof = y)
        if (roof - y >= headroom && !walker_is_inside(w, vec(place.x, y + 0.5 * headroom)))
            found = y;
    return found;
}

/* The first surface below the place, or above it if it is in the ground. -INFINITY if none. */
static double surface_at(const walker *w, gp_vec2 place)
{
    gp_vec2 from = vec(place.x, lesser(place.y, WORLD_LIMIT) + NUDGE * w->anatomy->leg_length);
    return walker_is_inside(w, from) ? surface_above(w, from)
                                     : walker_floor(w, from, -WORLD_LIMIT, -INFINITY);
}

/* The ground to stand on. Over a crack too narrow to stand in, that is the crack's rim. */
static gp_vec2 find_ground(const walker *w, gp_vec2 place)
{
    const double HALF_WIDTH = 0.4; /* of the narrowest crack that it stands in, in leg lengths */
    gp_vec2 floor = vec(place.x, surface_at(w, place));
    if (floor.y == -INFINITY)
        return floor;
    gp_vec2 hip = vec(floor.x, floor.y + w->anatomy->ledge), rims[2];
    gp_vec2 across = vec(HALF_WIDTH * w->anatomy->leg_length * w->creature->heading, 0);
    gp_vec2 ends[2] = {vec_sub(hip, across), vec_add(hip, across)};
    nearby_ground ground;
    walker_gather(w, &ground, box_of(ends[0], ends[1]), 0);
    for (int k = 0; k < 2; k++) {
        if (!nearby_crosses(&ground, hip, ends[k]))
            return floor;
        rims[k] = vec(ends[k].x, surface_at(w, vec(ends[k].x, place.y)));
    }
    return lesser(rims[0].y, rims[1].y) > floor.y ? rims[rims[1].y > rims[0].y] : floor;
}

/* ---- The first pose ---- */

/* Forgets all motion, but not what it has been told or who it is. */
static void reset(walker *w, gp_vec2 root)
{
    creature *c = w->creature;
    *c = (creature){.fingerprint = c->fingerprint,
                    .revision = ground_revision(w->ground.source),
                    .random = c->random,
                    .age = c->age,
                    .wanted_speed = c->wanted_speed,
                    .wanted_crouch = c->wanted_crouch,
                    .wants_to_climb = c->wants_to_climb,
                    .wanted_facing = c->wanted_facing,
                    .look = c->look,
                    .looking = c->looking,
                    .respawning = c->respawning == TOLD ? TELL_ONLY : c->respawning,
                    .heading = c->heading,
                    .facing = c->heading,
                    .turning = TURN_OVER,
                    .root = root,
                    .frame = {UPRIGHT, 0},
                    .landing_up = vec_pack(UPRIGHT),
                    .home = root,
                    .gait = {.cycle = ceil(c->gait.cycle)},
                    .mode = BODY_FLYING};
    memset(c + 1, 0, creature_size(w->anatomy) - sizeof *c);
    c->here = (route_sample){.up = UPRIGHT};
    for (int n = 0; n < w->anatomy->node_count; n++)
        w->nodes[n] = (node){.gap = (float)w->anatomy->segment_length, .frame = c->frame};
    spine_lay(w);
    spring_bones_rest(w);
}

static void lay_body_on_route(walker *w)
{
    enum { ROUNDS = 6 }; /* each node's height moves the nodes beyond it along the route */
    const double MOST_RESPACING = 1.25; /* the factor by which a gap may change in a round */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double x = c->root.x;
    c->mode = BODY_GROUNDED;
    c->gait.settled = true;
    lookahead_lay_first_route(w);
    c->duck = (float)c->here.duck;
    double below_route =
        w->body->dynamic ? crouch_depth(w, &c->here) : a->height - kinematic_hip_height(w);
    for (int round = 0; round < ROUNDS; round++) {
        for (int n = 0; n < a->node_count; n++) {
            node *each = &w->nodes[n];
            each->lift = -below_route;
            each->stray = (packed_vec){0, 0};
            each->frame.up = a->erect ? UPRIGHT : each->base_up;
            double span = n > 0 ? vec_distance(each->base, each[-1].base) : 0;
            if (span > 0)
                each[-1].gap *=
                    (float)clamp(a->segment_length / span, 1 / MOST_RESPACING, MOST_RESPACING);
        }
        spine_lay(w);
        c->s += round + 2 < ROUNDS ? (x - c->root.x) * c->frame.up.y : 0;
    }
}

static void dangle_feet(walker *w)
{
    const double DROP = 0.8; /* of the standing drop, so that the feet start off the ground */
    const double TIMER_START = 0.1; /* cycles past the foot's phase */
    double facing = w->creature->facing;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        limb leg = walker_limb(w, i);
        gp_vec2 offset =
            vec(leg.build->splay * facing, -DROP * (w->anatomy->height - leg.build->ankle));
        gp_vec2 ankle = vec_add(leg.hip, from_frame(leg.up, offset));
        *leg.foot = (foot){.now = {ankle, {1, 0}, (float)facing, 0},
                           .lerp_position = {.place = ankle, .along = {1, 0}},
                           .mode = FOOT_HANGING,
                           .why = WAIT_IN_AIR,
                           .dial = (float)leg.build->phases[TEMPO_WALK],
                           .timer = (float)wrap_cycle(leg.build->phases[TEMPO_WALK] + TIMER_START)};
    }
    gait_shape(w);
}

static void plant_feet(walker *w)
{
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        limb leg = walker_limb(w, i);
        forecast expected = forecast_step(w, &leg, (step_timing){0, 0});
        nearby_ground ground;
        if (leg.build->enabled && scored_target(w, &leg, &expected, &ground)) {
            foot_set_lerp_position(leg.foot, &leg.foot->target);
            foot_plant(w, &leg, 0);
        }
    }
}

static bool is_still(const walker *w)
{
    /* In leg lengths: the motion in a tick that counts as none, and what a radian counts as. */
    const double UNNOTICED = 2e-5, PER_RADIAN = 0.02;
    const anatomy *a = w->anatomy;
    double motion = vec_distance(w->creature->root, w->creature->root_was);
    for (int i = 0; i < a->spring_bone_count; i++)
        motion += fabs((double)w->spring_bones[i].now - w->spring_bones[i].was) * PER_RADIAN *
                  a->leg_length;
    return motion < UNNOTICED * a->leg_length && w->creature->planted == a->enabled_count;
}

/* Runs it on the spot, unobserved, until it is still, so that its first pose is a settled one. */
static void settle(walker w)
{
    enum { MOST_TICKS = 600, STILL_TICKS = 2 };
    const double MOST_BEATS = 12, FALLEN = 3; /* it also gives up this many leg lengths down */
    creature *c = w.creature;
    const anatomy *a = w.anatomy;
    double wanted_speed = c->wanted_speed;
    c->wanted_speed = 0;
    w.observe = NULL;
    int ticks = (int)lesser(MOST_BEATS * a->beat * GP_TICKS_PER_SECOND, MOST_TICKS), still = 0;
    while (ticks-- > 0 && still < STILL_TICKS && c->root.y > c->home.y - FALLEN * a->leg_length) {
        walker_keep_pose(&w);
        for (int i = 0; i < a->substeps; i++)
            creature_step(&w);
        still = is_still(&w) ? still + 1 : 0;
    }
    c->wanted_speed = wanted_speed;
    c->event_count = 0;
    c->stood = 0;
}

void creature_spawn(walker *w, gp_vec2 place)
{
    walker newcomer = *w;
    newcomer.ground.holds = NULL; /* it comes from above */
    gp_vec2 ground = find_ground(&newcomer, place);
    if (ground.y == -INFINITY) {
        reset(w, vec(place.x, place.y >= WORLD_LIMIT ? w->anatomy->height : place.y));
        dangle_feet(w);
    } else {
        reset(w, vec(place.x, ground.y + w->anatomy->height));
        lay_body_on_route(w);
        dangle_feet(w);
        plant_feet(w);
        spring_bones_rest(w);
        carrier_note(w);
        w->creature->changed_carrier = false;
        settle(*w);
        carrier_note(w);
    }
    walker_keep_pose(w);
}
