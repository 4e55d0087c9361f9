#include "formats/source_kind.h"

#include "formats/json.h"
#include "text/text.h"

#include <string.h>

/* A heading or a dotted key comes early in a creature file, whatever comments precede it. */
static bool looks_like_a_creature(const char *text)
{
    while (*text == ';' || *text == '#' || text_starts(text, "//"))
        text = text_skip_space(text + strcspn(text, "\n"));
    if (*text == '[')
        return text_is_letter(*text_skip_space(text + 1));
    return text_starts(text, "body.") || text_starts(text, "legs.") || text_starts(text, "leg.");
}

source_kind source_kind_of(const source *in)
{
    const char *text = text_skip_space(in->text.data);
    if (*text == '{') {
        static const char *const SCENE[] = {"version", "creature", "creatures", "terrain", "script",
                                            "compare", "camera",   "overlays",  NULL};
        static const char *const TILED[] = {"layers", NULL};
        return json_has_top_key(in, SCENE) && !json_has_top_key(in, TILED) ? SOURCE_SCENE
                                                                           : SOURCE_TERRAIN;
    }
    if (*text != '<' && (text_ends(in->name, ".ini") || looks_like_a_creature(text)))
        return SOURCE_CREATURE;
    return SOURCE_TERRAIN;
}
