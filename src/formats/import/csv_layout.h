/* Finding where a table's numbers begin, and what its columns are. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/table.h"

/* What a column holds. Those before ROLE_SHAPE are coordinates. */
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

typedef struct csv {
    importer *im;
    table_dialect dialect;
    table_row header; /* with a count of 0 if there is none */
    table_row row;
    int column_of[ROLE_COUNT]; /* -1 for none */
    int x, y;            /* columns; x is -1 for heights alone, or for latitude and longitude */
    double x_in_y_units; /* 1000 if x is in kilometres and y in metres */

    /* The rest is for reading the rows. */
    ring points;
    char shape[TABLE_FIELD_SIZE], kind[TABLE_FIELD_SIZE];
    int surface;
    gp_vec2 last_place;
    double distance;
    size_t rows;
    int footer_line; /* of the first row of text since the last row of numbers, or 0 */
    char footer[TABLE_FIELD_SIZE];
} csv;

/* Fills in the dialect, header and columns, and leaves `row` just before the data. */
bool csv_read_layout(csv *c);
/* Whether x is the distance along columns of latitude and longitude. */
bool csv_has_places(const csv *c);

/* Blank, "n/a" and the like. */
bool csv_is_missing(const char *field);
bool csv_is_not_finite(const char *field);
