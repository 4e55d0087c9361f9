/* Exports an animation as numbered PNGs. They gather in a hidden folder and move out together at
 * the end, so a cancelled job never leaves a mixture of old and new frames. */
#ifndef GAITPAD_EXPORT_SEQUENCE_H
#define GAITPAD_EXPORT_SEQUENCE_H

#include "export/job.h"

extern const exporter SEQUENCE_EXPORTER;

#endif
