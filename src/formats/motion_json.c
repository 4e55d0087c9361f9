#include "formats/motion_json.h"

#include "text/text.h"

static bool read_number(const source *in, const json_value *value, double least, double most,
                        const char *unit, double *number, failure *why)
{
    return (json_number(value, number) && *number >= least && *number <= most) ||
           FAIL(why, in->name, json_line(value), "\"%.20s\" must be a number of %s from %g to %g",
                json_key(value), unit, least, most);
}

static bool read_point(const source *in, const json_value *value, gp_vec2 *point, failure *why)
{
    return (json_point(value, point) && point_in_range(*point)) ||
           FAIL(why, in->name, json_line(value),
                "\"%.20s\" must be a pair of numbers within %d m of 0, such as [0, 2]",
                json_key(value), (int)COORDINATE_LIMIT);
}

static bool read_member(const source *in, const json_value *value, gp_motion *m, failure *why)
{
    const char *key = json_key(value);
    if (word_equal(key, "move"))
        return read_point(in, value, &m->move, why);
    if (word_equal(key, "pivot"))
        return read_point(in, value, &m->pivot, why);
    if (word_equal(key, "turn"))
        return read_number(in, value, -MOST_DEGREES, MOST_DEGREES, "degrees", &m->turn, why);
    if (word_equal(key, "spin"))
        return read_number(in, value, -MOST_DEGREES, MOST_DEGREES, "degrees a second", &m->spin,
                           why);
    if (word_equal(key, "period"))
        return read_number(in, value, SHORTEST_PERIOD, LONGEST_PERIOD, "seconds", &m->period, why);
    return FAIL(why, in->name, json_line(value),
                "a motion has no key \"%.40s\"; its keys are move, turn, pivot, period and spin",
                key);
}

bool json_read_motion(const source *in, const json_value *object, gp_shape_kind kind,
                      gp_motion *motion, bool *one_way, failure *why)
{
    const json_value *given = json_member(object, "motion"), *belt = json_member(object, "belt");
    const json_value *passes = json_member(object, "one_way");
    if (given && !json_is(given, JSON_OBJECT))
        return FAIL(why, in->name, json_line(given),
                    "\"motion\" must be an object, such as {\"move\": [0, 2], \"period\": 4}");
    for (const json_value *member = NULL; given && (member = json_next(given, member));)
        if (!read_member(in, member, motion, why))
            return false;
    if (belt && !read_number(in, belt, -FASTEST_GROUND, FASTEST_GROUND, "metres a second",
                             &motion->belt, why))
        return false;
    *motion = motion_rounded(*motion);
    if (passes && !json_boolean(passes, one_way))
        return FAIL(why, in->name, json_line(passes), "\"one_way\" must be true or false");
    return !*one_way || kind == GP_SHAPE_LINE ||
           FAIL(why, in->name, json_line(passes), "only a \"line\" can be one-way");
}

static void write_number(buffer *out, const char **before, const char *key, double number)
{
    if (number == 0)
        return;
    buffer_printf(out, "%s\"%s\": ", *before, key);
    buffer_add_number(out, number, MICROMETRE_DECIMALS);
    *before = ", ";
}

static void write_point(buffer *out, const char **before, const char *key, gp_vec2 point)
{
    if (point.x == 0 && point.y == 0)
        return;
    buffer_printf(out, "%s\"%s\": ", *before, key);
    buffer_add_number_after(out, "[", point.x, MICROMETRE_DECIMALS);
    buffer_add_number_after(out, ", ", point.y, MICROMETRE_DECIMALS);
    buffer_add_char(out, ']');
    *before = ", ";
}

void json_write_motion(buffer *out, const gp_motion *motion, bool one_way)
{
    const char *before = ", ";
    buffer_add(out, one_way ? ", \"one_way\": true" : "");
    write_number(out, &before, "belt", motion->belt);
    if (!motion_travels(motion))
        return;
    before = ", \"motion\": {";
    write_point(out, &before, "move", motion->move);
    write_number(out, &before, "turn", motion->turn);
    write_number(out, &before, "spin", motion->spin);
    write_point(out, &before, "pivot", motion->pivot);
    write_number(out, &before, "period", motion->period);
    buffer_add_char(out, '}');
}
