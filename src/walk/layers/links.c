/* Torso, neck, head, arms and tail. Each link is a spring that chases an angle: its rest angle,
 * plus some of its parent's turning, plus the pose layers. Follow-through is the springs' lag. */
#include "walk/stages.h"

/* A torso leans this many radians for each unit of pace, each g of acceleration, each unit of slope
 * and a full bump or crouch. */
static const double PACE_LEAN = 0.085, ACCELERATION_LEAN = 0.42, SLOPE_LEAN = 0.28, BUMP_LEAN = 0.2,
                    CROUCH_LEAN = 0.6;
/* A breath takes this many beats. */
static const double BREATH = 12;

/* What the layers ask for in this step. Angles are anticlockwise, for a creature facing right. */
typedef struct cues {
    double lean, sway, breath;
    double scissor; /* how far the first foot is ahead of the second, in leg lengths */
    double running, flying, pace;
    double pitches[2]; /* of the spine's rear and front segments */
    gp_vec2 jolt;      /* the body's acceleration, in g */
} cues;

static double segment_pitch(const walker *w, int n)
{
    double sine = (w->nodes[n + 1].at.y - w->nodes[n].at.y) / w->a->segment_length;
    return sine * (1 + sine * sine * (1.0 / 6 + sine * sine * 0.12)); /* asin, nearly */
}

static cues read_cues(const walker *w)
{
    const creature *c = w->c;
    const anatomy *a = w->a;
    const values *v = &w->build->value;
    double per_pace = a->per_speed, forward = c->acceleration * c->facing * (1 / GRAVITY);
    double vigour = lesser(c->gait.stroke * a->per_size, 1) * (c->mode == BODY_GROUNDED);
    cues k = {
        .pace = clamp(c->velocity.x * c->facing * per_pace, -1, 2.2),
        .running = gait_running(&c->gait),
        .flying = c->mode == BODY_GROUNDED ? 0 : ramp(c->airborne, 0, 0.6 * a->beat),
        .scissor = (w->feet[0].now.ankle.x - w->feet[1].now.ankle.x) * c->facing * a->per_size,
        .jolt = vec(forward,
                    clamp((c->velocity.y - w->here.slope * c->velocity.x) * per_pace, -1.2, 1.2))};
    k.lean =
        v->layer.lean * (PACE_LEAN * k.pace + ACCELERATION_LEAN * forward * (1 + 2 * k.flying) +
                         SLOPE_LEAN * greater(w->here.slope * c->facing, -0.3) * vigour) +
        v->layer.bump * BUMP_LEAN * c->bump + CROUCH_LEAN * c->crouch +
        (c->leap.time_left > 0 && c->leap.by_command ? 0.25 : 0);
    if (vigour > 0)
        k.sway = cycle_turn(2 * (c->gait.cycle - a->node_phases[0])).y * vigour;
    if (vigour < 0.3) /* walking hides it, and a walk that did not would never repeat */
        k.breath = (1 - vigour / 0.3) * cycle_turn(c->step * a->dt / (BREATH * a->beat)).y *
                   v->layer.breathing;
    if (!a->upright) {
        k.pitches[0] = segment_pitch(w, 0);
        k.pitches[1] = segment_pitch(w, a->node_count - 2);
    }
    return k;
}

/* An arm swings against the leg on its side; in a run the elbow is bent, and in the air raised. */
static double arm_angle(const walker *w, const link_build *link, const cues *k)
{
    double weight = w->build->value.layer.arms, hanging = greater(0, -link->rest.y);
    double swing = link->swing * clamp(k->scissor, -1.1, 1.1) * mix(0.42, 0.62, k->running);
    double shoulder =
        swing - 0.3 * k->running + k->flying * (0.35 + 0.25 * link->swing) + 0.02 * k->breath;
    double elbow =
        greater(1.4 * k->running, 0.8 * k->flying) + 0.55 * greater(swing, 0) + w->c->crouch;
    return weight * square(hanging) * (shoulder + (link->share == 1 ? elbow : 0));
}

static double layered_angle(const walker *w, const link_build *link, const cues *k)
{
    const values *v = &w->build->value;
    switch (link->kind) {
    case PIECE_TORSO: /* a level torso, such as a bird's, has less to lean */
        return -k->lean * mix(0.55, 1, link->rest.y) -
               v->layer.sway * mix(0.014, 0.03, k->running) * k->sway + 0.006 * k->breath;
    case PIECE_NECK: /* it stretches out with speed, and a bird's thrusts with each step */
        return (0.14 * v->head.bob * (1 - 0.7 * k->running) * k->sway -
                (w->a->upright ? 0.03 : 0.16) * v->layer.lean * k->pace) *
                   link->rest.y +
               0.012 * k->breath;
    case PIECE_ARM:
        return arm_angle(w, link, k);
    case PIECE_TAIL: /* it streams out behind */
        return v->layer.follow * ((PI - link->angle) * 0.2 * fabs(k->pace) + 0.05 * k->sway) +
               0.035 * k->breath;
    case PIECE_ANTENNA:
        return 0.06 * k->breath + 0.06 * v->layer.follow * k->sway;
    default:
        return 0;
    }
}

/* Under a roof, all that stands up is folded toward level. */
static inline double stoop(const walker *w, const link_build *link)
{
    if (w->c->duck == 0 || link->rest.y <= 0 || link->kind == PIECE_SNOUT)
        return 0;
    double lowered = asin(lesser(link->rest.y, 1) * (1 - 0.7 * w->c->duck));
    return (link->rest.x < -0.1 ? PI - lowered : lowered) - link->angle;
}

static void set_goals(walker *w)
{
    cues k = read_cues(w);
    double follow = w->build->value.layer.follow;
    for (int i = 0; i < w->a->link_count; i++) {
        const link_build *link = &w->build->links[i];
        double inherited = link->parent >= 0 ? -stoop(w, &w->build->links[link->parent])
                                             : k.pitches[link->parent == LINK_ON_FRONT];
        w->links[i].goal =
            (float)(link->angle + link->inherit * inherited + layered_angle(w, link, &k) +
                    stoop(w, link) - 0.5 * follow * link->trail * vec_cross(link->rest, k.jolt));
    }
}

/* Returns whether any link is still turned aside. */
static bool swing_links(walker *w)
{
    double dt = w->a->dt, turned[MAX_LINKS + 2]; /* by parent + 2, so the body's come first */
    turned[0] = turned[1] = 0;
    bool bent = false;
    for (int i = 0; i < w->a->link_count; i++) {
        const link_build *link = &w->build->links[i];
        link_state *state = &w->links[i];
        double error = state->goal + link->inherit * turned[link->parent + 2] - state->angle;
        state->rate += link->stiffness * error - link->damping * state->rate;
        state->angle += state->rate * dt;
        state->now = (float)state->angle;
        turned[i + 2] = state->angle - link->angle;
        bent |= state->dodge != 0;
    }
    return bent;
}

void links_rest(walker *w)
{
    for (int i = 0; i < w->a->link_count; i++) {
        const link_build *link = &w->build->links[i];
        double angle = link->angle + stoop(w, link);
        w->links[i] = (link_state){.angle = angle, .goal = (float)angle, .now = (float)angle};
    }
}

void links_follow(walker *w)
{
    if (walker_reviews(w))
        set_goals(w);
    if (swing_links(w) || w->careful)
        dodge_the_ground(w);
}
