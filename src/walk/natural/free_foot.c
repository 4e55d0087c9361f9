#include "walk/natural/free_foot.h"

#include "walk/natural/gait.h"

/* In g: the hardest that a foot accelerates, and that it makes up for being off its path. */
static const double FOOT_ACCELERATION = 12, CATCH_UP = 5;
/* The most that it turns in a beat, in radians; and that it swings round, from side -1 to 1. */
static const double PITCH_RATE = 3.5, SIDE_RATE = 2.8;
/* In a beat squared: radians, and folds of a wrist or a hock. */
static const double PITCH_ACCELERATION = 30, FOLD_ACCELERATION = 16;
/* How much faster than the body a foot may be going when it meets the ground, over sqrt(g L). */
static const double GENTLE_CONTACT = 0.3;
/* A straightening leg loses at most this much of its slack in a beat, in proportion. */
static const double STRAIGHTENING = 9;
/* A bending leg gains at most this much slack in a beat. */
static const double BENDING = 1.6;

/* The distances from the hip that the ankle may take in this step. */
typedef struct annulus {
    gp_vec2 hip;
    double inner, outer;
} annulus;

static gp_vec2 within(const annulus *ring, gp_vec2 ankle)
{
    gp_vec2 offset = vec_sub(ankle, ring->hip);
    double distance_squared = vec_dot(offset, offset);
    if (distance_squared >= square(ring->inner) && distance_squared <= square(ring->outer))
        return ankle;
    return vec_along(ring->hip, vec_unit(offset, vec(0, -1)),
                     clamp(sqrt(distance_squared), ring->inner, ring->outer));
}

/* Rises to 1 just after the foot lifts. */
static double easing_in(const walker *w, const foot *f)
{
    const double FROM = -0.03, BY = 0.1; /* beats */
    return ramp(f->mode_time * w->anatomy->per_beat, FROM, BY);
}

/* Limits the rate of the slack, and so the speed of the knee. */
static annulus allowed_ring(const walker *w, const limb *leg, double haste)
{
    /* It straightens toward a little past its fullest, so that it gets there, and by at most this
     * share of the way in a substep. */
    const double PAST = 0.8, MOST_SHARE = 0.6;
    /* A leg that is too straight or too folded eases back by this much slack or length a beat. */
    const double UNLOCKING = 0.3, UNFOLDING = 0.5;
    const foot *f = leg->foot;
    double slack = f->slack, step = w->anatomy->dt_beats, length = leg->build->chain.length;
    double braced =
        f->why == STEP_LANDING ? LANDING_SLACK : RUNNING_SLACK * gait_running(&w->creature->gait);
    double fullest = greater(leg->build->least_slack, w->creature->driven ? 0 : braced);
    double least = mix(slack, PAST * fullest, lesser(STRAIGHTENING * haste * step, MOST_SHARE));
    least = greater(least, lesser(fullest, slack + UNLOCKING * step));
    /* A knee that was straightening as the foot left the ground turns about gently. */
    double bending = slack < NEARLY_STRAIGHT ? easing_in(w, f) : 1;
    double most = slack + BENDING * bending * haste * step;
    annulus ring = {leg->hip, length * (1 - square(most)), length * (1 - square(least))};
    double folded = lesser(leg->build->shortest, length * (1 - square(slack) + UNFOLDING * step));
    ring.inner = lesser(greater(ring.inner, folded), ring.outer);
    return ring;
}

static gp_vec2 chase(const walker *w, const foot *f, const foot_goal *goal, double speed)
{
    const double BODY_SHARE = 0.8; /* of the body's speed, that it may also gain in a tick */
    double dt = w->anatomy->dt;
    gp_vec2 error = vec_sub(vec_along(goal->ankle, goal->velocity, -dt), f->now.ankle);
    double distance_squared = vec_dot(error, error), easy = 2 * CATCH_UP * GRAVITY * dt * dt;
    double closing = distance_squared > square(easy) ? sqrt(easy / sqrt(distance_squared)) : 1;
    gp_vec2 wanted = vec_along(goal->velocity, error, closing / dt);
    if (vec_dot(wanted, wanted) > square(goal->top_speed))
        wanted = vec_scale(wanted, goal->top_speed / vec_length(wanted));
    gp_vec2 change = vec_sub(wanted, f->velocity);
    double most = (FOOT_ACCELERATION * GRAVITY + BODY_SHARE * speed * GP_TICKS_PER_SECOND) * dt *
                  leg_leverage(f->slack);
    if (vec_dot(change, change) > square(most))
        change = vec_scale(change, most / vec_length(change));
    return vec_along(f->now.ankle, vec_add(f->velocity, change), dt);
}

/* An angle chases its goal as the ankle does, with a cap on each change of rate. */
static double chase_rate(const anatomy *a, double rate, double error, double acceleration)
{
    const double IN_HAND = 1.5; /* it can change this much harder than it plans to */
    double agility = acceleration / square(a->beat);
    double wanted = lesser(fabs(error) * a->per_dt, sqrt(2 * agility * fabs(error)));
    return approach(rate, copysign(wanted, error), IN_HAND * agility * a->dt);
}

/* Tries ever wider rings of places about the wanted one, upward and then onward first. */
static bool find_clear(const walker *w, const limb *leg, const nearby_ground *ground,
                       const annulus *ring, double farthest, foot_pose *pose)
{
    static const gp_vec2 WAYS[] = {{0, 1},  {0.707, 0.707},  {-0.707, 0.707},  {1, 0},
                                   {-1, 0}, {0.707, -0.707}, {-0.707, -0.707}, {0, -1}};
    static const double RINGS[] = {0.06, 0.14, 0.27, 0.45, 0.7, 1};
    for (size_t r = 0; r < COUNT_OF(RINGS); r++) {
        for (size_t k = 0; k < COUNT_OF(WAYS); k++) {
            foot_pose tried = *pose;
            gp_vec2 way = from_frame(leg->up, vec(WAYS[k].x * w->creature->heading, WAYS[k].y));
            tried.ankle = within(ring, vec_along(pose->ankle, way, RINGS[r] * farthest));
            if (leg_is_clear(ground, leg->build, ring->hip, knee_facing(w->creature), &tried, 0)) {
                *pose = tried;
                return true;
            }
        }
    }
    return false;
}

/* A leg that is about to meet the ground slows first, so that being stopped is no jolt. */
static void brake_for_contact(const walker *w, const limb *leg, const nearby_ground *ground,
                              const annulus *ring, double speed, foot_pose *pose)
{
    enum { GLANCES = 3 };         /* a single one could look right past a corner */
    const double FORESIGHT = 0.1; /* beats */
    const foot *f = leg->foot;
    double dt = w->anatomy->dt;
    gp_vec2 velocity = vec_scale(vec_sub(pose->ankle, f->now.ankle), w->anatomy->per_dt);
    double fast = vec_length(velocity), safe = GENTLE_CONTACT * w->anatomy->unit_speed + speed;
    for (int k = 1; k <= GLANCES && fast > safe; k++) {
        double time = FORESIGHT * w->anatomy->beat * k / GLANCES;
        foot_pose later = {vec_along(pose->ankle, velocity, time), pose->turn, pose->side,
                           pose->fold};
        gp_vec2 hip = vec_along(ring->hip, w->creature->velocity, time);
        if (!leg_is_clear(ground, leg->build, hip, knee_facing(w->creature), &later, 0)) {
            double slowed =
                greater(safe, vec_length(f->velocity) - FOOT_ACCELERATION * GRAVITY * dt);
            pose->ankle =
                within(ring, vec_along(f->now.ankle, velocity, dt * lesser(slowed / fast, 1)));
            return;
        }
    }
}

/* Returns false if the foot had to keep the angle that it had. */
static bool keep_clear(const walker *w, const limb *leg, const nearby_ground *ground,
                       const annulus *ring, double speed, foot_pose *pose)
{
    const double DODGING_PACE = 0.35, LAST_RESORT = 0.01; /* and leg lengths more, if that fails */
    const foot *f = leg->foot;
    double size = w->anatomy->leg_length, facing = knee_facing(w->creature);
    brake_for_contact(w, leg, ground, ring, speed, pose);
    if (leg_is_clear(ground, leg->build, ring->hip, facing, pose, 0))
        return true;

    double moved = vec_distance(pose->ankle, f->now.ankle);
    double farthest = moved + (speed + DODGING_PACE * w->anatomy->unit_speed) * w->anatomy->dt;
    if (find_clear(w, leg, ground, ring, farthest, pose))
        return true;
    foot_pose unturned = {pose->ankle, f->now.turn, f->now.side, f->now.fold};
    annulus loose = {ring->hip, lesser(ring->inner, leg->build->shortest),
                     greater(ring->outer, leg->build->longest)};
    if (find_clear(w, leg, ground, &loose, farthest + LAST_RESORT * size, &unturned)) {
        *pose = unturned;
        return false;
    }
    /* A game may hold the hip too near a wall for the knee. Folding up would only jam it there. */
    if (w->creature->driven)
        return true;
    /* Ground has appeared about the foot. The hip is in the open, so draw it up toward that. */
    gp_vec2 tucked = vec_along(ring->hip, leg->up, -leg->build->shortest);
    gp_vec2 way = vec_unit(vec_sub(tucked, f->now.ankle), vec(0, 1));
    pose->ankle =
        within(&loose, vec_along(vec_along(f->now.ankle, w->creature->velocity, w->anatomy->dt),
                                 way, w->anatomy->unit_speed * w->anatomy->dt));
    return true;
}

/* Until it is about to land, a foot steers a little wide of the ground, and so does not scrape. */
static gp_vec2 steer_wide(const limb *leg, const nearby_ground *ground)
{
    const double MARGIN = 0.05, OF_THE_WAY = 0.3; /* of the leg, and of the way that is left */
    const double TOUCHING = 0.97; /* of the margin; so near, the way out is not known */
    const foot *f = leg->foot;
    double margin = MARGIN * leg->build->chain.length;
    if (f->mode == FOOT_SWINGING)
        margin = lesser(margin, OF_THE_WAY * vec_distance(f->now.ankle, f->path.to));
    gp_capsule sole = {sole_point(&f->now, leg->build, -leg->build->heel),
                       sole_point(&f->now, leg->build, leg->build->toe), margin};
    clearance near = nearby_clearance(ground, sole, 0);
    return vec_scale(near.gap > -TOUCHING * margin ? near.away : leg->up,
                     2 * lesser(-near.gap, margin));
}

void free_foot_move(const walker *w, const limb *leg, const foot_goal *goal)
{
    const double NEAR = 0.7; /* of the leg: as far as a knee or a toe gets from hip and ankle */
    const double URGENT_PACE = 2.5; /* a foot needed at once moves as in a run of this pace */
    foot *f = leg->foot;
    const anatomy *a = w->anatomy;
    double speed = vec_length(w->creature->velocity), step = a->dt_beats;
    double haste =
        1 + greater(speed * a->per_speed, creature_needs_a_foot(w->creature) * URGENT_PACE);
    annulus ring = allowed_ring(w, leg, haste);
    double spin = chase_rate(a, f->spin, goal->pitch - f->pitch, PITCH_ACCELERATION * haste);
    spin = clamp(spin, -PITCH_RATE * haste * a->per_beat, PITCH_RATE * haste * a->per_beat);
    double folding =
        chain_is_coupled(&leg->build->chain)
            ? chase_rate(a, f->folding, goal->fold - f->now.fold, FOLD_ACCELERATION * haste)
            : 0;
    double pitch = f->pitch + spin * a->dt;
    f->spin = f->folding = 0;
    /* A driven leg that is overdue forces its knee past a wall. */
    bool routine = (!w->near_obstacles && f->why == STEP_CLOCK) ||
                   w->creature->mode == BODY_RISING ||
                   (w->creature->driven && w->creature->mode == BODY_GROUNDED && f->progress > 1);
    nearby_ground ground;
    foot_goal wide = *goal;
    if (!routine) {
        walker_gather(w, &ground, box_of(leg->hip, f->now.ankle), NEAR * leg->build->chain.length);
        if (!w->calm || f->why != STEP_CLOCK)
            wide.ankle = vec_add(goal->ankle, steer_wide(leg, &ground));
    }
    foot_pose pose = {within(&ring, chase(w, f, &wide, speed)), vec_turn(pitch),
                      (float)approach(f->now.side, goal->side, SIDE_RATE * step * easing_in(w, f)),
                      (float)clamp(f->now.fold + folding * a->dt, 0, 1)};
    if (routine || ground.count == 0 || keep_clear(w, leg, &ground, &ring, speed, &pose)) {
        f->pitch = (float)pitch;
        f->spin = (float)spin;
        f->folding = (float)folding;
    }
    f->velocity = vec_scale(vec_sub(pose.ankle, f->now.ankle), a->per_dt);
    f->now = pose;
}
