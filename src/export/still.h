/* Exports one picture, as PNG or SVG. */
#pragma once

#include "export/job.h"

extern const exporter STILL_EXPORTER;
