#include "render/direct.h"

/* ---- Blending ---- */

/* Coverage and alpha run from 0 to FULL, so that dividing is a shift. */
enum { FULL = 256 };

typedef struct ink {
    uint32_t opaque; /* 0xffrrggbb */
    uint32_t alpha;
} ink;

/* Adding its top bit takes an alpha of 255 to FULL. */
static ink ink_of(colour c)
{
    return (ink){0xFF000000U | (uint32_t)c.r << 16 | (uint32_t)c.g << 8 | c.b,
                 (uint32_t)c.a + (c.a >> 7)};
}

/* Blends two channels in one multiplication: each has a spare byte above it. */
static inline uint32_t blend(uint32_t under, uint32_t over, uint32_t alpha)
{
    const uint32_t PAIR = 0x00FF00FF, HALF = 0x00800080;
    uint32_t low = (over & PAIR) * alpha + (under & PAIR) * (FULL - alpha) + HALF;
    uint32_t high = (over >> 8 & PAIR) * alpha + (under >> 8 & PAIR) * (FULL - alpha) + HALF;
    return (low >> 8 & PAIR) | (high & ~PAIR);
}

static uint32_t *row_of(const canvas *c, int y)
{
    return c->image->pixels + (ptrdiff_t)y * c->image->pitch;
}

/* ---- A capsule's signed distance field ---- */

typedef struct field {
    gp_vec2 a, axis; /* the axis is the unit vector from a to b */
    double length, radius_a, radius_b;
    gp_vec2 side;     /* the straight side's normal, along and across the axis */
    double max_cover; /* less than 1 if it is thinner than a pixel */
    double reach;     /* from the axis to the farthest pixel centre that it may touch */
    gp_box bounds;    /* of the pixel centres that it may touch */
    double half_span; /* half the width, along a row, of the strip round the axis that holds it */
    double slant;     /* how far the axis moves along x from one row to the next */
    int top, bottom;
} field;

static inline int ceiling_within(double x, int low, int high)
{
    double within = clamp(x, low, high);
    int whole = (int)within;
    return whole + (whole < within);
}

static inline field field_of(const canvas *c, gp_vec2 a, gp_vec2 b, double radius_a,
                             double radius_b)
{
    /* Moving it by half a pixel puts the pixels' centres on whole numbers. */
    a = vec(a.x - 0.5, a.y - 0.5);
    b = vec(b.x - 0.5, b.y - 0.5);
    field f = {.a = a, .axis = {1, 0}, .radius_a = radius_a, .radius_b = radius_b, .side = {0, 1}};
    f.length = vec_distance(a, b);
    if (f.length > 1e-9) {
        f.axis = vec_scale(vec_sub(b, a), 1 / f.length);
        double narrowing = (radius_a - radius_b) / f.length;
        f.side = vec(narrowing, sqrt(greater(1 - square(narrowing), 0)));
    }
    f.reach = greater(radius_a, radius_b) + 0.5;
    bool level = fabs(f.axis.y) < 1e-6;
    f.max_cover = lesser(radius_a + radius_b, 1);
    f.bounds = box_grown(box_of(a, b), f.reach);
    f.half_span = level ? INFINITY : f.reach / fabs(f.axis.y);
    f.slant = level ? 0 : f.axis.x / f.axis.y;
    f.top = ceiling_within(f.bounds.min.y, c->clip.top, c->clip.bottom);
    f.bottom = ceiling_within(f.bounds.max.y, c->clip.top, c->clip.bottom);
    return f;
}

typedef struct span {
    int from, to;
} span;

static inline span span_at(const canvas *c, const field *f, int y)
{
    double middle = f->a.x + (y - f->a.y) * f->slant;
    /* The corners of its bounds are round. That is most of them, for a short, fat one. */
    double beyond = greater(f->bounds.min.y - y, y - f->bounds.max.y) + f->reach;
    double corner = beyond > 0 ? f->reach - sqrt(greater(square(f->reach) - square(beyond), 0)) : 0;
    double from = greater(middle - f->half_span, f->bounds.min.x + corner);
    double to = lesser(middle + f->half_span, f->bounds.max.x - corner);
    return (span){ceiling_within(from, c->clip.left, c->clip.right),
                  ceiling_within(to, c->clip.left, c->clip.right)};
}

/* The share of the pixel that the capsule covers, from 0 to 1. */
static inline double cover_at(const field *f, int x, int y)
{
    gp_vec2 offset = vec(x - f->a.x, y - f->a.y);
    gp_vec2 local = vec(vec_dot(offset, f->axis), fabs(vec_cross(f->axis, offset)));
    double along_side = vec_cross(local, f->side), distance;
    if (along_side < 0)
        distance = vec_length(local) - f->radius_a;
    else if (along_side > f->length * f->side.y)
        distance = vec_length(vec(local.x - f->length, local.y)) - f->radius_b;
    else
        distance = vec_dot(local, f->side) - f->radius_a;
    return clamp(0.5 - distance, 0, f->max_cover);
}

/* A capsule is convex, so each row is a rising edge, a solid middle and a falling edge. */
static inline void fill_row(const field *f, uint32_t *row, int y, span s, ink paint)
{
    for (; s.from < s.to; s.from++) {
        double cover = cover_at(f, s.from, y);
        if (cover == 1)
            break;
        row[s.from] = blend(row[s.from], paint.opaque, (uint32_t)(cover * paint.alpha));
    }
    for (; s.to > s.from + 1; s.to--) {
        double cover = cover_at(f, s.to - 1, y);
        if (cover == 1)
            break;
        row[s.to - 1] = blend(row[s.to - 1], paint.opaque, (uint32_t)(cover * paint.alpha));
    }
    if (paint.alpha == FULL) /* four at a time, which the compiler makes one store */
        for (; s.from + 4 <= s.to; s.from += 4)
            row[s.from] = row[s.from + 1] = row[s.from + 2] = row[s.from + 3] = paint.opaque;
    for (int x = s.from; x < s.to; x++)
        row[x] = paint.alpha == FULL ? paint.opaque : blend(row[x], paint.opaque, paint.alpha);
}

static void fill_capsule(const canvas *c, const item *it, double density)
{
    field f = field_of(c, vec_scale(it->capsule.a, density), vec_scale(it->capsule.b, density),
                       it->capsule.radius_a * density, it->capsule.radius_b * density);
    ink paint = ink_of(it->colour);
    for (int y = f.top; y < f.bottom; y++)
        fill_row(&f, row_of(c, y), y, span_at(c, &f, y), paint);
}

/* ---- Strokes: the union of a capsule for each segment ---- */

typedef void segment_pass(const canvas *c, const field *f, ink paint);

static void gather_coverage(const canvas *c, const field *f, ink paint)
{
    for (int y = f->top; y < f->bottom; y++) {
        uint8_t *coverage = c->coverage + (ptrdiff_t)y * c->image->width;
        span s = span_at(c, f, y);
        for (int x = s.from; x < s.to; x++) {
            if (coverage[x] == UINT8_MAX)
                continue;
            uint8_t cover = (uint8_t)lesser(cover_at(f, x, y) * paint.alpha, UINT8_MAX);
            coverage[x] = cover > coverage[x] ? cover : coverage[x];
        }
    }
}

static void paint_coverage(const canvas *c, const field *f, ink paint)
{
    for (int y = f->top; y < f->bottom; y++) {
        uint8_t *coverage = c->coverage + (ptrdiff_t)y * c->image->width;
        uint32_t *row = row_of(c, y);
        span s = span_at(c, f, y);
        for (int x = s.from; x < s.to; x++) {
            if (coverage[x] == 0)
                continue;
            row[x] = blend(row[x], paint.opaque, (uint32_t)coverage[x] + (coverage[x] >> 7));
            coverage[x] = 0;
        }
    }
}

/* The state of one pass along a stroke. */
typedef struct stroking {
    const canvas *canvas;
    segment_pass *pass;
    ink paint;
    double radius;
    dash_pattern dashes; /* `on` is 0 for a solid line */
} stroking;

static void pass_over(const stroking *s, gp_vec2 a, gp_vec2 b)
{
    field f = field_of(s->canvas, a, b, s->radius, s->radius);
    s->pass(s->canvas, &f, s->paint);
}

/* The dashes on a segment that starts this far along its line. Returns the segment's length. */
static double pass_over_dashes(const stroking *s, gp_vec2 a, gp_vec2 b, double start)
{
    double length = vec_distance(a, b), period = s->dashes.on + s->dashes.off;
    double first = -fmod(start, period);
    for (int i = 0; first + i * period < length; i++) {
        double from = greater(first + i * period, 0);
        double to = lesser(first + i * period + s->dashes.on, length);
        if (to > from)
            pass_over(s, vec_mix(a, b, from / length), vec_mix(a, b, to / length));
    }
    return length;
}

static void each_segment(const canvas *c, const picture *p, const item *stroke, segment_pass *pass)
{
    stroking s = {c, pass, ink_of(stroke->colour), stroke->path.width * p->density / 2, {0, 0}};
    if (stroke->path.dash > 0)
        s.dashes = (dash_pattern){stroke_dashes(stroke).on * p->density,
                                  stroke_dashes(stroke).off * p->density};
    for (size_t i = 0; i < stroke->path.count; i++) {
        contour line = p->contours[stroke->path.first + i];
        const gp_vec2 *points = p->points + line.first;
        double along = 0;
        for (size_t k = 1; k < line.count; k++) {
            gp_vec2 a = vec_scale(points[k - 1], p->density), b = vec_scale(points[k], p->density);
            if (s.dashes.on > 0)
                along += pass_over_dashes(&s, a, b, along);
            else
                pass_over(&s, a, b);
        }
    }
}

bool direct_draw(const canvas *c, const picture *p, const item *it)
{
    if (it->kind == ITEM_CAPSULE)
        fill_capsule(c, it, p->density);
    if (it->kind == ITEM_STROKE) {
        /* In two passes, so that a pixel where segments meet is painted only once. */
        each_segment(c, p, it, gather_coverage);
        each_segment(c, p, it, paint_coverage);
    }
    return it->kind == ITEM_CAPSULE || it->kind == ITEM_STROKE;
}
