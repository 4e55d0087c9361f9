#include "formats/import/csv.h"

#include "base/vec.h"
#include "formats/import/csv_layout.h"
#include "formats/limits.h"
#include "text/text.h"

#include <limits.h>
#include <stdio.h>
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
    return table_number(field, c->dialect, value) ||
           IMPORT_FAIL(c->im, c->row.line,
                       "\"%.24s\" in column %d is not a finite number, such as 12.5", field,
                       column + 1);
}

static bool read_x(csv *c, double *x)
{
    gp_vec2 place;
    if (!csv_has_places(c)) {
        *x = (double)c->rows;
        return c->x < 0 || read_number(c, c->x, x);
    }
    if (!read_number(c, c->column_of[ROLE_LONGITUDE], &place.x) ||
        !read_number(c, c->column_of[ROLE_LATITUDE], &place.y))
        return false;
    *x = c->distance += c->im->point_count > 0 ? great_circle_distance(c->last_place, place) : 0;
    c->last_place = place;
    return true;
}

/* Whether the row is words, such as "Total" or "Source: ...", and not a mistyped number. */
static bool is_text_row(const csv *c)
{
    const char *first = table_field(&c->row, c->x >= 0 ? c->x : c->y);
    double value;
    if (csv_is_missing(first))
        return table_count_numbers(&c->row, c->dialect) == 0 && !csv_is_missing(c->row.fields[0]);
    return !text_is_digit(first[*first == '-']) && !csv_is_not_finite(first) &&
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
    gp_vec2 point;
    if (csv_is_missing(table_field(&c->row, c->y)) ||
        (c->x >= 0 && csv_is_missing(table_field(&c->row, c->x))))
        tally_add(&im->skipped, "row~ with a value missing", 1);
    else if (!read_x(c, &point.x) || !read_number(c, c->y, &point.y) || !follow_shape_columns(c) ||
             !import_point(im, &c->points, vec(point.x * c->x_in_y_units, point.y)))
        return false;
    c->rows++;
    return true;
}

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
    if (c->im->point_count < 2)
        return IMPORT_FAIL(c->im, 0,
                           "has fewer than 2 rows of numbers; put each point on its own row");
    tally_add(&c->im->found, "point", c->im->point_count);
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
    if (!within_limit(im) || !csv_read_layout(&c))
        return false;
    bool read = read_rows(&c);
    polyline_free(&c.points);
    import_suggest_scale(im, guess_scale(&im->shapes));
    return read;
}
