#include "scene/build_text.h"

#include "build/keys.h"
#include "text/buffer.h"

#include <stdio.h>
#include <string.h>

char *build_to_text(const gp_build *build)
{
    buffer text = {0};
    buffer_add(&text, "");
    build_entry entry;
    for (int i = 0; build_entry_at(build, i, &entry); i++)
        if (entry.given)
            buffer_printf(&text, "%s=%s\n", entry.key, entry.value);
    if (text.failed)
        buffer_free(&text);
    return text.data;
}

bool build_text_next(const char **build_text, build_text_line *line)
{
    const char *text = *build_text;
    if (!*text)
        return false;
    size_t length = strcspn(text, "\n"), key_length = strcspn(text, "=\n");
    size_t value_at = key_length < length ? key_length + 1 : length;
    snprintf(line->key, sizeof line->key, "%.*s", (int)key_length, text);
    snprintf(line->value, sizeof line->value, "%.*s", (int)(length - value_at), text + value_at);
    *build_text = text + length + (text[length] == '\n');
    return true;
}

/* The build, if all went well and a creature can be made of it. Otherwise it is destroyed. */
static gp_build *keep_if_valid(gp_build *build, bool all_set, char message[SETTING_MESSAGE_SIZE])
{
    const char *problem = !build ? "out of memory" : all_set ? gp_build_problem(build) : NULL;
    if (problem)
        snprintf(message, SETTING_MESSAGE_SIZE, "%s", problem);
    if (all_set && !problem)
        return build;
    gp_build_destroy(build);
    return NULL;
}

gp_build *build_from_text(const char *build_text, char message[SETTING_MESSAGE_SIZE])
{
    gp_build *build = gp_build_create();
    bool all_set = build != NULL;
    for (build_text_line line; all_set && build_text_next(&build_text, &line);)
        all_set = build_set(build, line.key, line.value, message) == GP_OK;
    return keep_if_valid(build, all_set, message);
}

gp_build *build_with(const gp_build *build, const char *key, const char *value,
                     char message[SETTING_MESSAGE_SIZE])
{
    gp_build *copy = gp_build_copy(build);
    return keep_if_valid(copy, copy && build_set(copy, key, value, message) == GP_OK, message);
}
