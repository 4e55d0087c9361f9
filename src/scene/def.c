#include "scene/def.h"

#include "scene/recipe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void scene_def_free(scene_def *def)
{
    shape_list_free(&def->shapes);
    for (int i = 0; i < def->creature_count; i++)
        free(def->creatures[i].recipe);
    free(def->creatures);
    command_list_free(&def->log);
    *def = (scene_def){0};
}

creature_def *scene_def_add_copy(scene_def *def, const creature_def *creature)
{
    creature_def copy = *creature;
    copy.recipe = strdup(creature->recipe);
    size_t size = ((size_t)def->creature_count + 1) * sizeof copy;
    creature_def *creatures = copy.recipe ? realloc(def->creatures, size) : NULL;
    if (!creatures) {
        free(copy.recipe);
        return NULL;
    }
    def->creatures = creatures;
    creatures[def->creature_count] = copy;
    return &creatures[def->creature_count++];
}

creature_def *scene_def_add_creature(scene_def *def, const char *name, const gp_build *build)
{
    creature_def creature = {.start = {0, GP_TOP}, .facing = 1, .count = 1};
    if (!creature_def_set_build(&creature, name, build))
        return NULL;
    creature_def *added = scene_def_add_copy(def, &creature);
    free(creature.recipe);
    return added;
}

bool creature_def_set_build(creature_def *creature, const char *name, const gp_build *build)
{
    char *recipe = recipe_of(build);
    if (!recipe)
        return false;
    free(creature->recipe);
    creature->recipe = recipe;
    if (name != creature->name)
        snprintf(creature->name, sizeof creature->name, "%s", name);
    return true;
}

static bool edits_terrain(const command *c, const void *unused)
{
    (void)unused;
    return c->kind == COMMAND_TERRAIN;
}

void scene_def_take_shapes(scene_def *def, shape_list *shapes)
{
    shape_list_free(&def->shapes);
    def->shapes = *shapes;
    *shapes = (shape_list){0};
    command_list_remove_if(&def->log, 0, edits_terrain, NULL);
}

static bool is_cue(const command *c, const void *unused)
{
    (void)unused;
    return command_is_cue(c);
}

void scene_def_clear_script(scene_def *def) { command_list_remove_if(&def->log, 0, is_cue, NULL); }

bool scene_def_has_script(const scene_def *def)
{
    for (size_t i = 0; i < def->log.count; i++)
        if (command_is_cue(&def->log.items[i]))
            return true;
    return false;
}
