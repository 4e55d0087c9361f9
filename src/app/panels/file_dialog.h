/* The file chooser, set up for each thing that the window can open or save. */
#ifndef GAITPAD_APP_PANELS_FILE_DIALOG_H
#define GAITPAD_APP_PANELS_FILE_DIALOG_H

#include "app/model/model.h"
#include "app/widgets/chooser.h"

typedef struct file_dialog {
    chooser chooser;
    action purpose; /* ACTION_OPEN, ACTION_EXPORT, or one of the ACTION_SAVE_ family */
} file_dialog;

/* Opens it, if the action is one that asks for a file. */
void file_dialog_act(file_dialog *f, ui *u, document *d, const presets *p, action which);
void file_dialog_export(file_dialog *f, ui *u, const exporter_format *format);
/* Opens or saves the file once it is chosen. A failure is shown in the dialog. */
void file_dialog_show(file_dialog *f, ui *u, model *m);

#endif
