#include "scene/measure.h"

#include "base/vec.h"
#include "terrain/find.h"
#include "terrain/terrain.h"
#include "world/pose.h"

/* ---- Sliding ---- */

/* The edge that is nearest to either end of a sole. */
typedef struct support {
    gp_vec2 heel, toe;
    double gap;
    gp_shape_id shape;
    gp_vec2 along; /* rightward */
} support;

static bool consider_support(void *context, const terrain_place *start, gp_vec2 end)
{
    support *s = context;
    double gap = lesser(segment_distance(start->point, end, s->heel),
                        segment_distance(start->point, end, s->toe));
    if (gap < s->gap)
        *s = (support){s->heel, s->toe, gap, start->id,
                       vec_scale(vec_unit(vec_sub(end, start->point), vec(1, 0)),
                                 end.x < start->point.x ? -1 : 1)};
    return true;
}

/* How far the ground at a point has moved in the last tick. */
static gp_vec2 ground_travel(const gp_terrain *terrain, const support *s, gp_vec2 from)
{
    const double TICK = 1.0 / GP_TICKS_PER_SECOND;
    shape_info info;
    if (!terrain_shape_info(terrain, s->shape, &info) || !motion_is_set(&info.motion))
        return vec(0, 0);
    gp_placement earlier = motion_at(&info.motion, terrain_time(terrain) - TICK);
    transform then = transform_of(&earlier), back = transform_inverse(&then);
    gp_vec2 to = transform_point(&info.now, transform_point(&back, from));
    return vec_along(vec_sub(to, from), s->along, info.motion.belt * TICK);
}

double measure_slide(const gp_terrain *terrain, gp_vec2 heel_before, gp_vec2 toe_before,
                     gp_vec2 heel, gp_vec2 toe)
{
    const double TOUCHING = 1e-3; /* metres */
    support s = {heel, toe, .gap = INFINITY};
    terrain_visit_present_edges(terrain, box_grown(box_of(heel, toe), TOUCHING), consider_support,
                                &s);
    heel_before = vec_add(heel_before, ground_travel(terrain, &s, heel_before));
    toe_before = vec_add(toe_before, ground_travel(terrain, &s, toe_before));
    return segment_distance(vec_sub(heel, heel_before), vec_sub(toe, toe_before), vec(0, 0));
}

/* ---- Clipping ---- */

enum { MOST_CROSSINGS = 16, DEPTH_SAMPLES = 5 };

/* A bone or the axis of a part, and the terrain's edges near it. */
typedef struct probe {
    const gp_terrain *terrain;
    gp_vec2 a, b;
    double gap; /* metres to the nearest edge */
    bool crosses_line;
    double crossings[MOST_CROSSINGS]; /* where edges cross it, in order from 0 to 1 */
    int crossing_count;
} probe;

static void add_crossing(probe *p, double at_fraction)
{
    if (p->crossing_count == MOST_CROSSINGS)
        return;
    int at = p->crossing_count++;
    for (; at > 0 && p->crossings[at - 1] > at_fraction; at--)
        p->crossings[at] = p->crossings[at - 1];
    p->crossings[at] = at_fraction;
}

static bool visit_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    probe *p = context;
    shape_info info;
    if (!terrain_shape_info(p->terrain, start->id, &info) || info.one_way)
        return true;
    gp_vec2 c = start->point;
    gp_vec2 along = vec_sub(p->b, p->a), edge = vec_sub(end, c), between = vec_sub(c, p->a);
    double turn = vec_cross(along, edge);
    double t = turn != 0 ? vec_cross(between, edge) / turn : -1;
    double u = turn != 0 ? vec_cross(between, along) / turn : -1;
    if (t >= 0 && t <= 1 && u >= 0 && u <= 1) {
        add_crossing(p, t);
        p->gap = 0;
        p->crosses_line |= info.kind == GP_SHAPE_LINE;
    }
    if (p->gap > 0) {
        double from_ends = lesser(segment_distance(c, end, p->a), segment_distance(c, end, p->b));
        double from_edge =
            lesser(segment_distance(p->a, p->b, c), segment_distance(p->a, p->b, end));
        p->gap = lesser(p->gap, lesser(from_ends, from_edge));
    }
    return true;
}

/* Each stretch between two crossings is wholly in the ground or wholly out of it. */
static double depth_of(const probe *p, double limit)
{
    double deepest = 0;
    if (p->crosses_line)
        deepest = lesser(terrain_clearance(p->terrain, p->a, limit),
                         terrain_clearance(p->terrain, p->b, limit));
    for (int i = 1; i < p->crossing_count; i++) {
        gp_vec2 from = vec_mix(p->a, p->b, p->crossings[i - 1]),
                to = vec_mix(p->a, p->b, p->crossings[i]);
        if (!terrain_shape_containing(p->terrain, vec_mix(from, to, 0.5)))
            continue;
        for (int k = 0; k < DEPTH_SAMPLES; k++) {
            gp_vec2 point = vec_mix(from, to, (double)k / (DEPTH_SAMPLES - 1));
            deepest = greater(deepest, terrain_clearance(p->terrain, point, limit));
        }
    }
    return deepest;
}

static double capsule_depth(const gp_terrain *terrain, gp_capsule c, double limit)
{
    probe p = {.terrain = terrain,
               .a = c.a,
               .b = c.b,
               .gap = c.radius,
               .crossings = {0, 1},
               .crossing_count = 2};
    terrain_visit_present_edges(terrain, box_grown(box_of(c.a, c.b), c.radius), visit_edge, &p);
    return depth_of(&p, limit) + c.radius - p.gap;
}

double measure_clipping(const gp_pose *pose, const gp_terrain *terrain)
{
    double leg_length = pose_rig(pose)->leg_length, deepest = 0;
    for (const gp_leg *leg = pose->legs; leg < pose->legs + pose->leg_count; leg++) {
        gp_capsule sole = {leg->heel, leg->toe, 0};
        deepest = greater(deepest, capsule_depth(terrain, sole, leg_length));
        for (int i = 1; i < leg->joint_count; i++) {
            gp_capsule bone = {leg->joints[i - 1], leg->joints[i], 0};
            deepest = greater(deepest, capsule_depth(terrain, bone, leg_length));
        }
    }
    for (int i = 0; i < pose->part_count; i++)
        deepest = greater(deepest, capsule_depth(terrain, pose->parts[i], leg_length));
    return deepest / leg_length;
}

/* ---- Abruptness ---- */

/* A hard landing stops a point by this many leg lengths in a tick, or this many metres if more. */
static const double LANDING_SHARE = 0.04, LANDING_METRES = 0.02;

void pose_points_collect(pose_points *t, const gp_pose *pose)
{
    t->count = 0;
    t->points[t->count++] = pose->position;
    for (const gp_leg *leg = pose->legs; leg < pose->legs + pose->leg_count; leg++) {
        for (int i = 0; i < leg->joint_count; i++)
            t->points[t->count++] = leg->joints[i];
        t->points[t->count++] = leg->heel;
        t->points[t->count++] = leg->toe;
    }
    for (int i = 0; i < pose->part_count; i++) {
        t->points[t->count++] = pose->parts[i].a;
        t->points[t->count++] = pose->parts[i].b;
    }
}

double measure_abruptness(const pose_points *first, const pose_points *second,
                          const pose_points *third, double leg_length)
{
    double travelled = vec_distance(second->points[0], first->points[0]);
    double allowed = greater(LANDING_SHARE * leg_length, LANDING_METRES) + 2 * travelled;
    double worst = 0;
    for (int i = 0; i < third->count; i++) {
        gp_vec2 before = vec_sub(second->points[i], first->points[i]);
        gp_vec2 after = vec_sub(third->points[i], second->points[i]);
        worst = greater(worst, vec_distance(before, after));
    }
    return worst / allowed;
}
