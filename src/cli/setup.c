#include "cli/setup.h"

#include "build/rig.h"
#include "cli/figure_options.h"
#include "cli/overrides.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "formats/scene_file.h"
#include "formats/source_kind.h"
#include "formats/surprise.h"
#include "terrain/find.h"
#include "text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CREATURE_FILES = 16 };

/* The FILE arguments, read and sorted by kind. */
typedef struct files {
    source scene, terrain, creatures[MAX_CREATURE_FILES];
    const char *scene_name, *terrain_name;
    bool terrain_is_named; /* it is a name in the catalog, and has not been read */
    int creature_count;
    char lesson[CATALOG_NAME_SIZE];
} files;

/* ---- Sorting the files ---- */

/* Its place in the list, counting from 1; or 0. */
static int catalog_number(catalog_kind kind, const char *name)
{
    catalog names;
    catalog_list(kind, &names);
    for (int i = 0; i < names.count; i++)
        if (word_equal(names.entries[i].name, name))
            return i + 1;
    return 0;
}

static bool is_known(catalog_kind kind, const char *name)
{
    uint32_t seed;
    return catalog_number(kind, name) || (kind == CATALOG_CREATURES && surprise_seed(name, &seed));
}

static bool is_file(const char *word) { return strcmp(word, "-") == 0 || file_exists(word); }

bool setup_can_open(const char *word)
{
    return is_file(word) || is_known(CATALOG_CREATURES, word) || is_known(CATALOG_TERRAINS, word);
}

/* Records the argument that gives the scene or the terrain, of which there may be only one. */
static bool set_once(const char **slot, const char *word, const char *kind, failure *why)
{
    if (*slot)
        return FAIL(why, word, 0, "is a %s, and so is %s; give only one", kind, *slot);
    *slot = word;
    return true;
}

/* Where a file of that kind is kept; NULL if there are too many. */
static source *slot_for(files *f, source_kind kind, const char *word, failure *why)
{
    if (kind == SOURCE_SCENE)
        return set_once(&f->scene_name, word, "scene", why) ? &f->scene : NULL;
    if (kind == SOURCE_TERRAIN)
        return set_once(&f->terrain_name, word, "terrain", why) ? &f->terrain : NULL;
    if (f->creature_count < MAX_CREATURE_FILES)
        return &f->creatures[f->creature_count++];
    failure_set(why, word, 0, "is one creature too many; a scene file can hold more than %d",
                MAX_CREATURE_FILES);
    return NULL;
}

/* Whether to look the word up in the catalog: yes if it is a known name and not a file. For their
 * own kind, `terrain` and `creature` prefer the name to a file, and look up unknown words too, so
 * that the failure lists the known names. */
static bool is_catalog_name(catalog_kind kind, verb_id its_verb, const request *r, const char *word)
{
    if (r->verb == its_verb)
        return is_known(kind, word) || !is_file(word);
    return !is_file(word) && is_known(kind, word);
}

static bool open_file(files *f, const request *r, const char *word, failure *why)
{
    bool creature =
        r->verb != VERB_TERRAIN && is_catalog_name(CATALOG_CREATURES, VERB_CREATURE, r, word);
    if (!creature && is_catalog_name(CATALOG_TERRAINS, VERB_TERRAIN, r, word)) {
        f->terrain_is_named = true;
        return set_once(&f->terrain_name, word, "terrain", why);
    }
    source in;
    if (!(creature ? catalog_open(CATALOG_CREATURES, word, &in, why) : source_open(&in, word, why)))
        return false;
    source_kind kind = creature ? SOURCE_CREATURE : source_kind_of(&in);
    /* These two commands read a file as the kind that they print, whose reader explains errors. */
    if (r->verb == VERB_CREATURE && kind == SOURCE_TERRAIN)
        kind = SOURCE_CREATURE;
    else if (r->verb == VERB_TERRAIN && kind == SOURCE_CREATURE)
        kind = SOURCE_TERRAIN;
    source *slot = slot_for(f, kind, word, why);
    if (slot)
        *slot = in;
    else
        source_close(&in);
    return slot;
}

static bool open_lesson(files *f, setup *given, const char *name, failure *why)
{
    catalog lessons;
    catalog_list(CATALOG_LESSONS, &lessons);
    double number;
    if (text_to_number(name, &number) && number == floor(number) && number >= 1 &&
        number <= lessons.count)
        name = lessons.entries[(int)number - 1].name;
    if (f->scene_name)
        return FAIL(why, f->scene_name, 0, "is a scene, and so is a lesson; give only one");
    snprintf(f->lesson, sizeof f->lesson, "%.*s", CATALOG_NAME_SIZE - 1, name);
    f->scene_name = f->lesson;
    given->window.lesson_number = catalog_number(CATALOG_LESSONS, name);
    return catalog_open(CATALOG_LESSONS, name, &f->scene, why);
}

static bool open_files(files *f, setup *given, const request *r, failure *why)
{
    for (int i = 0; i < r->count; i++)
        if (r->arguments[i].id == OPTION_FILE && !open_file(f, r, r->arguments[i].text, why))
            return false;
    const char *lesson = request_text(r, OPTION_LESSON);
    return !lesson || open_lesson(f, given, lesson, why);
}

/* ---- The scene ---- */

creature_def *setup_focus(const setup *given)
{
    const scene_def *def = &given->def;
    int first_of_next = 0;
    for (int i = 0; i < def->creature_count; i++) {
        first_of_next += def->creatures[i].count;
        if (def->shown.focus < first_of_next)
            return &def->creatures[i];
    }
    return def->creature_count > 0 ? def->creatures : NULL;
}

const char *setup_file(const setup *given)
{
    return given->window.save_path ? given->window.save_path : given->window.source_path;
}

static bool load_scene(setup *given, const files *f, failure *why)
{
    if (!f->scene_name)
        return true;
    if (!scene_def_read(&f->scene, &given->def, why))
        return false;
    given->is_figure = f->scene.from_picture;
    if (given->is_figure)
        given->window.source_path = f->scene_name;
    else if (!f->lesson[0] && strcmp(f->scene_name, "-") != 0)
        given->window.save_path = f->scene_name;
    return true;
}

static bool load_seed(setup *given, const request *r, failure *why)
{
    const char *digits = request_text(r, OPTION_SEED);
    if (!digits)
        return true;
    char *end;
    errno = 0;
    given->def.seed = strtoull(digits, &end, 10);
    return (text_is_digit(*digits) && !*end && errno == 0) ||
           BAD_OPTION(why, OPTION_SEED, digits, "give a whole number from 0 to 2^64 - 1");
}

/* ---- The creatures ---- */

static bool is_build_change(const command *c, const void *creature)
{
    return c->kind == COMMAND_BUILD && c->creature == *(const int *)creature;
}

/* The first takes the place of the scene's own; any more stand in a row ahead of it. */
static bool add_creature(setup *given, const gp_build *build, const char *name, bool first)
{
    scene_def *def = &given->def;
    if (first && def->creature_count > 0) {
        command_list_remove_if(&def->log, 0, is_build_change, &def->shown.focus);
        return creature_def_set_build(setup_focus(given), name, build);
    }
    creature_def *added = scene_def_add_creature(def, name, build);
    if (added && !first) {
        const double gap = 1; /* metres */
        const gp_box *bounds = &build_rig(build)->bounds;
        added->start.x = added[-1].start.x + gap + (bounds->max.x - bounds->min.x);
    }
    return added;
}

static bool load_creature(setup *given, const source *in, bool first, failure *why)
{
    gp_build *build = creature_read(in, why);
    if (!build)
        return false;
    char name[CREATURE_NAME_SIZE];
    creature_name(in->name, name, sizeof name);
    if (first && !in->built_in && strcmp(in->name, "-") != 0)
        memcpy(given->window.creature_path, in->name, PATH_SIZE);
    bool added = add_creature(given, build, name, first) || OUT_OF_MEMORY(why);
    gp_build_destroy(build);
    return added;
}

static bool load_creatures(setup *given, const files *f, const request *r, failure *why)
{
    for (int i = 0; i < f->creature_count; i++)
        if (!load_creature(given, &f->creatures[i], i == 0, why))
            return false;
    const char *name = request_text(r, OPTION_CREATURE);
    if (!name && (f->scene_name || f->creature_count > 0))
        return true;
    catalog presets;
    catalog_list(CATALOG_CREATURES, &presets);
    source in;
    if (!catalog_open(CATALOG_CREATURES, name ? name : presets.entries[0].name, &in, why))
        return false;
    bool loaded = load_creature(given, &in, true, why);
    source_close(&in);
    return loaded;
}

/* ---- The ground ---- */

static void take_terrain(setup *given, loaded_terrain *loaded)
{
    scene_def *def = &given->def;
    scene_def_take_shapes(def, &loaded->shapes);
    memcpy(given->window.notes, loaded->notes, sizeof given->window.notes);
    /* The creatures move as a group, the first to the terrain's own start. */
    for (int i = def->creature_count - 1; i >= 0; i--) {
        double lead = def->creatures[i].start.x - def->creatures[0].start.x;
        def->creatures[i].start = vec(loaded->start.x + lead, i == 0 ? loaded->start.y : GP_TOP);
    }
}

/* Ctrl+S writes only over gaitpad's own JSON, and never puts other ground in a scene's file. */
static void set_save_path(setup *given, const char *path, const loaded_terrain *loaded,
                          bool in_scene)
{
    bool from_file = !loaded->built_in && strcmp(path, "-") != 0 && is_file(path);
    bool own = from_file && loaded->format == TERRAIN_JSON && text_ends(path, ".json");
    given->window.save_path = own && !in_scene ? path : NULL;
    given->window.source_path = from_file && !given->window.save_path ? path : NULL;
}

static bool load_terrain(setup *given, const files *f, const request *r, failure *why)
{
    const char *name = request_text(r, OPTION_TERRAIN);
    bool from_source = !name && f->terrain_name && !f->terrain_is_named;
    name = name ? name : f->terrain_name;
    if (!name && (request_has(r, OPTION_SCALE) || request_has(r, OPTION_LAYER) ||
                  request_has(r, OPTION_COLUMNS)))
        return FAIL(why, f->scene_name, 0,
                    "--scale, --layer and --columns are for a terrain that is imported; "
                    "name one, or leave them out");
    if (!name && f->scene_name)
        return true;
    name = name ? name : verb_terrain(r->verb, request_has(r, OPTION_LOOP));

    terrain_options options = {.scale = request_number(r, OPTION_SCALE, 0),
                               .layer = request_text(r, OPTION_LAYER),
                               .columns = request_text(r, OPTION_COLUMNS),
                               .seed = given->def.seed};
    loaded_terrain loaded;
    if (!(from_source ? terrain_parse(&f->terrain, &options, &loaded, why)
                      : terrain_load(name, &options, &loaded, why)))
        return false;
    set_save_path(given, name, &loaded, f->scene_name != NULL);
    import_settings_set(&given->window.import, name, &options, &loaded);
    take_terrain(given, &loaded);
    return true;
}

/* ---- All together ---- */

/* Without a script, the creatures wander; the window sees to that itself. In a new scene they climb
 * as well. One from a file does as it did when it was saved. */
static bool add_default_cues(setup *given, const request *r, bool is_new, failure *why)
{
    scene_def *def = &given->def;
    bool scripted = given->is_figure || request_has(r, OPTION_SCRIPT);
    for (size_t i = 0; i < def->log.count; i++)
        scripted |= command_steers(&def->log.items[i]) || !command_is_cue(&def->log.items[i]);
    if (is_new && !scripted && def->log.count == 0 && !scene_def_start_climbing(def))
        return OUT_OF_MEMORY(why);
    given->window.steered = scripted || request_has(r, OPTION_FOOT);
    if (given->window.steered || r->verb == VERB_WINDOW)
        return true;
    command cue = {.kind = COMMAND_WANDER, .creature = EVERYONE};
    return command_list_add(&def->log, &cue) || OUT_OF_MEMORY(why);
}

/* A start with no ground under it is only a warning, since ground may yet be drawn there. */
static void warn_of_no_ground(setup *given)
{
    const creature_def *focus = setup_focus(given);
    const gp_terrain *terrain = scene_terrain(given->scene);
    char *notes = given->window.notes;
    gp_box bounds = terrain_bounds(terrain);
    double top;
    if (!focus || box_is_empty(bounds) || terrain_top(terrain, focus->start.x, &top))
        return;
    size_t used = strlen(notes);
    snprintf(notes + used, TERRAIN_NOTES_SIZE - used,
             "%sthere is no ground at the start, x = %g; the terrain lies between %g and %g",
             used ? "; " : "", focus->start.x, bounds.min.x, bounds.max.x);
}

static bool create_scene(setup *given, const request *r, failure *why)
{
    char message[SCENE_MESSAGE_SIZE];
    double time = given->def.time; /* the commands check the times that they work out */
    if (request_has(r, OPTION_TIME) &&
        !(text_to_number(request_text(r, OPTION_TIME), &time) && time <= SCENE_MOST_SECONDS))
        time = 0;
    if (!scene_def_can_reach(&given->def, time, message))
        return FAIL(why, setup_file(given), 0, "%s", message);
    given->scene = scene_create_at_start(&given->def, message);
    if (!given->scene)
        return FAIL(why, NULL, 0, "%s", message);
    shape_list_free(&given->def.shapes);
    if (request_has(r, OPTION_START))
        warn_of_no_ground(given);
    given->pose = gp_pose_create();
    return given->pose ? figure_options_check(given->scene, r, given->pose, why)
                       : OUT_OF_MEMORY(why);
}

bool setup_load(setup *given, const request *r, failure *why)
{
    files f = {0};
    bool loaded = open_files(&f, given, r, why) && load_scene(given, &f, why) &&
                  load_seed(given, r, why) && load_creatures(given, &f, r, why) &&
                  load_terrain(given, &f, r, why);
    if (given->window.save_path)
        given->window.save_stamp = file_stamp(given->window.save_path);
    source_close(&f.scene);
    source_close(&f.terrain);
    for (int i = 0; i < f.creature_count; i++)
        source_close(&f.creatures[i]);
    return loaded && overrides_apply(&given->def, setup_focus(given), r, why) &&
           add_default_cues(given, r, !f.scene_name, why) &&
           (r->verb == VERB_TERRAIN || r->verb == VERB_BENCH || create_scene(given, r, why));
}
