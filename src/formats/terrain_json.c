#include "formats/terrain_json.h"

#include "base/vec.h"
#include "formats/limits.h"
#include "formats/motion_json.h"
#include "text/text.h"

#include <limits.h>

const char *const SHAPE_KIND_NAMES[SHAPE_KIND_COUNT] = {
    [GP_SHAPE_GROUND] = "ground", [GP_SHAPE_LINE] = "line", [GP_SHAPE_SOLID] = "solid"};

bool shape_kind_named(const char *name, gp_shape_kind *kind)
{
    for (int i = 0; name && i < SHAPE_KIND_COUNT; i++) {
        if (word_equal(name, SHAPE_KIND_NAMES[i])) {
            *kind = (gp_shape_kind)i;
            return true;
        }
    }
    return false;
}

/* ---- Reading ---- */

/* `list`, `shape` and `ring` are those being filled. */
typedef struct reader {
    const source *in;
    failure *why;
    size_t point_count;
    shape_list *list;
    shape *shape;
    ring *ring;
} reader;

static bool read_point(void *context, const json_value *value)
{
    reader *r = context;
    gp_vec2 point;
    if (!json_point(value, &point))
        return FAIL(r->why, r->in->name, json_line(value),
                    "point %zu is not a pair of finite numbers, such as [3, 0.2]",
                    r->ring->count + 1);
    if (!point_in_range(point))
        return FAIL(r->why, r->in->name, json_line(value),
                    "point %zu is too far out; x and y must be within %d m of 0",
                    r->ring->count + 1, (int)COORDINATE_LIMIT);
    if (++r->point_count > LIMIT_POINTS)
        return too_many_points(r->why, r->in->name);
    return polyline_add(r->ring, point_rounded(point)) ||
           out_of_memory_reading(r->why, r->in->name);
}

static bool read_ring(reader *r, const json_value *array, ring *points, const char *what,
                      size_t least)
{
    r->ring = points;
    bool read = json_each(r->in, array, read_point, r, r->why);
    r->ring = NULL;
    return read &&
           (points->count >= least ||
            FAIL(r->why, r->in->name, json_line(array),
                 "a %s needs at least %zu points, and this has %zu", what, least, points->count));
}

static bool read_hole(void *context, const json_value *array)
{
    reader *r = context;
    ring hole = {0};
    if (r->shape->kind == GP_SHAPE_LINE)
        return FAIL(r->why, r->in->name, json_line(array),
                    "a line has no inside for holes; make it a \"solid\" or \"ground\"");
    bool read = read_ring(r, array, &hole, "hole", shape_least_points(GP_SHAPE_SOLID)) &&
                (shape_take_hole(r->shape, &hole) || out_of_memory_reading(r->why, r->in->name));
    polyline_free(&hole);
    return read;
}

static bool read_surface(const reader *r, const json_value *value, int *surface)
{
    double number = 0;
    if (value &&
        !(json_number(value, &number) && fabs(number) <= INT_MAX && number == floor(number)))
        return FAIL(r->why, r->in->name, json_line(value), "\"surface\" must be a whole number");
    *surface = (int)number;
    return true;
}

static bool read_shape(reader *r, const json_value *object, shape *s)
{
    const json_value *kind = json_member(object, "kind"), *points = json_member(object, "points");
    if (!kind || !points)
        return FAIL(
            r->why, r->in->name, json_line(object),
            "a shape has no \"%s\"; write it as {\"kind\": \"ground\", \"points\": [[0, 0], "
            "[5, 1]]}",
            kind ? "points" : "kind");
    if (!shape_kind_named(json_string(kind), &s->kind))
        return FAIL(r->why, r->in->name, json_line(kind),
                    "unknown kind \"%.40s\"; it must be \"ground\", \"line\" or \"solid\"",
                    json_string(kind) ? json_string(kind) : "");
    r->shape = s;
    bool read =
        read_surface(r, json_member(object, "surface"), &s->surface) &&
        json_read_motion(r->in, object, s->kind, &s->motion, &s->one_way, r->why) &&
        read_ring(r, points, &s->outline, SHAPE_KIND_NAMES[s->kind], shape_least_points(s->kind)) &&
        json_each(r->in, json_member(object, "holes"), read_hole, r, r->why);
    r->shape = NULL;
    return read;
}

static bool read_listed_shape(void *context, const json_value *object)
{
    reader *r = context;
    shape s = {0};
    bool read = read_shape(r, object, &s) &&
                (shape_list_take(r->list, &s) || out_of_memory_reading(r->why, r->in->name));
    shape_free(&s);
    return read;
}

bool json_read_points(const source *in, const json_value *array, ring *points, failure *why)
{
    return read_ring(&(reader){.in = in, .why = why}, array, points, "list", 0);
}

bool json_read_shapes(const source *in, const json_value *array, shape_list *shapes, failure *why)
{
    if (json_count_number_lists(array) > LIMIT_POINTS)
        return too_many_points(why, in->name);
    return json_each(in, array, read_listed_shape, &(reader){in, why, .list = shapes}, why);
}

/* ---- Writing ---- */

void json_write_place(buffer *out, gp_vec2 place)
{
    bool pair = place.y < GP_TOP;
    buffer_add_number_after(out, pair ? "[" : "", place.x, MICROMETRE_DECIMALS);
    if (pair) {
        buffer_add_number_after(out, ", ", place.y, MICROMETRE_DECIMALS);
        buffer_add_char(out, ']');
    }
}

void json_write_points(buffer *out, const gp_vec2 *points, size_t count)
{
    buffer_add_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i == 0 ? "" : ", ");
        json_write_place(out, points[i]);
    }
    buffer_add_char(out, ']');
}

static void write_shape(buffer *out, const shape *s)
{
    buffer_printf(out, "{\"kind\": \"%s\"", SHAPE_KIND_NAMES[s->kind]);
    if (s->surface != 0)
        buffer_printf(out, ", \"surface\": %d", s->surface);
    json_write_motion(out, &s->motion, s->one_way);
    buffer_add(out, ", \"points\": ");
    json_write_points(out, s->outline.points, s->outline.count);
    for (size_t i = 0; i < s->hole_count; i++) {
        buffer_add(out, i == 0 ? ", \"holes\": [" : ", ");
        json_write_points(out, s->holes[i].points, s->holes[i].count);
    }
    buffer_add(out, s->hole_count > 0 ? "]}" : "}");
}

void json_write_shapes(buffer *out, const shape_list *shapes)
{
    buffer_add_char(out, '[');
    for (size_t i = 0; i < shapes->count; i++) {
        buffer_add(out, i == 0 ? "\n  " : ",\n  ");
        write_shape(out, &shapes->shapes[i]);
    }
    buffer_add(out, shapes->count > 0 ? "\n]" : "]");
}
