#include "support/imported.h"

#include "formats/terrain_json.h"

#include <string.h>

static loaded_terrain latest;
static failure latest_failure;

static bool parse(const char *text, terrain_options options)
{
    source in;
    shape_list_free(&latest.shapes);
    if (!source_from_bytes(&in, "in", text, strlen(text), &latest_failure))
        return false;
    bool parsed = terrain_parse(&in, &options, &latest, &latest_failure);
    source_close(&in);
    return parsed;
}

const loaded_terrain *imported_with(const char *text, terrain_options options)
{
    if (!parse(text, options))
        fail_msg("%s, reading %.200s", latest_failure.text, text);
    return &latest;
}

const loaded_terrain *imported(const char *text)
{
    return imported_with(text, (terrain_options){.scale = 1});
}

const char *refusal_with(const char *text, terrain_options options)
{
    if (parse(text, options))
        fail_msg("read %.200s as %.200s", text, described(&latest));
    return latest_failure.text;
}

const char *refusal(const char *text) { return refusal_with(text, (terrain_options){0}); }

const char *described(const loaded_terrain *terrain)
{
    static buffer text;
    buffer_cut(&text, 0);
    for (size_t i = 0; i < terrain->shapes.count; i++) {
        const shape *s = &terrain->shapes.shapes[i];
        buffer_printf(&text, "%s%s", i > 0 ? "; " : "", SHAPE_KIND_NAMES[s->kind]);
        for (size_t r = 0; r <= s->hole_count; r++) {
            buffer_add(&text, r > 0 ? " hole" : "");
            for (size_t k = 0; k < shape_ring(s, r)->count; k++) {
                buffer_add_char(&text, ' ');
                buffer_add_number(&text, shape_ring(s, r)->points[k].x, 3);
                buffer_add_char(&text, ',');
                buffer_add_number(&text, shape_ring(s, r)->points[k].y, 3);
            }
        }
    }
    return buffer_text(&text);
}
