/* Stage four: what carries the body? The four older answers are here, and natural's in ride.c. */
#include "walk/stages.h"

/* The older methods keep the legs bent to this share of their length, to leave them some reach. */
static const double CLASSIC_EXTENSION = 0.87;

double body_crouch_depth(const walker *w, double rough)
{
    const creature *c = w->c;
    const anatomy *a = w->a;
    if (c->crouch == 0 && c->duck == 0 && a->held_up)
        return 0;
    double height = route_height(a, rough);
    if (!a->held_up)
        return height - a->radius;
    return greater(0.85 * c->crouch * (1 - 0.6 * rough) * (height - route_lowest(a, rough)),
                   0.6 * c->duck * (height - a->lowest));
}

double body_classic_height(const walker *w)
{
    double height = w->a->height;
    for (int i = 0; i < w->a->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        height = lesser(height, leg->ankle + CLASSIC_EXTENSION * leg->chain.length);
    }
    return greater(height - body_crouch_depth(w, 0), w->a->radius);
}

/* The ground straight below, or the route's where there is a gap. */
static double ground_below(const walker *w, gp_vec2 at)
{
    route_sample there = walker_route(w, at.x);
    double level = there.ride - route_height(w->a, there.rough);
    patch ground;
    walker_gather(w, &ground, box_of(at, vec(at.x, level - w->a->ledge)), 0);
    double floor = patch_floor_height(&ground, at);
    return floor >= level - w->a->ledge ? floor : level;
}

/* The mean height of the feet, those of the nearest hips counting most. That pitches the body. */
static double mean_of_feet(const walker *w, int n)
{
    const anatomy *a = w->a;
    double sum = 0, weights = 0, at = a->upright ? 0 : (double)n / (a->node_count - 1);
    for (int i = 0; i < a->leg_count; i++) {
        const foot *f = &w->feet[i];
        const leg_build *leg = &w->build->legs[i];
        if (f->mode == FOOT_HANGING)
            continue;
        double weight = 1 / square(0.1 + square((leg->at - at) * a->length * a->per_size));
        double y = f->hold.place.y;
        if (f->mode == FOOT_SWINGING)
            y = mix(f->arc.from.y - leg->ankle, y, lesser(f->progress, 1));
        sum += weight * y;
        weights += weight;
    }
    return weights > 0 ? sum / weights : ground_below(w, w->nodes[n].at);
}

static void steer_classic(walker *w)
{
    const anatomy *a = w->a;
    double height = body_classic_height(w);
    for (int i = 0; i < a->node_count; i++) {
        node *n = &w->nodes[i];
        bool by_feet = a->carry == METHOD_REST || a->carry == METHOD_PREDICT;
        double error = (by_feet ? mean_of_feet(w, i) : ground_below(w, n->at)) + height - n->y;
        if (a->carry == METHOD_PREDICT) { /* a spring, a little bouncy */
            double frequency = 4 * a->per_beat;
            n->vy += (square(frequency) * error - 2 * 0.55 * frequency * n->vy) * a->dt;
        } else if (a->carry == METHOD_REST && w->c->planted == 0) {
            n->vy -= GRAVITY * a->dt;
        } else {
            n->vy = error * (a->carry == METHOD_REST ? 5 : 12) * a->per_beat;
        }
    }
}

/* It was buried, and floats up to stand on top. */
static void rise(walker *w)
{
    creature *c = w->c;
    double left = c->home.y - c->root.y;
    double speed = (0.4 * w->a->unit_speed + 3.5 * left * w->a->per_beat);
    speed = lesser(speed, c->velocity.y + (8 * GRAVITY + speed * w->a->per_beat) * w->a->dt);
    for (int n = 0; n < w->a->node_count; n++)
        w->nodes[n].vy = left > 0 ? speed : 0;
    if (left <= 0) {
        c->mode = BODY_FLYING;
        c->revision--; /* so that it looks again */
    }
}

/* The game says where the root is. The spine keeps the shape that it would have had. */
static void follow_driver(walker *w)
{
    creature *c = w->c;
    c->held_at = vec_along(c->held_at, c->held_velocity, w->a->dt);
    gp_vec2 shift = vec_sub(c->held_at, c->root);
    for (int n = 0; n < w->a->node_count; n++) {
        w->nodes[n].y += shift.y;
        w->nodes[n].vy += c->held_velocity.y - c->velocity.y;
    }
    c->root.x = c->held_at.x;
    spine_lay(w);
}

void body_carry(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    double easing = 3.5 * a->step;
    c->crouch =
        approach(c->crouch, c->wanted_crouch, (fabs(c->wanted_crouch - c->crouch) + 0.02) * easing);
    if (c->mode == BODY_GROUNDED)
        c->duck = approach(c->duck, w->here.duck, 0.5 * easing);
    c->airborne = w->c->planted > 0 ? 0 : c->airborne + a->dt;

    if (c->mode == BODY_RISING)
        rise(w);
    else if (c->mode == BODY_FLYING)
        flight_steer(w);
    else if (a->carry == METHOD_NATURAL)
        ride_steer(w);
    else
        steer_classic(w);
    spine_move(w);
    if (c->driven)
        follow_driver(w);
}
