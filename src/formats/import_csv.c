/* Tables of x and y, of heights alone, or of latitude, longitude and elevation. */
#include "formats/import.h"

#include "core/vec.h"
#include "formats/limits.h"
#include "formats/table.h"
#include "formats/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* ---- What the columns are ---- */

typedef enum role {
    ROLE_DISTANCE,
    ROLE_X,
    ROLE_ELEVATION,
    ROLE_Y,
    ROLE_Z,
    ROLE_LATITUDE,
    ROLE_LONGITUDE,
    ROLE_SHAPE,
    ROLE_KIND,
    ROLE_SURFACE,
    ROLE_INDEX,
    ROLE_COUNT
} role;

/* A heading's first word that is listed here gives its role. */
static const char *const ROLE_WORDS[ROLE_COUNT] = {
    [ROLE_DISTANCE] = " distance dist station chainage distanz entfernung distancia ",
    [ROLE_X] = " x ",
    [ROLE_ELEVATION] = " elevation elevations ele elev height heights altitude alt h\u00f6he ",
    [ROLE_Y] = " y ",
    [ROLE_Z] = " z h ",
    [ROLE_LATITUDE] = " latitude lat ",
    [ROLE_LONGITUDE] = " longitude lon lng long ",
    [ROLE_SHAPE] = " shape ",
    [ROLE_KIND] = " kind ",
    [ROLE_SURFACE] = " surface ",
    [ROLE_INDEX] = " index id no nr n row point unnamed ",
};

typedef struct unit {
    const char *words, *name;
    double metres;
} unit;

static const unit UNITS[] = {{" m metre metres meter meters ", "metre", 1},
                             {" km kilometres kilometers ", "kilometre", 1000},
                             {" cm ", "centimetre", 0.01},
                             {" mm ", "millimetre", 0.001},
                             {" ft feet foot ", "foot", 0.3048},
                             {" yd yards ", "yard", 0.9144},
                             {" mi mile miles ", "mile", 1609.344}};

typedef struct csv {
    import *im;
    table_dialect dialect;
    table_row header; /* with a count of 0 if there is none */
    table_row row;
    int column_of[ROLE_COUNT]; /* -1 for none */
    int x, y;                  /* x is -1 for heights alone, or for places */
    double x_in_y_units;

    ring points;
    char shape[TABLE_FIELD_SIZE], kind[TABLE_FIELD_SIZE];
    int surface;
    gp_vec2 last_place;
    double distance;
    size_t rows;
    int footer_line; /* of the first row of text since the last row of numbers, or 0 */
    char footer[TABLE_FIELD_SIZE];
} csv;

/* Copies the heading's next word between two spaces, for finding in a list. NULL at the end. */
static const char *next_word(const char *at, char word[TABLE_FIELD_SIZE + 2])
{
    while (*at && !text_is_letter(*at))
        at++;
    int length = 0;
    while (text_is_letter(at[length]) || (uint8_t)at[length] >= 0x80)
        length++;
    snprintf(word, TABLE_FIELD_SIZE + 2, " %.*s ", length, at);
    return length > 0 ? at + length : NULL;
}

static role role_of(const char *heading)
{
    char word[TABLE_FIELD_SIZE + 2];
    role found = ROLE_COUNT;
    while ((heading = next_word(heading, word)) != NULL)
        for (int r = 0; r < ROLE_COUNT; r++)
            if (found >= ROLE_SHAPE && text_holds(ROLE_WORDS[r], word))
                found = (role)r;
    return found;
}

static const unit *unit_of(const char *heading)
{
    char word[TABLE_FIELD_SIZE + 2];
    while ((heading = next_word(heading, word)) != NULL)
        for (size_t i = 0; i < COUNT_OF(UNITS); i++)
            if (text_holds(UNITS[i].words, word))
                return &UNITS[i];
    return NULL;
}

static int count_roles(const table_row *row)
{
    int count = 0;
    for (int i = 0; i < row->count; i++)
        count += role_of(row->fields[i]) < ROLE_SHAPE;
    return count;
}

static bool is_missing(const char *field)
{
    static const char *const MARKS[] = {"", "-", "?", "na", "n/a", "#n/a", "null", "none"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (text_same(field, MARKS[i]))
            return true;
    return false;
}

static bool is_not_finite(const char *field)
{
    field += *field == '-' || *field == '+';
    return text_same(field, "nan") || text_same(field, "inf") || text_same(field, "infinity");
}

/* A faulty first value must not pass for a heading. Under a heading, any digit gives it away. */
static bool is_data(const csv *c, const table_row *row, bool under_heading)
{
    int numbers = table_count_numbers(row, c->dialect);
    if (row->count == 0 || numbers >= 2 || count_roles(row) > 0)
        return numbers >= 2;
    const char *first = row->fields[0];
    return numbers == 1 || is_not_finite(first) || (row->count == 1 && is_missing(first)) ||
           (under_heading && strpbrk(first, "0123456789"));
}

/* Leaves c->row just before the data. The header is the row before it that names the most columns;
 * titles may come before the header, and units after. */
static void find_header(csv *c)
{
    int best = -1, above = 0;
    bool in_data = false;
    table_rewind(&c->row, c->im->in->text.data);
    table_row row = c->row;
    for (int taken = 0; taken < TABLE_SAMPLE_ROWS && table_next_row(&row, c->dialect);) {
        int roles = count_roles(&row);
        taken += row.count > 0;
        /* Numbers in the lines above a proper header, such as a date, were not data after all. */
        bool proper = roles >= 2 && best < 2 && table_count_numbers(&row, c->dialect) == 0;
        bool under_heading = best > 0 && !strchr(c->header.fields[0], ' ');
        in_data = !proper && (in_data || is_data(c, &row, under_heading));
        if (in_data || row.count == 0)
            continue;
        if (roles > best || (roles == best && row.count >= c->header.count)) {
            best = roles;
            c->header = row;
        }
        c->row = row;
        above = taken;
    }
    tally_add(&c->im->skipped, "row~ of text", (size_t)(above - (best > 0 || c->header.count > 1)));
}

static int first_column(const csv *c, role a, role b, role last)
{
    return c->column_of[a] >= 0   ? c->column_of[a]
           : c->column_of[b] >= 0 ? c->column_of[b]
                                  : c->column_of[last];
}

static bool has_places(const csv *c)
{
    return c->x < 0 && c->column_of[ROLE_LATITUDE] >= 0 && c->column_of[ROLE_LONGITUDE] >= 0;
}

/* The first column of numbers that has no part yet, and is not the rows' own numbering. */
static int spare_column(const csv *c)
{
    table_row row = c->row;
    int best = -1;
    double value;
    for (int taken = 0; taken < 5 && table_next_row(&row, c->dialect); taken += row.count > 0)
        for (int i = 0; i < row.count && (best < 0 || i < best); i++) {
            const char *heading = table_field(&c->header, i);
            bool numbering = role_of(heading) < ROLE_COUNT || strcmp(heading, "#") == 0 ||
                             (!*heading && i < c->header.count);
            if (i != c->x && i != c->y && !numbering &&
                table_number(row.fields[i], c->dialect, &value))
                best = i;
        }
    return best;
}

static bool choose_columns(csv *c)
{
    for (int r = 0; r < ROLE_COUNT; r++)
        c->column_of[r] = -1;
    if (c->header.count == 1 && c->dialect.separator != '\n' && c->dialect.separator != '\t')
        c->header.count = 0; /* a title */
    for (int i = c->header.count - 1; i >= 0; i--)
        if (role_of(c->header.fields[i]) < ROLE_COUNT)
            c->column_of[role_of(c->header.fields[i])] = i;
    c->x = first_column(c, ROLE_DISTANCE, ROLE_X, ROLE_X);
    c->y = first_column(c, ROLE_ELEVATION, ROLE_Y, ROLE_Z);
    if (c->x < 0 && !has_places(c))
        c->x = spare_column(c);
    if (c->y < 0)
        c->y = spare_column(c);
    if (c->y < 0 && c->column_of[ROLE_DISTANCE] < 0 && c->column_of[ROLE_X] < 0) {
        c->y = c->x;
        c->x = -1;
    }
    return c->y >= 0 || IMPORT_FAIL(c->im, c->header.line,
                                    "found no column of heights; a table needs rows of x and y, or "
                                    "one height to a row");
}

static void choose_units(csv *c)
{
    import *im = c->im;
    const unit *across = has_places(c) ? UNITS : unit_of(table_field(&c->header, c->x));
    const unit *up = unit_of(table_field(&c->header, c->y));
    if (!up && across) /* no one gives heights in kilometres or miles */
        up = across->metres < 1000 ? across : UNITS;
    c->x_in_y_units = across && up ? across->metres / up->metres : 1;
    im->unit = up ? up->name : "unit";
    if (!im->scale && up)
        im->scale = up->metres;
    if (c->header.count > 2 && c->x >= 0)
        buffer_printf(&im->remarks, "; x is \"%s\" and y is \"%s\"", table_field(&c->header, c->x),
                      table_field(&c->header, c->y));
    if (c->x < 0 && !has_places(c))
        buffer_add(&im->remarks, "; the heights are one unit apart");
}

/* ---- "1,5": x and y, or one height with a decimal comma? ---- */

typedef struct comma_survey {
    bool possible;      /* that each row is one number */
    bool hinted;        /* by a row with no comma, or one such as "1,05" */
    double net, travel; /* of x, if they are pairs */
    int steps, still;
} comma_survey;

static comma_survey survey_commas(const csv *c)
{
    const table_dialect whole_rows = {'\n', ','};
    comma_survey s = {.possible = true};
    table_row row = c->row;
    double value, last = NAN;
    while (s.possible && s.steps < TABLE_SAMPLE_ROWS && table_next_row(&row, whole_rows)) {
        if (row.count == 0)
            continue;
        const char *field = row.fields[0], *comma = strchr(field, ',');
        s.possible = !strpbrk(field, ". ") && comma == strrchr(field, ',') &&
                     table_number(field, whole_rows, &value);
        if (!s.possible)
            break;
        s.hinted |= !comma || (comma[1] == '0' && comma[2]);
        double step = isnan(last) ? 0 : trunc(value) - last;
        s.steps += !isnan(last);
        s.still += !isnan(last) && step == 0;
        s.net += step;
        s.travel += fabs(step);
        last = trunc(value);
    }
    return s;
}

static bool settle_lone_commas(csv *c)
{
    if (c->dialect.separator != ',' || c->header.count > 1)
        return true;
    comma_survey s = survey_commas(c);
    bool advances = fabs(s.net) > s.travel / 2 && 3 * s.still < 2 * s.steps;
    bool headed = c->header.count == 1 && role_of(c->header.fields[0]) <= ROLE_Z;
    bool steady = advances && s.still == 0 && fabs(s.net) == s.travel;
    if (!s.possible || s.steps == 0 || steady)
        return true;
    if (headed || (s.hinted && !advances))
        c->dialect = (table_dialect){'\n', ','};
    return headed || s.hinted != advances ||
           IMPORT_FAIL(
               c->im, c->row.next_line,
               "rows such as \"1,5\" could be x and y, or heights with decimal commas; add a "
               "first line, \"x,y\" or \"height\"");
}

/* ---- Reading the rows ---- */

static bool end_shape(csv *c)
{
    import *im = c->im;
    gp_shape_kind kind = GP_SHAPE_GROUND;
    size_t before = im->shapes.count;
    shape *last = before > 0 ? &im->shapes.shapes[before - 1] : NULL;
    if (text_same(c->kind, "hole")) {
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
    if ((!shape_kind_named(kind, &known) && !text_same(kind, "hole")) ||
        (text_same(kind, c->kind) && strcmp(name, c->shape) == 0))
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
    if (!has_places(c)) {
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

/* Words, as in "Total" or "Source: ...", and not a number gone wrong. */
static bool is_text_row(const csv *c)
{
    const char *first = table_field(&c->row, c->x >= 0 ? c->x : c->y);
    double value;
    if (is_missing(first))
        return table_count_numbers(&c->row, c->dialect) == 0 && !is_missing(c->row.fields[0]);
    return !text_is_digit(first[*first == '-']) && !is_not_finite(first) &&
           !table_number(first, c->dialect, &value);
}

static bool read_row(csv *c)
{
    import *im = c->im;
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
    gp_vec2 point;
    if (is_missing(table_field(&c->row, c->y)) ||
        (c->x >= 0 && is_missing(table_field(&c->row, c->x))))
        tally_add(&im->skipped, "row~ with a value missing", 1);
    else if (!read_x(c, &point.x) || !read_number(c, c->y, &point.y) || !follow_shape_columns(c) ||
             !import_point(im, &c->points, vec(point.x * c->x_in_y_units, point.y)))
        return false;
    c->rows++;
    return true;
}

/* Counting the lines with a digit is many times quicker than parsing up to the limit. */
static bool within_limit(const import *im)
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

/* With no unit named, metres are likeliest, unless they leave no room for a step. */
static double guess_scale(const shape_list *shapes)
{
    const double too_narrow = 2, roomy = 50; /* metres */
    gp_box bounds = shape_list_bounds(shapes);
    double width = bounds.max.x - bounds.min.x;
    return width > 1e-9 && width < too_narrow ? round_scale(roomy / width) : 1;
}

bool import_csv(import *im)
{
    if (!within_limit(im))
        return false;
    csv c = {.im = im, .dialect = table_guess_dialect(im->in->text.data), .x = -1, .y = -1};
    find_header(&c);
    if (!settle_lone_commas(&c) || !choose_columns(&c))
        return false;
    choose_units(&c);
    bool read = read_rows(&c);
    ring_free(&c.points);
    im->scale = im->scale ? im->scale : guess_scale(&im->shapes);
    return read;
}
