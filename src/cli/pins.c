#include "cli/pins.h"

#include "base/vec.h"
#include "scene/edit_creatures.h"
#include "text/buffer.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

enum { NO_LEG = ROOT - 1 };

/* By a leg's index in the trace, its whole name ("hind.far"), or the first leg with that group or
 * that side. */
static int find_leg(const rig *body, const char *name)
{
    double number;
    if (text_same(name, "hip") || text_same(name, "root"))
        return ROOT;
    if (text_to_number(name, &number))
        return number >= 0 && number < body->leg_count && number == floor(number) ? (int)number
                                                                                  : NO_LEG;
    char group[PIECE_NAME_SIZE + 1], ending[PIECE_NAME_SIZE + 1];
    snprintf(group, sizeof group, "%s.", name);
    snprintf(ending, sizeof ending, ".%s", name);
    for (int i = 0; i < body->leg_count; i++) {
        const char *whole = body->legs[i].name;
        if (text_same(whole, name) || text_starts(whole, group) || text_ends(whole, ending))
            return i;
    }
    return NO_LEG;
}

static bool no_such_leg(const rig *body, const char *text, failure *why)
{
    buffer known = {0};
    for (int i = 0; i < body->leg_count; i++)
        buffer_printf(&known, "%s (%d), ", body->legs[i].name, i);
    option_failure(why, OPTION_FOOT, text, "there is no such leg; give %sor hip",
                   buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool pin_foot(scene *s, const char *text, failure *why)
{
    const char *equals = strchr(text, '=');
    double xy[2];
    if (!equals || numbers_read(equals + 1, ",", xy, 2) != 2 || !point_in_range(vec(xy[0], xy[1])))
        return BAD_OPTION(why, OPTION_FOOT, text, "give LEG=X,Y in metres, such as near=0.4,0.3");
    if (scene_focus(s) < 0)
        return BAD_OPTION(why, OPTION_FOOT, text, "the scene has no creature");
    char name[PIECE_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(equals - text), text);
    const rig *body = build_rig(scene_build(s, scene_focus(s)));
    int leg = find_leg(body, name);
    if (leg == NO_LEG)
        return no_such_leg(body, text, why);
    gp_vec2 place = vec(xy[0], xy[1]);
    return scene_pin(s, scene_focus(s), leg, &place) || OUT_OF_MEMORY(why);
}

bool pins_apply(scene *s, const request *r, failure *why)
{
    for (int i = 0; i < r->count; i++)
        if (r->arguments[i].id == OPTION_FOOT && !pin_foot(s, r->arguments[i].text, why))
            return false;
    return true;
}
