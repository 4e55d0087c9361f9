/* The creature files that the window can switch to. One that has been used is watched, and is
 * reloaded whenever it is saved. */
#pragma once

#include "app/model/creatures.h"
#include "app/model/portrait.h"

typedef struct watched_file {
    char path[PATH_SIZE];
    char creature[CREATURE_NAME_SIZE];
    uint64_t stamp; /* changes whenever the file does */
} watched_file;

enum { MAX_WATCHED = 16, PRESETS_PER_PAGE = 9 };

/* Starts as {0}. */
typedef struct presets {
    catalog list;
    int page; /* of the list, from 0: the one that keys 1 to 9 pick from */
    portrait portraits[PRESETS_PER_PAGE]; /* a cache, by key */
    watched_file watched[MAX_WATCHED];    /* the oldest first */
    int watched_count;

    /* A cache for presets_value: one file's settings, or NULL if there is no such file. */
    char cached_name[CREATURE_NAME_SIZE];
    char *cached_build_text;
} presets;

/* Also frees all that `p` owns. */
void presets_clear_cache(presets *p);

/* Reads the list, or reads it again for files that the user has added or changed. */
void presets_list(presets *p);
/* The name that a key from 1 to 9 has on this page, or NULL. */
const char *presets_on_key(const presets *p, int key);
/* The first page follows the last. */
int presets_next_page(const presets *p);
void presets_turn_page(presets *p);

/* Makes the focused creature one of that preset or file. */
bool presets_use(presets *p, document *d, const char *name_or_path, failure *why);
/* The same, by its key. */
void presets_pick(presets *p, document *d, int key);
/* The same for the random creature of a seed, as it was typed; NULL for any. */
void presets_surprise(presets *p, document *d, const char *seed);

void presets_watch(presets *p, const char *path);
/* The watched file that a creature of this name came from, or NULL. */
const char *presets_path(const presets *p, const char *name);
/* Reloads the files that have been saved since the last call. */
void presets_reload(presets *p, document *d);

/* What the named creature's file gives for a setting, or "auto". */
void presets_value(presets *p, const char *name, const char *key, char value[SETTING_VALUE_SIZE]);
