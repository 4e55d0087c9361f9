/* Exports one picture, as PNG or SVG. */
#ifndef GAITPAD_EXPORT_STILL_H
#define GAITPAD_EXPORT_STILL_H

#include "export/job.h"

extern const exporter STILL_EXPORTER;

#endif
