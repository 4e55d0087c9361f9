#include "draw/figure.h"

#include "world/pose.h"

/* Below this leg length in pixels, shading and faces would not be seen and are left out. */
static const double LEAST_DETAILED_LEG = 28;
/* The shaded underside of a piece, as a share of its radius. */
static const double SHADE_DEPTH = 0.13;
static const double FAR_DARKENING = 0.36, SHADE_DARKENING = 0.2;
/* Pieces keep this radius in points, so that a distant creature does not vanish. */
static const double LEAST_RADIUS = 0.35;

/* On a dark sky the darker colours are brightened, keeping their hue and their order. On a light
 * one the lightest are dimmed. */
static colour paint_for(const theme *t, uint32_t hex)
{
    const double DARKEST = 0.3, UNTOUCHED = 0.6, LIGHTEST = 0.88; /* lightness */
    const double BRIGHTEST_CHANNEL = 220; /* beyond this, white is mixed in instead */
    colour c = colour_of(hex);
    double lightness = colour_lightness(c);
    if (!t->dark)
        return lightness > LIGHTEST ? colour_mix(c, colour_of(0), 1 - LIGHTEST / lightness) : c;
    if (lightness >= UNTOUCHED)
        return c;
    double wanted = mix(DARKEST, UNTOUCHED, lightness / UNTOUCHED);
    double gain = lesser(wanted / greater(lightness, 0.01),
                         BRIGHTEST_CHANNEL / greater(greater(c.r, c.g), greater(c.b, 1)));
    gain = greater(gain, 1);
    c = (colour){(uint8_t)(c.r * gain), (uint8_t)(c.g * gain), (uint8_t)(c.b * gain), 255};
    return colour_mix(c, colour_of(0xffffff), ramp(wanted, colour_lightness(c), 1));
}

figure figure_of(picture *p, const view *v, const gp_pose *pose, creature_style style)
{
    style.theme = style.theme ? style.theme : theme_at(0);
    figure f = {.picture = p, .view = v, .pose = pose, .rig = pose_rig(pose), .style = style};
    f.turn = vec_left(view_direction(pose->up));
    f.detailed = !style.flat && f.rig->leg_length * v->scale * p->density >= LEAST_DETAILED_LEG;
    for (int i = 0; i < PAINT_COUNT; i++)
        f.paints[i] =
            colour_mix(paint_for(style.theme, f.rig->colours[i]), style.theme->sky, style.paleness);
    for (int i = 0; i < f.rig->part_count; i++) {
        piece_kind kind = f.rig->pieces[f.rig->part_pieces[i]].kind;
        f.has_arms |= kind == PIECE_ARM;
        f.has_ears |= kind == PIECE_EAR;
    }
    return f;
}

/* Squaring each channel deepens a colour, where adding black would make it muddy. */
static uint8_t deepened(uint8_t channel, int tint)
{
    enum { DIVISOR = 700 }; /* takes 255 to about a third of that */
    return (uint8_t)(channel * channel / DIVISOR + tint);
}

colour figure_darkened(const figure *f, colour c, double amount)
{
    if (amount <= 0)
        return c;
    /* Shadows are tinted blue. */
    colour deep = {deepened(c.r, 10), deepened(c.g, 6), deepened(c.b, 24), c.a};
    return colour_mix(c, deep, amount * (1 - f->style.paleness));
}

colour figure_colour(const figure *f, paint base, side on, tone layer)
{
    return figure_darkened(f, f->paints[base],
                           (on == SIDE_FAR ? FAR_DARKENING : 0) +
                               (layer == TONE_SHADE ? SHADE_DARKENING : 0));
}

limb limb_between(const figure *f, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b)
{
    return (limb){view_point(f->view, a), view_point(f->view, b),
                  greater(radius_a * f->view->scale, LEAST_RADIUS),
                  greater(radius_b * f->view->scale, LEAST_RADIUS)};
}

static limb part_limb(const figure *f, const rig_piece *piece)
{
    const gp_capsule *part = &f->pose->parts[piece->index];
    /* The size comes from the pose, because a chest swells as it breathes. */
    double widest = greater(piece->start_radius, piece->end_radius);
    double swell = widest > 0 ? part->radius / widest : 0;
    return limb_between(f, part->a, part->b, piece->start_radius * swell,
                        piece->end_radius * swell);
}

static limb bone_limb(const figure *f, const rig_piece *piece)
{
    const gp_leg *leg = &f->pose->legs[piece->leg];
    gp_vec2 a = leg->joints[piece->index], b = leg->joints[piece->index + 1];
    /* With no foot the last joint touches the ground, so the round end must stop there. */
    if (piece->index + 2 == leg->joint_count && b.x == leg->toe.x && b.y == leg->toe.y)
        b = vec_mix(b, a, lesser(piece->end_radius / greater(vec_distance(a, b), 1e-12), 0.5));
    return limb_between(f, a, b, piece->start_radius, piece->end_radius);
}

limb limb_of(const figure *f, const rig_piece *piece)
{
    return piece->kind == PIECE_BONE ? bone_limb(f, piece) : part_limb(f, piece);
}

/* The angular style's shape for a piece: a rectangle with its corners cut. */
static void paint_plate(const figure *f, limb l, colour fill)
{
    const gp_vec2 END[] = {{0.4, -1}, {0.9, -0.5}, {0.9, 0.5}, {0.4, 1}}; /* in radii */
    gp_vec2 along = vec_unit(vec_sub(l.b, l.a), f->turn), corners[2 * COUNT_OF(END)];
    for (size_t i = 0; i < COUNT_OF(END); i++) {
        corners[i] = vec_along(l.b, vec_rotate(END[i], along), l.radius_b);
        corners[i + COUNT_OF(END)] = vec_along(l.a, vec_rotate(END[i], along), -l.radius_a);
    }
    picture_polygon(f->picture, corners, COUNT_OF(corners), fill);
}

/* A little smaller and higher, so that the shade shows along its underside. */
static limb lit_part(const figure *f, limb l)
{
    gp_vec2 rise = figure_turned(f, 0, -0.75 * SHADE_DEPTH);
    l.a = vec_along(l.a, rise, l.radius_a);
    l.b = vec_along(l.b, rise, l.radius_b);
    l.radius_a *= 1 - SHADE_DEPTH;
    l.radius_b *= 1 - SHADE_DEPTH;
    return l;
}

void paint_limb(const figure *f, limb l, tone layer, colour fill)
{
    if (layer == TONE_LIGHT)
        l = lit_part(f, l);
    if (f->rig->look.angular && f->detailed)
        paint_plate(f, l, fill);
    else
        picture_capsule(f->picture, l.a, l.b, l.radius_a, l.radius_b, fill);
}

void paint_shaded(const figure *f, limb l, paint base, side on)
{
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++)
        paint_limb(f, l, layer, figure_colour(f, base, on, layer));
}
