#include "draw/figure.h"

#include "world/pose.h"

/* Below this height or length in pixels, shading and faces would not be seen and are left out. In a
 * crowd, so is the skin. */
static const double LEAST_DETAILED_SIZE = 56;
static const double FAR_DARKENING = 0.36, SHADE_DARKENING = 0.2;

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
    gp_vec2 size = vec_sub(f.rig->bounds.max, f.rig->bounds.min);
    bool large = greater(size.x, size.y) * v->scale * p->density >= LEAST_DETAILED_SIZE;
    f.detailed = large && !style.flat;
    f.in_pieces = f.rig->look.angular || (style.flat && !large);
    for (int i = 0; i < (f.in_pieces ? PAINT_BELLY : PAINT_COUNT); i++) /* the rest are a coat's */
        f.paints[i] =
            colour_mix(paint_for(style.theme, f.rig->colours[i]), style.theme->sky, style.paleness);
    return f;
}

piece_run figure_run(const figure *f, int first)
{
    const rig_piece *start = &f->rig->pieces[first];
    int count = 1;
    while (first + count < f->rig->piece_count && start[count].kind == start->kind &&
           start[count].leg == start->leg && start[count].side == start->side &&
           start[count].copy == start->copy)
        count++;
    return (piece_run){start, count};
}

piece_run figure_parts(const figure *f, piece_kind kind, side on)
{
    for (const int *i = f->rig->part_pieces; i < f->rig->part_pieces + f->rig->part_count; i++)
        if (f->rig->pieces[*i].kind == kind && f->rig->pieces[*i].side == on)
            return figure_run(f, *i);
    return (piece_run){NULL, 0};
}

piece_run figure_next_copy(const figure *f, piece_run run)
{
    int next = (int)(run.pieces - f->rig->pieces) + run.count;
    bool more = next < f->rig->piece_count && f->rig->pieces[next].copy > run.pieces->copy;
    return more ? figure_run(f, next) : (piece_run){NULL, 0};
}

piece_run figure_bones(const figure *f, int leg)
{
    return figure_run(f, f->rig->legs[leg].first_piece);
}

gp_vec2 figure_ahead(const figure *f, const rig_piece *part)
{
    const gp_capsule *c = &f->pose->parts[part->index];
    if (part->length == 0)
        return vec_scale(f->turn, f->pose->facing);
    gp_vec2 along = view_direction(vec_sub(c->b, c->a));
    return vec_scale(along, (part->kind == PIECE_TAIL ? -1 : 1) /
                                greater(part->length, vec_length(along)));
}

gp_vec2 figure_back(const figure *f, gp_vec2 ahead)
{
    double facing = f->pose->facing;
    gp_vec2 back = vec_along(figure_turned(f, 0, square(facing) - 1), vec_left(ahead), -facing);
    return vec_scale(back, 1 / greater(vec_length(back), 1));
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

static limb limb_between(const figure *f, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b)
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
    gp_vec2 rise = figure_turned(f, 0, -SHADE_DEPTH);
    l.a = vec_along(l.a, rise, l.radius_a);
    l.b = vec_along(l.b, rise, l.radius_b);
    l.radius_a *= 1 - SHADE_DEPTH;
    l.radius_b *= 1 - SHADE_DEPTH;
    return l;
}

void paint_limb(const figure *f, limb l, tone layer, colour fill)
{
    if (layer == TONE_LIGHT && f->detailed)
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

/* Its outline is a teardrop curve, with the round end a little behind the root. */
void paint_leaf(const figure *f, gp_vec2 root, gp_vec2 tip, double width, double curve, colour fill)
{
    const double WIDEST = 0.77; /* the most that 2 cos(a) sin(a)^2 comes to */
    enum { STEPS = 24 };
    gp_vec2 along = vec_sub(tip, root), ahead = vec_unit(along, f->turn);
    gp_vec2 bow = vec_scale(vec_left(along), -2 * curve * f->pose->facing);
    width = lesser(width, vec_length(along) / 2);
    root = vec_along(root, ahead, -width / 2);
    for (int i = 0; i < STEPS; i++) {
        gp_vec2 half_turn = vec(cos(PI * i / STEPS), sin(PI * i / STEPS));
        double t = square(half_turn.x), half = 2 * half_turn.x * square(half_turn.y) / WIDEST;
        gp_vec2 middle = vec_along(vec_mix(root, tip, t), bow, t * (1 - t));
        picture_extend(f->picture, vec_along(middle, vec_left(ahead), half * width));
    }
    picture_fill(f->picture, fill);
}
