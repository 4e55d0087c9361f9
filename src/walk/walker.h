/* A walker joins a creature's state to its build, its method and the ground. One is made on the
 * stack whenever a creature is updated or read. */
#pragma once

#include "walk/creature.h"
#include "walk/observe.h"

typedef struct walker {
    const gp_build *build;
    const anatomy *anatomy;
    const values *settings;

    creature *creature;
    foot *feet;
    node *nodes;
    spring_bone *spring_bones;
    knot *knots;
    stored_event *events;

    /* The four stages that its build has chosen; see method.h. */
    const struct when_stage *when;
    const struct where_stage *where;
    const struct travel_stage *travel;
    const struct body_stage *body;

    ground_view ground;
    observer *observe;
    void *observer_context;
    gp_creature_id id;

    /* Set at the start of each substep, by natural/lookahead.c. */
    bool calm; /* the ground about it is gentle and open */
    /* The broad phase of collision. False on gentle, open ground, where nothing but a sole can
     * touch, so that the tests of legs and body against the ground can be skipped. */
    bool near_obstacles;
} walker;

static inline limb walker_limb(const walker *w, int index)
{
    const leg_build *leg = &w->build->legs[index];
    const node *n = &w->nodes[leg->node];
    gp_vec2 hip = w->anatomy->upright ? n->at : vec_mix(n[0].at, n[1].at, leg->share);
    return (limb){leg, &w->feet[index], hip, n[leg->share > 0.5].base_up, index};
}

/* The hip's place on the route. */
static inline double limb_s(const walker *w, const limb *leg)
{
    const node *n = &w->nodes[leg->build->node];
    return w->anatomy->upright ? n->s : mix(n[0].s, n[1].s, leg->build->share);
}

/* What it climbs with just now. */
static inline grip walker_grip(const walker *w)
{
    const creature *c = w->creature;
    return c->wants_to_climb && !c->driven && w->anatomy->can_stand ? w->anatomy->grip : GRIP_NONE;
}

/* The frame in which a spring bone's angle is measured. */
static inline gp_vec2 walker_bone_up(const walker *w, const spring_bone_build *bone)
{
    return w->nodes[bone->on_front ? w->anatomy->node_count - 1 : 0].frame.up;
}

static inline route_sample walker_route(const walker *w, double s)
{
    return route_at(&w->creature->route, w->knots, w->anatomy, s);
}

/* Whether to update the goals of springs. On open ground they change slowly, so not every time. */
static inline bool walker_updates_goals(const walker *w)
{
    enum { INTERVAL = 8 }; /* substeps */
    return w->creature->age % (w->near_obstacles ? 2 : INTERVAL) == 0;
}

static inline void walker_show(const walker *w, observation seen)
{
    if (w->observe)
        w->observe(w->observer_context, w->id, &seen);
}

/* Makes the present pose the previous one too, so that poses no longer blend from the old one. */
void walker_keep_pose(walker *w);
/* Queues an event for the game. A full queue drops its oldest. */
void walker_add_event(walker *w, gp_event_kind kind, int leg, const foothold *at);

/* ---- The ground ---- */

static inline uint64_t ground_revision(const gp_ground_source *source)
{
    return source->revision ? source->revision(source->context) : 0;
}

static inline bool walker_is_inside(const walker *w, gp_vec2 point)
{
    const gp_ground_source *source = w->ground.source;
    return source->inside && source->inside(source->context, &point);
}

/* Whether the shape moves as the creature's carrier does. */
static inline bool walker_rides(const walker *w, uint32_t shape)
{
    const gp_ground_source *source = w->ground.source;
    gp_placement placement;
    bool moves =
        shape && source->placement && source->placement(source->context, shape, &placement);
    return (moves ? shape : 0) == w->creature->carrier.shape;
}

/* Copies out the ground within `margin` of the box. */
void walker_gather(const walker *w, nearby_ground *ground, gp_box box, double margin);
/* The same, with the box and the ground in a frame. */
void walker_gather_in(const walker *w, nearby_ground *ground, gp_vec2 up, gp_box box,
                      double margin);
/* The same for all that a leg with its ankle there could touch. */
void walker_gather_for_leg(const walker *w, nearby_ground *ground, const limb *leg, gp_vec2 ankle);
/* The height of the first surface below the point, or `fallback` if none is as high as `lowest`. */
double walker_floor(const walker *w, gp_vec2 from, double lowest, double fallback);
