/* Exports an animation as a GIF. */
#ifndef GAITPAD_EXPORT_ANIMATION_H
#define GAITPAD_EXPORT_ANIMATION_H

#include "export/job.h"

extern const exporter GIF_EXPORTER;

#endif
