/* How a document's ground was imported, so that it can be read again in another way. */
#pragma once

#include "formats/loaded_terrain.h"
#include "platform/file.h"

enum { IMPORT_NAMES_SIZE = MOST_CHOICES * CHOICE_NAME_SIZE };

/* All zeros if the ground was not imported. Each of the three options is 0 or "" until it is set.
 */
typedef struct import_settings {
    char path[PATH_SIZE];
    double scale;
    char layer[IMPORT_NAMES_SIZE], columns[2 * CHOICE_NAME_SIZE];
    import_choices choices;
    bool shown;
} import_settings;

/* Notes what was read from a file, or offered by one that was refused. `options` may be NULL. */
void import_settings_set(import_settings *s, const char *path, const terrain_options *options,
                         const loaded_terrain *loaded);
/* The texts point into the settings. */
terrain_options import_settings_options(const import_settings *s);

/* False, with nothing changed, if that would leave no layer. */
bool import_settings_flip_layer(import_settings *s, int layer);
/* One of them may be -1, which leaves it to the importer. */
void import_settings_pick_columns(import_settings *s, int x, int y);
