/* Arrays that grow. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

/* The array with room for `needed` items, at least one; or NULL, with the array as it was. Doubling
 * keeps appending linear. */
static inline void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    size_t wanted = needed > 2 * *capacity ? needed : 2 * *capacity;
    void *grown = wanted <= SIZE_MAX / item_size ? realloc(items, wanted * item_size) : NULL;
    if (grown)
        *capacity = wanted;
    return grown;
}

/* The array with room for one more item, or else as it was. */
static inline void *array_make_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    void *grown = array_reserve(items, capacity, count + 1, item_size);
    return grown ? grown : items;
}

/* Adds the last argument to the end of the array. False if memory ran out, with the array as it
 * was. The first three arguments are evaluated more than once. */
#define ARRAY_APPEND(items, count, capacity, ...)                                                  \
    ((items) = array_make_room(items, count, &(capacity), sizeof *(items)),                        \
     (count) < (capacity) && ((items)[count] = (__VA_ARGS__), ++(count)))
