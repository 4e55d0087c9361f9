#include "formats/import/svg_values.h"

#include "base/number.h"
#include "base/vec.h"
#include "text/text.h"

#include <string.h>

affine affine_move(gp_vec2 by) { return (affine){{1, 0}, {0, 1}, by}; }

affine affine_scale(double x, double y) { return (affine){{x, 0}, {0, y}, {0, 0}}; }

static gp_vec2 apply_to_direction(const affine *m, gp_vec2 direction)
{
    return vec_along(vec_scale(m->x, direction.x), m->y, direction.y);
}

gp_vec2 affine_apply(const affine *m, gp_vec2 point)
{
    return vec_add(m->origin, apply_to_direction(m, point));
}

affine affine_chain(affine outer, affine inner)
{
    return (affine){apply_to_direction(&outer, inner.x), apply_to_direction(&outer, inner.y),
                    affine_apply(&outer, inner.origin)};
}

const char *svg_skip_separators(const char *text)
{
    while (text_is_space(*text) || *text == ',')
        text++;
    return text;
}

bool svg_numbers(const char **text, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        *text = svg_skip_separators(*text);
        size_t length = number_read(*text, &numbers[i]);
        if (length == 0)
            return false;
        *text += length;
    }
    return true;
}

/* A length in user units, or an angle in degrees. Moves past it. */
static bool read_quantity(const char **text, double whole, double *quantity)
{
    /* CSS's sizes in pixels: 96 to the inch, and the default font's 16. */
    const struct {
        const char *name;
        double size;
    } UNITS[] = {{"px", 1},         {"pt", 96.0 / 72}, {"pc", 16},         {"mm", 96 / 25.4},
                 {"cm", 96 / 2.54}, {"in", 96},        {"q", 96 / 101.6},  {"em", 16},
                 {"rem", 16},       {"ex", 8},         {"%", whole / 100}, {"deg", 1},
                 {"rad", 180 / PI}, {"grad", 0.9},     {"turn", 360}};
    if (!svg_numbers(text, quantity, 1))
        return false;
    const char *unit = text_skip_space(*text);
    for (size_t i = 0; i < COUNT_OF(UNITS) && *unit; i++) {
        if (text_starts(unit, UNITS[i].name)) {
            *quantity *= UNITS[i].size;
            *text = unit + strlen(UNITS[i].name);
            break;
        }
    }
    return true;
}

bool svg_length(const char *text, double whole, double *length)
{
    return read_quantity(&text, whole, length) && !*text_skip_space(text);
}

gp_vec2 svg_origin(const char *text, gp_vec2 size)
{
    gp_vec2 origin = vec_scale(size, *text ? 0.5 : 0);
    for (int i = 0; i < 2 && *(text = text_skip_space(text)); i++) {
        if (text_starts(text, "left") || text_starts(text, "right"))
            origin.x = text_starts(text, "left") ? 0 : size.x;
        else if (text_starts(text, "top") || text_starts(text, "bottom"))
            origin.y = text_starts(text, "top") ? 0 : size.y;
        else
            read_quantity(&text, i ? size.y : size.x, i ? &origin.y : &origin.x);
        text += strcspn(text, " ");
    }
    return origin;
}

static affine rotation(double angle, gp_vec2 centre)
{
    gp_vec2 turn = vec(cos(radians(angle)), sin(radians(angle)));
    return affine_chain((affine){turn, vec_left(turn), centre}, affine_move(vec_scale(centre, -1)));
}

/* The axis is the X or Y that ends a name such as skewX, or 0. Arguments that were left out are 0.
 */
static bool make_transform(const char *name, char axis, const double a[6], int count, affine *m)
{
    gp_vec2 pair = axis == 'y' ? vec(0, a[0]) : vec(a[0], a[1]);
    if (text_starts(name, "matrix") && count == 6)
        *m = (affine){{a[0], a[1]}, {a[2], a[3]}, {a[4], a[5]}};
    else if (text_starts(name, "translate") && count <= 3)
        *m = affine_move(pair);
    else if (text_starts(name, "scale") && count <= 3)
        *m = affine_scale(axis == 'y' ? 1 : a[0], axis == 'x' ? 1 : a[count > 1]);
    else if (text_starts(name, "rotate") && !axis && (count == 1 || count == 3))
        *m = rotation(a[0], vec(a[1], a[2]));
    else if (text_starts(name, "skew") && count <= 2)
        *m = (affine){{1, tan(radians(pair.y))}, {tan(radians(pair.x)), 1}, {0, 0}};
    else
        return false;
    return true;
}

bool svg_transform(const char *text, gp_vec2 size, affine *m)
{
    *m = affine_scale(1, 1);
    if (text_starts(text, "none"))
        return true;
    while (*(text = svg_skip_separators(text))) {
        const char *name = text;
        while (text_is_letter(*text) || *text == '3')
            text++;
        char axis = (char)(text > name && strchr("xXyY", text[-1]) ? word_lower(text[-1]) : 0);
        text = text_skip_space(text);
        if (*text++ != '(')
            return false;
        gp_vec2 whole = text_starts(name, "translate") ? size : vec(1, 1);
        double arguments[6] = {0};
        int count = 0;
        while (count < 6 && read_quantity(&text, count == 1 || axis == 'y' ? whole.y : whole.x,
                                          &arguments[count]))
            count++;
        text = text_skip_space(text);
        affine next;
        if (*text++ != ')' || count == 0 || !make_transform(name, axis, arguments, count, &next))
            return false;
        *m = affine_chain(*m, next);
    }
    return true;
}

static double alignment(const char *aspect, const char *at_start, const char *at_end)
{
    return text_holds(aspect, at_start) ? 0 : text_holds(aspect, at_end) ? 1 : 0.5;
}

affine svg_fit(gp_box view, gp_vec2 viewport, const char *aspect)
{
    gp_vec2 size = vec_sub(view.max, view.min), k = vec(viewport.x / size.x, viewport.y / size.y);
    aspect = aspect ? aspect : "";
    if (!text_holds(aspect, "none"))
        k.x = k.y = text_holds(aspect, "slice") ? greater(k.x, k.y) : lesser(k.x, k.y);
    affine m = affine_scale(k.x, k.y);
    m.origin.x = (viewport.x - size.x * k.x) * alignment(aspect, "xMin", "xMax") - view.min.x * k.x;
    m.origin.y = (viewport.y - size.y * k.y) * alignment(aspect, "yMin", "yMax") - view.min.y * k.y;
    return m;
}
