#include "formats/import/csv_columns.h"

#include "text/text.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)TABLE_MOST_COLUMNS <= (int)MOST_CHOICES, "any column can be chosen");

/* A table of x, y and one thing more is common; one this wide with no known heading seldom is. */
enum { NARROWEST_RASTER = 4 };

/* What the first rows show of a column. */
typedef struct column {
    int count, rises, falls;
    bool skips; /* some step is not a rise of 1 */
    double first, last, lowest, highest;
    double from_previous; /* the summed differences from the column on its left */
    const unit *unit;     /* written in its cells */
} column;

static void sample_columns(const csv *c, column *columns)
{
    table_row row = c->row;
    for (int taken = 0; taken < TABLE_SAMPLE_ROWS && table_next_row(&row, c->dialect);
         taken += row.count > 0) {
        for (int i = 0; i < row.count; i++) {
            column *k = &columns[i];
            double value;
            if (!table_number(row.fields[i], c->dialect, &value))
                continue;
            if (k->count++ == 0)
                k->first = k->last = k->lowest = k->highest = value;
            k->rises += value > k->last;
            k->falls += value < k->last;
            k->skips |= k->count > 1 && value != k->last + 1;
            k->lowest = lesser(k->lowest, value);
            k->highest = greater(k->highest, value);
            k->from_previous += i > 0 ? fabs(value - k[-1].last) : 0;
            k->unit = k->unit ? k->unit : table_unit(row.fields[i]);
            k->last = value;
        }
    }
}

static const char *heading_of(const csv *c, int index) { return table_field(&c->header, index); }

static bool advances(const column *k) { return (k->rises > 0) != (k->falls > 0); }

static bool adds_up(const column *k) { return k->falls == 0 && 2 * k->rises > k->count; }

/* Whether it is the rows' own numbering: by its heading, or because it counts them while the next
 * column could be x and the one after that y. */
static bool is_index(const csv *c, const column *columns, int i)
{
    const column *k = &columns[i];
    const char *heading = heading_of(c, i);
    if (strcmp(heading, "#") == 0 || (!*heading && i < c->header.count))
        return true;
    return i == 0 && !k->skips && (k->first == 0 || k->first == 1) && k[2].count > 0 &&
           k[1].rises == k->count - 1 && k->count > 2;
}

/* The first column of numbers from `first` on that is not x or y, nor known to be something else.
 */
static int spare_column(const csv *c, const column *columns, int first)
{
    for (int i = first; i < TABLE_MOST_COLUMNS; i++)
        if (columns[i].count > 0 && i != c->x && i != c->y && !is_index(c, columns, i) &&
            heading_role(heading_of(c, i)) == ROLE_COUNT)
            return i;
    return -1;
}

/* A bicycle's computer heads the distance with just "Km", after the time. */
static int likeliest_x(const csv *c, const column *columns)
{
    for (int i = 0; (i = spare_column(c, columns, i)) >= 0; i++) {
        const unit *named = unit_named(heading_of(c, i), strlen(heading_of(c, i)));
        if (named && named->metres > 1 && advances(&columns[i]))
            return i;
    }
    return spare_column(c, columns, 0);
}

static bool could_be_degrees(const column *k)
{
    return k->highest - k->lowest < 1 && fabs(k->first) > 1 && fabs(k->first) <= 180;
}

/* Whether x and y, taken for want of headings, are a map's, with the heights in a later column. */
static bool is_map(const csv *c, const column *columns)
{
    const double above_any_peak = 30000; /* metres or feet */
    if (c->x < 0 || c->y < 0 || heading_role(heading_of(c, c->y)) < ROLE_COUNT ||
        spare_column(c, columns, c->y) < 0)
        return false;
    const column *x = &columns[c->x], *y = &columns[c->y];
    return y->lowest > above_any_peak || (could_be_degrees(x) && could_be_degrees(y));
}

/* A raster's columns are all alike: each is close to its neighbour, or neither of the first two
 * could be a distance. */
static bool is_raster(const csv *c, const column *columns)
{
    int first = is_index(c, columns, 0), end = first;
    double lowest = INFINITY, highest = -INFINITY, roughest = 0;
    for (; end < TABLE_MOST_COLUMNS && columns[end].count > 1; end++) {
        lowest = lesser(lowest, columns[end].lowest);
        highest = greater(highest, columns[end].highest);
        if (end > first)
            roughest = greater(roughest, columns[end].from_previous / columns[end].count);
    }
    return end - first >= NARROWEST_RASTER &&
           (3 * roughest < highest - lowest ||
            (!advances(&columns[first]) && !advances(&columns[first + 1])));
}

/* Points of a raster, listed row by row: one coordinate starts again whenever the other moves on.
 */
static bool scans(const column *fast, const column *slow)
{
    return fast->falls >= 2 && fast->rises > fast->falls && advances(slow) &&
           slow->rises + slow->falls == fast->falls;
}

static int first_with(const csv *c, role a, role b)
{
    return c->column_of[a] >= 0 ? c->column_of[a] : c->column_of[b];
}

/* Of columns with one role the first counts, but a distance that adds up comes before a leg's. */
static void find_roles(csv *c, const column *columns)
{
    for (int r = 0; r < ROLE_COUNT; r++)
        c->column_of[r] = -1;
    for (int i = 0; i < c->header.count; i++) {
        role r = heading_role(heading_of(c, i));
        if (r == ROLE_COUNT)
            continue;
        int *found = &c->column_of[r];
        if (*found < 0 ||
            (r == ROLE_DISTANCE && adds_up(&columns[i]) && !adds_up(&columns[*found])))
            *found = i;
    }
}

/* With x, y and a third coordinate that varies, the first two are a map's. */
static void choose_by_heading(csv *c, const column *columns)
{
    const int *of = c->column_of;
    int height = first_with(c, ROLE_ELEVATION, ROLE_Z);
    bool flat =
        height >= 0 && height == of[ROLE_Z] && columns[height].lowest == columns[height].highest;
    c->y = height < 0 || (flat && of[ROLE_Y] >= 0) ? of[ROLE_Y] : height;
    c->x = of[ROLE_DISTANCE];
    if (c->x < 0 && of[ROLE_LATITUDE] >= 0 && of[ROLE_LONGITUDE] >= 0)
        c->along = ALONG_PLACES;
    else if (c->x < 0 && of[ROLE_X] >= 0 && of[ROLE_Y] >= 0 && c->y != of[ROLE_Y])
        c->along = ALONG_PLAN;
    else
        c->x = first_with(c, ROLE_DISTANCE, ROLE_X);
}

static void choose_the_rest(csv *c, const column *columns)
{
    if (c->x < 0 && c->along == ALONG_COLUMN) {
        int x = likeliest_x(c, columns);
        /* What follows the heights is more likely a heart rate than a distance. */
        bool doubtful = c->y >= 0 && x > c->y && !heading_unit(heading_of(c, x));
        c->x = doubtful ? -1 : x;
    }
    if (c->y < 0)
        c->y = spare_column(c, columns, 0);
    if (c->y < 0 && first_with(c, ROLE_DISTANCE, ROLE_X) < 0) {
        c->y = c->x;
        c->x = -1;
    }
}

/* ---- --columns ---- */

static void offer_columns(const csv *c, const column *columns)
{
    import_choices *choices = &c->im->choices;
    for (int i = 0; i < TABLE_MOST_COLUMNS; i++) {
        if (columns[i].count == 0 && i != c->x && i != c->y)
            continue;
        if (*heading_of(c, i))
            snprintf(choices->names[i], CHOICE_NAME_SIZE, "\"%s\"", heading_of(c, i));
        else
            snprintf(choices->names[i], CHOICE_NAME_SIZE, "column %d", i + 1);
        choices->column_count = i + 1;
    }
    choices->x = c->x;
    choices->y = c->y;
}

/* A number is always a column's place, even where the headings are numbers. An empty name leaves
 * `found` alone. */
static bool find_column(const csv *c, const column *columns, const char *name, int length,
                        int *found)
{
    char wanted[TABLE_FIELD_SIZE];
    double number = 0;
    snprintf(wanted, sizeof wanted, "%.*s", length, name);
    name = text_skip_space(wanted);
    bool numbered = text_to_number(name, &number);
    for (int i = 0; *name && i < TABLE_MOST_COLUMNS; i++) {
        if (columns[i].count > 0 &&
            (numbered ? number == i + 1 : word_equal(heading_of(c, i), name))) {
            *found = i;
            return true;
        }
    }
    return !*name || IMPORT_FAIL(c->im, c->header.line,
                                 "has no column of numbers called \"%s\"; give --columns two "
                                 "headings, or two numbers such as 1,3",
                                 name);
}

static bool take_asked_columns(csv *c, const column *columns, const char *asked)
{
    const char *comma = strchr(asked, ','), *y_name = comma ? comma + 1 : asked;
    int x = -1;
    if (!find_column(c, columns, asked, comma ? (int)(comma - asked) : 0, &x) ||
        !find_column(c, columns, y_name, TABLE_FIELD_SIZE, &c->y))
        return false;
    c->x = x >= 0 || c->x == c->y ? x : c->x;
    c->along = x >= 0 ? ALONG_COLUMN : c->along;
    return true;
}

/* ---- Units ---- */

static void take_unit(const csv *c, const column *columns, int i, const unit **found)
{
    const unit *own = i < 0             ? NULL
                      : columns[i].unit ? columns[i].unit
                                        : heading_unit(heading_of(c, i));
    *found = own ? own : *found;
}

static void choose_units(csv *c, const column *columns)
{
    bool headed = c->header.count > 1;
    units_in_titles(c->im->in->text.data, headed ? c->header_text : c->row.next, &c->across,
                    &c->up);
    if (headed)
        units_in_titles(c->header.next, c->row.next, &c->across, &c->up);
    take_unit(c, columns, c->along == ALONG_PLAN ? c->column_of[ROLE_X] : c->x, &c->across);
    take_unit(c, columns, c->y, &c->up);
    if (c->along == ALONG_PLACES)
        c->across = METRES;
    if (!c->up && c->across) /* no one gives heights in kilometres or miles */
        c->up = c->across->metres < 1000 ? c->across : METRES;
    if (c->up) {
        c->im->choices.unit = c->up->name;
        import_suggest_scale(c->im, c->up->metres);
    }
}

static void explain(const csv *c)
{
    static const char *const ALONG[] = {[ALONG_ROWS] = "one unit a row",
                                        [ALONG_PLACES] = "the distance over latitude and longitude",
                                        [ALONG_PLAN] = "the distance over the columns x and y"};
    const import_choices *choices = &c->im->choices;
    const unit *across = c->along == ALONG_ROWS ? NULL : c->across ? c->across : c->up;
    buffer_printf(&c->im->remarks, "; x is %s%s%s and y is %s%s%s",
                  c->x >= 0 ? choices->names[c->x] : ALONG[c->along], across ? " in " : "",
                  across ? across->plural : "", choices->names[c->y],
                  c->up ? " in " : ", with no unit named", c->up ? c->up->plural : "");
    buffer_add(&c->im->remarks, c->depths ? ", downward" : "");
}

/* The columns are still offered, with none chosen. */
static bool refuse(csv *c, const column *columns, int line, const char *cause)
{
    c->x = c->y = -1;
    offer_columns(c, columns);
    return IMPORT_FAIL(c->im, line, "%s", cause);
}

bool csv_choose_columns(csv *c)
{
    column columns[TABLE_MOST_COLUMNS] = {0};
    const char *asked = c->im->options.columns;
    sample_columns(c, columns);
    find_roles(c, columns);
    choose_by_heading(c, columns);
    bool raster = c->x < 0 && c->y < 0 && is_raster(c, columns);
    if (c->along == ALONG_PLAN) {
        const column *east = &columns[c->column_of[ROLE_X]],
                     *north = &columns[c->column_of[ROLE_Y]];
        raster = scans(east, north) || scans(north, east);
    }
    if (raster && !asked)
        return refuse(c, columns, c->row.next_line,
                      "looks like a grid of heights, not a profile; save one row of it as a "
                      "column, or pick with --columns X,Y");
    if (asked && !take_asked_columns(c, columns, asked))
        return false;
    choose_the_rest(c, columns);
    if (!asked && is_map(c, columns))
        return refuse(c, columns, c->row.next_line,
                      "looks like places on a map; head the columns, as in \"x,y,z\" or "
                      "\"lat,lon,ele\", or pick with --columns X,Y");
    if (c->y < 0)
        return refuse(c, columns, c->header.line,
                      "found no column of heights; a table needs rows of x and y, or one "
                      "height to a row");
    if (c->x < 0 && c->along == ALONG_COLUMN)
        c->along = ALONG_ROWS;
    c->depths =
        text_starts(heading_of(c, c->y), "depth") && columns[c->y].highest > -columns[c->y].lowest;
    offer_columns(c, columns);
    choose_units(c, columns);
    explain(c);
    return true;
}
