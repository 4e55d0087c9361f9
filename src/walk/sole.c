#include "walk/sole.h"

#include "base/angle.h"

/* In leg lengths: a sole this near the ground touches it, and one this deep is not yet in it. */
static const double TOUCHING = 0.003, SKIN = 0.007;
/* A sole rests this many metres above its support. Traces and pictures round points, and would
 * otherwise show one that balances on a corner of a thin line as cutting through it. */
static const double HAIR = 2e-6;
/* A foot grips ground somewhat steeper than the body will climb. */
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
static bool find_supports(const patch *ground, gp_vec2 above, double half, supports *under)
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

/* A plank let down at x comes to rest on one point either side: an edge of their convex hull. Each
 * end in turn is tipped up onto the point that lifts it most. */
static bool rest_plank(const supports *under, double x, gp_vec2 *ends)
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
            if (vec_cross(span, vec_sub(p, ends[0])) > 1e-9 * span.x * span.x && p.x != x) {
                ends[p.x > x] = p;
                moved = true;
            }
        }
    }
    return found[0] && found[1];
}

static void find_pivots(const supports *under, const leg_build *leg, footing *hold)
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
static double gap_under(const patch *ground, const footing *hold, double ahead, double probe)
{
    gp_vec2 p = vec_along(hold->place, hold->along, ahead * hold->side);
    return greater(0, p.y - patch_floor_height(ground, vec(p.x, probe))) * hold->along.x;
}

static double lay_sole(const patch *ground, const leg_build *leg, gp_vec2 above, footing *hold)
{
    double half = (leg->heel + leg->toe) / 2, middle = (leg->toe - leg->heel) / 2;
    supports under;
    gp_vec2 ends[2];
    above.x += middle * hold->side;
    /* On a slope the sole spans less from left to right, so lay it twice. */
    hold->along = vec(1, 0);
    for (int pass = 0; pass < 2 && (pass == 0 || hold->along.x < 0.99); pass++) {
        if (!find_supports(ground, above, half * hold->along.x, &under) ||
            !rest_plank(&under, above.x, ends))
            return INFINITY;
        hold->along = vec_unit(vec_sub(ends[1], ends[0]), vec(1, 0));
        if (hold->along.x < 0.3)
            return INFINITY;
    }
    gp_vec2 centre = vec_along(ends[0], hold->along, (above.x - ends[0].x) / hold->along.x);
    hold->place = vec_along(centre, hold->along, -middle * hold->side);
    hold->place.y += HAIR;
    hold->surface = under.surface;
    find_pivots(&under, leg, hold);

    double hollow = gap_under(ground, hold, middle, above.y);
    double cost = 2 * ramp(hollow, 0.02 * leg->chain.length, 0.08 * leg->chain.length);
    for (int end = HEEL; end <= TOE; end++) {
        double tip = end == TOE ? leg->toe : -leg->heel, overhang = fabs(tip - hold->pivots[end]);
        double gap = gap_under(ground, hold, tip, above.y);
        /* The plank may have come to rest on a point just beyond the end of the sole. */
        double skin = SKIN * leg->chain.length;
        gp_vec2 pivot = vec_along(hold->place, hold->along, (double)hold->pivots[end] * hold->side);
        if (gap > skin && patch_clearance(ground, (gp_capsule){pivot, pivot, 0}, skin).gap >= skin)
            return INFINITY;
        /* An end that hangs high over rough ground cannot be counted on to come down on it. */
        bool comes_down = gap < 0.3 * overhang || gap < TOUCHING * leg->chain.length;
        hold->drops[end] =
            (float)(comes_down ? asin(lesser(gap / greater(overhang, 1e-12), 1)) : PI);
        cost += ramp(gap, 0, 0.06 * leg->chain.length) * overhang / half * 0.7;
    }
    return cost;
}

/* A point needs no room, but it is the better for not being at a brink or against a wall. */
static double lay_point(const patch *ground, const leg_build *leg, gp_vec2 above, footing *hold)
{
    contact floor = patch_floor(ground, above);
    if (!floor.found)
        return INFINITY;
    *hold = footing_on(floor, leg, hold->side);
    double reach = 0.04 * leg->chain.length;
    double left = patch_floor_height(ground, vec(above.x - reach, above.y)) - floor.point.y;
    double right = patch_floor_height(ground, vec(above.x + reach, above.y)) - floor.point.y;
    double kink = lesser(fabs(left + right) / reach, 3);
    if (kink < 1) /* a slope of its own on a tiny edge means nothing */
        hold->along = vec_unit(vec(2 * reach, right - left), vec(1, 0));
    return 0.25 * kink;
}

double footing_find(const patch *ground, const anatomy *a, const leg_build *leg, gp_vec2 above,
                    double side, footing *found)
{
    *found = (footing){.side = (float)side};
    double cost =
        leg->toe > 0 ? lay_sole(ground, leg, above, found) : lay_point(ground, leg, above, found);
    if (cost == INFINITY || fabs(found->along.y) > GRIP * a->max_slope * found->along.x)
        return INFINITY;
    found->tilt = (float)asin(found->along.y);
    return cost;
}

footing footing_on(contact ground, const leg_build *leg, double side)
{
    gp_vec2 along = ground.along.x > 0.5 ? ground.along : vec(1, 0);
    return (footing){.place = ground.point,
                     .along = along,
                     .side = (float)side,
                     .tilt = (float)asin(along.y),
                     .pivots = {(float)-leg->heel, (float)leg->toe},
                     .surface = ground.surface};
}

/* The foot turns only about a point that touches the ground, so that point does not move: first
 * the pivot, and then, if the end of the sole overhangs and comes down, that end. */
foot_pose footing_pose(const footing *hold, const leg_build *leg, double roll)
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

bool leg_is_clear(const patch *ground, const leg_build *leg, gp_vec2 hip, double facing,
                  const foot_pose *foot, double margin)
{
    int last = leg->chain.bone_count;
    gp_vec2 joints[MAX_JOINTS], from = hip;
    chain_solve(&leg->chain, hip, foot->ankle, facing, joints);
    gp_vec2 skin = vec_scale(vec_left(foot->turn), SKIN * leg->chain.length);
    for (int j = 1; j <= last; j++) {
        gp_vec2 to = vec_add(joints[j], skin);
        if (j < last) {
            gp_vec2 outward = vec_sub(joints[j], vec_mix(joints[j - 1], joints[j + 1], 0.5));
            to = vec_along(joints[j], vec_unit(outward, vec(0, 0)), margin);
        }
        if (patch_crosses(ground, from, to) ||
            (margin > 0 && patch_crosses(ground, joints[j - 1], j < last ? joints[j] : to)))
            return false;
        from = to;
    }
    if (leg->toe == 0 && leg->ankle == 0)
        return true;
    gp_vec2 heel = vec_add(sole_point(foot, leg, -leg->heel), skin);
    gp_vec2 toe = vec_add(sole_point(foot, leg, leg->toe), skin);
    return !patch_crosses(ground, from, heel) && !patch_crosses(ground, heel, toe) &&
           !patch_crosses(ground, from, toe);
}
