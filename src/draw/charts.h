/* The charts: meters, footfalls and joint angles, all from the scene's history. */
#pragma once

#include "draw/subject.h"

void paint_chart(subject *s, chart_id chart, rect area);
