#include "formats/import/csv_layout.h"

#include "base/vec.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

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

static const unit UNITS[] = {{" m metre metres meter meters ", "unit", 1},
                             {" km kilometres kilometers ", "kilometre", 1000},
                             {" cm ", "centimetre", 0.01},
                             {" mm ", "millimetre", 0.001},
                             {" ft feet foot ", "foot", 0.3048},
                             {" yd yards ", "yard", 0.9144},
                             {" mi mile miles ", "mile", 1609.344}};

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

bool csv_is_missing(const char *field)
{
    static const char *const MARKS[] = {"", "-", "?", "na", "n/a", "#n/a", "null", "none"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (word_equal(field, MARKS[i]))
            return true;
    return false;
}

bool csv_is_not_finite(const char *field)
{
    field += *field == '-' || *field == '+';
    return word_equal(field, "nan") || word_equal(field, "inf") || word_equal(field, "infinity");
}

/* A mistyped first value must not be taken for a heading. Under a heading, any row that starts with
 * a field with a digit is data. */
static bool is_data(const csv *c, const table_row *row, bool under_heading)
{
    int numbers = table_count_numbers(row, c->dialect);
    if (row->count == 0 || numbers >= 2 || count_roles(row) > 0)
        return numbers >= 2;
    const char *first = row->fields[0];
    bool title =
        c->dialect.pairs && c->header.count < 2 && text_is_letter(*first); /* "Survey 2024" */
    return (numbers == 1 && !title) || csv_is_not_finite(first) ||
           (row->count == 1 && csv_is_missing(first)) ||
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

bool csv_has_places(const csv *c)
{
    return c->x < 0 && c->column_of[ROLE_LATITUDE] >= 0 && c->column_of[ROLE_LONGITUDE] >= 0;
}

/* The first column of numbers that is not x or y, and is not the rows' own numbering. */
static int spare_column(const csv *c)
{
    table_row row = c->row;
    const int rows_tried = 5;
    int best = -1;
    double value;
    for (int taken = 0; taken < rows_tried && table_next_row(&row, c->dialect);
         taken += row.count > 0)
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

/* Where spaces separate the columns, "Distance (ft)" is two fields. This joins them again. */
static void rejoin_units(table_row *header)
{
    int count = 0;
    for (int i = 0; i < header->count; i++) {
        char joined[2 * TABLE_FIELD_SIZE];
        bool joins =
            count > 0 && unit_of(header->fields[i]) && role_of(header->fields[i]) == ROLE_COUNT;
        count -= joins;
        snprintf(joined, sizeof joined, "%s%s%s", joins ? header->fields[count] : "",
                 joins ? " " : "", header->fields[i]);
        snprintf(header->fields[count++], TABLE_FIELD_SIZE, "%.*s", TABLE_FIELD_SIZE - 1, joined);
    }
    header->count = count;
}

/* A row above the numbers with too few fields, or too many words, is a title. */
static void drop_title(csv *c)
{
    char separator = c->dialect.separator;
    table_row first = c->row;
    while (table_next_row(&first, c->dialect) && first.count == 0)
        continue;
    if (separator == ' ' && c->header.count > first.count)
        rejoin_units(&c->header);
    if ((separator == ' ' && c->header.count > first.count) ||
        (c->header.count == 1 && c->dialect.pairs))
        c->header.count = 0;
}

static bool choose_columns(csv *c)
{
    drop_title(c);
    for (int r = 0; r < ROLE_COUNT; r++)
        c->column_of[r] = -1;
    for (int i = c->header.count - 1; i >= 0; i--)
        if (role_of(c->header.fields[i]) < ROLE_COUNT)
            c->column_of[role_of(c->header.fields[i])] = i;
    c->x = first_column(c, ROLE_DISTANCE, ROLE_X, ROLE_X);
    c->y = first_column(c, ROLE_ELEVATION, ROLE_Y, ROLE_Z);
    if (c->x < 0 && !csv_has_places(c))
        c->x = spare_column(c);
    if (c->y >= 0 && c->x > c->y && role_of(table_field(&c->header, c->x)) == ROLE_COUNT &&
        !unit_of(table_field(&c->header, c->x)))
        c->x = -1; /* what follows the heights is more likely a slope or a heart rate than a
                      distance */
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
    importer *im = c->im;
    const unit *across = csv_has_places(c) ? UNITS : unit_of(table_field(&c->header, c->x));
    const unit *up = unit_of(table_field(&c->header, c->y));
    if (!up && across) /* no one gives heights in kilometres or miles */
        up = across->metres < 1000 ? across : UNITS;
    c->x_in_y_units = across && up ? across->metres / up->metres : 1;
    im->unit = up ? up->name : "unit";
    if (up)
        import_suggest_scale(im, up->metres);
    if (c->header.count > 2 && c->x >= 0)
        buffer_printf(&im->remarks, "; x is \"%s\" and y is \"%s\"", table_field(&c->header, c->x),
                      table_field(&c->header, c->y));
    if (c->x < 0 && !csv_has_places(c))
        buffer_add(&im->remarks, "; the heights are one unit apart");
}

/* ---- "1,5": x and y, or one height with a decimal comma? ---- */

typedef struct comma_survey {
    bool possible;      /* each row could be one number */
    bool hinted;        /* some row has no comma, or is like "1,05" */
    double net, travel; /* if they are pairs: the change in x, and the sum of its sizes */
    int steps, still;   /* from row to row: all, and those in which x does not change */
} comma_survey;

static comma_survey survey_commas(const csv *c)
{
    const table_dialect whole_rows = {'\n', ',', false};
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

static bool resolve_lone_commas(csv *c)
{
    if (c->dialect.separator != ',' || c->header.count > 1)
        return true;
    comma_survey s = survey_commas(c);
    /* An x mostly moves one way, and seldom stays the same. */
    bool advances = fabs(s.net) > s.travel / 2 && 3 * s.still < 2 * s.steps;
    bool headed = c->header.count == 1 && role_of(c->header.fields[0]) <= ROLE_Z;
    bool steady = advances && s.still == 0 && fabs(s.net) == s.travel;
    if (!s.possible || s.steps == 0 || steady)
        return true;
    if (headed || (s.hinted && !advances))
        c->dialect = (table_dialect){'\n', ',', false};
    return headed || s.hinted != advances ||
           IMPORT_FAIL(
               c->im, c->row.next_line,
               "rows such as \"1,5\" could be x and y, or heights with decimal commas; add a "
               "first line, \"x,y\" or \"height\"");
}

bool csv_read_layout(csv *c)
{
    c->dialect = table_guess_dialect(c->im->in->text.data);
    find_header(c);
    if (!resolve_lone_commas(c) || !choose_columns(c))
        return false;
    choose_units(c);
    return true;
}
