#include "walk/foothold.h"

/* In leg lengths: a sole this near the ground touches it, and one this deep is not yet in it. */
static const double TOUCHING = 0.003, SKIN = 0.007;
/* A sole rests this many metres above its support. Traces and pictures round points, and would
 * otherwise show one that balances on a corner of a thin line as cutting through it. */
static const double HOVER = 2e-6;
/* A foot grips slopes up to this many times the steepest that the body will climb. */
static const double GRIP = 1.25;

enum { MAX_SUPPORTS = 96 };

/* The ground under a sole, as points. */
typedef struct supports {
    gp_vec2 points[MAX_SUPPORTS];
    int count, surface;
} supports;

static void add_support(supports *under, gp_vec2 point)
{
    if (under->count < MAX_SUPPORTS) {
        under->points[under->count++] = point;
        return;
    }
    int lowest = 0;
    for (int i = 1; i < MAX_SUPPORTS; i++)
        if (under->points[i].y < under->points[lowest].y)
            lowest = i;
    if (point.y > under->points[lowest].y)
        under->points[lowest] = point;
}

/* False if a wall rises through the span. */
static bool find_supports(const nearby_ground *ground, gp_vec2 above, double half, supports *under)
{
    double highest = -INFINITY;
    under->count = under->surface = 0;
    for (int i = 0; i < ground->count; i++) {
        gp_vec2 ends[2];
        if (!edge_between(&ground->edges[i], above.x - half, above.x + half, ends) ||
            lesser(ends[0].y, ends[1].y) > above.y)
            continue;
        double top = greater(ends[0].y, ends[1].y);
        if (top > above.y)
            return false;
        if (top > highest) {
            highest = top;
            under->surface = ground->edges[i].surface;
        }
        add_support(under, ends[0]);
        add_support(under, ends[1]);
    }
    return true;
}

/* A straight sole let down at x comes to rest on one point either side: an edge of their convex
 * hull. Each end in turn is moved to any point that lies above the line. */
static bool find_resting_points(const supports *under, double x, gp_vec2 *ends)
{
    enum { ROUNDS = 6 };
    bool found[2] = {false, false};
    for (int i = 0; i < under->count; i++) {
        int end = under->points[i].x > x;
        if (under->points[i].x != x && (!found[end] || under->points[i].y > ends[end].y)) {
            ends[end] = under->points[i];
            found[end] = true;
        }
    }
    bool moved = found[0] && found[1];
    for (int round = 0; round < ROUNDS && moved; round++) {
        moved = false;
        for (int i = 0; i < under->count; i++) {
            gp_vec2 p = under->points[i], span = vec_sub(ends[1], ends[0]);
            if (vec_cross(span, vec_sub(p, ends[0])) > NANO * span.x * span.x && p.x != x) {
                ends[p.x > x] = p;
                moved = true;
            }
        }
    }
    return found[0] && found[1];
}

static void find_pivots(const supports *under, const leg_build *leg, foothold *hold)
{
    double rearmost = leg->toe, foremost = -leg->heel;
    for (int i = 0; i < under->count; i++) {
        gp_vec2 offset = vec_sub(under->points[i], hold->place);
        if (vec_cross(hold->along, offset) > -TOUCHING * leg->chain.length) {
            rearmost = lesser(rearmost, vec_dot(hold->along, offset) * hold->side);
            foremost = greater(foremost, vec_dot(hold->along, offset) * hold->side);
        }
    }
    hold->pivots[HEEL] = (float)greater(rearmost, -leg->heel);
    hold->pivots[TOE] = (float)lesser(foremost, leg->toe);
}

/* How far the sole is from the ground, `ahead` of the ankle. */
static double gap_under(const nearby_ground *ground, const foothold *hold, double ahead,
                        double probe)
{
    gp_vec2 p = vec_along(hold->place, hold->along, ahead * hold->side);
    return greater(0, p.y - nearby_floor_height(ground, vec(p.x, probe))) * hold->along.x;
}

static double lay_sole(const nearby_ground *ground, const leg_build *leg, gp_vec2 above,
                       foothold *hold)
{
    const double LEVEL = 0.99, TOO_STEEP = 0.3; /* cosines of the sole's tilt */
    /* A hollow under the middle costs up to this much, between these depths in leg lengths. */
    const double HOLLOW_COST = 2, SHALLOW = 0.02, DEEP = 0.08;
    /* An end that overhangs by half the sole costs this much, over a gap of this many. */
    const double OVERHANG_COST = 0.7, HIGH_OVERHANG = 0.06;
    const double LOW_OVERHANG = 0.3; /* gap over overhang, up to which a roll closes it */
    double half = (leg->heel + leg->toe) / 2, middle = (leg->toe - leg->heel) / 2;
    supports under;
    gp_vec2 ends[2];
    above.x += middle * hold->side;
    /* On a slope the sole spans less from left to right, so lay it twice. */
    hold->along = vec(1, 0);
    for (int pass = 0; pass < 2 && (pass == 0 || hold->along.x < LEVEL); pass++) {
        if (!find_supports(ground, above, half * hold->along.x, &under) ||
            !find_resting_points(&under, above.x, ends))
            return INFINITY;
        hold->along = vec_unit(vec_sub(ends[1], ends[0]), vec(1, 0));
        if (hold->along.x < TOO_STEEP)
            return INFINITY;
    }
    gp_vec2 centre = vec_along(ends[0], hold->along, (above.x - ends[0].x) / hold->along.x);
    hold->place = vec_along(centre, hold->along, -middle * hold->side);
    hold->place.y += HOVER;
    hold->surface = under.surface;
    find_pivots(&under, leg, hold);

    double hollow = gap_under(ground, hold, middle, above.y);
    double cost = HOLLOW_COST * ramp(hollow, SHALLOW * leg->chain.length, DEEP * leg->chain.length);
    for (int end = HEEL; end <= TOE; end++) {
        double tip = end == TOE ? leg->toe : -leg->heel, overhang = fabs(tip - hold->pivots[end]);
        double gap = gap_under(ground, hold, tip, above.y);
        /* The line may have come to rest on a point just beyond the end of the sole. */
        double skin = SKIN * leg->chain.length;
        gp_vec2 pivot = foothold_pivot(hold, end);
        if (gap > skin && nearby_clearance(ground, (gp_capsule){pivot, pivot, 0}, skin).gap >= skin)
            return INFINITY;
        bool comes_down = gap < LOW_OVERHANG * overhang || gap < TOUCHING * leg->chain.length;
        hold->drops[end] =
            (float)(comes_down ? asin(lesser(gap / greater(overhang, PICO), 1)) : PI);
        cost += ramp(gap, 0, HIGH_OVERHANG * leg->chain.length) * overhang / half * OVERHANG_COST;
    }
    return cost;
}

/* A leg that ends in a point fits anywhere, but a brink or the foot of a wall costs more. */
static double lay_point(const nearby_ground *ground, const leg_build *leg, gp_vec2 above,
                        foothold *hold)
{
    const double PROBE = 0.04;                     /* leg lengths to each side */
    const double KINK_COST = 0.25, WORST_KINK = 3; /* a kink is a change of slope between them */
    contact floor = nearby_floor(ground, above);
    if (!floor.found)
        return INFINITY;
    *hold = foothold_at(floor, leg, hold->side);
    double reach = PROBE * leg->chain.length;
    double left = nearby_floor_height(ground, vec(above.x - reach, above.y)) - floor.point.y;
    double right = nearby_floor_height(ground, vec(above.x + reach, above.y)) - floor.point.y;
    double kink = lesser(fabs(left + right) / reach, WORST_KINK);
    if (kink < 1) /* the probes give a truer slope than one tiny edge does */
        hold->along = vec_unit(vec(2 * reach, right - left), vec(1, 0));
    return KINK_COST * kink;
}

double foothold_lay(const nearby_ground *ground, const leg_build *leg, double max_slope,
                    gp_vec2 above, double side, foothold *found)
{
    *found = (foothold){.side = (float)side};
    double cost =
        leg->toe > 0 ? lay_sole(ground, leg, above, found) : lay_point(ground, leg, above, found);
    if (cost == INFINITY || fabs(found->along.y) > GRIP * max_slope * found->along.x)
        return INFINITY;
    found->tilt = (float)asin(found->along.y);
    return cost;
}

foothold foothold_at(contact ground, const leg_build *leg, double side)
{
    const double TOO_STEEP = 0.5; /* the cosine of a slope on which the foot stays level */
    gp_vec2 along = ground.along.x > TOO_STEEP ? ground.along : vec(1, 0);
    return (foothold){.place = ground.point,
                      .along = along,
                      .side = (float)side,
                      .tilt = (float)asin(along.y),
                      .pivots = {(float)-leg->heel, (float)leg->toe},
                      .surface = ground.surface};
}

/* The foot turns only about a point that touches the ground, so that point does not move: first
 * the pivot, and then, if the end of the sole overhangs and comes down, that end. */
foot_pose foothold_pose(const foothold *hold, const leg_build *leg, double roll)
{
    gp_vec2 turn = hold->along, fixed = hold->place;
    double side = hold->side, ahead = 0;
    if (roll != 0) {
        int end = roll < 0 ? TOE : HEEL;
        double drop = hold->drops[end];
        ahead = hold->pivots[end];
        fixed = vec_along(fixed, turn, ahead * side);
        if (fabs(roll) > drop) {
            double tip = end == TOE ? leg->toe : -leg->heel;
            gp_vec2 tipped =
                drop > 0 ? vec_rotate(turn, vec_turn(copysign(drop, roll) * side)) : turn;
            fixed = vec_along(fixed, tipped, (tip - ahead) * side);
            ahead = tip;
        }
        turn = vec_rotate(turn, vec_turn(roll * side));
    }
    return (foot_pose){vec_add(fixed, vec_rotate(vec(-ahead * side, leg->ankle), turn)), turn,
                       side};
}

bool leg_is_clear(const nearby_ground *ground, const leg_build *leg, gp_vec2 hip, double facing,
                  const foot_pose *foot, double margin)
{
    int last = leg->chain.bone_count;
    gp_vec2 joints[MAX_JOINTS], from = hip;
    ik_solve(&leg->chain, hip, foot->ankle, facing, joints);
    gp_vec2 skin = vec_scale(vec_left(foot->turn), SKIN * leg->chain.length);
    for (int j = 1; j <= last; j++) {
        gp_vec2 to = vec_add(joints[j], skin);
        if (j < last) {
            gp_vec2 outward = vec_sub(joints[j], vec_mix(joints[j - 1], joints[j + 1], 0.5));
            to = vec_along(joints[j], vec_unit(outward, vec(0, 0)), margin);
        }
        if (nearby_crosses(ground, from, to) ||
            (margin > 0 && nearby_crosses(ground, joints[j - 1], j < last ? joints[j] : to)))
            return false;
        from = to;
    }
    if (leg->toe == 0 && leg->ankle == 0)
        return true;
    gp_vec2 heel = vec_add(sole_point(foot, leg, -leg->heel), skin);
    gp_vec2 toe = vec_add(sole_point(foot, leg, leg->toe), skin);
    return !nearby_crosses(ground, from, heel) && !nearby_crosses(ground, heel, toe) &&
           !nearby_crosses(ground, from, toe);
}
