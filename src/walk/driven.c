#include "walk/driven.h"

#include "walk/collider.h"
#include "walk/crouch.h"
#include "walk/footfall.h"
#include "walk/natural/flight.h"
#include "walk/natural/gait.h"
#include "walk/natural/lookahead.h"
#include "walk/spine.h"

/* Rising faster than this off the ground is a jump, and not a lift or a slope. */
static const double JUMPING_PACE = 0.75;

void driven_begin(creature *c, double seconds, double ahead)
{
    const double STRONGEST = 20; /* in g */
    if (seconds > 0)             /* until now it held the change of speed */
        c->driven_gravity = (float)clamp(c->driven_gravity / seconds, 0, STRONGEST * GRAVITY);
    c->driven_at = vec_along(c->driven_at, collider_velocity(c), -ahead);
    c->freshly_driven = false;
}

/* Steps that were planned for another speed, or for the air, start again from where the feet are.
 * The clock is set so that the best placed of them lands very soon. */
static void catch_up(walker *w)
{
    const double SOON = 0.33, SOON_IN_RUN = 0.53; /* beats */
    const leg_build *best = NULL;
    gait_restart(w);
    double least = INFINITY;
    double soon = mix(SOON, SOON_IN_RUN, gait_running(&w->creature->gait)) * w->anatomy->beat;
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        limb leg = walker_limb(w, i);
        if (leg.foot->mode == FOOT_PLANTED || !leg.build->enabled)
            continue;
        gp_vec2 goal = vec_add(leg.hip, vec(w->creature->speed * soon, -w->anatomy->height));
        double distance =
            vec_distance(vec_along(leg.foot->now.ankle, leg.foot->velocity, soon / 2), goal);
        if (distance < least) {
            least = distance;
            best = leg.build;
        }
        foot_let_go(w, i, WAIT_NO_FOOTHOLD);
    }
    if (best)
        gait_set_phase(w, best, 1 - soon * w->creature->gait.frequency);
}

/* Feet are on their way, but none will be down in time. */
static bool lands_too_late(const walker *w)
{
    const double LONGEST_FLIGHT = 0.7; /* beats, of a stride */
    double soonest = INFINITY;
    for (const foot *f = w->feet; f < w->feet + w->anatomy->leg_count; f++)
        if (f->mode == FOOT_SWINGING)
            soonest = lesser(soonest, foot_time_left(f));
    return isfinite(soonest) && soonest > LONGEST_FLIGHT * w->anatomy->beat;
}

void driven_watch(walker *w)
{
    const double FALLING_PACE = 1.2; /* more than a drop down a stair gives */
    const double SUDDEN_PACE = 0.5;  /* a change of speed in one substep */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gp_vec2 velocity = collider_velocity(c);
    double rise = (velocity.y - greater(c->here.slope * velocity.x, 0)) * a->per_speed;
    if (c->mode == BODY_GROUNDED) {
        bool unsupported = (collider_is_falling(c) || c->planted == 0) && !collider_floor(w).found;
        if (rise > JUMPING_PACE && (unsupported || collider_is_falling(c)))
            flight_jump(w);
        else if (unsupported ||
                 (collider_is_falling(c) && velocity.y < -FALLING_PACE * a->unit_speed))
            flight_begin(w);
        else if (fabs(velocity.x - c->velocity.x) > SUDDEN_PACE * a->unit_speed) {
            gp_vec2 before = c->velocity;
            spine_set_velocity(w, vec(velocity.x, before.y));
            flight_carry_feet(w, before);
            lookahead_lay_route(w);
            catch_up(w);
        } else if (creature_needs_a_foot(c) && lands_too_late(w)) {
            catch_up(w);
        }
    } else if (!collider_is_falling(c) && rise < JUMPING_PACE) {
        contact floor = collider_floor(w);
        if (!floor.found)
            return;
        flight_land(w, &(foothold){.place = floor.point, .surface = floor.surface}, UPRIGHT);
        catch_up(w);
    }
}

/* Over a base, the hips rise and sink as they would on their own, but ever more slowly toward the
 * ends of their travel. In the air they return to their standing height. */
void driven_follow(walker *w)
{
    const double SQUASH = 0.6, STRETCH = 0.03; /* of the way to its lowest, and leg lengths */
    const double BRAKING = 4, RETURN = 3;      /* of the way that is left, in a beat */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gp_vec2 velocity = collider_velocity(c);
    gp_vec2 at = c->driven_at = vec_along(c->driven_at, velocity, a->dt);
    double bounce = c->bounce * (1 - RETURN * a->dt_beats);
    if (c->driven == DRIVE_BASE && c->mode == BODY_GROUNDED) {
        double own = c->velocity.y - velocity.y, rate = BRAKING * a->per_beat;
        double lowest = -greater(SQUASH * (a->height - a->lowest), crouch_depth(w, &c->here));
        bounce = c->root.y - at.y - own * a->dt;
        own = clamp(own, (lowest - bounce) * rate, (STRETCH * a->leg_length - bounce) * rate);
        bounce += own * a->dt;
        velocity.y += own;
    }
    c->bounce = (float)bounce;
    at.y += bounce;
    spine_set_velocity(w, velocity);
    spine_place_root(w, at);
}
