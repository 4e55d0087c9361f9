/* Files known by name: those compiled in from data/, and those in the user's data folder, such as
 * ~/.local/share/gaitpad/creatures/NAME.ini. The user's file wins over a built-in one. */
#pragma once

#include "formats/source.h"

typedef enum catalog_kind { CATALOG_CREATURES, CATALOG_TERRAINS, CATALOG_LESSONS } catalog_kind;

enum { CATALOG_NAME_SIZE = 64, CATALOG_MOST_ENTRIES = 256 };

/* A file "03-bend.json" is named "bend": a leading number only sets its place in the list. */
typedef struct catalog_entry {
    char name[CATALOG_NAME_SIZE];
    bool built_in;
} catalog_entry;

typedef struct catalog {
    catalog_entry entries[CATALOG_MOST_ENTRIES];
    int count;
} catalog;

/* The built-in entries, then the user's by name. Built-in ones are in the order of their folder's
 * order.txt, if there is one, so the first nine creatures are those of keys 1 to 9. The terrains
 * include "generated", which only terrain_load can open. */
void catalog_list(catalog_kind kind, catalog *list);

/* Opens an entry by name, in any letter case, or else a file by its path. An unknown name fails
 * with the known ones. Unless in->built_in, in->name is the path to watch for changes. */
bool catalog_open(catalog_kind kind, const char *name_or_path, source *in, failure *why);

/* The same without the user's folder, for a game whose players must all get the same presets. */
bool catalog_open_shipped(catalog_kind kind, const char *name_or_path, source *in, failure *why);
