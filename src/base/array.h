/* Arrays that grow. */
#ifndef GAITPAD_BASE_ARRAY_H
#define GAITPAD_BASE_ARRAY_H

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

#endif
