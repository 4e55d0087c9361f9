/* A picture of a scene, exported to the clipboard. */
#ifndef GAITPAD_EXPORT_TO_CLIPBOARD_H
#define GAITPAD_EXPORT_TO_CLIPBOARD_H

#include "export/export.h"

/* The options' kind and path are not used. */
bool export_to_clipboard(const struct scene *s, const export_options *options, failure *why);

#endif
