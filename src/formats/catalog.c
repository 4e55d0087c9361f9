#include "formats/catalog.h"

#include "formats/built_in.h"
#include "formats/surprise.h"
#include "platform/folder.h"
#include "text/text.h"

#include <string.h>

/* Where the files of one kind are kept, and how their names end. */
typedef struct category {
    const char *folder, *noun;
    const char *endings[9];
} category;

static const category CATEGORIES[] = {
    [CATALOG_CREATURES] = {"creatures", "creature", {".ini"}},
    [CATALOG_TERRAINS] = {"terrains",
                          "terrain",
                          {".json", ".svg", ".tmx", ".tmj", ".ldtk", ".gpx", ".csv", ".tsv"}},
    [CATALOG_LESSONS] = {"lessons", "lesson", {".json"}},
};

/* The name under which a file is listed. False if it has none of the endings. */
static bool name_of_file(const category *cat, const char *file, char name[CATALOG_NAME_SIZE])
{
    size_t digits = strspn(file, "0123456789");
    if (digits > 0 && file[digits] == '-')
        file += digits + 1;
    for (const char *const *ending = cat->endings; *ending && *file != '.'; ending++) {
        if (text_ends(file, *ending)) {
            int length = (int)(strlen(file) - strlen(*ending));
            return snprintf(name, CATALOG_NAME_SIZE, "%.*s", length, file) < CATALOG_NAME_SIZE;
        }
    }
    return false;
}

/* Its name within the category's folder, or NULL if it is in another. */
static const char *name_in_folder(const category *cat, const built_in_file *file)
{
    size_t length = strlen(cat->folder);
    bool inside = strncmp(file->path, cat->folder, length) == 0 && file->path[length] == '/';
    return inside ? file->path + length + 1 : NULL;
}

static const built_in_file *find_built_in(const category *cat, const char *wanted)
{
    char name[CATALOG_NAME_SIZE];
    for (const built_in_file *file = BUILT_IN_FILES; file->path; file++)
        if (name_in_folder(cat, file) && name_of_file(cat, name_in_folder(cat, file), name) &&
            word_equal(name, wanted))
            return file;
    return NULL;
}

/* The files in the user's folder for this kind of thing, which may not exist. */
static folder_listing list_user_files(const category *cat, char folder[PATH_SIZE])
{
    folder_listing files = {0};
    if (folder_for_data(folder, cat->folder))
        folder_list(folder, &files);
    return files;
}

/* ---- Listing ---- */

static void list_name(catalog *list, const char *name, bool built_in)
{
    for (int i = 0; i < list->count; i++) {
        if (word_equal(list->entries[i].name, name)) {
            list->entries[i].built_in &= built_in;
            return;
        }
    }
    if (list->count < CATALOG_MOST_ENTRIES) {
        catalog_entry *entry = &list->entries[list->count++];
        snprintf(entry->name, sizeof entry->name, "%s", name);
        entry->built_in = built_in;
    }
}

static void list_in_order(const char *order, catalog *list)
{
    while (*(order = text_skip_space(order))) {
        char name[CATALOG_NAME_SIZE];
        int length = (int)strcspn(order, "\r\n");
        snprintf(name, sizeof name, "%.*s", length, order);
        list_name(list, name, true);
        order += length;
    }
}

void catalog_list(catalog_kind kind, catalog *list)
{
    const category *cat = &CATEGORIES[kind];
    char name[CATALOG_NAME_SIZE];
    list->count = 0;
    for (const built_in_file *file = BUILT_IN_FILES; file->path; file++)
        if (name_in_folder(cat, file) && strcmp(name_in_folder(cat, file), "order.txt") == 0)
            list_in_order((const char *)file->bytes, list);
    for (const built_in_file *file = BUILT_IN_FILES; file->path; file++)
        if (name_in_folder(cat, file) && name_of_file(cat, name_in_folder(cat, file), name))
            list_name(list, name, true);
    char folder[PATH_SIZE];
    folder_listing files = list_user_files(cat, folder);
    for (int i = 0; i < files.count; i++)
        if (name_of_file(cat, files.names[i], name))
            list_name(list, name, false);
    folder_listing_free(&files);
}

/* ---- Opening ---- */

static bool find_user_file(const category *cat, const char *wanted, char path[PATH_SIZE])
{
    char folder[PATH_SIZE], name[CATALOG_NAME_SIZE];
    folder_listing files = list_user_files(cat, folder);
    bool found = false;
    for (int i = 0; i < files.count && !found; i++)
        found = name_of_file(cat, files.names[i], name) && word_equal(name, wanted) &&
                path_printf(path, "%s/%s", folder, files.names[i]);
    folder_listing_free(&files);
    return found;
}

static bool unknown_name(catalog_kind kind, const char *name, failure *why)
{
    catalog list;
    catalog_list(kind, &list);
    buffer known = {0};
    for (int i = 0; i < list.count; i++)
        buffer_printf(&known, "%s%s", i > 0 ? ", " : "", list.entries[i].name);
    failure_set(why, NULL, 0, "no %s or file is named \"%.200s\"; the %s are %s",
                CATEGORIES[kind].noun, name, CATEGORIES[kind].folder, buffer_text(&known));
    buffer_free(&known);
    return false;
}

bool catalog_open_shipped(catalog_kind kind, const char *name_or_path, source *in, failure *why)
{
    const built_in_file *file = find_built_in(&CATEGORIES[kind], name_or_path);
    if (file) {
        bool opened = source_from_bytes(in, name_or_path, file->bytes, file->size, why);
        in->built_in = true;
        return opened;
    }
    uint32_t seed;
    if (kind == CATALOG_CREATURES && surprise_seed(name_or_path, &seed)) {
        *in = (source){.built_in = true};
        path_printf(in->name, "%s", name_or_path);
        surprise_write(&in->text, seed);
        if (in->text.failed)
            source_close(in);
        return in->text.data || out_of_memory_reading(why, name_or_path);
    }
    if (strpbrk(name_or_path, "/.") || strcmp(name_or_path, "-") == 0 || file_exists(name_or_path))
        return source_open(in, name_or_path, why);
    return unknown_name(kind, name_or_path, why);
}

bool catalog_open(catalog_kind kind, const char *name_or_path, source *in, failure *why)
{
    char path[PATH_SIZE];
    if (find_user_file(&CATEGORIES[kind], name_or_path, path))
        return source_open(in, path, why);
    return catalog_open_shipped(kind, name_or_path, in, why);
}
