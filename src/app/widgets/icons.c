#include "app/widgets/icons.h"

#include "base/number.h"

enum { MAX_POINTS = 16 };
static const double LINE_WIDTH = 1.6;

static void draw_part(picture *p, char kind, const double *numbers, size_t count, rect area,
                      colour ink)
{
    double scale = area.width / ICON_SIZE;
    pen line = {ink, LINE_WIDTH * scale, 0};
    gp_vec2 points[MAX_POINTS] = {{0}};
    for (size_t i = 0; i < count / 2; i++)
        points[i] = vec_along(vec(area.x, area.y), vec(numbers[2 * i], numbers[2 * i + 1]), scale);

    if (kind == 'O')
        picture_circle(p, points[0], numbers[2] * scale, line);
    else if (kind == 'D')
        picture_disc(p, points[0], numbers[2] * scale, ink);
    else if (kind == 'F')
        picture_polygon(p, points, count / 2, ink);
    else
        picture_polyline(p, points, count / 2, kind == 'Z', line);
}

void icon_draw(picture *p, const char *icon, gp_vec2 centre, double size, colour ink)
{
    rect area = {centre.x - size / 2, centre.y - size / 2, size, size};
    double numbers[2 * MAX_POINTS] = {0};
    size_t count = 0;
    for (const char *at = icon; *at;) {
        if (*at == ' ') {
            at++;
        } else if (*at >= 'A') {
            draw_part(p, *at++, numbers, count, area, ink);
            count = 0;
        } else {
            at += number_read(at, &numbers[count++]);
        }
    }
}
