#include "walk/squeeze.h"

/* Ground is noticed within this many times the space that the creature needs. */
static const double NOTICED = 3;

/* The width of the space about a point, along an axis. INFINITY unless both sides are near. */
static double room_at(const nearby_ground *ground, gp_vec2 at, gp_vec2 axis, double limit)
{
    contact one = nearby_ray(ground, at, vec_along(at, axis, limit));
    contact other = nearby_ray(ground, at, vec_along(at, axis, -limit));
    return one.found && other.found && one.shape != other.shape
               ? vec_distance(one.point, other.point)
               : INFINITY;
}

/* A space that may close, and the part of the creature that has to fit in it. */
typedef struct squeeze {
    gp_vec2 axis, across;
    double needed;   /* along the axis */
    double from, to; /* across it, from the root */
    double spacing;  /* of the places that are measured */
} squeeze;

/* The least room across the creature, were its root there. */
static double room_for(const nearby_ground *ground, const squeeze *s, gp_vec2 root)
{
    double room = INFINITY;
    int gaps = (int)ceil((s->to - s->from) / s->spacing);
    for (int k = 0; k <= gaps; k++) {
        gp_vec2 place = vec_along(root, s->across, mix(s->from, s->to, (double)k / gaps));
        if (!nearby_crosses(ground, root, place))
            room = lesser(room, room_at(ground, place, s->axis, NOTICED * s->needed));
    }
    return room;
}

/* The nearest way across the axis to a place that is open; zero if there is none. */
static gp_vec2 find_exit(const walker *w, const squeeze *s)
{
    enum { PLACES = 32 };
    gp_vec2 root = w->creature->root;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(root, root),
                  PLACES * s->spacing + NOTICED * s->needed + s->to - s->from);
    for (int k = 1; k <= PLACES; k++)
        for (int way = -1; way <= 1; way += 2) {
            gp_vec2 out = vec_scale(s->across, way * k * s->spacing);
            if (!nearby_crosses(
                    &ground, root,
                    vec_along(vec_add(root, out), s->across, way < 0 ? s->from : s->to)) &&
                room_for(&ground, s, vec_add(root, out)) == INFINITY)
                return out;
        }
    return vec(0, 0);
}

void squeeze_escape(walker *w, double seconds)
{
    /* In beats: it acts this long before it no longer fits, and takes at least this long to get
     * out. */
    const double WARNING = 4, SHORTEST = 0.5;
    const double LEAST_PACE = 0.5, TOP_PACE = 3;
    const double SPACING = 0.15, SHIN = 0.7; /* leg lengths, and of its height below the root */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double extent = greater(a->ahead, a->behind), spacing = SPACING * a->leg_length;
    squeeze roof = {UPRIGHT, {1, 0}, a->top, -extent, extent, spacing + SPACING * a->half_length};
    squeeze walls = {{1, 0},
                     UPRIGHT,
                     2 * greater(extent, a->half_length + a->knee_room),
                     -SHIN * a->height,
                     a->top - a->height,
                     spacing};
    nearby_ground ground;
    walker_gather(w, &ground, box_of(c->root, c->root),
                  NOTICED * greater(roof.needed, walls.needed) + extent);
    double under_roof = room_for(&ground, &roof, c->root) - roof.needed;
    double between_walls = room_for(&ground, &walls, c->root) - walls.needed;
    double spare = lesser(under_roof, between_walls), closing = (c->room - spare) / seconds;
    c->room = (float)spare;
    if (!isfinite(closing) || closing < NANO * a->unit_speed || spare > closing * WARNING * a->beat)
        return;
    gp_vec2 out = find_exit(w, under_roof < between_walls ? &roof : &walls);
    double speed = vec_length(out) / greater(spare / closing, SHORTEST * a->beat);
    if (out.y > 0) /* it jumps out, once there is no more time to wait */
        speed = spare < closing * a->beat ? sqrt(2 * GRAVITY * (out.y + a->leg_length)) : 0;
    gp_vec2 way = vec_unit(out, vec(0, 0));
    if (speed > 0)
        c->shove = vec_scale(
            way, greater(clamp(speed, LEAST_PACE * a->unit_speed, TOP_PACE * a->unit_speed) -
                             vec_dot(c->velocity, way),
                         0));
}
