#include "formats/import/csv_layout.h"

#include "base/vec.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

static int count_roles(const table_row *row)
{
    int count = 0;
    for (int i = 0; i < row->count; i++)
        count += heading_role(row->fields[i]) < ROLE_SHAPE;
    return count;
}

bool csv_is_missing(const char *field)
{
    static const char *const MARKS[] = {"",    "-",    "--",   "?",    "na",     "n/a",    "#n/a",
                                        "nan", "-nan", "null", "none", "nodata", "no data"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (word_equal(field, MARKS[i]))
            return true;
    return false;
}

bool csv_is_infinite(const char *field)
{
    field += *field == '-' || *field == '+';
    return word_equal(field, "inf") || word_equal(field, "infinity");
}

/* pandas heads the columns of an array 0, 1, 2, after a blank over its index. */
static bool numbers_its_columns(const table_row *row)
{
    char number[TABLE_FIELD_SIZE] = "";
    for (int i = 0; i < row->count; i++) {
        if (strcmp(row->fields[i], number) != 0)
            return false;
        snprintf(number, sizeof number, "%d", i);
    }
    return row->count > 1;
}

/* A mistyped first value must not be taken for a heading. Under a heading, any row that starts with
 * a field with a digit is data. */
static bool is_data(const csv *c, const table_row *row, bool under_heading)
{
    int numbers = table_count_numbers(row, c->dialect);
    if (numbers_its_columns(row))
        return false;
    if (row->count == 0 || numbers >= 2 || count_roles(row) > 0)
        return numbers >= 2;
    const char *first = row->fields[0];
    bool title = c->dialect.pairs && c->header.count < 2 && text_is_letter(*first) &&
                 !csv_is_missing(first); /* "Survey 2024" */
    return (numbers == 1 && !title) || csv_is_infinite(first) ||
           (row->count == 1 && csv_is_missing(first)) ||
           (under_heading && strpbrk(first, "0123456789"));
}

/* Adds a row of units to the headings above it, if that is what it is. */
static bool join_units(table_row *header, const table_row *row)
{
    bool units = false;
    for (int i = 0; i < row->count; i++)
        units |= unit_named(row->fields[i], strlen(row->fields[i])) != NULL;
    if (!units || count_roles(row) > 0 || row->count > header->count)
        return false;
    for (int i = 0; i < row->count; i++) {
        size_t length = strlen(header->fields[i]);
        if (heading_unit(row->fields[i]))
            snprintf(header->fields[i] + length, TABLE_FIELD_SIZE - length, " %s", row->fields[i]);
    }
    return true;
}

/* NumPy, gnuplot and many loggers put the headings in a comment. */
static void try_comment(csv *c, const char *line, int *best)
{
    line += strspn(line, " \t");
    table_row row = {.next = line + strspn(line, "#")};
    if (*line != '#' || !table_next_row(&row, c->dialect))
        return;
    int roles = count_roles(&row);
    bool plausible = roles >= 2 || (roles == 1 && row.count > 1 && c->dialect.separator != ' ');
    if (plausible && roles > *best && table_count_numbers(&row, c->dialect) == 0) {
        *best = roles;
        c->header = row;
        c->header_text = line;
    } else {
        join_units(&c->header, &row);
    }
}

/* Leaves c->row just before the data. The header is the row before it that names the most columns;
 * titles may come before the header, and units after. */
static void find_header(csv *c)
{
    int best = -1, best_comment = 0, above = 0, units = 0;
    bool in_data = false;
    table_rewind(&c->row, c->im->in->text.data);
    table_row row = c->row;
    const char *line = row.next;
    for (int taken = 0; taken < TABLE_SAMPLE_ROWS && table_next_row(&row, c->dialect);
         line = row.next) {
        int roles = count_roles(&row);
        taken += row.count > 0;
        /* Numbers in the lines above a proper header, such as a date, were not data after all. */
        bool proper = roles >= 2 && best < 2 && table_count_numbers(&row, c->dialect) == 0;
        bool under_heading = best > 0 && !strchr(c->header.fields[0], ' ');
        in_data = !proper && (in_data || is_data(c, &row, under_heading));
        if (in_data)
            continue;
        c->row = row;
        above = taken;
        if (row.count == 0) {
            if (best < 2)
                try_comment(c, line, &best_comment);
        } else if (join_units(&c->header, &row)) {
            units++;
        } else if (roles >= best_comment &&
                   (roles > best || (roles == best && row.count >= c->header.count))) {
            best = roles;
            c->header = row;
            c->header_text = line;
        }
    }
    bool headed = c->header.line > 0 && (best > 0 || c->header.count > 1);
    tally_add(&c->im->skipped, "row~ of text", (size_t)(above - units - headed));
}

/* A row above the numbers with too few fields, or too many words, is a title. So is a comment that
 * does not have a field for each column. */
static void drop_title(csv *c)
{
    table_row first = c->row;
    table_next_row(&first, c->dialect);
    if ((c->dialect.separator == ' ' && c->header.count > first.count) ||
        (c->header.count == 1 && c->dialect.pairs) ||
        (c->header.line == 0 && c->header.count < table_count_numbers(&first, c->dialect)))
        c->header.count = 0;
}

/* R and pandas write no heading over the rows' numbers, so each heading is one column too far left.
 * Between commas the extra field is more likely a decimal comma's. */
static void head_row_numbers(csv *c)
{
    enum { ENOUGH_TO_TELL = 3 }; /* rows */
    table_row row = c->row, *header = &c->header;
    double number = 0, last = 0;
    if (header->count < 2 || c->dialect.separator == ',')
        return;
    for (int i = 0; i < ENOUGH_TO_TELL; i++, last = number)
        if (!table_next_row(&row, c->dialect) || row.count != header->count + 1 ||
            !table_number(row.fields[0], c->dialect, &number) ||
            !(number == last + 1 || (i == 0 && number == 0)))
            return;
    memmove(header->fields + 1, header->fields, (size_t)header->count++ * TABLE_FIELD_SIZE);
    header->fields[0][0] = '\0';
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
    bool headed = c->header.count == 1 && heading_role(c->header.fields[0]) <= ROLE_Z;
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
    if (!resolve_lone_commas(c))
        return false;
    drop_title(c);
    head_row_numbers(c);
    return true;
}
