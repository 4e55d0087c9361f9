#include "walk/spine.h"

/* ---- Laying it along the route ---- */

/* Finds each node's place on the route. In a turn they all slide in toward the root, and out on the
 * other side. A node keeps its height in the world as the route rises under it. */
static void place_on_route(walker *w)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    node *nodes = w->nodes;
    double s = c->s - c->facing * a->root_share * nodes[a->root_node].gap;
    for (int n = 0; n < a->root_node; n++)
        s -= c->facing * nodes[n].gap;
    for (int n = 0; n < a->node_count; s += c->facing * nodes[n++].gap) {
        node *each = &nodes[n];
        each->s = s;
        if (c->mode != BODY_GROUNDED) {
            each->base = vec_along(c->root, frame_right(c->frame.up), s);
            each->base_up = c->frame.up;
            continue;
        }
        route_sample there = walker_route(w, s);
        each->lift -= vec_dot(vec_sub(there.at, each->base), vec_mix(there.up, each->base_up, 0.5));
        each->base = there.at;
        each->base_up = there.up;
        if (a->upright)
            c->here = there;
    }
    if (c->mode == BODY_GROUNDED && !a->upright)
        c->here = walker_route(w, c->s);
    if (c->mode == BODY_GROUNDED)
        c->frame = (turning_frame){c->here.up, 0};
}

static gp_vec2 wanted_place(const walker *w, int n)
{
    const node *each = &w->nodes[n];
    return vec_add(vec_along(each->base, each->base_up, each->lift + each->flex),
                   vec_unpack(each->stray));
}

/* A segment has its full length, except that in a turn it may look shorter. */
static gp_vec2 segment_along(const walker *w, gp_vec2 span)
{
    const double SIDE_ON = 0.9; /* the facing from which it grows back */
    double full = w->anatomy->segment_length, length = greater(vec_length(span), PICO);
    double shown = mix(lesser(length, full), full, ramp(fabs(w->creature->facing), SIDE_ON, 1));
    return vec_scale(span, shown / length);
}

/* From the root outward, each segment points at where its far node wants to be. */
static void join_nodes(walker *w)
{
    const anatomy *a = w->anatomy;
    node *nodes = w->nodes;
    int middle = a->root_node;
    gp_vec2 rear = wanted_place(w, middle), front = wanted_place(w, middle + 1);
    gp_vec2 span = segment_along(w, vec_sub(front, rear));
    w->creature->root = vec_mix(rear, front, a->root_share);
    nodes[middle].at = vec_along(w->creature->root, span, -a->root_share);
    nodes[middle + 1].at = vec_add(nodes[middle].at, span);
    for (int way = -1; way <= 1; way += 2)
        for (int n = way < 0 ? middle - 1 : middle + 2; n >= 0 && n < a->node_count; n += way) {
            gp_vec2 from = nodes[n - way].at;
            nodes[n].at = vec_add(from, segment_along(w, vec_sub(wanted_place(w, n), from)));
        }
}

void spine_lay(walker *w)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gp_vec2 before = c->root;
    place_on_route(w);
    if (a->upright)
        c->root = w->nodes[0].at = wanted_place(w, 0);
    else
        join_nodes(w);
    c->velocity = from_frame(c->frame.up, vec(c->speed, spine_rise(w)));
    if (c->mode == BODY_GROUNDED)
        return;
    gp_vec2 moved = to_frame(c->frame.up, vec_sub(c->root, before));
    for (int n = 0; n < a->node_count; n++) {
        w->nodes[n].lift -= moved.y;
        w->nodes[n].stray = vec_pack(
            vec_along(vec_unpack(w->nodes[n].stray), frame_right(c->frame.up), c->s - moved.x));
    }
    c->s = 0;
}

void spine_set_velocity(walker *w, gp_vec2 velocity)
{
    creature *c = w->creature;
    gp_vec2 local = to_frame(c->frame.up, velocity);
    double gained = local.y - spine_rise(w);
    for (int n = 0; n < w->anatomy->node_count; n++)
        w->nodes[n].rise += gained;
    c->speed = local.x;
    c->velocity = velocity;
}

void spine_adopt_route(walker *w)
{
    enum { ROUNDS = 7 };
    const double WIDEST = 0.3; /* leg lengths; a node that is farther off counts as astray */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    c->s = 0;
    c->settling = 0;
    for (int round = 0; round < ROUNDS && c->mode == BODY_GROUNDED; round++) {
        route_sample there = walker_route(w, c->s);
        double ahead = to_frame(there.up, vec_sub(c->root, there.at)).x;
        c->s += c->route.upright ? ahead : clamp(ahead, -a->knot_spacing, a->knot_spacing);
    }
    gp_vec2 velocities[MAX_NODES];
    for (int n = 0; n < a->node_count; n++)
        velocities[n] = from_frame(w->nodes[n].base_up, vec(c->speed, w->nodes[n].rise));
    place_on_route(w);
    double most = WIDEST * a->leg_length;
    double root_lift =
        c->mode == BODY_GROUNDED ? vec_dot(vec_sub(c->root, c->here.at), c->here.up) : 0;
    for (int n = 0; n < a->node_count; n++) {
        node *each = &w->nodes[n];
        gp_vec2 offset = vec_sub(each->at, each->base);
        double lift = clamp(vec_dot(offset, each->base_up), lesser(root_lift, 0) - most,
                            greater(root_lift, 0) + most);
        each->stray = vec_pack(vec_along(offset, each->base_up, -lift));
        each->lift = lift - each->flex;
        each->rise = vec_dot(velocities[n], each->base_up);
    }
    spine_set_velocity(w, c->velocity);
}

void spine_displace(walker *w, int first, int last, gp_vec2 shift)
{
    for (int n = first; n <= last; n++)
        w->nodes[n].lift += vec_dot(shift, w->nodes[n].base_up);
    w->creature->s += to_frame(w->nodes[(first + last) / 2].base_up, shift).x;
    spine_lay(w);
}

void spine_place_root(walker *w, gp_vec2 root)
{
    spine_displace(w, 0, w->anatomy->node_count - 1, vec_sub(root, w->creature->root));
}

/* ---- Moving ---- */

void spine_advance(walker *w, double time)
{
    w->creature->s += w->creature->speed * time;
    for (int n = 0; n < w->anatomy->node_count; n++)
        w->nodes[n].lift += w->nodes[n].rise * time;
    spine_lay(w);
}

/* How far a head reaches ahead of its end of the spine, or a tail, which is negative. */
static double overhang(const anatomy *a, int end)
{
    return (end > 0 ? a->ahead : -a->behind) - node_offset(a, end);
}

/* What sticks out there takes the frame that is out there. */
static gp_vec2 frame_beyond(const walker *w, int end)
{
    const double RAISED = 0.25; /* of its length, over rough ground */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (c->mode != BODY_GROUNDED || c->route.upright || a->upright)
        return w->nodes[end].base_up;
    double beyond = overhang(a, end);
    const node *n = &w->nodes[end];
    route_sample there = walker_route(w, n->s + beyond * c->facing);
    gp_vec2 out = vec_scale(
        vec_sub(vec_along(there.at, there.up, RAISED * fabs(beyond) * there.rough), n->base),
        beyond * c->facing);
    gp_vec2 along = vec_unit(vec(1, walker_route(w, n->s).slope), vec(1, 0));
    return c->turning < 1
               ? n->base_up
               : vec_left(to_frame(vec_left(along), vec_unit(out, frame_right(n->base_up))));
}

void spine_relax(walker *w)
{
    const double RETURN_RATE = 2, RETURN_PACE = 0.6; /* a beat, and at most */
    const double SPACING_RATE = 5, TURNING = 6;      /* a beat, and radians a beat */
    const double CLOSEST = 0.3, FARTHEST = 2;        /* segment lengths */
    const double LEAST_RETURN = 0.001;               /* leg lengths a beat, so that it gets there */
    const double EASE_IN = 0.3, ROLLING_TIME = 1.5;  /* beats */
    const anatomy *a = w->anatomy;
    w->creature->rolling = (float)greater(w->creature->rolling - a->dt_beats / ROLLING_TIME, 0);
    w->creature->settling = (float)lesser(w->creature->settling + a->dt_beats / EASE_IN, 1);
    double step = a->dt_beats * w->creature->settling;
    for (int n = 0; n < a->node_count; n++) {
        node *each = &w->nodes[n];
        if (each->stray.x != 0 || each->stray.y != 0) {
            double astray = vec_length(vec_unpack(each->stray));
            double closing = lesser(RETURN_RATE * astray + LEAST_RETURN * a->leg_length,
                                    RETURN_PACE * a->leg_length) *
                             step;
            each->stray = vec_pack(vec_scale(vec_unpack(each->stray),
                                             greater(1 - closing / greater(astray, PICO), 0)));
        }
        if (!a->erect && (n == 0 || n + 1 == a->node_count)) {
            /* A long tail turns more slowly, or its tip would crack like a whip. */
            double slowing = sqrt(greater(fabs(overhang(a, n)) * a->per_leg_length, 1));
            frame_turn_toward(&each->frame, frame_beyond(w, n), TURNING / slowing, a->dt_beats);
        }
        if (n + 1 == a->node_count || w->creature->turning < 1)
            continue;
        gp_vec2 span =
            vec_along(vec_sub(each[1].base, each->base),
                      vec_mix(each->base_up, each[1].base_up, 0.5), each[1].lift - each->lift);
        double excess = vec_length(span) - a->segment_length;
        each->gap = (float)clamp(each->gap - excess * SPACING_RATE * step,
                                 CLOSEST * a->segment_length, FARTHEST * a->segment_length);
    }
}
