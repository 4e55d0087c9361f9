#include "formats/import/track.h"

#include "formats/import/profile.h"

#include <string.h>

static const double EARTH_RADIUS = 6371000; /* metres, the mean */
/* Metres. With no fix, receivers write 0 N 0 E, which is farther than this from any land. */
static const double OPEN_SEA = 500000;
/* A step to a wrong place is longer than this many metres, and than this many usual steps. */
static const double SHORTEST_LEAP = 200, STEPS_IN_A_LEAP = 20;
/* A receiver may start with the place where it was last used. A first step this long is that. */
static const double LEAPS_FROM_LAST_USE = 10;

static double great_circle_distance(gp_vec2 from, gp_vec2 to)
{
    double north = sin(radians(to.y - from.y) / 2), east = sin(radians(to.x - from.x) / 2);
    double haversine = square(north) + cos(radians(from.y)) * cos(radians(to.y)) * square(east);
    return 2 * EARTH_RADIUS * asin(sqrt(clamp(haversine, 0, 1)));
}

static double apart(const track_point *a, const track_point *b)
{
    return great_circle_distance(a->place, b->place);
}

bool track_add(importer *im, buffer *track, track_point point)
{
    buffer_add_bytes(track, &point, sizeof point);
    return !track->failed || import_out_of_memory(im);
}

static bool at_zero(const track_point *p) { return p->place.x == 0 && p->place.y == 0; }

/* Returns how many points are left. */
static size_t drop_unfixed(track_point *p, size_t count)
{
    size_t first = 0, kept = 0;
    while (first < count && at_zero(&p[first]))
        first++;
    if (first == count || great_circle_distance(p[first].place, vec(0, 0)) < OPEN_SEA)
        return count;
    bool gap = false;
    for (size_t i = 0; i < count; i++) {
        gap |= p[i].after_gap;
        if (!at_zero(&p[i])) {
            p[kept] = p[i];
            p[kept++].after_gap = gap;
            gap = false;
        }
    }
    return kept;
}

/* How many of the points lie far off before the track comes back to `from`. */
static size_t stray_count(const track_point *from, const track_point *p, size_t count, double leap)
{
    double away = apart(from, p);
    for (size_t n = 1; away > leap && n < count && n <= LONGEST_SPIKE; n++) {
        if (p[n - 1].after_gap || p[n].after_gap)
            break;
        if (apart(&p[n - 1], &p[n]) > leap && apart(from, &p[n]) < away / 2)
            return n;
    }
    return 0;
}

/* Returns how many points are left. */
static size_t drop_strays(track_point *p, size_t count)
{
    double steps[STEPS_SAMPLED];
    size_t sampled = 0, kept = 1;
    if (count < 2)
        return count;
    for (size_t i = 1; i < count; i += count / STEPS_SAMPLED + 1)
        steps[sampled++] = apart(&p[i - 1], &p[i]);
    double leap = greater(SHORTEST_LEAP, STEPS_IN_A_LEAP * median_step(steps, sampled));
    if (count > LONGEST_SPIKE && apart(&p[0], &p[1]) > LEAPS_FROM_LAST_USE * leap)
        memmove(p, p + 1, --count * sizeof *p);
    for (size_t i = 1; i < count; i++) {
        i += stray_count(&p[kept - 1], &p[i], count - i, leap);
        p[kept++] = p[i];
    }
    return kept;
}

bool track_profile(importer *im, buffer *track, double metres, ring *profile)
{
    track_point *p = (void *)track->data;
    size_t all = track->length / sizeof *p, fixed = drop_unfixed(p, all);
    size_t count = drop_strays(p, fixed);
    tally_add(&im->skipped, "point~ with no fix", all - fixed);
    tally_add(&im->skipped, "point~ far off the track", fixed - count);
    double distance = 0;
    for (size_t i = 0; i < count; i++) {
        distance += i > 0 && !p[i].after_gap ? apart(&p[i - 1], &p[i]) : 0;
        if (isnan(p[i].height))
            tally_add(&im->skipped, "point~ with no elevation", 1);
        else if (!import_point(im, profile, vec(distance / metres, p[i].height)))
            return false;
    }
    return true;
}
