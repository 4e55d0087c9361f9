#include "draw/shadow.h"

#include "build/rig.h"
#include "terrain/find.h"
#include "world/pose.h"

enum { SHADOW_SAMPLES = 17 };

/* Below this leg length in pixels a shadow is too thin to see. */
static const double LEAST_SHADOWED_LEG = 36;

/* In leg lengths: how far above its usual height the body casts a shadow, how far that spreads
 * beyond the hips, and its depth. Then the same for a foot. */
static const double BODY_RANGE = 1.5, BODY_SPREAD = 0.55, BODY_DEPTH = 0.085;
static const double FOOT_RANGE = 0.2, FOOT_SPREAD = 0.09, FOOT_DEPTH = 0.045;
static const double BODY_OPACITY = 0.15, FOOT_OPACITY = 0.2, LEAST_OPACITY = 0.01;
enum { BODY_LAYERS = 5, FOOT_LAYERS = 3 };

typedef struct shadow {
    gp_vec2 source;           /* rays go down from this height */
    double half_width, depth; /* of the lens */
    double reach;             /* of the rays */
    double opacity;
    int layers; /* more are softer */
} shadow;

typedef struct surface {
    gp_vec2 places[SHADOW_SAMPLES];
    bool found[SHADOW_SAMPLES];
} surface;

/* From -1 at the first sample to 1 at the last. */
static double across(int sample) { return 2.0 * sample / (SHADOW_SAMPLES - 1) - 1; }

static surface surface_under(const gp_terrain *terrain, shadow s)
{
    surface under;
    for (int i = 0; i < SHADOW_SAMPLES; i++) {
        gp_vec2 from = vec(s.source.x + s.half_width * across(i), s.source.y);
        gp_ray_hit hit = gp_terrain_cast_ray(terrain, from, vec(from.x, from.y - s.reach));
        under.places[i] = hit.point;
        /* A thin line has no face to take a shadow. */
        under.found[i] = hit.hit && !terrain_shape_containing(terrain, from) &&
                         terrain_shape_containing(terrain, vec(from.x, hit.point.y - s.depth));
    }
    return under;
}

static bool joins_next(const surface *under, int i)
{
    const double STEEPEST = 1.5; /* a shadow breaks at a steeper slope */
    gp_vec2 step = vec_sub(under->places[i + 1], under->places[i]);
    return under->found[i] && under->found[i + 1] && fabs(step.y) <= STEEPEST * step.x;
}

/* One layer, over the samples from `first` to `last`. Inner layers are shallower and narrower. */
static void add_lens(picture *p, const view *v, const surface *under, int first, int last,
                     double depth, double size)
{
    picture_move(p, view_point(v, under->places[first]));
    for (int i = first + 1; i <= last; i++)
        picture_extend(p, view_point(v, under->places[i]));
    for (int i = last; i >= first; i--) {
        double drop = depth * sqrt(greater(square(size) - square(across(i)), 0));
        picture_extend(p, view_point(v, vec(under->places[i].x, under->places[i].y - drop)));
    }
}

static void draw_shadow(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                        shadow s)
{
    if (s.opacity < LEAST_OPACITY)
        return;
    surface under = surface_under(terrain, s);
    colour ink = colour_faded(t->shadow, s.opacity * (t->dark ? 2 : 1) / s.layers);
    for (int layer = 0; layer < s.layers; layer++) {
        for (int first = 0, last = 0; first < SHADOW_SAMPLES; first = ++last) {
            while (last + 1 < SHADOW_SAMPLES && joins_next(&under, last))
                last++;
            if (last > first)
                add_lens(p, v, &under, first, last, s.depth, 1 - 0.5 * layer / s.layers);
        }
        picture_fill(p, ink);
    }
}

/* Infinite if there is no ground within reach. */
static double height_above_ground(const gp_terrain *terrain, gp_vec2 place, double rise,
                                  double reach)
{
    gp_ray_hit hit =
        gp_terrain_cast_ray(terrain, vec(place.x, place.y + rise), vec(place.x, place.y - reach));
    return hit.hit ? place.y - hit.point.y : INFINITY;
}

static shadow body_shadow(const gp_terrain *terrain, const gp_pose *pose)
{
    const rig *body = pose_rig(pose);
    double left = pose->position.x, right = left,
           reach = body->hip_height + BODY_RANGE * body->leg_length;
    for (int i = 0; i < pose->leg_count; i++) {
        left = lesser(left, pose->legs[i].joints[0].x);
        right = greater(right, pose->legs[i].joints[0].x);
    }
    double height = lesser(height_above_ground(terrain, pose->position, 0, reach), reach);
    return (shadow){vec((left + right) / 2, pose->position.y),
                    (right - left) / 2 + BODY_SPREAD * body->leg_length,
                    BODY_DEPTH * lesser(body->leg_length, 1.3 * body->hip_height),
                    reach,
                    BODY_OPACITY * (1 - ramp(height, body->hip_height, reach)),
                    BODY_LAYERS};
}

static shadow foot_shadow(const gp_terrain *terrain, const gp_pose *pose, int index)
{
    const gp_leg *leg = &pose->legs[index];
    double leg_length = pose_rig(pose)->leg_length;
    /* The shadows of many feet overlap, so they are fainter and simpler. */
    double darkest = pose->leg_count > 4 ? FOOT_OPACITY / 2 : FOOT_OPACITY;
    double reach = FOOT_RANGE * leg_length;
    gp_vec2 sole = vec_mix(leg->heel, leg->toe, 0.5);
    double height = lesser(height_above_ground(terrain, sole, reach, reach), reach);
    return (shadow){vec(sole.x, sole.y + reach),
                    fabs(leg->toe.x - leg->heel.x) / 2 + FOOT_SPREAD * leg_length,
                    FOOT_DEPTH * leg_length,
                    2 * reach,
                    darkest * (1 - ramp(height, 0, reach)),
                    pose->leg_count > 8 ? 1 : FOOT_LAYERS};
}

void draw_shadows(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  const gp_pose *pose, int only_leg)
{
    double leg_length = pose_rig(pose)->leg_length;
    if (leg_length * v->scale * p->density < LEAST_SHADOWED_LEG)
        return;
    picture_group(p, "shadows");
    if (only_leg < 0)
        draw_shadow(p, v, t, terrain, body_shadow(terrain, pose));
    for (int i = 0; i < pose->leg_count; i++)
        if (only_leg < 0 || i == only_leg)
            draw_shadow(p, v, t, terrain, foot_shadow(terrain, pose, i));
    picture_end_group(p);
}
