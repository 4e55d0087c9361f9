/* The interface's icons, drawn as lines so that they are sharp at any density. */
#pragma once

#include "draw/picture.h"

enum { ICON_SIZE = 20 };

/* Each is a run of x y pairs on a grid of ICON_SIZE, and then a letter: L joins them with a line, Z
 * also closes it, F fills it, and O and D draw a ring or a disc from a centre and a radius. */
static const char ICON_PENCIL[] = "3 17 4 12.5 13.5 3 17 6.5 7.5 16 Z 11.5 5 15 8.5 L";
static const char ICON_SEGMENTS[] =
    "2.5 15 8 6 13 13 17.5 5 L 2.5 15 1.8 D 8 6 1.8 D 13 13 1.8 D 17.5 5 1.8 D";
static const char ICON_LINE[] =
    "4 7 16 7 L 4 7 1.8 D 16 7 1.8 D 2 16 4 16 L 7 16 9 16 L 12 16 13.5 16 L "
    "16.5 16 18 16 L";
static const char ICON_SOLID[] = "3 9 9 3 17 6 16 15 6 17 F";
static const char ICON_STAIRS[] = "2 17 2 13 7 13 7 8.5 12 8.5 12 4 18 4 18 17 Z";
static const char ICON_ERASER[] =
    "2.5 12 11.5 3 17.5 9 9.5 17 7 17 Z 6.5 8 12.5 14 L 9.5 17 17.5 17 L";
static const char ICON_POINTS[] =
    "2 2 7 2 7 7 2 7 Z 9 8 18 13 14 14.2 12 18 F 7 4.5 17 4.5 L 4.5 7 4.5 17 L";
static const char ICON_MOTION[] = "2 12 12 12 12 16 2 16 F 16 17 16 3 L 13.5 5.5 16 3 18.5 5.5 L "
                                  "13.5 14.5 16 17 18.5 14.5 L 2 5 4 5 L 6 5 8 5 L 10 5 11 5 L";
static const char ICON_CARRY[] =
    "7 3.5 2.1 D 7 6 7 12 3.5 18 L 7 12 10 14.5 10 18 L 3 10.5 7 7.5 10.5 10 L "
    "16 12 16 3 L 13.5 5.5 16 3 18.5 5.5 L";
static const char ICON_POSE[] = "7 4 13 10 8.5 15 L 6 3.5 2.2 D 13 10 1.6 D 7 16.3 2.2 O";
static const char ICON_RESHAPE[] =
    "3 18 5 11 12 11 14 18 L 12 11 14.5 5.5 L 5 11 2 7.5 L 5 11 1.9 D 12 11 1.9 D 15.5 3.8 2.3 O";
static const char ICON_MAKE[] =
    "10 9.5 13.5 12 15.5 16 13.5 17.5 10 16.5 6.5 17.5 4.5 16 6.5 12 F 3.2 9.5 1.9 D 7.4 4.8 2.1 D "
    "12.6 4.8 2.1 D 16.8 9.5 1.9 D";
static const char ICON_DIE[] = "3 3 17 3 17 17 3 17 Z 6.7 6.7 1.4 D 10 10 1.4 D 13.3 13.3 1.4 D";
static const char ICON_LABEL[] =
    "7 3 18 3 18 10.5 7 10.5 Z 10 6.8 15 6.8 L 9 10.5 4 16 L 3.5 16.5 1.9 D";
static const char ICON_CLIMB[] =
    "17 1.5 17 18.5 L 7.5 4 2.1 D 8 6.5 8 12 13 11.5 15 15 L 8 12 10 18 L 8 8 12 7.5 15 3.5 L";
static const char ICON_CREATURES[] =
    "10.5 3.5 2.1 D 10.3 6 9.5 11.5 5.5 18 L 9.5 11.5 13 14 13.5 18 L "
    "5.5 10.5 10 7.3 14.5 10.5 L";
static const char ICON_OVERLAYS[] =
    "10 10 6 O 10 10 1.6 D 10 1.5 10 5.5 L 10 14.5 10 18.5 L 1.5 10 5.5 10 L "
    "14.5 10 18.5 10 L";
static const char ICON_TUNE[] =
    "3 5 17 5 L 3 10 17 10 L 3 15 17 15 L 7 5 2.2 D 13.5 10 2.2 D 8.5 15 2.2 D";
static const char ICON_COMPARE[] = "3 3.5 17 3.5 17 8.5 3 8.5 Z 3 11.5 17 11.5 17 16.5 3 16.5 Z";
static const char ICON_LESSONS[] =
    "10 6 7 4 2.5 4 2.5 15 7 15 10 17 13 15 17.5 15 17.5 4 13 4 Z 10 6 10 17 L";
static const char ICON_EXPORT[] =
    "3.5 12 3.5 17 16.5 17 16.5 12 L 10 13 10 3 L 6.5 6.5 10 3 13.5 6.5 L";
static const char ICON_MENU[] = "4 5.5 16 5.5 L 4 10 16 10 L 4 14.5 16 14.5 L";
static const char ICON_HELP[] =
    "6.5 7 7 5 8.5 3.8 10.3 3.5 12.2 4 13.4 5.5 13.4 7.4 12.3 8.9 10.6 10 10 11.2 "
    "10 12.5 L 10 16 1.2 D";
static const char ICON_UNDO[] =
    "4 8 12 8 14.5 8.8 16 10.7 16 13.3 14.5 15.2 12 16 8 16 L 8 4 4 8 8 12 L";
static const char ICON_REDO[] =
    "16 8 8 8 5.5 8.8 4 10.7 4 13.3 5.5 15.2 8 16 12 16 L 12 4 16 8 12 12 L";
static const char ICON_PLAY[] = "6 3.5 16.5 10 6 16.5 F";
static const char ICON_PAUSE[] = "5 4 8.5 4 8.5 16 5 16 F 11.5 4 15 4 15 16 11.5 16 F";
static const char ICON_FRAME_BACK[] = "15 5 7 10 15 15 F 5.5 5.5 5.5 14.5 L";
static const char ICON_FRAME_ON[] = "5 5 13 10 5 15 F 14.5 5.5 14.5 14.5 L";
static const char ICON_CLOSE[] = "5.5 5.5 14.5 14.5 L 14.5 5.5 5.5 14.5 L";
static const char ICON_LEFT[] = "12.5 5 7.5 10 12.5 15 L";
static const char ICON_RIGHT[] = "7.5 5 12.5 10 7.5 15 L";
static const char ICON_DOWN[] = "5 7.5 10 12.5 15 7.5 L";
static const char ICON_FOLDER[] = "2 4 8 4 10 6.5 18 6.5 18 16 2 16 F";
static const char ICON_FILE[] = "5 3 11.5 3 15.5 7 15.5 17 5 17 Z";

void icon_draw(picture *p, const char *icon, gp_vec2 centre, double size, colour ink);
