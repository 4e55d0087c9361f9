/* Stage two: where does the foot go? */
#include "walk/stages.h"

/* The older methods look for ground from this many leg lengths above the hip to this many below. */
static const double LOOK_UP = 0.1, LOOK_DOWN = 1.7;

double foothold_rest_x(const walker *w, int i)
{
    const leg_build *leg = &w->build->legs[i];
    return walker_hip(w, i).x + (leg->splay + leg->stagger) * w->c->facing;
}

static contact cast(const walker *w, int i, const patch *ground, gp_vec2 from, gp_vec2 to)
{
    contact hit = patch_ray(ground, from, to);
    gp_vec2 ends[2] = {from, hit.point};
    walker_show(w, (observation){OBSERVED_RAY, i, ends, 2, 0, hit.found});
    return hit;
}

static contact cast_down(const walker *w, int i, const patch *ground, double x)
{
    double y = walker_hip(w, i).y;
    return cast(w, i, ground, vec(x, y + LOOK_UP * w->a->size), vec(x, y - LOOK_DOWN * w->a->size));
}

/* A ray from the body toward the place cannot pass a wall, and finds slopes that face it. */
static contact cast_slanted(const walker *w, int i, const patch *ground, double x)
{
    gp_vec2 hip = walker_hip(w, i), from = vec(mix(hip.x, x, 0.5), hip.y);
    gp_vec2 toward = vec(x - from.x, -body_classic_height(w));
    return cast(w, i, ground, from, vec_along(from, toward, LOOK_DOWN * w->a->size / -toward.y));
}

/* The target hovers a fixed distance ahead, whatever the speed. */
static double hovering_x(const walker *w, int i)
{
    const leg_build *leg = &w->build->legs[i];
    double going = clamp(w->c->velocity.x / (0.1 * w->a->unit_speed), -1, 1);
    return foothold_rest_x(w, i) - fabs(going) * leg->stagger * w->c->facing +
           going * w->build->value.step.distance * leg->stride;
}

/* Where the hip will be in the middle of the coming stance, if the speed holds. */
static double predicted_x(const walker *w, int i, const forecast *expected)
{
    const creature *c = w->c;
    double smoothed = c->velocity.x - 0.2 * w->a->beat * c->acceleration;
    double time = (expected->swing + 0.5 * expected->stance) * w->build->value.step.prediction;
    double most = 1.3 * w->a->stroke;
    return foothold_rest_x(w, i) + clamp(smoothed * time * w->build->legs[i].stride, -most, most);
}

/* Tries the columns on either side too, and takes the ground nearest to the rest point. With
 * something in the way that point is raised, so that the foot steps up and not aside. */
static contact search_columns(const walker *w, int i, const patch *ground, double x)
{
    enum { SIDEWAYS = 2 };
    const anatomy *a = w->a;
    gp_vec2 hip = walker_hip(w, i), rest = vec(x, hip.y - body_classic_height(w));
    contact best =
        w->build->value.step.probe > 0 ? cast_slanted(w, i, ground, x) : cast_down(w, i, ground, x);
    gp_vec2 knee_high = vec(hip.x, rest.y + 0.2 * a->size);
    double onward = x + 0.3 * a->size * w->c->heading;
    bool obstructed = w->c->aim != 0 && patch_crosses(ground, knee_high, vec(onward, knee_high.y));
    bool level = best.found && fabs(best.point.y - rest.y) < 0.3 * a->size;
    if (w->build->value.step.search == 0 || (level && !obstructed))
        return best;

    rest.y += obstructed ? 0.4 * a->size : 0;
    for (int k = -SIDEWAYS; k <= SIDEWAYS; k++) {
        contact other =
            k == 0 ? best : cast_down(w, i, ground, x + k * 0.15 * a->size * w->c->heading);
        if (other.found)
            walker_show(w, (observation){OBSERVED_CANDIDATE, i, &other.point, 1,
                                         vec_distance(other.point, rest) / a->size, false});
        if (other.found &&
            (!best.found || vec_distance(other.point, rest) < vec_distance(best.point, rest)))
            best = other;
    }
    if (best.found)
        walker_show(w, (observation){OBSERVED_CANDIDATE, i, &best.point, 1,
                                     vec_distance(best.point, rest) / a->size, true});
    return best;
}

/* A moving body overshoots the rest point, so as not to need another step at once. */
static double overshot_rest_x(const walker *w, int i, const forecast *expected)
{
    double going = clamp(w->c->aim / (0.1 * w->a->unit_speed), -1, 1) * w->build->legs[i].stride;
    double travel = lesser(fabs(w->c->velocity.x) * expected->swing, w->a->stroke / 2);
    return foothold_rest_x(w, i) + going * (0.9 * w->build->value.step.trigger + travel);
}

bool foothold_choose(const walker *w, int i, method way, const forecast *expected, patch *ground,
                     footing *chosen)
{
    double size = w->a->size, x = expected->ideal_x;
    if (way == METHOD_REST)
        x = overshot_rest_x(w, i, expected);
    else if (way == METHOD_PREDICT)
        x = predicted_x(w, i, expected);
    else if (way != METHOD_NATURAL)
        x = hovering_x(w, i);

    gp_box box = box_of(walker_hip(w, i), w->feet[i].now.ankle);
    for (int m = 0; m < MOMENTS; m++)
        box = box_including(box, expected->hips[m]);
    box = box_including(box, vec(x, box.min.y - LOOK_DOWN * size));
    walker_gather(w, ground, box, 0.85 * size);
    walker_show(w, (observation){.kind = OBSERVED_SEARCH, .leg = i});
    if (way == METHOD_NATURAL)
        return scoring_choose(w, i, expected, ground, chosen);

    contact found = way == METHOD_REST      ? search_columns(w, i, ground, x)
                    : way == METHOD_PREDICT ? cast_slanted(w, i, ground, x)
                                            : cast_down(w, i, ground, x);
    if (way == METHOD_PREDICT && !(found.found && fabs(found.point.x - x) < 0.02 * size))
        found = cast_down(w, i, ground, x);
    *chosen = footing_on(found, &w->build->legs[i], expected->side);
    return found.found;
}
