#include "formats/import/gpx.h"

#include "base/vec.h"
#include "formats/import/xml.h"
#include "text/text.h"

/* All of a file's tracks end to end, or all of its routes. */
typedef struct profile {
    ring points;
    double distance;
    gp_vec2 last_place;
    bool in_segment; /* false: the distance from last_place is a gap, and is left out */
    size_t segments, without_elevation;
} profile;

typedef struct gpx {
    importer *im;
    profile track, route;
    profile *current; /* whose point is open, or NULL */
    size_t point_offset;
    int depth_in_point;
    bool in_elevation;
    buffer elevation;
} gpx;

static bool read_degrees(const char **attributes, const char *key, double most, double *angle)
{
    for (; *attributes; attributes += 2)
        if (word_equal(attributes[0], key))
            return text_to_number(attributes[1], angle) && fabs(*angle) <= most;
    return false;
}

static bool open_point(gpx *g, profile *p, const char **attributes, size_t offset)
{
    gp_vec2 place;
    if (!read_degrees(attributes, "lon", 360, &place.x) ||
        !read_degrees(attributes, "lat", 90, &place.y))
        return IMPORT_FAIL(
            g->im, xml_line(g->im->in, offset),
            "a point needs lat and lon in degrees, as in lat=\"46.43\" lon=\"13.74\"");
    if (p->in_segment)
        p->distance += great_circle_distance(p->last_place, place);
    p->segments += !p->in_segment;
    p->in_segment = true;
    p->last_place = place;
    g->current = p;
    g->point_offset = offset;
    buffer_cut(&g->elevation, 0);
    return true;
}

static bool close_point(gpx *g)
{
    profile *p = g->current;
    const char *text = text_skip_space(buffer_text(&g->elevation));
    double elevation;
    g->current = NULL;
    p->without_elevation += !*text;
    if (!*text)
        return true;
    if (!text_to_number(text, &elevation))
        return IMPORT_FAIL(g->im, xml_line(g->im->in, g->point_offset),
                           "the elevation \"%.20s\" is not a finite number of metres", text);
    return import_point(g->im, &p->points, vec(p->distance, elevation));
}

static bool on_open(void *context, const char *name, const char **attributes, size_t offset)
{
    gpx *g = context;
    if (g->current)
        g->in_elevation = ++g->depth_in_point == 1 && word_equal(name, "ele");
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
    g->in_elevation = false;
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
    if (g->in_elevation)
        buffer_add_bytes(&g->elevation, text, length);
    return true;
}

static bool take_profile(gpx *g)
{
    importer *im = g->im;
    bool tracked = g->track.points.count >= 2;
    profile *p = tracked ? &g->track : &g->route;
    if (p->points.count < 2 && g->track.without_elevation + g->route.without_elevation > 0)
        return IMPORT_FAIL(im, 0, "its points have no elevations; export it with <ele> in each");
    if (p->points.count < 2)
        return IMPORT_FAIL(im, 0,
                           "has no track or route of two points or more; waypoints make no path");
    if (p->distance == 0)
        return IMPORT_FAIL(im, 0,
                           "its points are all in one place, so there is no distance to walk");
    tally_add(&im->found, "point", p->points.count);
    tally_add(&im->found, tracked ? "track segment" : "route", p->segments);
    tally_add(&im->skipped, "gap~ between segments", p->segments - 1);
    tally_add(&im->skipped, "point~ with no elevation", p->without_elevation);
    tally_add(&im->skipped, "route", tracked ? g->route.segments : 0);
    return import_shape(im, &im->shapes, GP_SHAPE_GROUND, &p->points);
}

bool import_gpx(importer *im)
{
    static const xml_handlers HANDLERS = {on_open, on_close, on_text};
    static const point_marker MARKERS[] = {{"</ele>", 1}, {NULL, 0}};
    gpx g = {.im = im};
    import_suggest_scale(im, 1);
    bool read = import_within_limit(im, MARKERS) && xml_stream(im->in, &HANDLERS, &g, im->why) &&
                take_profile(&g);
    polyline_free(&g.track.points);
    polyline_free(&g.route.points);
    buffer_free(&g.elevation);
    return read;
}
