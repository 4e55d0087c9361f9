#include "formats/import/csv.h"

#include "base/vec.h"
#include "formats/import/csv_columns.h"
#include "formats/import/profile.h"
#include "formats/import/track.h"
#include "formats/limits.h"
#include "text/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool end_shape(csv *c)
{
    importer *im = c->im;
    gp_shape_kind kind = GP_SHAPE_GROUND;
    size_t before = im->shapes.count;
    shape *last = before > 0 ? &im->shapes.shapes[before - 1] : NULL;
    if (word_equal(c->kind, "hole")) {
        if (!last || last->kind == GP_SHAPE_LINE || c->points.count < 3)
            return IMPORT_FAIL(im, c->row.line,
                               "a hole needs 3 points or more, after a ground or a solid");
        return shape_take_hole(last, &c->points) || import_out_of_memory(im);
    }
    shape_kind_named(c->kind, &kind);
    if (c->points.count > 0 && !import_shape(im, &im->shapes, kind, &c->points))
        return false;
    if (im->shapes.count > before)
        im->shapes.shapes[before].surface = c->surface;
    return true;
}

/* Only a table with a "kind" column that gaitpad knows holds several shapes. */
static bool follow_shape_columns(csv *c)
{
    const char *kind = table_field(&c->row, c->column_of[ROLE_KIND]);
    const char *name = table_field(&c->row, c->column_of[ROLE_SHAPE]);
    gp_shape_kind known;
    if ((!shape_kind_named(kind, &known) && !word_equal(kind, "hole")) ||
        (word_equal(kind, c->kind) && strcmp(name, c->shape) == 0))
        return true;
    if (!end_shape(c))
        return false;
    double surface = 0;
    text_to_number(table_field(&c->row, c->column_of[ROLE_SURFACE]), &surface);
    c->surface = (int)clamp(surface, INT_MIN, INT_MAX);
    memcpy(c->kind, kind, strlen(kind) + 1);
    memcpy(c->shape, name, strlen(name) + 1);
    return true;
}

static bool read_number(const csv *c, int column, double *value)
{
    const char *field = table_field(&c->row, column);
    /* Sheets with semicolons have decimal commas as a rule, and those with commas decimal points.
     */
    char unusual = (char)(c->dialect.separator == ';'   ? '.'
                          : c->dialect.separator == ',' ? ','
                                                        : 0);
    if (!c->dialect.decimal_mark && unusual && strchr(field, unusual) &&
        table_number(field, c->dialect, value))
        return IMPORT_FAIL(c->im, c->row.line,
                           "\"%.24s\" could have a decimal or a thousands mark; add a 0 after it, "
                           "or remove the mark",
                           field);
    return table_number(field, c->dialect, value) ||
           IMPORT_FAIL(c->im, c->row.line,
                       "\"%.24s\" in column %d is not a finite number, such as 12.5", field,
                       column + 1);
}

static double metres_up(const csv *c) { return c->up ? c->up->metres : 1; }

/* In the unit of the heights. A cell's own unit comes before its column's. */
static bool read_length(const csv *c, int column, const unit *usual, double *length)
{
    const unit *own = table_unit(table_field(&c->row, column)), *written = own ? own : usual;
    if (!read_number(c, column, length))
        return false;
    *length *= written ? written->metres / metres_up(c) : 1;
    return true;
}

static bool add_place(csv *c, int longitude, int latitude, double height)
{
    track_point point = {.height = height};
    if (!read_number(c, longitude, &point.place.x) || !read_number(c, latitude, &point.place.y))
        return false;
    if (fabs(point.place.x) > 360 || fabs(point.place.y) > 90)
        return IMPORT_FAIL(c->im, c->row.line,
                           "latitude and longitude must be in degrees, such as 46.43 and 13.74");
    return track_add(c->im, &c->track, point);
}

static bool add_point(csv *c)
{
    bool places = c->along == ALONG_PLACES, plan = c->along == ALONG_PLAN;
    int east = places ? c->column_of[ROLE_LONGITUDE] : plan ? c->column_of[ROLE_X] : c->x;
    int north = places ? c->column_of[ROLE_LATITUDE] : plan ? c->column_of[ROLE_Y] : east;
    if (csv_is_missing(table_field(&c->row, c->y)) ||
        (east >= 0 && (csv_is_missing(table_field(&c->row, east)) ||
                       csv_is_missing(table_field(&c->row, north))))) {
        tally_add(&c->im->skipped, "row~ with a value missing", 1);
        return true;
    }
    gp_vec2 point = {(double)c->rows, 0}, place;
    if ((!places && east >= 0 && !read_length(c, east, c->across, &point.x)) ||
        !read_length(c, c->y, c->up, &point.y))
        return false;
    if (places)
        return add_place(c, east, north, point.y);
    if (plan) {
        place.x = point.x;
        if (!read_length(c, north, c->across, &place.y))
            return false;
        point.x = c->distance += c->points.count > 0 ? vec_distance(c->last_place, place) : 0;
        c->last_place = place;
    }
    return follow_shape_columns(c) && import_point(c->im, &c->points, point);
}

/* Whether the row is words, such as "Total" or "Source: ...", and not a mistyped number. */
static bool is_text_row(const csv *c)
{
    const char *first = table_field(&c->row, c->x >= 0 ? c->x : c->y);
    double value;
    if (word_equal(c->row.fields[0], "total"))
        return true;
    if (csv_is_missing(first))
        return table_count_numbers(&c->row, c->dialect) == 0 && !csv_is_missing(c->row.fields[0]);
    return !text_is_digit(first[*first == '-']) && !csv_is_infinite(first) &&
           !table_number(first, c->dialect, &value);
}

/* Whether the row has more values than headings, as when "1,5" was typed for 1.5. */
static bool overflows_header(const csv *c)
{
    bool named = c->column_of[ROLE_X] >= 0 || c->column_of[ROLE_DISTANCE] >= 0;
    return c->dialect.separator == ',' && named && c->row.count > c->header.count &&
           text_is_digit(*c->row.fields[c->header.count]);
}

static bool read_row(csv *c)
{
    importer *im = c->im;
    if (is_text_row(c)) {
        bool header_again = strcmp(c->row.fields[0], table_field(&c->header, 0)) == 0 &&
                            c->row.count == c->header.count;
        if (!c->footer_line && !header_again) {
            c->footer_line = c->row.line;
            snprintf(c->footer, sizeof c->footer, "%s",
                     table_field(&c->row, c->x >= 0 ? c->x : c->y));
        }
        tally_add(&im->skipped, "row~ of text", 1);
        return true;
    }
    if (c->footer_line)
        return IMPORT_FAIL(im, c->footer_line,
                           "\"%.24s\" is not a number; correct it, or start the row with #",
                           c->footer);
    if (overflows_header(c))
        return IMPORT_FAIL(im, c->row.line,
                           "has %d values under %d headings; with decimal commas, put semicolons "
                           "between the columns",
                           c->row.count, c->header.count);
    bool added = add_point(c);
    c->rows++;
    return added;
}

/* ---- Does the profile make sense? ---- */

static int by_x(const void *first, const void *second)
{
    const gp_vec2 *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static bool is_headed(const csv *c, int column, role r)
{
    return heading_role(table_field(&c->header, column)) == r;
}

/* An overhang goes back a little, and a loop goes back once. Rows that were sorted by something
 * else go to and fro; that can be undone only if it was the height. */
static bool put_in_order(csv *c)
{
    const double overhangs = 3;    /* widths travelled, at most, by an outline */
    const double shuffled = 0.125; /* of the width, in a mean step */
    const size_t enough_to_tell = 40;
    ring *r = &c->points;
    gp_box bounds = polyline_bounds(r);
    gp_vec2 size = vec_sub(bounds.max, bounds.min), travel = {0, 0};
    for (size_t i = 1; i < r->count; i++) {
        gp_vec2 step = vec_sub(r->points[i], r->points[i - 1]);
        travel = vec_add(travel, vec(fabs(step.x), fabs(step.y)));
    }
    bool distances = is_headed(c, c->x, ROLE_DISTANCE);
    bool by_height = size.y > 0 && travel.y <= size.y * (1 + NANO);
    if (travel.x <= size.x * (distances && by_height ? 1 + NANO : overhangs))
        return true;
    if (by_height) {
        qsort(r->points, r->count, sizeof *r->points, by_x);
        buffer_add(&c->im->remarks, "; the rows were sorted by height, and are put in order of x");
        return true;
    }
    bool scattered = r->count >= enough_to_tell && travel.x > shuffled * size.x * (double)r->count;
    return (!distances && !scattered) ||
           IMPORT_FAIL(c->im, 0,
                       "%s goes to and fro; sort the rows by it, or pick another x with --columns",
                       c->im->choices.names[c->x]);
}

/* No land is this much higher than it is wide, so the two must be in different units. */
static bool check_proportions(const csv *c)
{
    const double steepest = 5;
    gp_box bounds = polyline_bounds(&c->points);
    bool surveyed = c->along == ALONG_PLAN || is_headed(c, c->x, ROLE_DISTANCE);
    if (!surveyed || c->across ||
        bounds.max.y - bounds.min.y <= steepest * (bounds.max.x - bounds.min.x))
        return true;
    return IMPORT_FAIL(c->im, c->header.line, "is far higher than it is wide; %s",
                       c->along == ALONG_PLAN
                           ? "if x and y are degrees, head them lon and lat"
                           : "name the unit of the distances, as in \"Distance (km)\"");
}

static bool finish_profile(csv *c)
{
    importer *im = c->im;
    if (!track_profile(im, &c->track, metres_up(c), &c->points))
        return false;
    profile_drop_no_data(im, &c->points);
    if (c->along == ALONG_COLUMN && c->points.count > 0 && !put_in_order(c))
        return false;
    /* Plain x and y may be a level that someone designed, pits and pillars and all. */
    if (c->along == ALONG_PLACES || c->along == ALONG_PLAN || is_headed(c, c->y, ROLE_ELEVATION))
        profile_drop_glitches(im, &c->points, metres_up(c), c->along == ALONG_PLACES);
    for (size_t i = 0; c->depths && i < c->points.count; i++)
        c->points.points[i].y *= -1;
    return c->points.count < 2 || check_proportions(c);
}

/* ---- The whole table ---- */

/* Counting the lines with a digit is many times quicker than parsing up to the limit. */
static bool within_limit(const importer *im)
{
    size_t rows = 0;
    for (const char *at = im->in->text.data; at && (at = strpbrk(at, "0123456789")) != NULL; rows++)
        at = strchr(at, '\n');
    return rows <= LIMIT_POINTS + TABLE_SAMPLE_ROWS || import_too_many_points(im);
}

static bool read_rows(csv *c)
{
    while (table_next_row(&c->row, c->dialect))
        if (c->row.count > 0 && !read_row(c))
            return false;
    if (!c->kind[0] && !finish_profile(c))
        return false;
    size_t points = shape_list_point_count(&c->im->shapes) + c->points.count;
    if (points < 2)
        return IMPORT_FAIL(c->im, 0,
                           "has fewer than 2 rows of numbers; put each point on its own row");
    tally_add(&c->im->found, "point", points);
    return end_shape(c);
}

/* With no unit named, metres are likeliest, unless they make the terrain too small to take a step
 * on. */
static double guess_scale(const shape_list *shapes)
{
    const double no_size = 1e-9, too_narrow = 2, usual = 50; /* metres */
    gp_box bounds = shape_list_bounds(shapes);
    double size = greater(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    return size > no_size && size < too_narrow ? round_scale(usual / size) : 1;
}

bool import_csv(importer *im)
{
    csv c = {.im = im};
    if (!within_limit(im) || !csv_read_layout(&c) || !csv_choose_columns(&c))
        return false;
    bool read = read_rows(&c);
    polyline_free(&c.points);
    buffer_free(&c.track);
    import_suggest_scale(im, guess_scale(&im->shapes));
    return read;
}
