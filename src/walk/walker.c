#include "walk/walker.h"

/* No knee or toe is farther than this share of its leg from the box of hip and ankle. */
static const double LEG_MARGIN = 0.6;

void walker_keep_pose(walker *w)
{
    w->creature->root_was = w->creature->root;
    w->creature->facing_was = w->creature->facing;
    w->creature->rolling_was = w->creature->rolling;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        w->feet[i].was = w->feet[i].now;
    for (int n = 0; n < w->anatomy->node_count; n++) {
        w->nodes[n].was = w->nodes[n].at;
        w->nodes[n].up_was = vec_pack(w->nodes[n].frame.up);
    }
    for (int i = 0; i < w->anatomy->spring_bone_count; i++)
        w->spring_bones[i].was = w->spring_bones[i].now;
}

void walker_add_event(walker *w, gp_event_kind kind, int leg, const foothold *at)
{
    creature *c = w->creature;
    int capacity = w->anatomy->leg_count * EVENTS_PER_LEG;
    w->events[(c->first_event + c->event_count) % capacity] = (stored_event){
        at->place, (float)vec_length(c->velocity), at->surface, c->age, (int8_t)leg, (uint8_t)kind};
    if (c->event_count < capacity)
        c->event_count++;
    else
        c->first_event = (uint16_t)((c->first_event + 1) % capacity);
}

void walker_gather(const walker *w, nearby_ground *ground, gp_box box, double margin)
{
    walker_gather_in(w, ground, UPRIGHT, box, margin);
}

void walker_gather_in(const walker *w, nearby_ground *ground, gp_vec2 up, gp_box box, double margin)
{
    nearby_gather(ground, &w->ground, up, box_grown(box, margin));
}

void walker_gather_for_leg(const walker *w, nearby_ground *ground, const limb *leg, gp_vec2 ankle)
{
    walker_gather(w, ground, box_of(leg->hip, ankle), LEG_MARGIN * leg->build->chain.length);
}

double walker_floor(const walker *w, gp_vec2 from, double lowest, double fallback)
{
    nearby_ground ground;
    walker_gather(w, &ground, box_of(from, vec(from.x, lowest)), 0);
    double height = nearby_floor_height(&ground, from);
    return height >= lowest ? height : fallback;
}
