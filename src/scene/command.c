#include "scene/command.h"

#include "base/array.h"

#include <string.h>

const char *command_word(command_kind kind)
{
    static const char *const WORDS[COMMAND_KIND_COUNT] = {
        "speed", "jump", "crouch",   "push",  "teleport", "set", "wander", "terrain",
        "build", "add",  "presence", "carry", "put",      "pin", "lanes"};
    return WORDS[kind];
}

static void let_go(command *c)
{
    free((char *)c->name);
    free((char *)c->text);
    change_release(c->change);
}

static bool make_own(command *own, const command *c)
{
    *own = *c;
    own->count = c->count > 0 ? c->count : 1;
    own->amount = point_rounded((gp_vec2){c->amount, 0}).x;
    own->place = point_rounded(c->place);
    own->name = c->name ? strdup(c->name) : NULL;
    own->text = c->text ? strdup(c->text) : NULL;
    if (own->change)
        own->change->shares++;
    bool whole = (own->name || !c->name) && (own->text || !c->text);
    if (!whole)
        let_go(own);
    return whole;
}

bool command_list_insert(command_list *list, size_t at, const command *c)
{
    command own; /* made first, since `c` may be in the list that is about to move */
    if (!make_own(&own, c))
        return false;
    command *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        let_go(&own);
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

bool command_list_add_all(command_list *list, const command_list *more)
{
    size_t count = list->count;
    for (size_t i = 0; i < more->count; i++) {
        if (!command_list_add(list, &more->items[i])) {
            command_list_cut(list, count);
            return false;
        }
    }
    return true;
}

void command_list_remove_if(command_list *list, size_t from,
                            bool (*unwanted)(const command *c, const void *context),
                            const void *context)
{
    size_t kept = from;
    for (size_t i = from; i < list->count; i++) {
        if (unwanted(&list->items[i], context))
            let_go(&list->items[i]);
        else
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

void command_list_cut(command_list *list, size_t count)
{
    while (list->count > count)
        let_go(&list->items[--list->count]);
}

void command_list_free(command_list *list)
{
    command_list_cut(list, 0);
    free(list->items);
    *list = (command_list){0};
}
