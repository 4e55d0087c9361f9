#include "formats/import/layers.h"

#include "text/text.h"

#include <stdio.h>
#include <string.h>

static const char *const WORDS[MEANS_NOTHING][10] = {
    [MEANS_COLLISION] = {"collis", "collid", "physics"},
    [MEANS_SCENERY] = {"background", "backdrop", "sky", "cloud", "deco", "parallax", "scenery"},
    [MEANS_FOREGROUND] = {"foreground"},
    [MEANS_ACTOR] = {"coin", "enem", "item", "pickup", "trigger", "npc", "entit", "camera",
                     "checkpoint"},
    [MEANS_PLAYER] = {"player", "spawn", "start", "hero"},
    [MEANS_GROUND] = {"ground", "terrain", "solid", "floor", "wall", "platform"},
};

bool name_mentions(const char *name, meaning m)
{
    const char *const *word = WORDS[m];
    while (*word && !text_holds(name, *word))
        word++;
    return *word != NULL;
}

meaning name_meaning(const char *name)
{
    int m = 0;
    while (m < MEANS_NOTHING && !name_mentions(name, (meaning)m))
        m++;
    return (meaning)m;
}

bool layer_asked_for(const importer *im, const char *name)
{
    const char *item = im->options.layer;
    while (item && name && *name) {
        item = text_skip_space(item);
        if (text_starts(item, name) && strchr(",", item[strlen(name)]))
            return true;
        item = strchr(item, ',');
        item = item ? item + 1 : NULL;
    }
    return false;
}

void layer_offer(importer *im, const char *name, bool taken)
{
    import_choices *c = &im->choices;
    int i = 0;
    while (i < c->layer_count && strncmp(c->names[i], name, CHOICE_NAME_SIZE - 1) != 0)
        i++;
    if (!*name || i == MOST_CHOICES)
        return;
    if (i == c->layer_count)
        snprintf(c->names[c->layer_count++], CHOICE_NAME_SIZE, "%s", name);
    c->taken[i] |= taken;
}

bool layers_refuse_name(const importer *im)
{
    buffer names = {0};
    for (int i = 0; i < im->choices.layer_count; i++)
        list_name(&names, im->choices.names[i]);
    failure_set(im->why, im->in->name, 0,
                "has no ground in a layer named \"%.60s\"; its layers are %s", im->options.layer,
                names.length ? names.data : "unnamed");
    buffer_free(&names);
    return false;
}

void layers_explain(importer *im)
{
    buffer taken = {0}, left = {0};
    for (int i = 0; i < im->choices.layer_count; i++)
        list_name(im->choices.taken[i] ? &taken : &left, im->choices.names[i]);
    if (taken.length > 0 && left.length > 0)
        buffer_printf(&im->remarks, "; the ground is layer %s", taken.data);
    if (left.length > 0)
        buffer_printf(&im->remarks, "; --layer picks from %s", left.data);
    buffer_free(&taken);
    buffer_free(&left);
}
