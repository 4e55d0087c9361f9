#include "walk/classic/common.h"

#include "walk/crouch.h"

step_schedule unclocked_schedule(const walker *w, const limb *leg)
{
    (void)leg;
    double speed = greater(fabs(w->creature->speed), SETTLING_PACE * w->anatomy->unit_speed);
    return (step_schedule){
        .timing = {w->settings->step.move_time, 2 * w->settings->step.trigger / speed},
        .timer = NO_TIMER};
}

static contact cast_ray(const walker *w, int leg, const nearby_ground *ground, gp_vec2 from,
                        gp_vec2 to)
{
    contact hit = nearby_ray(ground, from, to);
    walker_show(w, (observation){OBSERVED_RAY, leg, {from, hit.point}, 0, hit.found});
    return hit;
}

contact ray_down(const walker *w, const limb *leg, const nearby_ground *ground, double x)
{
    const double ABOVE_HIP = 0.1; /* leg lengths */
    double y = leg->hip.y, length = w->anatomy->leg_length;
    return cast_ray(w, leg->index, ground, vec(x, y + ABOVE_HIP * length),
                    vec(x, y - SEARCH_DEPTH * length));
}

contact ray_slanted(const walker *w, const limb *leg, const nearby_ground *ground, double x)
{
    gp_vec2 from = vec(mix(leg->hip.x, x, 0.5), leg->hip.y);
    gp_vec2 toward = vec(x - from.x, -kinematic_hip_height(w));
    return cast_ray(w, leg->index, ground, from,
                    vec_along(from, toward, SEARCH_DEPTH * w->anatomy->leg_length / -toward.y));
}

void move_foot(foot *f, gp_vec2 ankle, double dt)
{
    f->velocity = vec_scale(vec_sub(ankle, f->now.ankle), 1 / dt);
    f->pitch = (float)mix(f->path.from_pitch, f->tilt, f->progress);
    f->now = (foot_pose){ankle, vec_turn(f->pitch),
                         (float)mix(f->path.from_side, f->lerp_position.side, f->progress), 0};
}

double ground_below(const walker *w, const node *n)
{
    route_sample there = walker_route(w, n->s);
    double level = there.at.y - route_height(w->anatomy, &there);
    return walker_floor(w, n->at, level - w->anatomy->ledge, level);
}

double mean_of_feet(const walker *w, int node_index)
{
    const double SOFTENING = 0.1; /* leg lengths squared; keeps the nearest feet's weight finite */
    const anatomy *a = w->anatomy;
    double sum = 0, weights = 0, at = a->upright ? 0 : (double)node_index / (a->node_count - 1);
    for (int i = 0; i < a->leg_count; i++) {
        const foot *f = &w->feet[i];
        const leg_build *leg = &w->build->legs[i];
        if (f->mode == FOOT_HANGING)
            continue;
        double apart = (leg->at - at) * a->length * a->per_leg_length;
        double weight = 1 / square(SOFTENING + square(apart)), y = f->lerp_position.place.y;
        if (f->mode == FOOT_SWINGING)
            y = mix(f->path.from.y - leg->ankle, y, lesser(f->progress, 1));
        sum += weight * y;
        weights += weight;
    }
    if (weights > 0 && (a->upright || !w->near_obstacles))
        return sum / weights;
    /* A crest between the feet must not catch a long belly. */
    double ground = ground_below(w, &w->nodes[node_index]);
    return weights > 0 ? greater(sum / weights, ground - (a->height - a->lowest)) : ground;
}
