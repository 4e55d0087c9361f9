/* Makes a walker. This is the only place that knows which methods there are. */
#pragma once

#include "walk/classic/bob.h"
#include "walk/classic/predict.h"
#include "walk/classic/rest.h"
#include "walk/natural/natural.h"
#include "walk/one_way.h"

/* It starts with no observer, and with nothing known about the ground. */
static inline void walker_bind(walker *w, creature *c, const gp_build *build,
                               const gp_ground_source *ground)
{
    static const method *const METHODS[] = {
        [METHOD_REACH] = &REACH_METHOD,     [METHOD_TIMER] = &TIMER_METHOD,
        [METHOD_REST] = &REST_METHOD,       [METHOD_PREDICT] = &PREDICT_METHOD,
        [METHOD_NATURAL] = &NATURAL_METHOD,
    };
    const anatomy *a = &build->anatomy;
    w->build = build;
    w->anatomy = a;
    w->settings = &build->value;
    w->creature = c;
    w->feet = (foot *)(c + 1);
    w->nodes = (node *)(w->feet + a->leg_count);
    w->spring_bones = (spring_bone *)(w->nodes + a->node_count);
    w->events = (stored_event *)(w->spring_bones + a->spring_bone_count);
    w->knots = (knot *)(w->events + (size_t)a->leg_count * EVENTS_PER_LEG);
    w->when = &METHODS[a->when]->when;
    w->where = &METHODS[a->where]->where;
    w->travel = &METHODS[a->travel]->travel;
    w->body = &METHODS[a->body]->body;
    w->ground = (ground_view){ground, one_way_holds, w};
    w->observe = NULL;
    w->calm = false;
    w->near_obstacles = true;
}
