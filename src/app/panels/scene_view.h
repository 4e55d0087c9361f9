/* The scene, with the editor's preview drawn over it. */
#ifndef GAITPAD_APP_PANELS_SCENE_VIEW_H
#define GAITPAD_APP_PANELS_SCENE_VIEW_H

#include "app/model/viewport.h"
#include "app/widgets/ui.h"

/* The preview goes in the given lane. Returns the editor's hint. */
const char *scene_view_draw(ui *u, const viewport *port, const document *d, int lane);

#endif
