/* What dragging each handle of a blueprint does to the build. */
#pragma once

#include "editor/blueprint.h"

const char *handle_name(handle_kind kind);
/* One line on what dragging it does. */
const char *handle_help(handle_kind kind);

/* A copy of the build with its handle moved that far, or as near to there as still stands. It is
 * for the caller to destroy. NULL: out of memory. */
gp_build *body_dragged(const gp_build *build, const body_handle *h, gp_vec2 moved);
