/* The help screen, made from the key table. */
#ifndef GAITPAD_APP_PANELS_HELP_H
#define GAITPAD_APP_PANELS_HELP_H

#include "app/widgets/column.h"

/* False once the user has closed it. */
bool help_show(ui *u, scroll_state *scroll);

#endif
