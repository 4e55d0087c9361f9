#include "app/model/comparing.h"

#include "base/word.h"
#include "formats/scene_creatures.h"
#include "scene/edit_creatures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void comparing_set(document *d, const char *lanes)
{
    scene *s = document_edit(d);
    char text[LANES_TEXT_SIZE], message[SCENE_MESSAGE_SIZE];
    snprintf(text, sizeof text, "%s", lanes);
    lane_set old;
    lanes_read(scene_lanes(s), &old, message);
    failure why;
    if (!lanes_load_creatures(text, scene_lane_creatures(s), "", &why) ||
        !(scene_set_lanes(s, text, message) || FAIL(&why, NULL, 0, "%s", message))) {
        toast(TOAST_STATUS, "%s", why.text);
        return;
    }
    lane_display *shown = &scene_presentation(s)->lanes, was = *shown;
    memset(shown->titles, 0, sizeof shown->titles);
    for (int lane = 0; lane < scene_lane_count(s); lane++)
        for (int i = 0; i < old.count; i++)
            if (strcmp(old.labels[i], scene_lane_label(s, lane)) == 0)
                memcpy(shown->titles[lane], was.titles[i], LANE_TITLE_SIZE);
    document_frame_creature(d);
}

bool comparing_has(const document *d, const char *name)
{
    if (scene_lane_count(d->scene) == 1)
        return document_rig(d) &&
               word_equal(method_number(name) ? document_rig(d)->method : document_creature_name(d),
                          name);
    for (int lane = 0; lane < scene_lane_count(d->scene); lane++)
        if (word_equal(scene_lane_label(d->scene, lane), name))
            return true;
    return false;
}

/* What to call the scene's own creature in the first lane, beside one of that name. */
static const char *own_lane(document *d, const char *other)
{
    if (method_number(other) && method_number(document_rig(d)->method))
        return document_rig(d)->method;
    char *build_text = build_to_text(document_build(d));
    const char *name = build_text ? lane_creatures_add(scene_lane_creatures(d->scene),
                                                       document_creature_name(d), build_text)
                                  : NULL;
    free(build_text);
    return name ? name : "natural";
}

static void adopt(document *d, presets *p, const char *label)
{
    build_text_line changed;
    const char *rest = label;
    if (method_number(label))
        creatures_set(d, METHOD_KEY, label);
    else if (strchr(label, '=') && build_text_next(&rest, &changed))
        creatures_set(d, changed.key, changed.value);
    else if (!comparing_has(d, label))
        presets_use(p, d, label, NULL);
}

void comparing_toggle(document *d, presets *p, const char *name)
{
    bool single = scene_lane_count(d->scene) == 1, had = comparing_has(d, name);
    if (!document_rig(d) || (single && had))
        return;
    buffer lanes = {0};
    int count = 0;
    /* A method takes its place in the order of the lessons. */
    bool placed = had;
    for (int lane = 0; lane < scene_lane_count(d->scene); lane++) {
        const char *label = single ? own_lane(d, name) : scene_lane_label(d->scene, lane);
        if (!placed && method_number(name) > 0 && method_number(name) < method_number(label)) {
            buffer_printf(&lanes, "%s%s", count++ ? "," : "", name);
            placed = true;
        }
        if (!word_equal(label, name))
            buffer_printf(&lanes, "%s%s", count++ ? "," : "", label);
    }
    if (!placed)
        buffer_printf(&lanes, "%s%s", count++ ? "," : "", name);
    comparing_set(d, count > 1 ? buffer_text(&lanes) : "");
    if (count == 1)
        adopt(d, p, buffer_text(&lanes));
    buffer_free(&lanes);
}
