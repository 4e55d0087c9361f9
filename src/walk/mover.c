/* Turns the speed that is asked for into the speed that the ground and the legs allow. */
#include "walk/stages.h"

/* Speeds over sqrt(g L): the most that the natural method gives, the most in a turn or a crouch,
 * and the least to which the legs hold the body back. */
static const double TOP_PACE = 4, TURNING_PACE = 0.45, CREEP = 0.06;
/* It stops this many leg lengths short of a wall. */
static const double WALL_MARGIN = 0.15;
/* In g: how hard it steers in the air, brakes for something that it saw late, and is shoved. */
static const double AIR_CONTROL = 0.15, HARD_BRAKING = 2.5, SHOVE = 8;
/* Between turns it faces one way for at least this share of a turn's time. */
static const double TURN_PAUSE = 0.12;

static int travel_direction(const creature *c, const anatomy *a)
{
    if (fabs(c->velocity.x) > 0.02 * a->unit_speed)
        return c->velocity.x > 0 ? 1 : -1;
    return c->heading;
}

/* The survey starts from the planted foot that trails most, and so runs forward under the body. */
static bool find_seed(const walker *w, int direction, gp_vec2 *seed)
{
    bool found = false;
    for (int i = 0; i < w->a->leg_count; i++) {
        gp_vec2 place = w->feet[i].hold.place;
        if (w->feet[i].mode == FOOT_PLANTED &&
            fabs(place.x - walker_hip(w, i).x) < 1.2 * w->a->size &&
            (!found || (place.x - seed->x) * direction < 0)) {
            *seed = place;
            found = true;
        }
    }
    return found;
}

static gp_vec2 seed_under_root(const walker *w)
{
    gp_vec2 root = w->c->root, lowest = vec(root.x, root.y - 1.6 * w->a->size);
    patch ground;
    walker_gather(w, &ground, box_of(root, lowest), 0);
    double y = patch_floor_height(&ground, root);
    return vec(root.x, y >= lowest.y ? y : root.y - w->a->height);
}

void mover_look_ahead(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    if (c->mode != BODY_GROUNDED) {
        w->here = (route_sample){.ride = c->root.y, .pace = INFINITY};
        w->careful = true;
        return;
    }
    int direction = travel_direction(c, a);
    double gone = fabs(c->root.x - c->route.laid_at) * a->per_size;
    if (direction != c->route.direction || gone > 1) {
        gp_vec2 seed = {0, 0};
        bool firm = find_seed(w, direction, &seed);
        if (firm || direction != c->route.direction || gone > 2.5)
            route_lay(&c->route, w->knots, a, w->ground, c->root.x,
                      firm ? seed : seed_under_root(w), direction, fabs(c->velocity.x));
        if (firm && (c->route.brink - c->root.x) * direction > 2 * a->size + a->length)
            c->home = seed;
    }
    w->here = walker_route(w, c->root.x);
    w->careful = !c->route.calm || !a->tall || !a->held_up || c->driven || c->crouch > 0.05 ||
                 c->bump > 0.2 || fabs(w->here.ride - c->root.y) > 0.2 * a->size;
}

static double facing_at(const creature *c, double turning)
{
    return turning >= 1 ? c->heading : -c->heading * clamp(vec_turn(PI * turning).x, -1, 1);
}

double mover_predict_facing(const walker *w, double time)
{
    return facing_at(w->c, w->c->turning + time / w->a->turn_time);
}

/* A turn, once begun, is finished: dithering between keys cannot leave it edge-on. */
static void turn(walker *w, double wanted)
{
    creature *c = w->c;
    if (c->turning < 1 + TURN_PAUSE) {
        c->turning += w->a->dt / w->a->turn_time;
    } else if (wanted * c->heading < 0 && c->mode != BODY_RISING &&
               c->velocity.x * c->heading < TURNING_PACE * w->a->unit_speed) {
        c->heading = (int8_t)-c->heading;
        c->turning = 0;
    }
    c->facing = facing_at(c, c->turning);
}

/* How far the root can go before its nose is at the wall. */
static double room_ahead(const walker *w)
{
    const creature *c = w->c;
    double extent = c->route.direction == c->heading ? w->a->ahead : w->a->behind;
    return (c->route.wall - c->root.x) * c->route.direction - extent - WALL_MARGIN * w->a->size;
}

static double safe_speed(const walker *w)
{
    const anatomy *a = w->a;
    double room = room_ahead(w);
    double speed = isinf(room)             ? room
                   : room > 0.01 * a->size ? sqrt(2 * route_braking(a) * 0.8 * room)
                                           : 0;
    if (a->carry != METHOD_NATURAL)
        return speed;
    speed = lesser(speed, lesser(w->here.pace, TOP_PACE * a->unit_speed));
    for (int n = 0; n < a->node_count && !a->upright; n++)
        speed = lesser(speed, walker_route(w, w->nodes[n].at.x).pace);
    if (w->c->turning < 0.7 || w->c->crouch > 0.3)
        speed = lesser(speed, TURNING_PACE * a->unit_speed);
    return speed;
}

/* In a walk, no foot may run out of reach before its turn to step. */
static double speed_legs_allow(const walker *w)
{
    const anatomy *a = w->a;
    const gait *g = &w->c->gait;
    double limit = INFINITY, direction = w->c->route.direction;
    for (int i = 0; i < a->leg_count; i++) {
        const foot *f = &w->feet[i];
        const leg_build *leg = &w->build->legs[i];
        gp_vec2 hip = walker_hip(w, i);
        double behind = (hip.x - f->hold.place.x) * direction;
        if (f->mode != FOOT_PLANTED || behind <= 0)
            continue;
        double drop =
            clamp(hip.y - 0.1 * a->size - f->hold.place.y - leg->ankle, 0, 0.98 * leg->longest);
        double room = sqrt(square(leg->longest) - square(drop)) + 1.2 * leg->toe - behind;
        double cycles = gait_duty(g, leg) - gait_phase(g, leg);
        double wait =
            f->why == WAIT_SUPPORT ? 0.4 * a->beat : greater(cycles / g->frequency, 0.05 * a->beat);
        limit = lesser(limit, room / wait);
    }
    return greater(limit, CREEP * a->unit_speed);
}

/* The rest method's body waits for a foot that has fallen well behind its rest point. */
static bool waits_for_a_foot(const walker *w)
{
    for (int i = 0; i < w->a->leg_count; i++)
        if (w->feet[i].mode == FOOT_PLANTED &&
            (foothold_rest_x(w, i) - w->feet[i].hold.place.x) * w->c->route.direction >
                1.7 * w->build->value.step.trigger &&
            w->feet[i].why == WAIT_NEIGHBOUR)
            return true;
    return false;
}

static double choose_velocity(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    double wanted = a->held_up && c->wanted_speed * c->heading > 0 ? c->wanted_speed : 0;
    c->blocked = false;
    if (c->turning < 1 && c->route.direction == c->heading) /* it backs off to swing round */
        c->root.x += c->heading * clamp(room_ahead(w) * 2 * a->per_beat, -0.8 * a->unit_speed, 0) *
                     a->dt * ramp(c->turning, 0, 0.3);
    if (wanted * c->route.direction <= 0)
        return c->aim = clamp(wanted, -TURNING_PACE * a->unit_speed, TURNING_PACE * a->unit_speed);

    double speed = lesser(fabs(wanted), safe_speed(w));
    c->blocked = speed == 0;
    c->aim = speed * c->heading;
    if (c->leap.wanted)
        return greater(speed, c->leap.velocity.x) * c->heading;
    bool cruising = !w->careful && c->velocity.x == c->aim && c->acceleration == 0;
    if (a->when == METHOD_NATURAL && c->gait.tempo < 0.3 && !cruising)
        speed = lesser(speed, speed_legs_allow(w));
    if (a->carry == METHOD_REST && w->build->value.step.wait > 0 && waits_for_a_foot(w))
        speed = 0;
    return speed * c->heading;
}

static double ground_velocity(walker *w)
{
    const creature *c = w->c;
    const anatomy *a = w->a;
    double v = c->velocity.x, goal = choose_velocity(w);
    bool slowing = (goal - v) * v < 0;
    double most = slowing ? route_braking(a) : a->acceleration;
    if (a->carry != METHOD_NATURAL || c->leap.wanted)
        most *= 3;
    else if (slowing && fabs(v) > 1.3 * safe_speed(w) + 0.2 * a->unit_speed)
        most = greater(most, clamp(v * v / (2 * greater(room_ahead(w), 1e-9)), 1.5 * most,
                                   HARD_BRAKING * GRAVITY));
    return approach(v, goal, most * a->dt);
}

static double air_velocity(walker *w)
{
    creature *c = w->c;
    double most = TOP_PACE * w->a->unit_speed;
    double goal = clamp(c->wanted_speed, -most, most);
    /* It keeps the speed that it took off with, unless told to stop or turn. */
    if (goal * c->velocity.x > 0 &&
        fabs(c->velocity.x) > lesser(fabs(goal), TURNING_PACE * w->a->unit_speed))
        goal = c->velocity.x;
    c->aim = goal;
    c->blocked = false;
    return approach(c->velocity.x, goal, (c->resting ? 0.5 : AIR_CONTROL) * GRAVITY * w->a->dt);
}

/* A push is a shove and not a blow: it comes over a few steps. Returns its sideways part. */
static double take_shove(walker *w)
{
    creature *c = w->c;
    double size = vec_length(c->shove), most = SHOVE * GRAVITY * w->a->dt;
    gp_vec2 taken = size > most ? vec_scale(c->shove, most / size) : c->shove;
    if (c->shove.y > 0.4 * w->a->unit_speed && c->mode == BODY_GROUNDED)
        flight_begin(w);
    for (int n = 0; n < w->a->node_count; n++)
        w->nodes[n].vy += taken.y;
    c->shove = vec_sub(c->shove, taken);
    return taken.x;
}

void mover_steer(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    double v = 0;
    if (c->driven) {
        c->aim = v = c->held_velocity.x;
        turn(w, c->wanted_speed != 0 ? c->wanted_speed : fabs(v) > CREEP * a->unit_speed ? v : 0);
    } else if (c->mode != BODY_RISING) {
        turn(w, a->held_up ? c->wanted_speed : 0);
        v = c->mode == BODY_GROUNDED ? ground_velocity(w) : air_velocity(w);
        if (c->shove.x != 0 || c->shove.y != 0)
            v += take_shove(w);
    }
    double acceleration = clamp((v - c->velocity.x) * a->per_dt, -GRAVITY, GRAVITY);
    c->acceleration += (acceleration - c->acceleration) * (5 * a->step);
    if (fabs(c->acceleration) < 1e-3)
        c->acceleration = 0;
    c->velocity.x = v;
}

double mover_predict(const walker *w, double time)
{
    const creature *c = w->c;
    const anatomy *a = w->a;
    double v = c->velocity.x, aim = c->aim;
    if (c->mode != BODY_GROUNDED || c->driven)
        return c->root.x + v * time;
    double direction = c->route.direction;
    if (!c->route.calm && a->carry == METHOD_NATURAL) {
        double pace = walker_route(w, c->root.x + v * time + direction * 0.5 * a->length).pace;
        aim = clamp(aim, -pace, pace);
    }
    double rate = (aim - v) * v < 0 ? route_braking(a) : a->acceleration;
    double changing = lesser(fabs(aim - v) / rate, time);
    double reached = approach(v, aim, rate * changing);
    double travel = (v + reached) / 2 * changing + reached * (time - changing);
    if (travel * direction > 0)
        travel = direction *
                 lesser(fabs(travel), greater(room_ahead(w), v * v / (2 * HARD_BRAKING * GRAVITY)));
    return c->root.x + travel;
}
