#include "draw/occupancy.h"

static const double FINEST_CELL = 2; /* points */

/* First and last, both included; none if first is above last. */
typedef struct cells {
    int first, last;
} cells;

static inline cells cells_between(const occupancy *o, double from, double to, int count)
{
    /* Conversion to int rounds towards zero, so 1 is added first and taken off afterwards. */
    return (cells){(int)clamp(from / o->cell, 0, count),
                   (int)clamp(to / o->cell + 1, 0, count) - 1};
}

static cells columns_of(const occupancy *o, double left, double right)
{
    return cells_between(o, left - o->area.x, right - o->area.x, OCCUPANCY_COLUMNS);
}

static cells rows_of(const occupancy *o, double top, double bottom)
{
    return cells_between(o, top - o->area.y, bottom - o->area.y, OCCUPANCY_ROWS);
}

/* The bits of the word that stand for these columns. */
static uint64_t bits_in_word(cells columns, int word)
{
    int low = columns.first - 64 * word, high = columns.last - 64 * word;
    return (low > 0 ? UINT64_MAX << low : UINT64_MAX) &
           (high < 63 ? UINT64_MAX >> (63 - high) : UINT64_MAX);
}

static void take_cells(occupancy *o, int row, cells columns)
{
    for (int word = columns.first / 64; 64 * word <= columns.last; word++)
        o->rows[row][word] |= bits_in_word(columns, word);
}

void occupancy_take_rect(occupancy *o, rect taken)
{
    cells rows = rows_of(o, taken.y, rect_bottom(taken));
    for (int row = rows.first; row <= rows.last; row++)
        take_cells(o, row, columns_of(o, taken.x, rect_right(taken)));
}

bool occupancy_is_free(const occupancy *o, rect wanted)
{
    cells rows = rows_of(o, wanted.y, rect_bottom(wanted));
    cells columns = columns_of(o, wanted.x, rect_right(wanted));
    for (int word = columns.first / 64; 64 * word <= columns.last; word++)
        for (int row = rows.first; row <= rows.last; row++)
            if (o->rows[row][word] & bits_in_word(columns, word))
                return false;
    return true;
}

static void take_disc(occupancy *o, gp_vec2 centre, double radius)
{
    cells rows = rows_of(o, centre.y - radius, centre.y + radius);
    for (int row = rows.first; row <= rows.last; row++) {
        double top = o->area.y + row * o->cell;
        double nearest = clamp(centre.y, top, top + o->cell) - centre.y;
        double half = sqrt(greater(square(radius) - square(nearest), 0));
        take_cells(o, row, columns_of(o, centre.x - half, centre.x + half));
    }
}

/* Takes a row of discs, each grown to cover the gaps between them. */
static void take_capsule(occupancy *o, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b)
{
    double length = vec_distance(a, b);
    int steps = 1 + (int)(length / greater(o->cell, lesser(radius_a, radius_b) / 4));
    double slack = (length + fabs(radius_a - radius_b)) / steps / 2;
    for (int i = 0; i <= steps; i++) {
        double t = (double)i / steps;
        take_disc(o, vec_mix(a, b, t), mix(radius_a, radius_b, t) + slack);
    }
}

/* Treats the ring as convex, taking each row from its leftmost crossing to its rightmost. */
static void take_ring(occupancy *o, const gp_vec2 *points, size_t count)
{
    gp_box bounds = box_empty();
    for (size_t i = 0; i < count; i++)
        bounds = box_including(bounds, points[i]);
    cells rows = rows_of(o, bounds.min.y, bounds.max.y);
    for (int row = rows.first; row <= rows.last; row++) {
        double y = o->area.y + (row + 0.5) * o->cell, left = INFINITY, right = -INFINITY;
        for (size_t i = 0; i < count; i++) {
            gp_vec2 a = points[i], b = points[(i + 1) % count];
            if ((a.y > y) == (b.y > y))
                continue;
            double x = mix(a.x, b.x, (y - a.y) / (b.y - a.y));
            left = lesser(left, x);
            right = greater(right, x);
        }
        take_cells(o, row, columns_of(o, left, right));
    }
}

static void take_path(occupancy *o, const picture *p, const item *it)
{
    double radius = it->path.width / 2;
    for (size_t i = 0; i < it->path.count; i++) {
        contour run = p->contours[it->path.first + i];
        const gp_vec2 *points = p->points + run.first;
        for (size_t k = it->kind == ITEM_STROKE; k < run.count; k++)
            take_capsule(o, points[(k ? k : run.count) - 1], points[k], radius, radius);
        if (it->kind == ITEM_FILL)
            take_ring(o, points, run.count);
    }
}

void occupancy_begin(occupancy *o, rect area, const picture *p, item_range taken)
{
    *o = (occupancy){.area = area};
    o->cell = greater(FINEST_CELL, greater(area.width / (OCCUPANCY_COLUMNS - 1),
                                           area.height / (OCCUPANCY_ROWS - 1)));
    for (size_t i = taken.first; i < taken.end; i++) {
        const item *it = &p->items[i];
        if (it->kind == ITEM_CAPSULE)
            take_capsule(o, it->capsule.a, it->capsule.b, it->capsule.radius_a,
                         it->capsule.radius_b);
        else if (it->kind == ITEM_RECT)
            occupancy_take_rect(o, it->rect.area);
        else if (it->kind == ITEM_FILL || it->kind == ITEM_STROKE)
            take_path(o, p, it);
    }
}
