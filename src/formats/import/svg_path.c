#include "formats/import/svg_path.h"

#include "base/vec.h"
#include "text/text.h"

typedef struct path {
    svg_pen *pen;
    const char *at;
    gp_vec2 origin;  /* what the command's coordinates are measured from */
    gp_vec2 control; /* the last curve's last control point */
    char curve;      /* 'c' or 'q' if the last command drew such a curve, else 0 */
} path;

static bool read_points(path *p, gp_vec2 *points, int count)
{
    for (int i = 0; i < count; i++) {
        double xy[2];
        if (!svg_numbers(&p->at, xy, 2))
            return false;
        points[i] = vec_add(p->origin, vec(xy[0], xy[1]));
    }
    return true;
}

/* Minifiers run flags together with what follows: "a5 5 0 0110 0". */
static bool read_flag(path *p, bool *flag)
{
    p->at = svg_skip_separators(p->at);
    if (*p->at != '0' && *p->at != '1')
        return false;
    *flag = *p->at++ == '1';
    return true;
}

static bool draw_arc(path *p)
{
    double n[3];
    bool large, sweep;
    gp_vec2 to;
    if (!svg_numbers(&p->at, n, 3) || !read_flag(p, &large) || !read_flag(p, &sweep) ||
        !read_points(p, &to, 1))
        return false;
    pen_arc(p->pen, vec(n[0], n[1]), n[2], large, sweep, to);
    return true;
}

/* A smooth curve is not given its first control point, and mirrors the last curve's. */
static bool draw_curve(path *p, char curve, bool smooth, char last_curve)
{
    gp_vec2 from = p->pen->at;
    gp_vec2 c[3] = {last_curve == curve ? vec_mix(p->control, from, 2) : from};
    int count = curve == 'c' ? 3 : 2;
    if (!read_points(p, c + smooth, count - smooth))
        return false;
    p->control = c[count - 2];
    p->curve = curve;
    if (curve == 'c')
        pen_cubic(p->pen, c[0], c[1], c[2]);
    else
        pen_cubic(p->pen, vec_mix(from, c[0], 2.0 / 3), vec_mix(c[1], c[0], 2.0 / 3), c[1]);
    return true;
}

static bool draw_along_axis(path *p, bool horizontal)
{
    double n;
    gp_vec2 from = p->pen->at;
    if (!svg_numbers(&p->at, &n, 1))
        return false;
    pen_line(p->pen, horizontal ? vec(p->origin.x + n, from.y) : vec(from.x, p->origin.y + n));
    return true;
}

static bool draw_to_point(path *p, void (*draw)(svg_pen *, gp_vec2))
{
    gp_vec2 to;
    if (!read_points(p, &to, 1))
        return false;
    draw(p->pen, to);
    return true;
}

static bool draw_command(path *p, char command)
{
    char letter = word_lower(command), last_curve = p->curve;
    p->origin = letter == command ? p->pen->at : vec(0, 0);
    p->curve = 0;
    switch (letter) {
    case 'm':
    case 'l':
        return draw_to_point(p, letter == 'm' ? pen_move : pen_line);
    case 'h':
    case 'v':
        return draw_along_axis(p, letter == 'h');
    case 'c':
    case 's':
        return draw_curve(p, 'c', letter == 's', last_curve);
    case 'q':
    case 't':
        return draw_curve(p, 'q', letter == 't', last_curve);
    case 'a':
        return draw_arc(p);
    case 'z':
        pen_end_subpath(p->pen, true);
        return true;
    default:
        return false;
    }
}

/* More numbers with no letter repeat the command; after a move they draw lines. */
static char implied_after(char command)
{
    return (char)(command == 'M'               ? 'L'
                  : command == 'm'             ? 'l'
                  : word_lower(command) == 'z' ? 0
                                               : command);
}

const char *svg_draw_path(svg_pen *pen, const char *data)
{
    path p = {.pen = pen, .at = text_skip_space(data)};
    if (*p.at && word_lower(*p.at) != 'm')
        return word_equal(p.at, "none") ? NULL : p.at;
    for (char command = 0; *p.at && !pen->failed; p.at = svg_skip_separators(p.at)) {
        const char *start = p.at;
        command = (char)(text_is_letter(*p.at) ? *p.at++ : implied_after(command));
        if (!draw_command(&p, command))
            return start;
    }
    return NULL;
}
