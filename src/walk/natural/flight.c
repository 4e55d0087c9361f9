/* Jumps, launches and falls. A long flight is a mode of its own: it drops the route and all
 * footholds, and the feet find new ones as the ground comes near. */
#include "walk/stages.h"

/* In beats: the push-off of a standing jump, and the shortest and longest of one in a stride. */
static const double WIND_UP = 0.72, SHORTEST_PUSH = 0.2, LONGEST_PUSH = 0.42;
/* No stride is in the air for longer than this many beats. */
static const double LONGEST_STRIDE_FLIGHT = 1.1;
/* Over sqrt(g L): the hop that takes a walker clear of a cliff, the least that a runner adds to its
 * climb at a brink, and the most; and the fastest fall. */
static const gp_vec2 HOP = {0.62, 0.35};
static const double LEAST_LAUNCH = 0.48, MOST_LAUNCH = 0.85, TERMINAL_PACE = 12;

void flight_begin(walker *w)
{
    creature *c = w->c;
    c->mode = BODY_FLYING;
    c->leap = (leap){0};
    c->route.direction = 0;
    c->gait.settled = false;
    w->careful = true;
    for (int i = 0; i < w->a->leg_count; i++)
        foot_let_go(w, i, WAIT_IN_AIR);
}

void flight_land(walker *w, int leg)
{
    creature *c = w->c;
    const footing *hold = &w->feet[leg].hold;
    creature_note(w, GP_EVENT_LANDING, -1, hold->place, hold->surface);
    c->mode = BODY_GROUNDED;
    c->bump = clamp(-c->velocity.y * w->a->per_speed, 0, 2);
    gait_set_phase(w, leg, 0.01);
    mover_look_ahead(w);
    w->careful = true;
}

static void take_off(walker *w)
{
    creature *c = w->c;
    const footing *hold = &w->feet[0].hold;
    for (int i = 0; i < w->a->leg_count; i++)
        if (w->feet[i].mode == FOOT_PLANTED)
            hold = &w->feet[i].hold;
    /* What the push-off fell short by comes over the next few steps. */
    double lacking = c->leap.velocity.y - c->velocity.y,
           boost = lesser(lacking, 0.3 * w->a->unit_speed);
    c->shove.y += lacking - boost;
    for (int n = 0; n < w->a->node_count; n++)
        w->nodes[n].vy += boost;
    c->velocity.y += boost;
    creature_note(w, GP_EVENT_JUMP, -1, hold->place, hold->surface);
    flight_begin(w);
}

/* Leaves the ground at a brink: with a leap if it is running, else with a hop as the last hip gets
 * there, so that its back and heels clear the edge. */
static void watch_for_brink(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    double direction = c->route.direction, speed = c->velocity.x * direction;
    double distance = (c->route.brink - c->root.x) * direction;
    if (distance > 6 * a->size + a->length || c->aim * direction <= 0 || c->driven)
        return;
    double first = INFINITY, last = -INFINITY;
    for (int i = 0; i < a->leg_count; i++) {
        first = lesser(first, (c->route.brink - walker_hip(w, i).x) * direction);
        last = greater(last, (c->route.brink - walker_hip(w, i).x) * direction);
        if (w->feet[i].mode == FOOT_PLANTED &&
            (w->feet[i].hold.place.x - c->route.brink) * direction > 0.6 * a->size)
            return; /* a long body that has a foot down beyond it just pours over */
    }
    if (speed > 0.8 * a->unit_speed && a->carry == METHOD_NATURAL) {
        double stride_time = a->leg_count == 2 ? 0.5 / c->gait.frequency : 0.5 * a->beat;
        double needed = 0.55 * GRAVITY * (last - speed * SHORTEST_PUSH * a->beat) / speed;
        if (first < speed * stride_time && last > -0.5 * a->size &&
            needed < MOST_LAUNCH * a->unit_speed) {
            double climb = greater(c->route.brink_slope, 0) * speed +
                           greater(needed, LEAST_LAUNCH * a->unit_speed);
            c->leap = (leap){.velocity = {0, climb}, .wanted = true};
        }
    } else if (c->route.sheer && last < 0.12 * a->size) {
        c->leap = (leap){.velocity = vec_scale(HOP, a->unit_speed), .wanted = true};
    }
}

static double push_off_time(const walker *w)
{
    const creature *c = w->c;
    const gait *g = &c->gait;
    double beat = w->a->beat, left = 0;
    if (w->a->carry != METHOD_NATURAL || c->mode != BODY_GROUNDED)
        return w->a->dt;
    if (c->leap.by_command && fabs(c->velocity.x) < 0.25 * w->a->unit_speed)
        return WIND_UP * beat;
    for (int i = 0; i < w->a->leg_count; i++) {
        const leg_build *leg = &w->build->legs[i];
        if (w->feet[i].mode == FOOT_PLANTED)
            left = greater(left, (gait_duty(g, leg) - gait_phase(g, leg)) / g->frequency);
    }
    return clamp(left, SHORTEST_PUSH * beat, LONGEST_PUSH * beat);
}

static bool has_lost_the_ground(const walker *w)
{
    const creature *c = w->c;
    const anatomy *a = w->a;
    if (w->c->planted > 0)
        return false;
    if (!a->held_up)
        return c->root.y < w->here.ride - route_height(a, w->here.rough) - a->radius;
    bool coming_down = false, about_to_land = false;
    for (int i = 0; i < a->leg_count; i++) {
        const foot *f = &w->feet[i];
        coming_down |= f->mode == FOOT_SWINGING && (f->progress - 1) * f->duration < 0.15 * a->beat;
        about_to_land |=
            f->mode == FOOT_SWINGING && (1 - f->progress) * f->duration < 0.2 * a->beat;
    }
    if (c->driven)
        return !coming_down || c->root.y > w->here.ride + 0.25 * a->size;
    double sunk = w->here.ride -
                  (c->root.y + (c->velocity.y - w->here.slope * c->velocity.x) * 0.15 * a->beat);
    bool stumbling = c->airborne > LONGEST_STRIDE_FLIGHT * a->beat ||
                     sunk > (about_to_land ? 0.32 : 0.2) * a->size +
                                body_crouch_depth(w, w->here.rough) + c->gait.sag;
    return !coming_down || (a->carry == METHOD_NATURAL && stumbling);
}

void flight_check(walker *w)
{
    creature *c = w->c;
    bool can_push = w->c->planted > 0 || c->resting ||
                    (c->mode == BODY_GROUNDED && w->a->carry != METHOD_NATURAL);
    if (c->mode == BODY_GROUNDED && can_push && !c->leap.wanted)
        watch_for_brink(w);
    if (c->leap.time_left > 0) {
        c->leap.time_left -= w->a->dt;
        if (c->leap.time_left <= 0 || w->c->planted == 0 || c->velocity.y >= c->leap.velocity.y)
            take_off(w);
    } else if (c->leap.wanted && can_push) {
        c->leap.time_left = push_off_time(w);
        if (c->leap.by_command)
            c->leap.velocity.y += greater(0, w->here.slope * c->velocity.x);
    } else if (c->mode == BODY_GROUNDED && has_lost_the_ground(w)) {
        flight_begin(w);
    } else if (c->mode != BODY_GROUNDED) {
        c->leap = (leap){0};
    }
}

/* The root falls at g. The spine levels out about it, nose up as it climbs and down as it falls. */
void flight_steer(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    double frequency = 1.5 * a->per_beat,
           fall = lesser(GRAVITY * a->dt, c->velocity.y + TERMINAL_PACE * a->unit_speed);
    double pitch =
        clamp(0.2 * c->velocity.y * a->per_speed, -0.15, 0.2) / greater(a->length * a->per_size, 1);
    for (int i = 0; i < a->node_count; i++) {
        node *n = &w->nodes[i];
        double ahead = i * a->segment_length - a->root_at * a->length;
        double error = c->root.y + ahead * pitch - n->y;
        if (!a->upright)
            n->vy +=
                (square(frequency) * 0.5 * error + 2 * frequency * (c->velocity.y - n->vy)) * a->dt;
        n->vy -= fall;
    }
    c->bump = 0;
}
