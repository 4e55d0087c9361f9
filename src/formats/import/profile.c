#include "formats/import/profile.h"

#include <stdlib.h>
#include <string.h>

/* A change of height is not believed if it is more than this many metres, more than this many usual
 * changes, and steeper than this. */
static const double LEAST_LEAP = 20, STEPS_IN_A_LEAP = 10, LEAP_SLOPE = 2;

static int by_value(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double median_step(double *steps, size_t count)
{
    qsort(steps, count, sizeof *steps, by_value);
    return steps[(count - 1) / 2];
}

typedef bool height_test(double height);

static bool is_zero(double height) { return height == 0; }

/* Rows of nines, the ends of 16 bits, and the largest floats. */
static bool marks_no_data(double height)
{
    static const double MARKS[] = {-999,  -9999, -99999, -999999, -32767, -32768,
                                   32767, 9999,  99999,  999999,  65535};
    const double huge = 1e30;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (trunc(height) == MARKS[i])
            return true;
    return fabs(height) > huge;
}

/* What the heights are like, leaving out those that are suspect. */
typedef struct survey {
    double lowest, highest, leap;
    size_t suspects;
} survey;

static survey survey_heights(const ring *r, height_test *suspect)
{
    survey s = {INFINITY, -INFINITY, 0, 0};
    double steps[STEPS_SAMPLED], last = NAN;
    size_t sampled = 0, stride = r->count / STEPS_SAMPLED + 1;
    for (size_t i = 0; i < r->count; i++) {
        double y = r->points[i].y;
        if (suspect(y)) {
            s.suspects++;
            continue;
        }
        if (!isnan(last) && i % stride == 0)
            steps[sampled++] = fabs(y - last);
        s.lowest = lesser(s.lowest, y);
        s.highest = greater(s.highest, y);
        last = y;
    }
    s.leap = sampled > 0 ? STEPS_IN_A_LEAP * median_step(steps, sampled) : 0;
    return s;
}

/* A mountain may well pass through 9999 feet, so a suspect must lie well clear of the rest.
 * Returns how many were dropped. */
static size_t drop_suspects(ring *r, height_test *suspect, survey s)
{
    size_t all = r->count;
    r->count = 0;
    for (size_t i = 0; i < all; i++) {
        double y = r->points[i].y;
        if (!suspect(y) || (y >= s.lowest - s.leap && y <= s.highest + s.leap))
            r->points[r->count++] = r->points[i];
    }
    return all - r->count;
}

void profile_drop_no_data(importer *im, ring *profile)
{
    survey s = survey_heights(profile, marks_no_data);
    tally_add(&im->skipped, "no-data value", drop_suspects(profile, marks_no_data, s));
}

static bool leaps(gp_vec2 from, gp_vec2 to, double leap)
{
    double rise = fabs(to.y - from.y), run = fabs(to.x - from.x);
    return rise > leap && rise > LEAP_SLOPE * run;
}

/* How many of the points are a spike that leaves `from` and comes back to it. What has two
 * upright walls was drawn on purpose. */
static size_t spike_length(gp_vec2 from, const gp_vec2 *p, size_t count, double leap)
{
    for (size_t n = 1; leaps(from, p[0], leap) && n < count && n <= LONGEST_SPIKE; n++) {
        bool walled = from.x == p[0].x && p[n - 1].x == p[n].x && from.x != p[n].x;
        if (leaps(p[n - 1], p[n], leap) && fabs(p[n].y - from.y) < fabs(p[0].y - from.y) / 2)
            return walled ? 0 : n;
    }
    return 0;
}

/* An end has nothing to come back to, so it must also leap much farther than all the rest span. */
static void drop_spiked_ends(ring *r, double leap)
{
    if (r->count <= LONGEST_SPIKE)
        return;
    gp_box rest = polyline_bounds(&(ring){.points = r->points + 1, .count = r->count - 2});
    leap = greater(leap, 2 * (rest.max.y - rest.min.y));
    const gp_vec2 *last = &r->points[r->count - 1];
    r->count -= last[-1].x != last->x && leaps(last[-1], *last, leap);
    if (r->points[0].x != r->points[1].x && leaps(r->points[0], r->points[1], leap))
        memmove(r->points, r->points + 1, --r->count * sizeof *r->points);
}

static size_t drop_spikes(ring *r, double leap)
{
    size_t all = r->count;
    r->count = all > 0;
    for (size_t i = 1; i < all; i++) {
        i += spike_length(r->points[r->count - 1], &r->points[i], all - i, leap);
        r->points[r->count++] = r->points[i];
    }
    drop_spiked_ends(r, leap);
    return all - r->count;
}

void profile_drop_glitches(importer *im, ring *profile, double metres, bool track)
{
    survey s = survey_heights(profile, is_zero);
    s.leap = greater(s.leap, LEAST_LEAP / metres);
    if (2 * s.suspects < profile->count || (track && s.suspects + LONGEST_SPIKE < profile->count))
        tally_add(&im->skipped, "drop-out~ to 0", drop_suspects(profile, is_zero, s));
    tally_add(&im->skipped, "spike", drop_spikes(profile, s.leap));
}
