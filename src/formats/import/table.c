#include "formats/import/table.h"

#include "base/number.h"
#include "base/vec.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

/* ---- Rows ---- */

void table_rewind(table_row *row, const char *text)
{
    row->next = text;
    row->next_line = 1;
    row->line = row->count = 0;
}

static bool separates(char c, char separator)
{
    return c == separator || (separator == ' ' && c == '\t');
}

static const char *skip_padding(const char *at, char separator)
{
    while (*at == ' ' || (*at == '\t' && separator != '\t'))
        at++;
    return at;
}

/* The closing quote. NULL if there is none close by: the opening one was then just a character. */
static const char *closing_quote(const char *open)
{
    const int longest = 4096; /* bytes */
    for (const char *at = open + 1; *at && at - open < longest; at++)
        if (*at == '"' && *++at != '"')
            return at - 1;
    return NULL;
}

/* Where spaces separate the columns, "12 ft" and "Distance (ft)" are still one field each. */
static const char *past_unit(const char *start, const char *end)
{
    if (*end != ' ' || text_is_digit(end[1]) || unit_named(start, (size_t)(end - start)))
        return end;
    size_t length = strcspn(end + 1, " \t\n,;");
    return unit_named(end + 1, length) ? end + 1 + strcspn(end + 1, " \t\n") : end;
}

static const char *read_field(table_row *row, const char *at, char separator, char *field)
{
    const char *start = at, *close = *at == '"' ? closing_quote(at) : NULL;
    if (close) {
        row->next_line += text_count_lines(at, close);
        at = close;
    }
    while (*at && *at != '\n' && !separates(*at, separator))
        at++;
    at = separator == ' ' ? past_unit(start, at) : at;
    const char *end = close ? close : at;
    start += close != NULL;
    while (start < end && text_is_space(*start))
        start++;
    while (end > start && text_is_space(end[-1]))
        end--;
    size_t length = (size_t)(end - start);
    bool cut = length >= TABLE_FIELD_SIZE;
    memcpy(field, start, cut ? TABLE_FIELD_SIZE - 2 : length);
    if (cut) /* so that what is left of a long number is not taken for the number */
        field[TABLE_FIELD_SIZE - 2] = '~';
    field[cut ? TABLE_FIELD_SIZE - 1 : length] = '\0';
    return at;
}

bool table_next_row(table_row *row, table_dialect dialect)
{
    if (!*row->next)
        return false;
    const char *at = skip_padding(row->next, dialect.separator);
    row->line = row->next_line++;
    row->count = 0;
    if (*at == '#' && at[1] != dialect.separator + (dialect.separator == ' ') && at[1] != 'N')
        at += strcspn(at, "\n"); /* but "#" can head a column, and "#N/A" is a missing value */
    for (int column = 0; *at && *at != '\n'; column++) {
        char dropped[TABLE_FIELD_SIZE];
        char *field = column < TABLE_MOST_COLUMNS ? row->fields[column] : dropped;
        at = read_field(row, at, dialect.separator, field);
        if (*field && field != dropped)
            row->count = column + 1;
        if (*at && *at != '\n')
            at = skip_padding(at + 1, dialect.separator);
    }
    row->next = at + (*at == '\n');
    return true;
}

const char *table_field(const table_row *row, int column)
{
    return column >= 0 && column < row->count ? row->fields[column] : "";
}

/* ---- Numbers ---- */

static bool three_digits(const char *at)
{
    return text_is_digit(at[0]) && text_is_digit(at[1]) && text_is_digit(at[2]) &&
           !text_is_digit(at[3]);
}

/* The decimal mark that this one number shows, or 0: "1,234" could be read either way. */
static char shown_mark(const char *field)
{
    const char *first = strpbrk(field, ".,"), *second = first ? strpbrk(first + 1, ".,") : NULL;
    if (!first)
        return 0;
    if (second)
        return *first == '.' ? ',' : '.'; /* the first of two marks groups thousands */
    const char *digits = field + (*field == '-' || *field == '+');
    bool may_group = three_digits(first + 1) && !first[4] && first > digits &&
                     first - digits <= 3 && *digits != '0';
    return (char)(may_group ? 0 : *first);
}

/* How many bytes of a thousands separator are here: 0 if none. */
static size_t grouping_at(const char *at, char decimal_mark)
{
    static const char *const MARKS[] = {" ",      "'", "\u00a0", "\u202f", "\u2009",
                                        "\u2019", ",", ".",      NULL};
    for (const char *const *mark = MARKS; *mark && *at != decimal_mark; mark++)
        if (text_starts(at, *mark) && three_digits(at + strlen(*mark)))
            return strlen(*mark);
    return 0;
}

const unit *table_unit(const char *field)
{
    const char *end = field + strlen(field), *start = end;
    while (start > field && text_is_letter(start[-1]))
        start--;
    return start > field && start < end ? unit_named(start, (size_t)(end - start)) : NULL;
}

static bool read_bare_number(const char *field, table_dialect dialect, double *value)
{
    size_t length = dialect.decimal_mark == ',' ? 0 : number_read(field, value);
    if (length > 0 && !field[length])
        return true;
    char mark = (char)(shown_mark(field) ? shown_mark(field) : dialect.decimal_mark);
    if (!mark)
        mark = strchr(field, ',') ? ',' : '.';
    char plain[TABLE_FIELD_SIZE];
    length = 0;
    if (text_starts(field, "\u2212")) { /* a typographer's minus */
        plain[length++] = '-';
        field += 3;
    }
    for (bool whole = true; *field && length + 1 < sizeof plain; field++) {
        if (whole && length > 0 && text_is_digit(plain[length - 1]) && !text_is_digit(*field))
            field += grouping_at(field, mark);
        if (*field == ',' && !text_is_digit(field[1]))
            return false;
        if ((*field == '.' || *field == ',') && *field != mark)
            return false;
        whole = whole && *field != mark;
        plain[length++] = (char)(*field == mark ? '.' : *field);
    }
    plain[length] = '\0';
    return length > 0 && number_read(plain, value) == length;
}

/* The field, less any unit and the space before that. */
static const char *without_unit(const char *field, char bare[TABLE_FIELD_SIZE])
{
    if (!table_unit(field))
        return field;
    size_t length = strlen(field);
    while (text_is_letter(field[length - 1]))
        length--;
    while (length > 0 && (field[length - 1] == ' ' || (uint8_t)field[length - 1] >= 0x80))
        length--;
    snprintf(bare, TABLE_FIELD_SIZE, "%.*s", (int)length, field);
    return bare;
}

bool table_number(const char *field, table_dialect dialect, double *value)
{
    char bare[TABLE_FIELD_SIZE];
    return read_bare_number(without_unit(field, bare), dialect, value);
}

int table_count_numbers(const table_row *row, table_dialect dialect)
{
    int count = 0;
    double value;
    for (int i = 0; i < row->count; i++)
        count += table_number(row->fields[i], dialect, &value);
    return count;
}

/* ---- The dialect ---- */

/* Blank rows do not count toward the sample. */
static bool next_sample(table_row *row, table_dialect dialect, int *taken)
{
    while (*taken < TABLE_SAMPLE_ROWS && table_next_row(row, dialect)) {
        *taken += row->count > 0;
        if (row->count > 0)
            return true;
    }
    return false;
}

static int rows_of_numbers(const char *text, table_dialect dialect, int least)
{
    table_row row;
    int rows = 0, taken = 0;
    for (table_rewind(&row, text); next_sample(&row, dialect, &taken);)
        rows += table_count_numbers(&row, dialect) >= least;
    return rows;
}

/* The separator that gives the most rows with `least` numbers. A later one must give half as many
 * again. A comma may be a decimal mark, as in "0,5;1,5", so it is tried last. */
static char guess_separator(const char *text, int least, int *rows)
{
    char best = '\n';
    *rows = 0;
    for (const char *separator = "\t;| ,"; *separator; separator++) {
        int count = rows_of_numbers(text, (table_dialect){.separator = *separator}, least);
        if (count > *rows + *rows / 2) {
            *rows = count;
            best = *separator;
        }
    }
    return best;
}

/* The decimal mark that a value such as 1.012 has by a whole number next to it, or 0. */
static char mark_by_neighbour(double marked, char mark, double whole)
{
    if (square(whole) > 1000 * square(marked) && fabs(whole) >= 100) /* nearer 1012, in ratio */
        return mark == '.' ? ',' : '.';
    return (char)(fabs(whole - marked) < fabs(whole) / 2 ? mark : 0);
}

/* 0 if nothing shows it. Where no number does by itself, 1.012 next to 991 does; and that may come
 * long after the first rows. */
static char guess_decimal_mark(const char *text, table_dialect dialect)
{
    table_row row;
    int points = 0, commas = 0;
    char implied = 0, last_marks[TABLE_MOST_COLUMNS] = {0}, bare[TABLE_FIELD_SIZE];
    double value, last[TABLE_MOST_COLUMNS] = {0};
    table_rewind(&row, text);
    for (int taken = 0; (taken < TABLE_SAMPLE_ROWS || points + commas + implied == 0) &&
                        table_next_row(&row, dialect);
         taken += row.count > 0) {
        for (int i = 0; i < row.count; i++) {
            const char *field = without_unit(row.fields[i], bare);
            if (!read_bare_number(field, dialect, &value))
                continue;
            char mark = field[strcspn(field, ".,")];
            points += shown_mark(field) == '.';
            commas += shown_mark(field) == ',';
            if (!implied && mark && !last_marks[i])
                implied = mark_by_neighbour(value, mark, last[i]);
            else if (!implied && !mark && last_marks[i])
                implied = mark_by_neighbour(last[i], last_marks[i], value);
            last_marks[i] = mark;
            last[i] = value;
        }
    }
    return (char)(commas > points ? ',' : points > 0 ? '.' : implied);
}

table_dialect table_guess_dialect(const char *text)
{
    int pairs, singles;
    table_dialect dialect = {.separator = guess_separator(text, 2, &pairs)};
    char beside_text = guess_separator(text, 1, &singles);
    dialect.pairs = 2 * pairs >= singles;
    if (!dialect.pairs) /* one column of numbers, perhaps beside others of text */
        dialect.separator = beside_text;
    dialect.decimal_mark = guess_decimal_mark(text, dialect);
    return dialect;
}
