#include "walk/foothold.h"

#include "base/portable.h"

/* In leg lengths: a sole this near the ground touches it, and one this deep is not yet in it. */
static const double TOUCHING = 0.003, SKIN = 0.007;
/* A sole rests this many metres above its support. Traces and pictures round points, and would
 * otherwise show one that balances on a corner of a thin line as cutting through it. */
static const double HOVER = 2e-6;
/* The cosine of the steepest slope, in its frame, that a sole lies flat on. */
static const double STEEPEST_SOLE = 0.56;

enum { MAX_SUPPORTS = 96 };

/* The ground under a sole, as points. */
typedef struct supports {
    gp_vec2 points[MAX_SUPPORTS];
    int count, surface;
    uint32_t shape;
    gp_box span;
    double highest;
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

static void read_support(void *context, const ground_edge *edge)
{
    supports *under = context;
    gp_vec2 ends[2];
    if (!edge_between(edge, under->span.min.x, under->span.max.x, ends) ||
        lesser(ends[0].y, ends[1].y) > under->span.max.y)
        return;
    if (greater(ends[0].y, ends[1].y) > under->highest) {
        under->highest = greater(ends[0].y, ends[1].y);
        under->surface = edge->surface;
        under->shape = edge->shape;
    }
    add_support(under, ends[0]);
    add_support(under, ends[1]);
}

/* False if there are none, or a wall rises through the span. */
static bool find_supports(const nearby_ground *ground, gp_vec2 above, double half, supports *under)
{
    under->count = under->surface = 0;
    under->shape = 0;
    under->span = (gp_box){{above.x - half, -INFINITY}, {above.x + half, above.y}};
    under->highest = -INFINITY;
    nearby_read(ground, under->span, read_support, under);
    return under->count > 0 && under->highest <= above.y;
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

/* Finds how far the foot rolls before each end of its sole comes down, and returns what it costs
 * that they overhang. */
static double lay_overhangs(const nearby_ground *ground, const leg_build *leg, double probe,
                            foothold *hold)
{
    /* An end that overhangs by half the sole costs this much, over a gap of this many leg lengths.
     */
    const double OVERHANG_COST = 0.7, HIGH_OVERHANG = 0.06;
    const double STEEPEST_DROP = 1.2; /* radians */
    double cost = 0, half = (leg->heel + leg->toe) / 2, skin = SKIN * leg->chain.length;
    for (int end = HEEL; end <= TOE; end++) {
        double tip = end == TOE ? leg->toe : -leg->heel, overhang = fabs(tip - hold->pivots[end]);
        double gap = gap_under(ground, hold, tip, probe);
        /* The line may have come to rest on a point just beyond the end of the sole. */
        gp_vec2 pivot = foothold_pivot(hold, end);
        if (gap > skin && !nearby_nearest(ground, pivot, skin).found)
            return INFINITY;
        double way = end == TOE ? hold->side : -hold->side, drop = 0;
        if (gap >= TOUCHING * leg->chain.length) {
            /* The end comes down if the ground slopes away evenly, and not over an edge. */
            drop = portable_atan2(gap, overhang - way * gap * hold->along.y / hold->along.x);
            gp_vec2 down =
                vec_along(pivot, vec_rotate(hold->along, vec_turn(-way * drop)), way * overhang);
            drop = drop < STEEPEST_DROP && nearby_nearest(ground, down, skin).found ? drop : PI;
        } else {
            drop = portable_asin(lesser(gap / greater(overhang, PICO), 1));
        }
        hold->drops[end] = (float)drop;
        cost += ramp(gap, 0, HIGH_OVERHANG * leg->chain.length) * overhang / half * OVERHANG_COST;
    }
    return cost;
}

static double lay_sole(const nearby_ground *ground, const leg_build *leg, gp_vec2 above,
                       foothold *hold)
{
    const double LEVEL = 0.99; /* the cosine of the sole's tilt */
    /* A hollow under the middle costs up to this much, between these depths in leg lengths. */
    const double HOLLOW_COST = 2, SHALLOW = 0.02, DEEP = 0.08;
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
        if (hold->along.x < STEEPEST_SOLE)
            return INFINITY;
    }
    gp_vec2 centre = vec_along(ends[0], hold->along, (above.x - ends[0].x) / hold->along.x);
    hold->place = vec_along(centre, hold->along, -middle * hold->side);
    hold->place.y += HOVER;
    hold->surface = under.surface;
    hold->shape = under.shape;
    find_pivots(&under, leg, hold);

    double hollow = gap_under(ground, hold, middle, above.y);
    double cost = HOLLOW_COST * ramp(hollow, SHALLOW * leg->chain.length, DEEP * leg->chain.length);
    return cost + lay_overhangs(ground, leg, above.y, hold);
}

/* Where a sole cannot lie flat, or should not, it is held nearly level and let down until any part
 * of it touches: a toe on a wall, or an instep on a spike. */
static double perch_sole(const nearby_ground *ground, const leg_build *leg, gp_vec2 above,
                         foothold *hold)
{
    const double FRAME_SHARE = 0.45; /* of the frame's tilt, which the sole takes too */
    double half = (leg->heel + leg->toe) / 2, middle = (leg->toe - leg->heel) / 2;
    gp_vec2 level = to_frame(ground->up, vec(1, 0));
    hold->along = level.x > 0 ? vec_unit(vec_mix(level, vec(1, 0), FRAME_SHARE), level) : vec(1, 0);
    supports under;
    above.x += middle * hold->side * hold->along.x;
    if (!find_supports(ground, above, half * hold->along.x, &under))
        return INFINITY;
    gp_vec2 touch = under.points[0];
    for (int i = 1; i < under.count; i++)
        if (vec_cross(hold->along, vec_sub(under.points[i], touch)) > 0)
            touch = under.points[i];
    double ahead = (touch.x - above.x) / hold->along.x * hold->side + middle;
    hold->place = vec_along(touch, hold->along, -ahead * hold->side);
    hold->place.y += HOVER;
    hold->surface = under.surface;
    hold->shape = under.shape;
    hold->pivots[HEEL] = hold->pivots[TOE] = (float)ahead;
    return lay_overhangs(ground, leg, above.y, hold) < INFINITY ? 0 : INFINITY;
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

double foothold_lay(const nearby_ground *ground, const leg_build *leg, gp_vec2 above, double side,
                    foothold *found)
{
    const double PERCH_COST = 2.5, STEEP_PERCH_COST = 0.3; /* on the level, and on a wall */
    *found = (foothold){.side = (float)side};
    if (leg->toe == 0)
        return lay_point(ground, leg, above, found);
    double cost = lay_sole(ground, leg, above, found);
    if (cost < INFINITY && from_frame(ground->up, found->along).x >= STEEPEST_SOLE)
        return cost;
    return perch_sole(ground, leg, above, found) +
           mix(PERCH_COST, STEEP_PERCH_COST, lesser(2 * fabs(ground->up.x), 1));
}

double foothold_lay_nearest(const nearby_ground *ground, const leg_build *leg, gp_vec2 near,
                            gp_vec2 hip, double side, foothold *found)
{
    const double OVERHANG = -0.35; /* the cosine of the steepest ground, in the frame */
    contact nearest = nearby_nearest(ground, near, leg->chain.length);
    *found = foothold_at(nearest, leg, side);
    found->along = vec_scale(nearest.along,
                             copysign(1, vec_cross(nearest.along, vec_sub(hip, nearest.point))));
    found->place = vec_along(found->place, vec_left(found->along), HOVER);
    return nearest.found && found->along.x > OVERHANG ? 0 : INFINITY;
}

foothold foothold_from_frame(gp_vec2 up, foothold hold)
{
    hold.place = from_frame(up, hold.place);
    hold.along = from_frame(up, hold.along);
    return hold;
}

foothold foothold_at(contact ground, const leg_build *leg, double side)
{
    const double TOO_STEEP = 0.5; /* the cosine of a slope on which the foot stays level */
    gp_vec2 along = ground.along.x > TOO_STEEP ? ground.along : vec(1, 0);
    return (foothold){.place = ground.point,
                      .along = along,
                      .side = (float)side,
                      .pivots = {(float)-leg->heel, (float)leg->toe},
                      .surface = ground.surface,
                      .shape = ground.shape};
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
                       hold->side, 0};
}

bool leg_is_clear(const nearby_ground *ground, const leg_build *leg, gp_vec2 hip, double facing,
                  const foot_pose *foot, double margin)
{
    int last = leg->chain.bone_count;
    gp_vec2 joints[MAX_JOINTS], from = hip;
    ik_solve(&leg->chain, hip, foot->ankle, facing, foot->fold, joints);
    bool pointed = leg->toe == 0 && leg->ankle == 0;
    gp_vec2 off_ground =
        pointed ? vec_unit(vec_sub(joints[last - 1], joints[last]), UPRIGHT) : vec_left(foot->turn);
    gp_vec2 skin = vec_scale(off_ground, SKIN * leg->chain.length);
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
    if (pointed)
        return true;
    gp_vec2 heel = vec_add(sole_point(foot, leg, -leg->heel), skin);
    gp_vec2 toe = vec_add(sole_point(foot, leg, leg->toe), skin);
    return !nearby_crosses(ground, from, heel) && !nearby_crosses(ground, heel, toe) &&
           !nearby_crosses(ground, from, toe);
}
