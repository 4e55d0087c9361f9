/* Exports a sprite sheet, in two passes: the first finds a cell size that holds every pose, and the
 * second draws them. */
#pragma once

#include "export/job.h"

extern const exporter SHEET_EXPORTER;
