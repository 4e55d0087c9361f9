/* The charts: meters, footfalls and joint angles, all from the scene's history. */
#ifndef GAITPAD_DRAW_CHARTS_H
#define GAITPAD_DRAW_CHARTS_H

#include "draw/subject.h"

void paint_chart(subject *s, chart_id chart, rect area);

#endif
