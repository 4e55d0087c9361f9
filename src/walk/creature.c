/* One step of one creature. */
#include "walk/stages.h"

static void creature_step(walker *w)
{
    recovery_check(w);
    mover_look_ahead(w);
    mover_steer(w);
    gait_advance(w);
    flight_check(w);
    body_carry(w);
    links_follow(w);
    for (int i = 0; i < w->a->leg_count; i++)
        foot_advance(w, i);
    w->c->step++;
}

void creature_keep_pose(walker *w)
{
    w->c->root_was = w->c->root;
    w->c->facing_was = w->c->facing;
    for (int i = 0; i < w->a->leg_count; i++)
        w->feet[i].was = w->feet[i].now;
    for (int n = 0; n < w->a->node_count; n++)
        w->nodes[n].was = w->nodes[n].at;
    for (int i = 0; i < w->a->link_count; i++)
        w->links[i].was = w->links[i].now;
}

void creature_tick(walker *w)
{
    creature_keep_pose(w);
    for (int i = 0; i < w->a->substeps && !w->c->posed; i++)
        creature_step(w);
}

size_t creature_size(const anatomy *a)
{
    return sizeof(creature) +
           (size_t)a->leg_count * (sizeof(foot) + EVENTS_PER_LEG * sizeof(stored_event)) +
           (size_t)a->node_count * sizeof(node) + (size_t)a->link_count * sizeof(link_state) +
           (size_t)a->knot_count * sizeof(knot);
}

void creature_note(walker *w, gp_event_kind kind, int leg, gp_vec2 position, int surface)
{
    creature *c = w->c;
    int capacity = w->a->leg_count * EVENTS_PER_LEG;
    w->events[(c->first_event + c->event_count) % capacity] = (stored_event){
        position, (float)vec_length(c->velocity), surface, c->step, (int8_t)leg, (uint8_t)kind};
    if (c->event_count < capacity)
        c->event_count++;
    else
        c->first_event = (uint16_t)((c->first_event + 1) % capacity);
}

/* SplitMix64, by Steele, Lea and Flood. */
double creature_random(creature *c)
{
    uint64_t z = c->random += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (double)((z ^ z >> 31) >> 11) * 0x1p-53;
}
