#include "scene/recipe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *recipe_of(const gp_build *build)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return NULL;
    build_entry entry;
    for (int i = 0; build_entry_at(build, i, &entry); i++)
        if (entry.given)
            fprintf(out, "%s=%s\n", entry.key, entry.value);
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}

bool recipe_next(const char **recipe, recipe_line *line)
{
    const char *text = *recipe;
    if (!*text)
        return false;
    size_t length = strcspn(text, "\n"), key_length = strcspn(text, "=\n");
    size_t value_at = key_length < length ? key_length + 1 : length;
    snprintf(line->key, sizeof line->key, "%.*s", (int)key_length, text);
    snprintf(line->value, sizeof line->value, "%.*s", (int)(length - value_at), text + value_at);
    *recipe = text + length + (text[length] == '\n');
    return true;
}

/* The build, if all went well and a creature can be made of it. Otherwise it is destroyed. */
static gp_build *if_sound(gp_build *build, bool all_set, char message[SETTING_MESSAGE_SIZE])
{
    const char *problem = !build ? "out of memory" : all_set ? gp_build_problem(build) : NULL;
    if (problem)
        snprintf(message, SETTING_MESSAGE_SIZE, "%s", problem);
    if (all_set && !problem)
        return build;
    gp_build_destroy(build);
    return NULL;
}

gp_build *recipe_build(const char *recipe, char message[SETTING_MESSAGE_SIZE])
{
    gp_build *build = gp_build_create();
    bool all_set = build != NULL;
    for (recipe_line line; all_set && recipe_next(&recipe, &line);)
        all_set = build_set(build, line.key, line.value, message) == GP_OK;
    return if_sound(build, all_set, message);
}

gp_build *build_with(const gp_build *build, const char *key, const char *value,
                     char message[SETTING_MESSAGE_SIZE])
{
    gp_build *copy = gp_build_copy(build);
    return if_sound(copy, copy && build_set(copy, key, value, message) == GP_OK, message);
}
