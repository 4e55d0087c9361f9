/* The side panel's page for exporting a picture, an animation or a sprite sheet. */
#ifndef GAITPAD_APP_PANELS_EXPORT_PAGE_H
#define GAITPAD_APP_PANELS_EXPORT_PAGE_H

#include "app/panels/file_dialog.h"

void export_page(column *c, exporter *e, document *d, toasts *t);
void export_page_buttons(ui *u, rect area, exporter *e, workspace *w, file_dialog *dialog);

#endif
