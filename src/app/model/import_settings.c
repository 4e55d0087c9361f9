#include "app/model/import_settings.h"

#include <string.h>

void import_settings_set(import_settings *s, const char *path, const terrain_options *options,
                         const loaded_terrain *loaded)
{
    import_settings fresh = {.choices = loaded->choices};
    bool any =
        fresh.choices.scale > 0 || fresh.choices.layer_count > 1 || fresh.choices.column_count > 1;
    /* Standard input cannot be read again. */
    fresh.shown = any && strcmp(path, "-") != 0;
    if (fresh.shown)
        path_printf(fresh.path, "%s", path);
    if (options) {
        fresh.scale = options->scale;
        snprintf(fresh.layer, sizeof fresh.layer, "%s", options->layer ? options->layer : "");
        snprintf(fresh.columns, sizeof fresh.columns, "%s",
                 options->columns ? options->columns : "");
    }
    *s = fresh;
}

terrain_options import_settings_options(const import_settings *s)
{
    return (terrain_options){.scale = s->scale,
                             .layer = s->layer[0] ? s->layer : NULL,
                             .columns = s->columns[0] ? s->columns : NULL};
}

bool import_settings_flip_layer(import_settings *s, int layer)
{
    buffer names = {0};
    for (int i = 0; i < s->choices.layer_count; i++)
        if (s->choices.taken[i] != (i == layer))
            buffer_printf(&names, "%s%s", names.length ? "," : "", s->choices.names[i]);
    bool some = names.length > 0;
    if (some)
        snprintf(s->layer, sizeof s->layer, "%s", names.data);
    buffer_free(&names);
    return some;
}

void import_settings_pick_columns(import_settings *s, int x, int y)
{
    if (x < 0)
        snprintf(s->columns, sizeof s->columns, "%d", y + 1);
    else if (y < 0)
        snprintf(s->columns, sizeof s->columns, "%d,", x + 1);
    else
        snprintf(s->columns, sizeof s->columns, "%d,%d", x + 1, y + 1);
}
