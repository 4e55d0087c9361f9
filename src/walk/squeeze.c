#include "walk/squeeze.h"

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
    gp_vec2 axis;
    double needed, half_width; /* along the axis, and across it */
} squeeze;

/* The least room across the creature, were its root there. */
static double room_for(const nearby_ground *ground, const squeeze *s, gp_vec2 root)
{
    const double NOTICED = 2; /* times what it needs */
    double room = room_at(ground, root, s->axis, NOTICED * s->needed);
    for (int side = -1; side <= 1; side += 2) {
        gp_vec2 end = vec_along(root, frame_right(s->axis), side * s->half_width);
        if (!nearby_crosses(ground, root, end))
            room = lesser(room, room_at(ground, end, s->axis, NOTICED * s->needed));
    }
    return room;
}

/* The nearest way across the axis to a place that is open; zero if there is none. */
static gp_vec2 find_exit(const walker *w, const squeeze *s)
{
    enum { PLACES = 32 };
    gp_vec2 root = w->creature->root;
    double spacing = 0.25 * w->anatomy->leg_length + 0.125 * w->anatomy->length;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(root, root), PLACES * spacing + 2 * s->needed + s->half_width);
    for (int k = 1; k <= PLACES; k++)
        for (int way = -1; way <= 1; way += 2) {
            gp_vec2 out = vec_scale(frame_right(s->axis), way * k * spacing);
            if (!nearby_crosses(&ground, root, vec_add(root, out)) &&
                room_for(&ground, s, vec_add(root, out)) == INFINITY)
                return out;
        }
    return vec(0, 0);
}

void squeeze_escape(walker *w, double seconds)
{
    const double WARNING = 4,
                 SHORTEST = 0.5; /* beats before it no longer fits, and to get out in */
    const double LEAST_PACE = 0.5, TOP_PACE = 4;
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double extent = greater(a->ahead, a->behind);
    squeeze roof = {UPRIGHT, a->top, extent},
            walls = {{1, 0}, 2 * greater(extent, a->half_length + a->knee_room), 0};
    nearby_ground ground;
    walker_gather(w, &ground, box_of(c->root, c->root),
                  2 * greater(roof.needed, walls.needed) + extent);
    double under_roof = room_for(&ground, &roof, c->root) - roof.needed;
    double between_walls = room_for(&ground, &walls, c->root) - walls.needed;
    double spare = lesser(under_roof, between_walls), closing = (c->room - spare) / seconds;
    c->room = (float)spare;
    if (!isfinite(closing) || closing < NANO * a->unit_speed || spare > closing * WARNING * a->beat)
        return;
    gp_vec2 out = find_exit(w, under_roof < between_walls ? &roof : &walls);
    double speed = vec_length(out) / greater(spare / closing, SHORTEST * a->beat);
    if (out.y > 0) /* it jumps out, once there is no more time to wait */
        speed =
            spare < closing * a->beat ? greater(speed, sqrt(2 * GRAVITY * (out.y + a->height))) : 0;
    gp_vec2 way = vec_unit(out, vec(0, 0));
    if (speed > 0)
        c->shove = vec_scale(
            way, greater(clamp(speed, LEAST_PACE * a->unit_speed, TOP_PACE * a->unit_speed) -
                             vec_dot(c->velocity, way),
                         0));
}
