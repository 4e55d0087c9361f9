/* The scene, with the editor's preview drawn over it. */
#pragma once

#include "app/model/viewport.h"
#include "app/widgets/ui.h"

/* The preview goes in the given lane; if `bare`, only while something is being drawn. Returns the
 * editor's hint. */
const char *scene_view_draw(ui *u, const viewport *port, draw_options options, document *d,
                            int lane, bool bare);
