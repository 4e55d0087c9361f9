/* Rows, fields and numbers of CSV and its relatives, as spreadsheets in any country write them. */
#pragma once

#include "formats/import/heading.h"

#include <stdbool.h>

enum { TABLE_MOST_COLUMNS = 64, TABLE_FIELD_SIZE = 64, TABLE_SAMPLE_ROWS = 500 };

typedef struct table_dialect {
    char separator;    /* ' ' for any run of spaces; '\n' if there is only one column */
    char decimal_mark; /* '.' or ','; 0 if the file does not show which, and then either is */
    bool pairs;        /* most rows have two numbers or more */
} table_dialect;

/* Fields are unquoted and trimmed. Those past the last column are dropped, and long ones cut. */
typedef struct table_row {
    const char *next; /* where the next row starts */
    int line, next_line;
    int count; /* up to the last field that is not blank: 0 for a blank row or a comment */
    char fields[TABLE_MOST_COLUMNS][TABLE_FIELD_SIZE];
} table_row;

/* Judged from the first rows. */
table_dialect table_guess_dialect(const char *text);

void table_rewind(table_row *row, const char *text);
/* False at the end of the text. */
bool table_next_row(table_row *row, table_dialect dialect);
/* "" past the last field. */
const char *table_field(const table_row *row, int column);

/* Reads "1234.5", "1,234.5", "1.234,5", "1 234,5" and "1'234.5", before any unit. */
bool table_number(const char *field, table_dialect dialect, double *value);
/* The unit after the number in a field such as "12 ft", or NULL. */
const unit *table_unit(const char *field);
int table_count_numbers(const table_row *row, table_dialect dialect);
