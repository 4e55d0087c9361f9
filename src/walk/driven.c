#include "walk/driven.h"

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
    c->driven_at = vec_along(c->driven_at, driven_velocity(c), -ahead);
    c->freshly_driven = false;
}

/* The highest floor that the game's collider could be standing on. */
static contact floor_under(const walker *w)
{
    const double HALF_WIDTH = 0.35, TOLERANCE = 0.15; /* leg lengths */
    const anatomy *a = w->anatomy;
    gp_vec2 root = w->creature->driven_at;
    gp_vec2 across = vec(HALF_WIDTH * a->leg_length + a->half_length, 0);
    double lowest = root.y - a->height - TOLERANCE * a->leg_length;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(vec_add(root, across), vec(root.x - across.x, lowest)), 0);
    contact best = {.point = {root.x, lowest}};
    for (int side = -1; side <= 1; side++) {
        gp_vec2 from = vec_along(root, across, side);
        contact floor = nearby_floor(&ground, from);
        if (floor.found && floor.point.y > best.point.y && !nearby_crosses(&ground, root, from))
            best = floor;
    }
    return best;
}

/* Steps that were planned for another speed, or for the air, start again from where the feet are.
 * The clock is set so that the best placed of them lands very soon. */
static void catch_up(walker *w)
{
    const double SOON = 0.35, SOON_IN_RUN = 0.47; /* beats */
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

/* Seconds until a foot is due to land. */
static double soonest_landing(const walker *w)
{
    double soonest = INFINITY;
    for (const foot *f = w->feet; f < w->feet + w->anatomy->leg_count; f++)
        if (f->mode == FOOT_SWINGING)
            soonest = lesser(soonest, foot_time_left(f));
    return soonest;
}

void driven_watch(walker *w)
{
    const double SUDDEN_PACE = 0.5;    /* a change of speed in one substep */
    const double LONGEST_FLIGHT = 0.7; /* beats, of a stride */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gp_vec2 velocity = driven_velocity(c);
    double rise = (velocity.y - c->here.slope * velocity.x) * a->per_speed;
    if (c->mode == BODY_GROUNDED) {
        if (rise > JUMPING_PACE && driven_is_falling(c))
            flight_jump(w);
        else if (fabs(velocity.x - c->velocity.x) > SUDDEN_PACE * a->unit_speed) {
            gp_vec2 before = c->velocity;
            spine_set_velocity(w, vec(velocity.x, before.y));
            flight_carry_feet(w, before);
            lookahead_lay_route(w);
            catch_up(w);
        } else if (creature_needs_a_foot(c) && isfinite(soonest_landing(w)) &&
                   soonest_landing(w) > LONGEST_FLIGHT * a->beat) {
            catch_up(w);
        }
    } else if (!driven_is_falling(c) && rise < JUMPING_PACE) {
        contact floor = floor_under(w);
        if (!floor.found)
            return;
        flight_land(w, &(foothold){.place = floor.point, .surface = floor.surface}, UPRIGHT);
        catch_up(w);
    }
}

/* Over a base, the hips keep their own height on the ground, and lose it gently in the air. */
void driven_follow(walker *w)
{
    const double FADING = 3; /* a beat */
    creature *c = w->creature;
    gp_vec2 velocity = driven_velocity(c);
    gp_vec2 at = c->driven_at = vec_along(c->driven_at, velocity, w->anatomy->dt);
    if (c->driven == DRIVE_BASE && c->mode == BODY_GROUNDED) {
        at.y = c->root.y;
        velocity.y = c->velocity.y;
    } else if (c->driven == DRIVE_BASE) {
        double own = c->root.y + (velocity.y - c->velocity.y) * w->anatomy->dt;
        at.y = mix(own, at.y, FADING * w->anatomy->dt_beats);
    }
    spine_set_velocity(w, velocity);
    spine_place_root(w, at);
}
