#include "scene/command.h"

#include "base/array.h"

#include <string.h>

const char *command_word(command_kind kind)
{
    static const char *const WORDS[COMMAND_KIND_COUNT] = {
        "speed",    "jump",     "crouch", "climb",  "face",    "drop",  "look",
        "push",     "teleport", "set",    "wander", "terrain", "build", "add",
        "presence", "carry",    "put",    "pin",    "lanes"};
    return WORDS[kind];
}

static void release_command(command *c)
{
    free((char *)c->name);
    free((char *)c->text);
    terrain_change_release(c->change);
}

static bool copy_command(command *own, const command *c)
{
    *own = *c;
    own->count = c->count > 0 ? c->count : 1;
    own->amount = point_rounded((gp_vec2){c->amount, 0}).x;
    own->place = point_rounded(c->place);
    own->name = c->name ? strdup(c->name) : NULL;
    own->text = c->text ? strdup(c->text) : NULL;
    if (own->change)
        own->change->references++;
    bool copied = (own->name || !c->name) && (own->text || !c->text);
    if (!copied)
        release_command(own);
    return copied;
}

bool command_list_insert(command_list *list, size_t at, const command *c)
{
    command own; /* copied first, since `c` may be in the list that is about to move */
    if (!copy_command(&own, c))
        return false;
    command *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        release_command(&own);
        return false;
    }
    memmove(items + at + 1, items + at, (list->count - at) * sizeof *items);
    items[at] = own;
    list->items = items;
    list->count++;
    return true;
}

bool command_list_add(command_list *list, const command *c)
{
    return command_list_insert(list, list->count, c);
}

bool command_list_directs(const command_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (command_steers(&list->items[i]) || list->items[i].kind == COMMAND_PIN)
            return true;
    return false;
}

size_t command_list_count_before(const command_list *list, int64_t tick)
{
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool command_list_add_in_time(command_list *list, const command *c)
{
    return command_list_insert(list, command_list_count_before(list, c->tick + 1), c);
}

bool command_list_add_all(command_list *list, const command_list *more, command_kind last)
{
    for (size_t i = 0; i < more->count; i++)
        if (more->items[i].kind <= last && !command_list_add(list, &more->items[i]))
            return false;
    return true;
}

void command_list_remove_if(command_list *list, size_t from,
                            bool (*unwanted)(const command *c, const void *context),
                            const void *context)
{
    size_t kept = from;
    for (size_t i = from; i < list->count; i++) {
        if (unwanted(&list->items[i], context))
            release_command(&list->items[i]);
        else
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

static bool is_of_kinds(const command *c, const void *context)
{
    const command_kind *range = context;
    return c->kind >= range[0] && c->kind <= range[1];
}

void command_list_remove_kinds(command_list *list, size_t from, command_kind first,
                               command_kind last)
{
    command_list_remove_if(list, from, is_of_kinds, (command_kind[]){first, last});
}

void command_list_remove(command_list *list, size_t at)
{
    release_command(&list->items[at]);
    memmove(list->items + at, list->items + at + 1, (--list->count - at) * sizeof *list->items);
}

void command_list_cut(command_list *list, size_t count)
{
    while (list->count > count)
        release_command(&list->items[--list->count]);
}

void command_list_free(command_list *list)
{
    command_list_cut(list, 0);
    free(list->items);
    *list = (command_list){0};
}
