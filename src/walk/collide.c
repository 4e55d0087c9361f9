#include "walk/collide.h"

#include "walk/spine.h"

/* The fastest that the cushion pushes the body back out, as a pace. */
static const double REBOUND_PACE = 0.4;

/* The least speed away from ground at this gap, for it to stop in time. */
static double fending_speed(double gap) { return -sqrt(2 * FENDING * GRAVITY * greater(gap, 0)); }

/* Nodes `first` to `last` then go in the direction `away` at no less than that speed. */
static void deflect(walker *w, int first, int last, gp_vec2 away, double least)
{
    const double GLANCING_PACE = 0.6;  /* a blow on one node does not fling the body faster */
    const double STOPPING_PACE = -0.5; /* ground that slows it to this also ends a push */
    creature *c = w->creature;
    double speed = c->speed, most = greater(fabs(speed), GLANCING_PACE * w->anatomy->unit_speed);
    if (least > STOPPING_PACE * w->anatomy->unit_speed)
        c->shove = vec_along(c->shove, away, -lesser(vec_dot(c->shove, away), 0));
    for (int i = first; i <= last; i++) {
        node *n = &w->nodes[i];
        gp_vec2 local = to_frame(n->base_up, away);
        double lacking = least - vec_dot(vec(speed, n->rise), local);
        if (lacking > 0) {
            n->rise += lacking * local.y;
            c->speed = clamp(speed + lacking * local.x, -most, most);
        }
    }
}

void collide_fend_off(walker *w, clearance near, double most)
{
    int last = w->anatomy->node_count - 1;
    deflect(w, 0, last, near.away, fending_speed(near.gap));
    spine_displace(w, 0, last, vec_scale(near.away, clamp(-near.gap, 0, most)));
}

/* The radius of the cushion, toward the feet and to the sides. */
static double cushion(const walker *w)
{
    const double FOLDED = 0.8; /* of its lowest height, when its feet are on the ground */
    const anatomy *a = w->anatomy;
    if (!a->can_stand)
        return 0;
    return w->creature->mode == BODY_FLYING ? a->knee_room
                                            : lesser(a->knee_room, FOLDED * a->lowest);
}

/* The same overhead, where only the knees of a sprawling body go. */
static double cushion_overhead(const anatomy *a)
{
    const double SPRAWLED_KNEES = 0.1; /* leg lengths */
    return a->top - a->stoop_depth - a->height +
           SPRAWLED_KNEES * a->leg_length * (a->leg_count > 4);
}

/* Notices when the ground bears the body up. It does not balance on a point, but slides off. */
static void rest_on(walker *w, clearance near)
{
    /* The y of a push that bears it up, if it is moving and if it has stopped, and of a level one.
     */
    const double FLOOR = 0.3, WEDGE = 0.03, LEVEL = 0.99;
    const double TOUCHING = 0.02; /* leg lengths */
    const double LEAVING_PACE = 1.1 * REBOUND_PACE;
    const double SLIDING = 0.5; /* in g */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    bool stopped = fabs(c->velocity.y) < REBOUND_PACE * a->unit_speed;
    c->resting |= near.gap < TOUCHING * a->leg_length && near.away.y > (stopped ? WEDGE : FLOOR) &&
                  c->velocity.y + c->shove.y < LEAVING_PACE * a->unit_speed;
    if (c->resting && c->mode == BODY_FLYING && !c->leaping && a->can_stand && near.away.y < LEVEL)
        c->speed +=
            copysign(SLIDING * GRAVITY * a->dt / greater(a->node_count - 1, 1), near.away.x);
}

/* For the segment from node n. Returns whether the body itself was touched. */
static bool keep_off(walker *w, const nearby_ground *ground, int n)
{
    const double AT_START = 0.2, AT_END = 0.8; /* a touch this near one end moves only that node */
    const double OVERHEAD = -0.6;  /* a push that is more downward than this is from there */
    const double REBOUND_RATE = 4; /* of its depth in the cushion, in a beat */
    const anatomy *a = w->anatomy;
    int next = n + !a->upright;
    double radius = greater(a->node_radii[n], a->node_radii[next]),
           room = greater(cushion(w), radius);
    double speed = fabs(w->creature->speed) + fabs(w->nodes[n].rise);
    double enough = a->can_stand ? lesser(fending_distance(speed), a->knee_room) : 0;
    clearance near =
        nearby_clearance(ground, (gp_capsule){w->nodes[n].at, w->nodes[next].at, room}, enough);
    if (near.gap < enough && vec_dot(near.away, w->nodes[n].base_up) < OVERHEAD) {
        double less = clamp(cushion_overhead(a), radius, room);
        near.gap += room - less;
        room = less;
    }
    if (near.gap >= enough)
        return false;
    int first = near.along > AT_END ? next : n, last = near.along < AT_START ? n : next;
    double rebound =
        a->can_stand * lesser(-near.gap * REBOUND_RATE * a->per_beat, REBOUND_PACE * a->unit_speed);
    deflect(w, first, last, near.away, near.gap > 0 ? fending_speed(near.gap) : rebound);
    rest_on(w, near);
    double depth = lesser(radius - room - near.gap, radius);
    if (depth > 0)
        spine_displace(w, first, last, vec_scale(near.away, depth));
    return depth > 0;
}

void collide_advance(walker *w)
{
    enum { MOST_SLICES = 12, PUSH_ROUNDS = 3 };
    const double SLICE = 0.1; /* leg lengths moved at a time, so that no thin line is jumped over */
    const double FRICTION = 0.4; /* of a belly on the ground, in g */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gp_box box = box_of(c->root, c->root);
    double fastest = 0;
    for (int n = 0; n < a->node_count; n++) {
        box = box_including(box, w->nodes[n].at);
        fastest = greater(fastest, vec_length(vec(c->speed, w->nodes[n].rise)));
    }
    nearby_ground ground;
    walker_gather(w, &ground, box, fastest * a->dt + 2 * a->radius + 2 * a->knee_room);
    int slices = (int)lesser(1 + fastest * a->dt / (SLICE * a->leg_length), MOST_SLICES);
    for (int slice = 0; slice < slices; slice++) {
        spine_advance(w, a->dt / slices);
        bool touched = true;
        for (int round = 0; round < PUSH_ROUNDS && touched; round++) {
            touched = false;
            for (int n = 0; n == 0 || n + 1 < a->node_count; n++)
                touched |= keep_off(w, &ground, n);
        }
    }
    if (c->resting && !a->can_stand)
        c->speed = approach(c->speed, 0, FRICTION * GRAVITY * a->dt);
    c->velocity = from_frame(c->frame.up, vec(c->speed, spine_rise(w)));
}
