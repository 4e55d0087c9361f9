#include "draw/shadow.h"

#include "build/rig.h"
#include "terrain/find.h"
#include "world/pose.h"

/* Below this leg length in pixels a shadow is too thin to see. */
static const double LEAST_SHADOWED_LEG = 36;

/* In leg lengths: how far above its usual height the body casts a shadow, how far that spreads
 * beyond the torso, and its depth. Then the same for a foot. */
static const double BODY_RANGE = 1.5, BODY_SPREAD = 0.55, BODY_DEPTH = 0.085;
static const double FOOT_RANGE = 0.2, FOOT_SPREAD = 0.09, FOOT_DEPTH = 0.045;
static const double BODY_OPACITY = 0.15, FOOT_OPACITY = 0.2, LEAST_OPACITY = 0.01;
enum { BODY_LAYERS = 5, FOOT_LAYERS = 3 };

enum { STEPS_IN_SPREAD = 6, MOST_RUN = 128 };

/* Where a shadow meets the outline. It lies beyond that, straight away from what casts it, so it
 * does not fold over itself at a corner. */
typedef struct shadow_point {
    gp_vec2 place, away;
    double fading; /* 0 in the thick of the shadow, and 1 at its rim */
    double room;   /* metres until `away` leaves the ground again; none behind a thin line */
} shadow_point;

typedef struct shadow {
    picture *picture;
    const view *view;
    const theme *theme;
    const gp_terrain *terrain;

    gp_capsule casters[MAX_PARTS];
    int caster_count;
    double height; /* of the casters over the ground */
    double spread, depth, opacity;
    int layers; /* more are softer */

    gp_box reach;
    shadow_point run[MOST_RUN]; /* an unbroken stretch of the outline, yet to be drawn */
    int run_length;
    gp_vec2 run_end;
} shadow;

static gp_vec2 nearest_caster(const shadow *s, gp_vec2 place)
{
    gp_vec2 nearest = s->casters[0].a;
    for (const gp_capsule *c = s->casters; c < s->casters + s->caster_count; c++) {
        gp_vec2 point = segment_nearest(c->a, c->b, place);
        if (vec_distance(point, place) < vec_distance(nearest, place))
            nearest = point;
    }
    return nearest;
}

static double fading_at(const shadow *s, double distance)
{
    return greater(square(distance) - square(s->height), 0) / square(s->spread);
}

static bool is_shaded(const shadow *s, gp_vec2 place)
{
    const double ALMOST = 0.999; /* of the way, so that the ray does not hit the place itself */
    gp_vec2 from = nearest_caster(s, place);
    return fading_at(s, vec_distance(from, place)) < 1 &&
           !gp_terrain_cast_ray(s->terrain, from, vec_mix(from, place, ALMOST)).hit;
}

static void add_point(shadow *s, gp_vec2 place)
{
    const double SKIN = 0.01; /* of the depth */
    gp_vec2 offset = vec_sub(place, nearest_caster(s, place)), away = vec_unit(offset, vec(0, 0));
    gp_vec2 under = vec_along(place, away, SKIN * s->depth);
    gp_ray_hit out = gp_terrain_cast_ray(s->terrain, under, vec_along(place, away, s->depth));
    double room = out.hit ? vec_distance(place, out.point) : s->depth;
    s->run[s->run_length++] =
        (shadow_point){place, away, fading_at(s, vec_length(offset)),
                       terrain_shape_containing(s->terrain, under) ? room : 0};
}

/* Inner layers are shallower and narrower. */
static void draw_run(shadow *s)
{
    colour ink = colour_faded(s->theme->shadow, s->opacity * (s->theme->dark ? 2 : 1) / s->layers);
    for (int layer = 0; layer < s->layers && s->run_length > 1; layer++) {
        double size = 1 - 0.5 * layer / s->layers;
        picture_move(s->picture, view_point(s->view, s->run[0].place));
        for (int i = 1; i < s->run_length; i++)
            picture_extend(s->picture, view_point(s->view, s->run[i].place));
        for (int i = s->run_length - 1; i >= 0; i--) {
            const shadow_point *at = &s->run[i];
            double depth = lesser(s->depth * sqrt(greater(square(size) - at->fading, 0)), at->room);
            picture_extend(s->picture, view_point(s->view, vec_along(at->place, at->away, depth)));
        }
        picture_fill(s->picture, ink);
    }
    s->run_length = 0;
}

static void shade_piece(shadow *s, gp_vec2 from, gp_vec2 to)
{
    bool joins = s->run_length > 0 && vec_distance(from, s->run_end) < NANO;
    /* Ground may have detail far finer than a pixel. */
    bool fine = joins && vec_distance(to, s->run[s->run_length - 1].place) * s->view->scale < 1;
    if (!fine && !is_shaded(s, vec_mix(from, to, 0.5)))
        return;
    s->run_end = to;
    if (!joins || (!fine && s->run_length == MOST_RUN)) {
        draw_run(s);
        add_point(s, from);
    }
    if (!fine)
        add_point(s, to);
}

/* Cuts the part of an edge that is within reach into short pieces. */
static bool shade_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    shadow *s = context;
    gp_vec2 way = vec_unit(vec_sub(end, start->point), vec(1, 0));
    double middle = vec_dot(vec_sub(vec_mix(s->reach.min, s->reach.max, 0.5), start->point), way);
    double radius = vec_distance(s->reach.min, s->reach.max) / 2;
    double first = greater(middle - radius, 0);
    double last = lesser(middle + radius, vec_distance(start->point, end));
    int count = (int)clamp(ceil((last - first) / s->spread * STEPS_IN_SPREAD), 0, MOST_RUN);
    for (int i = 0; i < count; i++)
        shade_piece(s, vec_along(start->point, way, mix(first, last, (double)i / count)),
                    vec_along(start->point, way, mix(first, last, (i + 1.0) / count)));
    return true;
}

static void draw_shadow(shadow *s)
{
    if (s->opacity < LEAST_OPACITY)
        return;
    s->reach = box_empty();
    for (int i = 0; i < s->caster_count; i++)
        s->reach = box_union(s->reach, box_of(s->casters[i].a, s->casters[i].b));
    s->reach = box_grown(s->reach, hypot(s->height, s->spread));
    terrain_visit_present_edges(s->terrain, s->reach, shade_edge, s);
    draw_run(s);
}

static void draw_body_shadow(shadow *s, const gp_pose *pose)
{
    const rig *body = pose_rig(pose);
    double range = body->hip_height + BODY_RANGE * body->leg_length;
    s->caster_count = 0;
    s->height = 0;
    for (int i = 0; i < pose->part_count; i++)
        if (body->pieces[body->part_pieces[i]].kind == PIECE_TORSO)
            s->casters[s->caster_count++] = pose->parts[i];
    for (int i = 0; i < pose->leg_count; i++)
        s->height +=
            terrain_clearance(s->terrain, pose->legs[i].joints[0], range) / pose->leg_count;
    s->height = greater(s->height, body->hip_height); /* it reaches into the corners of stairs */
    s->spread = BODY_SPREAD * body->leg_length;
    s->depth = BODY_DEPTH * lesser(body->leg_length, 1.3 * body->hip_height);
    s->opacity = BODY_OPACITY * (1 - ramp(s->height, body->hip_height, range));
    s->layers = BODY_LAYERS;
    draw_shadow(s);
}

/* A sole lies on the ground, so its shadow is cast from a little way off the surface. `inner` is
 * the hip, which tells on which side of the surface that is. */
static void draw_foot_shadow(shadow *s, const gp_pose *pose, gp_capsule sole, gp_vec2 inner)
{
    double leg_length = pose_rig(pose)->leg_length, range = FOOT_RANGE * leg_length;
    gp_vec2 middle = vec_mix(sole.a, sole.b, 0.5);
    gp_vec2 outer = vec_along(middle, vec_unit(vec_sub(middle, inner), vec(0, 0)), range);
    gp_ray_hit surface = gp_terrain_cast_ray(s->terrain, inner, outer);
    double gap = terrain_clearance(s->terrain, middle, range);
    s->spread = FOOT_SPREAD * leg_length;
    gp_vec2 lift = vec_scale(surface.hit ? surface.normal : pose->up, s->spread);
    s->casters[0] = (gp_capsule){vec_add(sole.a, lift), vec_add(sole.b, lift), 0};
    s->caster_count = 1;
    s->height = gap + s->spread;
    s->depth = FOOT_DEPTH * leg_length;
    /* The shadows of many feet overlap, so they are fainter and simpler. */
    s->opacity = (pose->leg_count > 4 ? FOOT_OPACITY / 2 : FOOT_OPACITY) * (1 - gap / range);
    s->layers = pose->leg_count > 8 ? 1 : FOOT_LAYERS;
    draw_shadow(s);
}

void draw_shadows(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  const gp_pose *pose, int only_leg)
{
    if (pose_rig(pose)->leg_length * v->scale * p->density < LEAST_SHADOWED_LEG)
        return;
    shadow s = {.picture = p, .view = v, .theme = t, .terrain = terrain};
    picture_group(p, "shadows");
    if (only_leg < 0)
        draw_body_shadow(&s, pose);
    for (int i = 0; i < pose->leg_count; i++) {
        const gp_leg *leg = &pose->legs[i];
        if (only_leg < 0 || i == only_leg)
            draw_foot_shadow(&s, pose, (gp_capsule){leg->heel, leg->toe, 0}, leg->joints[0]);
    }
    for (const gp_hand *hand = pose->hands; hand < pose->hands + pose->hand_count; hand++)
        if (hand->planted && only_leg < 0)
            draw_foot_shadow(&s, pose, (gp_capsule){hand->at, hand->at, 0}, pose->position);
    picture_end_group(p);
}
