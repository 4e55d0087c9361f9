#include "formats/import/gpx.h"

#include "base/vec.h"
#include "formats/import/profile.h"
#include "formats/import/track.h"
#include "formats/import/xml.h"
#include "text/text.h"

/* All of a file's tracks end to end, or all of its routes. */
typedef struct way {
    buffer track;
    bool in_segment;
    size_t segments, points, elevations;
} way;

typedef struct gpx {
    importer *im;
    way track, route;
    way *current; /* whose point is open, or NULL */
    gp_vec2 place;
    size_t point_offset;
    int depth_in_point;
    buffer elevation, fix;
    buffer *text; /* whichever of those two is being read, or NULL */
} gpx;

static bool read_degrees(const char **attributes, const char *key, double most, double *angle)
{
    for (; *attributes; attributes += 2)
        if (word_equal(attributes[0], key))
            return text_to_number(attributes[1], angle) && fabs(*angle) <= most;
    return false;
}

static bool open_point(gpx *g, way *w, const char **attributes, size_t offset)
{
    g->current = w;
    g->point_offset = offset;
    buffer_cut(&g->elevation, 0);
    buffer_cut(&g->fix, 0);
    return (read_degrees(attributes, "lon", 360, &g->place.x) &&
            read_degrees(attributes, "lat", 90, &g->place.y)) ||
           IMPORT_FAIL(g->im, xml_line(g->im->in, offset),
                       "a point needs lat and lon in degrees, as in lat=\"46.43\" lon=\"13.74\"");
}

static bool close_point(gpx *g)
{
    way *w = g->current;
    const char *text = text_skip_space(buffer_text(&g->elevation));
    const char *fix = text_skip_space(buffer_text(&g->fix));
    track_point point = {g->place, NAN, !w->in_segment};
    g->current = NULL;
    if (text_starts(fix, "none")) {
        tally_add(&g->im->skipped, "point~ with no fix", 1);
        return true;
    }
    if (*text && !text_starts(text, "nan") && !text_to_number(text, &point.height))
        return IMPORT_FAIL(g->im, xml_line(g->im->in, g->point_offset),
                           "the elevation \"%.20s\" is not a finite number of metres", text);
    w->segments += !w->in_segment;
    w->in_segment = true;
    w->points++;
    w->elevations += isnan(point.height) ? 0 : 1;
    return track_add(g->im, &w->track, point);
}

static bool on_open(void *context, const char *name, const char **attributes, size_t offset)
{
    gpx *g = context;
    if (g->current)
        g->text = ++g->depth_in_point > 1   ? NULL
                  : word_equal(name, "ele") ? &g->elevation
                  : word_equal(name, "fix") ? &g->fix
                                            : NULL;
    else if (word_equal(name, "trkpt"))
        return open_point(g, &g->track, attributes, offset);
    else if (word_equal(name, "rtept"))
        return open_point(g, &g->route, attributes, offset);
    else if (word_equal(name, "wpt"))
        tally_add(&g->im->skipped, "waypoint", 1);
    return true;
}

static bool on_close(void *context, const char *name)
{
    gpx *g = context;
    g->text = NULL;
    if (g->current && g->depth_in_point == 0)
        return close_point(g);
    if (g->current)
        g->depth_in_point--;
    else if (word_equal(name, "trkseg") || word_equal(name, "trk") || word_equal(name, "rte"))
        g->track.in_segment = g->route.in_segment = false;
    return true;
}

static bool on_text(void *context, const char *text, size_t length)
{
    gpx *g = context;
    if (g->text)
        buffer_add_bytes(g->text, text, length);
    return true;
}

static bool take_profile(gpx *g, ring *profile)
{
    importer *im = g->im;
    bool tracked = g->track.elevations >= 2;
    way *w = tracked ? &g->track : &g->route;
    if (w->elevations < 2 && (g->track.points >= 2 || g->route.points >= 2))
        return IMPORT_FAIL(im, 0, "its points have no elevations; export it with <ele> in each");
    if (w->elevations < 2)
        return IMPORT_FAIL(im, 0,
                           "has no track or route of two points or more; waypoints make no path");
    tally_add(&im->skipped, "gap~ between segments", w->segments - 1);
    tally_add(&im->skipped, "route", tracked ? g->route.segments : 0);
    if (!track_profile(im, &w->track, 1, profile))
        return false;
    profile_drop_no_data(im, profile);
    profile_drop_glitches(im, profile, 1, true);
    if (profile->count > 1 && profile->points[0].x == profile->points[profile->count - 1].x)
        return IMPORT_FAIL(im, 0,
                           "its points are all in one place, so there is no distance to walk");
    tally_add(&im->found, "point", profile->count);
    tally_add(&im->found, tracked ? "track segment" : "route", w->segments);
    return import_shape(im, &im->shapes, GP_SHAPE_GROUND, profile);
}

bool import_gpx(importer *im)
{
    static const xml_handlers HANDLERS = {on_open, on_close, on_text};
    static const point_marker MARKERS[] = {{"</ele>", 1}, {NULL, 0}};
    gpx g = {.im = im};
    ring profile = {0};
    import_suggest_scale(im, 1);
    buffer_add(&im->remarks, "; x is the distance travelled and y is the elevation, in metres");
    bool read = import_within_limit(im, MARKERS) && xml_stream(im->in, &HANDLERS, &g, im->why) &&
                take_profile(&g, &profile);
    polyline_free(&profile);
    buffer_free(&g.track.track);
    buffer_free(&g.route.track);
    buffer_free(&g.fix);
    buffer_free(&g.elevation);
    return read;
}
