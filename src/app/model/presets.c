#include "app/model/presets.h"

#include "base/random.h"
#include "formats/creature_file.h"
#include "formats/surprise.h"
#include "platform/clock.h"
#include "scene/edit_creatures.h"
#include "scene/undo.h"

#include <stdlib.h>
#include <string.h>

/* ---- Watching ---- */

static int find_watched(const presets *p, const char *name)
{
    int i = p->watched_count - 1;
    while (i >= 0 && strcmp(p->watched[i].creature, name) != 0)
        i--;
    return i;
}

static void stop_watching(presets *p, int i)
{
    if (i >= 0)
        memmove(&p->watched[i], &p->watched[i + 1],
                (size_t)(--p->watched_count - i) * sizeof *p->watched);
}

void presets_watch(presets *p, const char *path)
{
    watched_file file = {.stamp = file_stamp(path)};
    path_printf(file.path, "%s", path);
    creature_name(path, file.creature, sizeof file.creature);
    stop_watching(p, find_watched(p, file.creature));
    if (p->watched_count == MAX_WATCHED)
        stop_watching(p, 0);
    p->watched[p->watched_count++] = file;
}

const char *presets_path(const presets *p, const char *name)
{
    int i = find_watched(p, name);
    return i < 0 ? NULL : p->watched[i].path;
}

/* Gives the build to every creature of that name, as one step to undo. */
static bool rebuild(scene *s, const char *name, const gp_build *build,
                    char message[SCENE_MESSAGE_SIZE])
{
    bool fine = true;
    const gp_build *given = NULL;
    scene_begin_gesture(s);
    for (int i = 0; fine && i < scene_creature_count(s); i++)
        /* A crowd shares one build, so changing its first creature changes the rest. */
        if (scene_creature_present(s, i) && scene_build(s, i) != given &&
            strcmp(scene_creature_name(s, i), name) == 0) {
            fine = scene_set_build(s, i, name, build, message);
            given = scene_build(s, i);
        }
    scene_end_gesture(s);
    return fine;
}

static void reload(presets *p, const watched_file *file, scene *s)
{
    failure why;
    char message[SCENE_MESSAGE_SIZE];
    gp_build *build = creature_load(file->path, &why);
    if (!build) {
        toast(TOAST_FILE_ERROR, "%s", why.text);
    } else if (!rebuild(s, file->creature, build, message)) {
        toast(TOAST_FILE_ERROR, "%s: %s", file->path, message);
    } else {
        presets_clear_cache(p);
        toast_clear(TOAST_FILE_ERROR);
        toast(TOAST_STATUS, "Reloaded %s", file->path);
    }
    gp_build_destroy(build);
}

void presets_reload(presets *p, document *d)
{
    if (editor_busy(d->editor) || d->slider_held)
        return;
    for (watched_file *file = p->watched; file < p->watched + p->watched_count; file++) {
        uint64_t stamp = file_stamp(file->path);
        /* It is missing for a moment when some editors save. */
        if (stamp && stamp != file->stamp) {
            file->stamp = stamp;
            reload(p, file, d->scene);
        }
    }
}

/* ---- Pages ---- */

void presets_list(presets *p)
{
    catalog_list(CATALOG_CREATURES, &p->list);
    presets_clear_cache(p);
    p->page = presets_on_key(p, 1) ? p->page : 0;
}

const char *presets_on_key(const presets *p, int key)
{
    int index = p->page * PRESETS_PER_PAGE + key - 1;
    return index < p->list.count ? p->list.entries[index].name : NULL;
}

int presets_next_page(const presets *p)
{
    return (p->page + 1) * PRESETS_PER_PAGE < p->list.count ? p->page + 1 : 0;
}

/* The panel that shows the page may be closed. */
static void announce_page(const presets *p)
{
    buffer line = {0};
    for (int key = 1; key <= PRESETS_PER_PAGE && presets_on_key(p, key); key++)
        buffer_printf(&line, "%d %s, ", key, presets_on_key(p, key));
    toast(TOAST_STATUS, "%s0 more", buffer_text(&line));
    buffer_free(&line);
}

void presets_turn_page(presets *p)
{
    p->page = presets_next_page(p);
    announce_page(p);
}

/* ---- Switching ---- */

bool presets_use(presets *p, document *d, const char *name_or_path, failure *why)
{
    char name[CREATURE_NAME_SIZE];
    creature_name(name_or_path, name, sizeof name);
    source file;
    if (!catalog_open(CATALOG_CREATURES, name_or_path, &file, why))
        return false;
    gp_build *build = creature_read(&file, why);
    if (file.built_in)
        stop_watching(p, find_watched(p, name));
    else
        presets_watch(p, file.name);
    source_close(&file);
    if (!build)
        return false;
    presets_clear_cache(p);
    toast_clear(TOAST_FILE_ERROR);
    toast(TOAST_STATUS, "%s", name);
    return creatures_replace(d, name, build, why);
}

void presets_pick(presets *p, document *d, int key)
{
    failure why;
    if (!presets_on_key(p, key))
        announce_page(p);
    else if (!presets_use(p, d, presets_on_key(p, key), &why))
        toast_failure(&why);
}

void presets_surprise(presets *p, document *d, const char *seed)
{
    const double SEEDS = 100000; /* few enough digits to remember */
    char name[CREATURE_NAME_SIZE];
    uint64_t random = (uint64_t)(1e6 * clock_seconds());
    uint32_t unused;
    failure why;
    if (seed)
        snprintf(name, sizeof name, SURPRISE_PREFIX "%.20s", seed);
    else
        snprintf(name, sizeof name, SURPRISE_PREFIX "%d", (int)(SEEDS * random_next(&random)));
    if (!surprise_seed(name, &unused))
        toast(TOAST_STATUS, "A seed is a whole number of up to nine digits");
    else if (!presets_use(p, d, name, &why))
        toast_failure(&why);
}

/* ---- The values in a file ---- */

void presets_clear_cache(presets *p)
{
    for (int i = 0; i < PRESETS_PER_PAGE; i++)
        portrait_clear(&p->portraits[i]);
    free(p->cached_build_text);
    p->cached_build_text = NULL;
    p->cached_name[0] = '\0';
}

void presets_value(presets *p, const char *name, const char *key, char value[SETTING_VALUE_SIZE])
{
    if (strcmp(p->cached_name, name) != 0) {
        const char *path = presets_path(p, name);
        gp_build *build = creature_load(path ? path : name, NULL);
        presets_clear_cache(p);
        snprintf(p->cached_name, sizeof p->cached_name, "%s", name);
        p->cached_build_text = build ? build_to_text(build) : NULL;
        gp_build_destroy(build);
    }
    snprintf(value, SETTING_VALUE_SIZE, "auto");
    build_text_line line;
    for (const char *rest = p->cached_build_text; rest && build_text_next(&rest, &line);)
        if (strcmp(line.key, key) == 0)
            memcpy(value, line.value, SETTING_VALUE_SIZE);
}
