/* Exports a sprite sheet, in two passes: the first finds a cell size that holds every pose, and the
 * second draws them. */
#ifndef GAITPAD_EXPORT_SHEET_H
#define GAITPAD_EXPORT_SHEET_H

#include "export/job.h"

extern const exporter SHEET_EXPORTER;

#endif
