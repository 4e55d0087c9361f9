/* The interface's icons, drawn as lines so that they are sharp at any density. */
#ifndef GAITPAD_APP_WIDGETS_ICONS_H
#define GAITPAD_APP_WIDGETS_ICONS_H

#include "draw/picture.h"

typedef enum icon {
    ICON_NONE,
    /* The tools, in the order of the editor's own list */
    ICON_PENCIL,
    ICON_SEGMENTS,
    ICON_LINE,
    ICON_SOLID,
    ICON_STAIRS,
    ICON_ERASER,
    ICON_POINTS,
    ICON_CARRY,
    ICON_POSE,
    /* The side panel's pages, in the order of their tabs */
    ICON_CREATURES,
    ICON_OVERLAYS,
    ICON_TUNE,
    ICON_COMPARE,
    ICON_LESSONS,
    ICON_EXPORT,

    ICON_MENU,
    ICON_HELP,
    ICON_UNDO,
    ICON_REDO,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FRAME_BACK,
    ICON_FRAME_ON,
    ICON_CLOSE,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_DOWN,
    ICON_FOLDER,
    ICON_FILE,
    ICON_COUNT
} icon;

enum { ICON_SIZE = 20 };

void icon_draw(picture *p, icon which, gp_vec2 centre, double size, colour ink);

#endif
