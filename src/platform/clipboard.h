/* Pictures on the clipboard. SDL2 copies only text, so this runs the system's own tool. */
#ifndef GAITPAD_PLATFORM_CLIPBOARD_H
#define GAITPAD_PLATFORM_CLIPBOARD_H

#include "export/export.h"

/* Makes the picture as a PNG and hands it over; the options' kind and path are not used. With no
 * tool, the failure says which to install. */
bool clipboard_copy_picture(const struct scene *s, const export_options *options, failure *why);

#endif
