#include "walk/recovery.h"

#include "walk/footfall.h"
#include "walk/natural/flight.h"
#include "walk/one_way.h"
#include "walk/spawn.h"
#include "walk/spine.h"
#include "walk/squeeze.h"

/* ---- Ground that has changed ---- */

/* A node is in the ground or just over it, or an edge runs through the spine or the torso. */
static bool is_buried(const walker *w, int n)
{
    const anatomy *a = w->anatomy;
    gp_vec2 at = w->nodes[n].at, next = w->nodes[n + 1 < a->node_count ? n + 1 : n].at;
    if (a->upright)
        next = spring_bone_capsule(&w->build->spring_bones[0], at, w->spring_bones[0].now,
                                   w->creature->facing, w->nodes[0].frame.up)
                   .b;
    gp_vec2 under = vec_along(at, w->nodes[n].base_up,
                              -SQUASHED * lesser(a->lowest, a->wall_distance) * a->can_stand);
    nearby_ground ground;
    walker_gather(w, &ground, box_including(box_of(at, next), under), 0);
    return walker_is_inside(w, at) || nearby_crosses(&ground, at, next) ||
           nearby_crosses(&ground, at, under);
}

static bool start_rising(walker *w)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double lift = 0;
    for (int n = 0; n < a->node_count; n++) {
        gp_vec2 at = w->nodes[n].at;
        if (is_buried(w, n))
            lift = greater(lift, surface_above(w, vec(at.x, at.y - a->lowest)) + a->height - at.y);
    }
    if (lift == 0)
        return false;
    flight_begin(w);
    c->mode = BODY_RISING;
    c->shove = vec(0, 0);
    c->home = vec(c->root.x, c->root.y + lift);
    spine_set_velocity(w, vec(0, c->velocity.y));
    return true;
}

/* There is ground at both pivots, and none just over them. It may be another shape by now. */
static bool foothold_remains(const walker *w, foothold *hold, double toe)
{
    const double TOLERANCE = 0.006, MARGIN = 0.1; /* leg lengths */
    double tolerance = TOLERANCE * w->anatomy->leg_length;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(hold->place, hold->place),
                  MARGIN * w->anatomy->leg_length + toe);
    for (int end = HEEL; end <= TOE; end++) {
        gp_vec2 pivot = foothold_pivot(hold, end);
        double gap = nearby_clearance(&ground, (gp_capsule){pivot, pivot, 0}, 2 * tolerance).gap;
        if (gap > tolerance ||
            walker_is_inside(w, vec_along(pivot, vec_left(hold->along), 3 * tolerance)))
            return false;
    }
    if (w->creature->revision != ground_revision(w->ground.source))
        hold->shape = nearby_nearest(&ground, foothold_pivot(hold, TOE), 2 * tolerance).shape;
    return true;
}

/* A game may move ground without saying so. A foot then goes with what is just over or under it.
 * Returns how far it rose. */
static double follow_ground(const walker *w, foot *f)
{
    const double FARTHEST = 0.15; /* leg lengths */
    double farthest = FARTHEST * w->anatomy->leg_length, rise = -INFINITY;
    for (int end = HEEL; end <= TOE; end++) {
        gp_vec2 pivot = foothold_pivot(&f->lerp_position, end);
        rise = greater(
            rise, walker_floor(w, vec(pivot.x, pivot.y + farthest), pivot.y - farthest, -INFINITY) -
                      pivot.y);
    }
    if (rise == -INFINITY)
        return 0;
    f->lerp_position.place.y += rise;
    f->path.from.y += rise;
    f->path.to.y += rise;
    f->now.ankle.y += rise;
    f->was.ankle.y += rise;
    return rise;
}

static void notice_change(walker *w)
{
    creature *c = w->creature;
    c->route.stale = true;
    if (c->mode == BODY_RISING)
        c->mode = BODY_FLYING;
    if (!c->driven && start_rising(w))
        return;
    double rise = 0;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        foot *f = &w->feet[i];
        if (f->mode != FOOT_HANGING && c->driven && !f->lerp_position.shape)
            rise = follow_ground(w, f);
        if (f->mode != FOOT_HANGING &&
            !foothold_remains(w, &f->lerp_position, w->build->legs[i].toe)) {
            foot_let_go(w, i, STEP_GROUND_CHANGED);
            c->gait.settled = false;
        }
    }
    if (c->driven == DRIVE_BASE && c->mode == BODY_GROUNDED)
        spine_place_root(w, vec(c->root.x, c->root.y + rise));
}

static void note_mover(void *found, const gp_edge *edge) { *(bool *)found |= edge->shape != 0; }

/* Moves do not change the ground's revision, or one lift would keep a whole crowd busy. Instead
 * each creature looks about now and then, and more often once it has seen something. */
static void watch_movers(walker *w)
{
    enum { SELDOM = 32, OFTEN = 4 }; /* substeps */
    const double NOTICED = 2.5;      /* leg lengths from its outline */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (c->age % (c->near_movers ? OFTEN : SELDOM) != 0 || c->mode == BODY_RISING)
        return;
    gp_box box = box_around(c->root, greater(greater(a->ahead, a->behind), a->top) +
                                         NOTICED * a->leg_length);
    c->near_movers = false;
    w->ground.source->edges(w->ground.source->context, &box, note_mover, &c->near_movers);
    if (!c->near_movers)
        return;
    notice_change(w);
    if (!c->driven)
        squeeze_escape(w, OFTEN * a->dt);
}

/* ---- Falls out of the world ---- */

/* A search for the floor nearest to a point. */
typedef struct floor_search {
    gp_vec2 near, best;
    double below;  /* only ground under this height counts */
    double margin; /* keep this far from the ends of an edge */
    bool found;
} floor_search;

static void consider_floor(void *context, const gp_edge *edge)
{
    const double SHEER = 0.2; /* an edge with less run than this for its rise is a wall */
    floor_search *s = context;
    gp_vec2 a = edge->a, b = edge->b;
    bool underside = !edge->thin && b.x < a.x;
    if (fabs(b.x - a.x) <= fabs(b.y - a.y) * SHEER || lesser(a.y, b.y) > s->below || underside)
        return;
    double spare = lesser(s->margin / fabs(b.x - a.x), 0.5);
    gp_vec2 point = segment_nearest(vec_mix(a, b, spare), vec_mix(b, a, spare), s->near);
    if (!s->found || vec_distance(point, s->near) < vec_distance(s->best, s->near)) {
        s->best = point;
        s->found = true;
    }
}

static floor_search find_floor(const walker *w, gp_box box, gp_vec2 near)
{
    floor_search s = {
        .near = near, .below = box.max.y, .margin = w->anatomy->leg_length + w->anatomy->length};
    w->ground.source->edges(w->ground.source->context, &box, consider_floor, &s);
    return s;
}

/* It is far below home, and there is no floor under it or where it could drift to. */
static bool is_lost(const walker *w)
{
    enum { INTERVAL = 16 };                  /* substeps between checks, since the box is large */
    const double DEPTH = 10, DRIFT_TIME = 3; /* leg lengths, and beats */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (c->mode != BODY_FLYING || c->driven || c->respawning == TOLD || c->age % INTERVAL != 0 ||
        c->root.y > c->home.y - DEPTH * a->leg_length)
        return false;
    double spread = 2 * a->leg_length + a->length + fabs(c->velocity.x) * DRIFT_TIME * a->beat;
    gp_box below = {{c->root.x - spread, -WORLD_LIMIT}, {c->root.x + spread, c->root.y}};
    return !find_floor(w, below, c->root).found;
}

/* Stands it on the floor nearest to home. */
static void respawn(walker *w)
{
    const double GROWTH = 8; /* of the box, from one try to the next */
    gp_vec2 home = w->creature->home;
    floor_search s = {0};
    double radius = 2 * w->anatomy->leg_length;
    while (radius < WORLD_LIMIT && !s.found) {
        s = find_floor(w, box_grown(box_of(home, home), radius), home);
        radius *= GROWTH;
    }
    creature_spawn(w, s.found ? vec(s.best.x, s.best.y + 0.5 * w->anatomy->height) : home);
}

void recovery_update(walker *w)
{
    uint64_t revision = ground_revision(w->ground.source);
    if (revision != w->creature->revision) {
        notice_change(w);
        w->creature->revision = revision;
    }
    if (w->creature->dropping)
        one_way_end_drop(w);
    if (w->ground.source->placement)
        watch_movers(w);
    if (!is_lost(w))
        return;
    creature *c = w->creature;
    foothold lost_at = {.place = c->root};
    if (c->respawning == TELL_ONLY)
        c->respawning = TOLD;
    else
        respawn(w);
    if (c->respawning != RESPAWN_SILENTLY)
        walker_add_event(w, GP_EVENT_LOST, -1, &lost_at);
}
