/* Choosing which of a table's columns are x and y, and in what units. */
#pragma once

#include "formats/import/csv_layout.h"

/* Follows csv_read_layout, and tells the user what it chose. */
bool csv_choose_columns(csv *c);
