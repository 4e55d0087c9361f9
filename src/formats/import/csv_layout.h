/* Finding where a table's numbers begin, and how they are written. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/table.h"

/* Where a point's x comes from. */
typedef enum along {
    ALONG_COLUMN,
    ALONG_ROWS,   /* heights alone, one unit apart */
    ALONG_PLACES, /* the distance over latitudes and longitudes */
    ALONG_PLAN,   /* the distance over the x and y of a map */
} along;

typedef struct csv {
    importer *im;
    table_dialect dialect;
    table_row header;        /* with a count of 0 if there is none */
    const char *header_text; /* where its line starts */
    table_row row;
    int column_of[ROLE_COUNT]; /* -1 for none */
    along along;
    int x, y;                /* columns; x is -1 unless ALONG_COLUMN */
    const unit *across, *up; /* NULL if the file does not say */
    bool depths;             /* y is measured downward */

    /* The rest is for reading the rows. */
    ring points; /* in the unit of the heights */
    buffer track;
    char shape[TABLE_FIELD_SIZE], kind[TABLE_FIELD_SIZE];
    int surface;
    gp_vec2 last_place; /* on the plan */
    double distance;
    size_t rows;
    int footer_line; /* of the first row of text since the last row of numbers, or 0 */
    char footer[TABLE_FIELD_SIZE];
} csv;

/* Fills in the dialect and the header, and leaves `row` just before the data. */
bool csv_read_layout(csv *c);

/* Blank, "n/a" and the like. */
bool csv_is_missing(const char *field);
bool csv_is_infinite(const char *field);
