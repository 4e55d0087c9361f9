#include "draw/picture.h"

#include "base/array.h"
#include "text/text.h"

#include <string.h>

/* Cairo works in fixed point, so a shape larger than this many points is added as a path, which can
 * be clipped. */
static const double LARGEST_SHAPE = 3e4;
/* The most by which a chord may stray from its arc, in pixels. */
static const double ARC_TOLERANCE = 0.1;
enum { MOST_ARC_STEPS = 2000 };
/* An arrow's head is so many points long, plus so many line widths. Its half-width is a share of
 * that. */
static const double HEAD_POINTS = 4, HEAD_WIDTHS = 2.5, HEAD_SPREAD = 0.45;

void picture_begin(picture *p, int pixel_width, int pixel_height, double density, text_ruler ruler)
{
    p->pixel_width = pixel_width;
    p->pixel_height = pixel_height;
    p->density = density;
    p->area = (rect){0, 0, pixel_width / density, pixel_height / density};
    p->ruler = ruler;
    p->failed = false;
    p->item_count = p->contour_count = p->point_count = p->text_count = p->path_start = 0;
}

void picture_free(picture *p)
{
    free(p->items);
    free(p->contours);
    free(p->points);
    free(p->text);
    *p = (picture){0};
}

double picture_density_for(int pixel_width, int pixel_height)
{
    double proportional = lesser(pixel_width / 1280.0, pixel_height / 720.0);
    /* A small picture shrinks its text less than in proportion, to keep it legible. */
    const double LEAST_DENSITY = 0.7;
    return proportional >= 1 ? proportional : mix(LEAST_DENSITY, 1, proportional);
}

/* ---- Memory ---- */

void picture_add_item(picture *p, const item *added)
{
    p->failed |= !ARRAY_APPEND(p->items, p->item_count, p->item_capacity, *added);
}

static void add_point(picture *p, gp_vec2 point)
{
    p->failed |= !ARRAY_APPEND(p->points, p->point_count, p->point_capacity, point);
}

static void add_contour(picture *p, contour added)
{
    p->failed |= !ARRAY_APPEND(p->contours, p->contour_count, p->contour_capacity, added);
}

size_t picture_add_string(picture *p, const char *text, size_t length)
{
    size_t place = p->text_count;
    char *grown = array_reserve(p->text, &p->text_capacity, place + length + 1, 1);
    p->failed |= !grown;
    if (!grown)
        return 0;
    p->text = grown;
    memcpy(p->text + place, text, length);
    p->text[place + length] = '\0';
    text_make_printable(p->text + place);
    p->text_count += length + 1;
    return place;
}

/* ---- Groups ---- */

static void add_group(picture *p, const char *name, double opacity, const rect *clip)
{
    size_t stored = picture_add_string(p, name, strlen(name));
    item group = {.kind = ITEM_GROUP,
                  .group = {stored, clamp(opacity, 0, 1), clip != NULL, clip ? *clip : p->area}};
    picture_add_item(p, &group);
}

static gp_vec2 nearest_pixel_corner(const picture *p, gp_vec2 point)
{
    return vec(round(clamp(point.x, 0, p->area.width) * p->density) / p->density,
               round(clamp(point.y, 0, p->area.height) * p->density) / p->density);
}

void picture_group(picture *p, const char *name) { add_group(p, name, 1, NULL); }

void picture_clipped_group(picture *p, const char *name, rect clip)
{
    gp_vec2 min = nearest_pixel_corner(p, vec(clip.x, clip.y));
    gp_vec2 max = nearest_pixel_corner(p, vec(rect_right(clip), rect_bottom(clip)));
    rect whole_pixels = {min.x, min.y, greater(max.x - min.x, 0), greater(max.y - min.y, 0)};
    add_group(p, name, 1, &whole_pixels);
}

void picture_faded_group(picture *p, const char *name, double opacity)
{
    add_group(p, name, opacity, NULL);
}

void picture_end_group(picture *p) { picture_add_item(p, &(item){.kind = ITEM_GROUP_END}); }

/* ---- Paths, clipped to the picture so that no renderer meets a huge coordinate ---- */

void picture_move(picture *p, gp_vec2 to)
{
    add_contour(p, (contour){p->point_count, 0});
    picture_extend(p, to);
}

void picture_extend(picture *p, gp_vec2 to)
{
    if (p->contour_count == p->path_start)
        add_contour(p, (contour){p->point_count, 0});
    if (!vec_finite(to))
        return;
    add_point(p, to);
    if (!p->failed)
        p->contours[p->contour_count - 1].count++;
}

/* One side of a box: the half-plane where dot(point, outward) <= limit. */
typedef struct boundary {
    gp_vec2 outward;
    double limit;
} boundary;

static double beyond(boundary side, gp_vec2 point)
{
    return vec_dot(point, side.outward) - side.limit;
}

static gp_vec2 crossing(boundary side, gp_vec2 a, gp_vec2 b)
{
    return vec_mix(a, b, beyond(side, a) / (beyond(side, a) - beyond(side, b)));
}

/* Adds the part of a ring that is within the boundary (Sutherland and Hodgman's method). */
static void add_clipped_ring(picture *p, contour ring, boundary side)
{
    contour cut = {p->point_count, 0};
    for (size_t i = 0; i < ring.count; i++) {
        gp_vec2 a = p->points[ring.first + (i ? i : ring.count) - 1], b = p->points[ring.first + i];
        if ((beyond(side, a) > 0) != (beyond(side, b) > 0))
            add_point(p, crossing(side, a, b));
        if (beyond(side, b) <= 0)
            add_point(p, b);
    }
    cut.count = p->point_count - cut.first;
    if (cut.count > 0)
        add_contour(p, cut);
}

/* Adds each stretch of a line that is within the boundary. */
static void add_clipped_line(picture *p, contour line, boundary side)
{
    bool drawing = false;
    for (size_t i = 0; i < line.count; i++) {
        gp_vec2 a = p->points[line.first + (i ? i - 1 : 0)], b = p->points[line.first + i];
        bool within = beyond(side, b) <= 0;
        if (within && !drawing)
            picture_move(p, i ? crossing(side, a, b) : b);
        if (within && i > 0)
            picture_extend(p, b);
        else if (drawing)
            picture_extend(p, crossing(side, a, b));
        drawing = within;
    }
}

static bool path_crosses(const picture *p, boundary side)
{
    for (size_t i = p->contours[p->path_start].first; i < p->point_count; i++)
        if (beyond(side, p->points[i]) > 0)
            return true;
    return false;
}

/* Builds the clipped path after the present one, then moves it down to replace it. */
static void clip_path(picture *p, boundary side, bool filled)
{
    size_t first_point = p->contours[p->path_start].first;
    size_t old_contours = p->contour_count, old_points = p->point_count;
    for (size_t i = p->path_start; i < old_contours; i++)
        (filled ? add_clipped_ring : add_clipped_line)(p, p->contours[i], side);
    if (p->failed)
        return;
    size_t contours = p->contour_count - old_contours, points = p->point_count - old_points;
    memmove(p->points + first_point, p->points + old_points, points * sizeof *p->points);
    for (size_t i = 0; i < contours; i++) {
        p->contours[p->path_start + i] = p->contours[old_contours + i];
        p->contours[p->path_start + i].first -= old_points - first_point;
    }
    p->contour_count = p->path_start + contours;
    p->point_count = first_point + points;
}

static bool path_is_empty(const picture *p)
{
    return p->failed || p->contour_count == p->path_start;
}

static void finish_path(picture *p, item_kind kind, pen line)
{
    gp_box box = box_grown(rect_box(p->area), line.width + 2);
    const boundary sides[] = {
        {{-1, 0}, -box.min.x}, {{1, 0}, box.max.x}, {{0, -1}, -box.min.y}, {{0, 1}, box.max.y}};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (!path_is_empty(p) && path_crosses(p, sides[i]))
            clip_path(p, sides[i], kind == ITEM_FILL);
    if (!path_is_empty(p)) {
        item path = {
            .kind = kind,
            .colour = line.colour,
            .path = {p->path_start, p->contour_count - p->path_start, line.width, line.dash}};
        picture_add_item(p, &path);
    }
    p->path_start = p->contour_count;
}

void picture_fill(picture *p, colour fill) { finish_path(p, ITEM_FILL, (pen){.colour = fill}); }

void picture_stroke(picture *p, pen line) { finish_path(p, ITEM_STROKE, line); }

/* ---- Shapes ---- */

static void extend_arc(picture *p, gp_vec2 centre, double radius, double from, double sweep)
{
    /* A chord over an angle a strays from its arc by about r a^2 / 8. */
    double step = sqrt(8 * ARC_TOLERANCE / greater(radius * p->density, 1));
    int steps = (int)clamp(ceil(fabs(sweep) / step), 1, MOST_ARC_STEPS);
    for (int i = 0; i <= steps; i++) {
        double angle = from + sweep * i / steps;
        picture_extend(p, vec_along(centre, vec(cos(angle), sin(angle)), radius));
    }
}

static void trace_arc(picture *p, gp_vec2 centre, double radius, double from, double sweep)
{
    picture_move(p, vec_along(centre, vec(cos(from), sin(from)), radius));
    extend_arc(p, centre, radius, from, sweep);
}

void picture_rect(picture *p, rect area, double corner_radius, colour fill)
{
    if (!(area.width > 0 && area.height > 0) || !rect_overlaps(area, p->area))
        return;
    if (greater(area.width, area.height) > LARGEST_SHAPE)
        area = rect_common(area, rect_inset(p->area, -corner_radius - 1));
    double corner = clamp(corner_radius, 0, lesser(area.width, area.height) / 2);
    picture_add_item(p, &(item){.kind = ITEM_RECT, .colour = fill, .rect = {area, corner}});
}

void picture_disc(picture *p, gp_vec2 centre, double radius, colour fill)
{
    picture_capsule(p, centre, centre, radius, radius, fill);
}

double capsule_side_angle(const item *capsule)
{
    double length = vec_distance(capsule->capsule.a, capsule->capsule.b);
    double narrowing = capsule->capsule.radius_a - capsule->capsule.radius_b;
    return length > 0 ? acos(clamp(narrowing / length, -1, 1)) : PI / 2;
}

static void add_capsule_as_path(picture *p, const item *capsule)
{
    gp_vec2 a = capsule->capsule.a, b = capsule->capsule.b;
    double heading = atan2(b.y - a.y, b.x - a.x), side = capsule_side_angle(capsule);
    trace_arc(p, b, capsule->capsule.radius_b, heading - side, 2 * side);
    extend_arc(p, a, capsule->capsule.radius_a, heading + side, 2 * (PI - side));
    picture_fill(p, capsule->colour);
}

void picture_capsule(picture *p, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b,
                     colour fill)
{
    double radius = greater(radius_a, radius_b);
    gp_box bounds = box_grown(box_of(a, b), radius);
    if (!vec_finite(a) || !vec_finite(b) || !(radius > 0) ||
        !box_overlaps(bounds, rect_box(p->area)))
        return;
    gp_vec2 along = vec_sub(b, a);
    if (vec_dot(along, along) <= square(radius_a - radius_b)) { /* one disc holds the other */
        a = b = radius_a > radius_b ? a : b;
        radius_a = radius_b = radius;
    }
    item capsule = {.kind = ITEM_CAPSULE, .colour = fill, .capsule = {a, b, radius_a, radius_b}};
    if (greater(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y) > LARGEST_SHAPE)
        add_capsule_as_path(p, &capsule);
    else
        picture_add_item(p, &capsule);
}

static void trace_points(picture *p, const gp_vec2 *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        (i == 0 ? picture_move : picture_extend)(p, points[i]);
}

void picture_polygon(picture *p, const gp_vec2 *points, size_t count, colour fill)
{
    trace_points(p, points, count);
    picture_fill(p, fill);
}

void picture_sector(picture *p, gp_vec2 centre, double radius, double from, double sweep,
                    colour fill)
{
    trace_arc(p, centre, radius, from, sweep);
    picture_extend(p, centre);
    picture_fill(p, fill);
}

/* ---- Lines ---- */

void picture_line(picture *p, gp_vec2 a, gp_vec2 b, pen line)
{
    picture_polyline(p, (gp_vec2[]){a, b}, 2, false, line);
}

void picture_polyline(picture *p, const gp_vec2 *points, size_t count, bool closed, pen line)
{
    trace_points(p, points, count);
    if (closed && count > 2)
        picture_extend(p, points[0]);
    picture_stroke(p, line);
}

void picture_circle(picture *p, gp_vec2 centre, double radius, pen line)
{
    picture_arc(p, centre, radius, 0, 2 * PI, line);
}

void picture_arc(picture *p, gp_vec2 centre, double radius, double from, double sweep, pen line)
{
    if (!box_overlaps(box_around(centre, radius + line.width), rect_box(p->area)))
        return;
    trace_arc(p, centre, radius, from, sweep);
    picture_stroke(p, line);
}

void picture_arrow(picture *p, gp_vec2 from, gp_vec2 to, pen line)
{
    double head = lesser(HEAD_POINTS + HEAD_WIDTHS * line.width, vec_distance(from, to));
    gp_vec2 along = vec_unit(vec_sub(to, from), vec(1, 0)), across = vec_left(along);
    gp_vec2 neck = vec_along(to, along, -head);
    picture_line(p, from, neck, line);
    const gp_vec2 tip[] = {to, vec_along(neck, across, HEAD_SPREAD * head),
                           vec_along(neck, across, -HEAD_SPREAD * head)};
    picture_polygon(p, tip, COUNT_OF(tip), line.colour);
}

/* ---- One picture within another ---- */

static rect rect_moved(rect r, gp_vec2 corner, double scale)
{
    return (rect){corner.x + r.x * scale, corner.y + r.y * scale, r.width * scale,
                  r.height * scale};
}

static void inset_item(picture *p, const picture *other, item it, gp_vec2 corner, double scale)
{
    if (it.kind == ITEM_FILL || it.kind == ITEM_STROKE) {
        for (const contour *c = other->contours + it.path.first;
             c < other->contours + it.path.first + it.path.count; c++)
            for (size_t i = 0; i < c->count; i++)
                (i == 0 ? picture_move
                        : picture_extend)(p, vec_along(corner, other->points[c->first + i], scale));
        finish_path(p, it.kind, (pen){it.colour, it.path.width * scale, it.path.dash * scale});
    } else if (it.kind == ITEM_CAPSULE) {
        picture_capsule(p, vec_along(corner, it.capsule.a, scale),
                        vec_along(corner, it.capsule.b, scale), it.capsule.radius_a * scale,
                        it.capsule.radius_b * scale, it.colour);
    } else if (it.kind == ITEM_RECT) {
        picture_rect(p, rect_moved(it.rect.area, corner, scale), it.rect.corner * scale, it.colour);
    } else if (it.kind == ITEM_GROUP) {
        rect clip = rect_moved(it.group.clip, corner, scale);
        add_group(p, other->text + it.group.name, it.group.opacity,
                  it.group.clipped ? &clip : NULL);
    } else if (it.kind == ITEM_TEXT) {
        const char *text = other->text + it.text.text;
        it.text.text = picture_add_string(p, text, strlen(text));
        it.text.baseline = vec_along(corner, it.text.baseline, scale);
        it.text.size *= scale;
        it.text.width *= scale;
        picture_add_item(p, &it);
    } else {
        picture_end_group(p);
    }
}

void picture_inset(picture *p, const picture *other, rect area)
{
    picture_clipped_group(p, "inset", area);
    for (size_t i = 0; !other->failed && i < other->item_count; i++)
        inset_item(p, other, other->items[i], vec(area.x, area.y), area.width / other->area.width);
    picture_end_group(p);
}
