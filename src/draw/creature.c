/* A pose's pieces as shapes, in the build's drawing order. */
#include "draw/creature.h"

#include "core/look.h"
#include "draw/face.h"

/* Below this leg length in pixels, shading and faces would not be seen and are left out. */
static const double LEAST_DETAILED_LEG = 28;
/* The shaded underside of a piece, as a share of its radius. */
static const double SHADE_DEPTH = 0.16;
/* Pieces keep this radius in points, so that a distant creature does not vanish. */
static const double LEAST_RADIUS = 0.35;
/* The cool dark that shading tends toward. */
static const colour SHADE = RGB(0x1c1a38);

/* A tapered capsule in the picture. */
typedef struct limb {
    gp_vec2 a, b;
    double radius_a, radius_b;
} limb;

typedef struct figure {
    picture *picture;
    const view *view;
    const gp_pose *pose;
    const look *look;
    colour paints[PAINT_COUNT];
    bool detailed;
} figure;

/* A piece is painted twice: whole in shade, then lit but for its underside. */
typedef enum coat { COAT_FLAT, COAT_SHADE, COAT_LIGHT } coat;

/* The same hue, moved just far enough from the sky's lightness to stand out against it. */
static colour paint_for(const theme *t, uint32_t hex)
{
    const double DARKEST = 0.40, LIGHTEST = 0.86;
    colour c = colour_of(hex);
    double lightness = colour_lightness(c);
    if (t->dark && lightness < DARKEST)
        return colour_mix(c, colour_of(0xe8f0ff), (DARKEST - lightness) / (1 - lightness));
    if (!t->dark && lightness > LIGHTEST)
        return colour_mix(c, colour_of(0), 1 - LIGHTEST / lightness);
    return c;
}

static colour colour_of_piece(const figure *f, const piece_look *piece, coat layer)
{
    double darkening = (piece->side == SIDE_FAR ? 0.3 : 0) + (layer == COAT_SHADE ? 0.2 : 0);
    colour base = f->paints[piece->paint];
    return darkening > 0 ? colour_mix(base, SHADE, darkening) : base;
}

/* ---- Where the pieces are ---- */

static limb limb_between(const figure *f, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b)
{
    return (limb){view_point(f->view, a), view_point(f->view, b),
                  greater(radius_a * f->view->scale, LEAST_RADIUS),
                  greater(radius_b * f->view->scale, LEAST_RADIUS)};
}

static limb part_limb(const figure *f, const piece_look *piece)
{
    const gp_capsule *part = &f->pose->parts[piece->index];
    /* The pose has the last word on the size, for a chest swells as it breathes. */
    double widest = greater(piece->start_radius, piece->end_radius);
    double swell = widest > 0 ? part->radius / widest : 0;
    return limb_between(f, part->a, part->b, piece->start_radius * swell,
                        piece->end_radius * swell);
}

static limb bone_limb(const figure *f, const piece_look *piece)
{
    const gp_leg *leg = &f->pose->legs[piece->leg];
    gp_vec2 a = leg->joints[piece->index], b = leg->joints[piece->index + 1];
    /* With no foot the last joint touches the ground, so the round end must stop there. */
    if (piece->index + 2 == leg->joint_count && b.x == leg->toe.x && b.y == leg->toe.y)
        b = vec_mix(b, a, lesser(piece->end_radius / greater(vec_distance(a, b), 1e-12), 0.5));
    return limb_between(f, a, b, piece->start_radius, piece->end_radius);
}

/* ---- Painting ---- */

/* A plate with its corners cut, within the round piece's ends. */
static void paint_plate(picture *p, limb l, colour fill)
{
    const double END = 0.9, CORNER = 0.5; /* of the radius */
    gp_vec2 along = vec_unit(vec_sub(l.b, l.a), vec(1, 0)), across = vec_left(along);
    const gp_vec2 end_shape[] = {
        {END - CORNER, -1}, {END, CORNER - 1}, {END, 1 - CORNER}, {END - CORNER, 1}};
    gp_vec2 corners[2 * COUNT_OF(end_shape)];
    for (size_t i = 0; i < COUNT_OF(end_shape); i++) {
        gp_vec2 offset = vec_along(vec_scale(along, end_shape[i].x), across, end_shape[i].y);
        corners[i] = vec_along(l.b, offset, l.radius_b);
        corners[i + COUNT_OF(end_shape)] = vec_along(l.a, offset, -l.radius_a);
    }
    picture_polygon(p, corners, COUNT_OF(corners), fill);
}

static limb lit_part(limb l)
{
    l.a.y -= l.radius_a * SHADE_DEPTH * 0.7;
    l.b.y -= l.radius_b * SHADE_DEPTH * 0.7;
    l.radius_a *= 1 - SHADE_DEPTH;
    l.radius_b *= 1 - SHADE_DEPTH;
    return l;
}

static void paint_limb(const figure *f, limb l, coat layer, colour fill)
{
    if (layer == COAT_LIGHT)
        l = lit_part(l);
    if (f->look->angular && f->detailed)
        paint_plate(f->picture, l, fill);
    else
        picture_capsule(f->picture, l.a, l.b, l.radius_a, l.radius_b, fill);
}

/* The triangle of ankle, heel and toe, with its corners rounded above the sole. */
static void paint_foot(const figure *f, const piece_look *piece, coat layer, colour fill)
{
    const gp_leg *leg = &f->pose->legs[piece->leg];
    gp_vec2 ankle = leg->joints[leg->joint_count - 1];
    gp_vec2 up = vec_left(vec_unit(vec_sub(leg->toe, leg->heel), vec(1, 0)));
    double height = vec_dot(vec_sub(ankle, leg->heel), up);
    up = vec_scale(up, height < 0 ? -1 : 1);
    double radius = lesser(piece->start_radius, greater(fabs(height), piece->end_radius));
    double toe_radius = piece->end_radius, heel_radius = mix(toe_radius, radius, 0.7);
    double length = greater(vec_distance(leg->heel, leg->toe), 1e-12);
    gp_vec2 heel = vec_mix(leg->heel, leg->toe, lesser(0.6 * heel_radius / length, 0.5));
    gp_vec2 toe = vec_mix(leg->toe, leg->heel, lesser(0.6 * toe_radius / length, 0.5));
    heel = vec_along(heel, up, heel_radius);
    toe = vec_along(toe, up, toe_radius);

    limb instep = limb_between(f, ankle, toe, radius, toe_radius);
    paint_limb(f, instep, layer, fill);
    if (!f->detailed)
        return;
    limb sole = limb_between(f, heel, toe, heel_radius, toe_radius);
    paint_limb(f, sole, layer, fill);
    paint_limb(f, limb_between(f, ankle, heel, radius, heel_radius), layer, fill);
    picture_polygon(f->picture, (gp_vec2[]){instep.a, sole.a, sole.b}, 3, fill);
}

static void paint_piece(const figure *f, const piece_look *piece, coat layer)
{
    colour fill = colour_of_piece(f, piece, layer);
    if (piece->kind == PIECE_FOOT)
        paint_foot(f, piece, layer, fill);
    else
        paint_limb(f, piece->kind == PIECE_BONE ? bone_limb(f, piece) : part_limb(f, piece), layer,
                   fill);
}

/* A machine's hinges, and the knob on an antenna. */
static void paint_trim(const figure *f, const piece_look *piece, bool ends_run)
{
    piece_look accent = {.paint = PAINT_ACCENT, .side = piece->side};
    colour trim = colour_of_piece(f, &accent, COAT_FLAT);
    if (piece->kind == PIECE_ANTENNA && ends_run) {
        limb l = part_limb(f, piece);
        picture_disc(f->picture, l.b, 2.2 * l.radius_b, trim);
    } else if (f->look->angular && (piece->kind == PIECE_BONE || piece->kind == PIECE_ARM)) {
        limb l = piece->kind == PIECE_BONE ? bone_limb(f, piece) : part_limb(f, piece);
        colour rim = colour_mix(colour_of_piece(f, piece, COAT_SHADE), SHADE, 0.35);
        picture_disc(f->picture, l.a, 0.8 * l.radius_a, rim);
        picture_disc(f->picture, l.a, 0.38 * l.radius_a, trim);
    }
}

/* Pieces that flow into each other, with no shaded seam between: a leg, an arm, a tail. */
static bool continues(const piece_look *before, const piece_look *piece)
{
    return before->kind == piece->kind && before->leg == piece->leg && before->side == piece->side;
}

static void paint_run(const figure *f, const piece_look *pieces, int count)
{
    for (coat layer = COAT_SHADE; layer <= COAT_LIGHT; layer++)
        for (int i = 0; i < count; i++)
            paint_piece(f, &pieces[i], layer);
    for (int i = 0; i < count; i++)
        paint_trim(f, &pieces[i], i + 1 == count);
}

/* The face goes on after the head and the snout, whichever comes last. */
static int last_face_piece(const look *l, const piece_look **head)
{
    int last = -1;
    for (int i = 0; i < l->piece_count; i++) {
        if (l->pieces[i].kind == PIECE_HEAD)
            *head = &l->pieces[i];
        if (l->pieces[i].kind == PIECE_HEAD || l->pieces[i].kind == PIECE_SNOUT)
            last = i;
    }
    return last;
}

static void paint_in_detail(const figure *f, int only_leg)
{
    const piece_look *pieces = f->look->pieces, *head = NULL;
    int face_after = last_face_piece(f->look, &head);
    for (int first = 0, end = 1; first < f->look->piece_count; first = end++) {
        while (end < f->look->piece_count && continues(&pieces[end - 1], &pieces[end]))
            end++;
        if (only_leg >= 0 && pieces[first].leg != only_leg)
            continue;
        picture_group(f->picture, pieces[first].name);
        paint_run(f, pieces + first, end - first);
        picture_end_group(f->picture);
        if (head && end - 1 == face_after)
            draw_face(f->picture, f->view, f->pose, head, f->paints[PAINT_ACCENT]);
    }
}

static void paint_figure(const figure *f, int only_leg)
{
    if (f->detailed) {
        paint_in_detail(f, only_leg);
        return;
    }
    for (int i = 0; i < f->look->piece_count; i++)
        if (only_leg < 0 || f->look->pieces[i].leg == only_leg)
            paint_piece(f, &f->look->pieces[i], COAT_FLAT);
}

int first_near_leg(const gp_pose *pose)
{
    const look *l = pose_look(pose);
    for (int i = 0; i < l->leg_count; i++)
        if (l->legs[i].side != SIDE_FAR)
            return i;
    return 0;
}

void draw_creature(picture *p, const view *v, const gp_pose *pose, creature_style style)
{
    figure f = {.picture = p, .view = v, .pose = pose, .look = pose_look(pose)};
    f.detailed = f.look->leg_length * v->scale * p->density >= LEAST_DETAILED_LEG;
    for (int i = 0; i < PAINT_COUNT; i++)
        f.paints[i] = paint_for(style.theme ? style.theme : theme_at(0), f.look->colours[i]);
    bool faded = style.opacity < 1;
    if (faded) { /* the clip spares the renderer a layer the size of the whole picture */
        gp_box box = drawn_bounds(pose);
        gp_box on_page = box_of(view_point(v, box.min), view_point(v, box.max));
        picture_clipped_group(p, "moment", rect_of_box(box_grown(on_page, 2)));
    }
    picture_faded_group(p, "creature", style.opacity);
    paint_figure(&f, style.one_leg ? first_near_leg(pose) : -1);
    picture_end_group(p);
    if (faded)
        picture_end_group(p);
}

gp_box drawn_bounds(const gp_pose *pose)
{
    const look *l = pose_look(pose);
    /* A plate's corner stands out beyond the round piece's radius, and a knob by more. */
    double excess = l->angular ? 1.1 : 1;
    gp_box bounds = box_of(pose->position, pose->position);
    for (int i = 0; i < l->piece_count; i++) {
        const piece_look *piece = &l->pieces[i];
        double radius = greater(piece->start_radius, piece->end_radius);
        gp_box box;
        if (piece->leg < 0) {
            box = box_of(pose->parts[piece->index].a, pose->parts[piece->index].b);
            radius = pose->parts[piece->index].radius * (piece->kind == PIECE_ANTENNA ? 2.2 : 1);
        } else if (piece->kind == PIECE_BONE) {
            const gp_vec2 *joints = pose->legs[piece->leg].joints;
            box = box_of(joints[piece->index], joints[piece->index + 1]);
        } else {
            box = box_of(pose->legs[piece->leg].heel, pose->legs[piece->leg].toe);
            radius *= 2;
        }
        box = box_grown(box, radius * excess);
        bounds = box_including(box_including(bounds, box.min), box.max);
    }
    return bounds;
}
