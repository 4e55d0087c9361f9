/* Exports an animation as a GIF, or as numbered PNGs. The PNGs gather in a hidden folder and move
 * out together at the end, so a cancelled job never leaves a mixture of old and new frames. */
#pragma once

#include "export/job.h"

extern const exporter GIF_EXPORTER, SEQUENCE_EXPORTER;
