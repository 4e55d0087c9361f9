#include "scene/describe.h"

#include "scene/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool describe_take(const scene *s, scene_def *def)
{
    def->time = seconds_of(s->moment);
    return scene_def_copy_start(def, &s->start) &&
           command_list_add_all(&def->log, &s->log, COMMAND_KIND_COUNT) &&
           screencast_copy(&def->screencast, &s->start.screencast) &&
           terrain_get_all(s->env.ground.terrain, &def->shapes) == GP_OK;
}

/* The ground after every edit, even if the scene has been rewound to before some. */
static bool final_shapes(const scene *s, shape_list *shapes)
{
    if (terrain_get_all(s->env.ground.terrain, shapes) != GP_OK)
        return false;
    size_t next = s->env.ground.cursor;
    while (next < s->log.count && s->log.items[next].kind != COMMAND_TERRAIN)
        next++;
    if (next == s->log.count)
        return true;
    logged_terrain later;
    bool done = logged_terrain_init(&later, shapes, &s->log, next) &&
                logged_terrain_seek(&later, &s->log, s->log.count);
    shape_list_free(shapes);
    done = done && terrain_get_all(later.terrain, shapes) == GP_OK;
    logged_terrain_free(&later);
    return done;
}

/* The creatures as they are after every edit in the log. */
typedef struct creature_summary {
    scene_def *def; /* one entry for each crowd that was ever added, at its full size */
    int count;
    bool *removed;
    int *new_number; /* for each creature, and one past the last: how many before it remain */
    command_list pins;
} creature_summary;

static creature_def *crowd_of(const creature_summary *sum, int creature)
{
    for (int i = 0; i < sum->def->creature_count; i++) {
        creature -= sum->def->creatures[i].count;
        if (creature < 0)
            return &sum->def->creatures[i];
    }
    return NULL;
}

static bool is_same_pin(const command *c, const void *context)
{
    const command *other = context;
    return c->creature == other->creature && c->leg == other->leg;
}

static bool summarise_add(creature_summary *sum, const command *c)
{
    creature_def added = {.build_text = (char *)c->text, .start = c->place, .count = c->count};
    added.facing = c->amount < 0 ? -1 : 1;
    snprintf(added.name, sizeof added.name, "%s", c->name);
    if (c->count > MAX_CREATURES - sum->count)
        return false;
    sum->count += c->count;
    return scene_def_add_copy(sum->def, &added) != NULL;
}

static bool summarise_build(const creature_summary *sum, const command *c)
{
    creature_def *group = crowd_of(sum, c->creature);
    char *build_text = group ? strdup(c->text) : NULL;
    if (!build_text)
        return !group;
    free(group->build_text);
    group->build_text = build_text;
    snprintf(group->name, sizeof group->name, "%s", c->name);
    return true;
}

static bool summarise_edit(creature_summary *sum, const command *c)
{
    switch (c->kind) {
    case COMMAND_ADD:
        return summarise_add(sum, c);
    case COMMAND_BUILD:
        return summarise_build(sum, c);
    case COMMAND_CARRY:
    case COMMAND_PUT:
        if (crowd_of(sum, c->creature) && crowd_of(sum, c->creature)->count == 1)
            crowd_of(sum, c->creature)->start = c->place;
        return true;
    case COMMAND_PRESENCE:
        for (int i = c->creature; i >= 0 && i < sum->count && command_is_for(c, i); i++)
            sum->removed[i] = !c->on;
        return true;
    case COMMAND_PIN:
        command_list_remove_if(&sum->pins, 0, is_same_pin, c);
        return !c->on || command_list_add(&sum->pins, c);
    case COMMAND_LANES:
        snprintf(sum->def->lanes, sizeof sum->def->lanes, "%s", c->text);
        return true;
    default:
        return true;
    }
}

/* Adds the command under the numbers that its creatures have once the removed are left out. */
static bool add_renumbered(const creature_summary *sum, command c)
{
    int first = c.creature == EVERYONE ? 0 : c.creature;
    int end = c.creature == EVERYONE || c.count > sum->count - first ? sum->count : first + c.count;
    if (first >= end || sum->new_number[first] == sum->new_number[end])
        return true;
    c.creature = sum->new_number[first];
    c.count = sum->new_number[end] - sum->new_number[first];
    if (command_is_cue(&c) && c.count == sum->new_number[sum->count])
        c.creature = EVERYONE;
    return command_list_add_in_time(&sum->def->log, &c);
}

/* A pin is kept when a change of build removes its leg, in case that is undone. It is not saved. */
static bool crowd_has_leg(const creature_summary *sum, const command *pinning)
{
    char unused[SETTING_MESSAGE_SIZE];
    const creature_def *group = crowd_of(sum, pinning->creature);
    gp_build *build = group ? build_from_text(group->build_text, unused) : NULL;
    bool has = build && pinning->leg < build_rig(build)->leg_count;
    gp_build_destroy(build);
    return has;
}

static int by_creature_and_leg(const void *left, const void *right)
{
    const command *a = left, *b = right;
    return a->creature != b->creature ? a->creature - b->creature : a->leg - b->leg;
}

/* A cue for each run of creatures whose climbing is now on. */
static bool keep_climbing(const scene *s, const creature_summary *sum)
{
    command run = {.kind = COMMAND_CLIMB, .on = true};
    for (int i = 0; i <= sum->count; i++) {
        if (i < sum->count && simulation_climbs(s->sim, i, s->shown.focus))
            continue;
        run.count = i - run.creature;
        if (!add_renumbered(sum, run))
            return false;
        run.creature = i + 1;
    }
    return true;
}

static bool keep_pins_and_script(const scene *s, const creature_summary *sum)
{
    bool done = true;
    if (sum->pins.count > 0)
        qsort(sum->pins.items, sum->pins.count, sizeof(command), by_creature_and_leg);
    for (size_t i = 0; done && i < sum->pins.count; i++) {
        command pinning = sum->pins.items[i];
        pinning.tick = 0;
        done = !crowd_has_leg(sum, &pinning) || add_renumbered(sum, pinning);
    }
    if (!command_list_directs(&s->start.log))
        return done && keep_climbing(s, sum);
    for (size_t i = 0; done && i < s->start.log.count; i++)
        done = add_renumbered(sum, s->start.log.items[i]);
    return done;
}

static bool is_posed(const creature_summary *sum, int creature)
{
    for (size_t i = 0; i < sum->pins.count; i++)
        if (sum->pins.items[i].creature == creature)
            return true;
    return false;
}

static void start_where_it_is(const scene *s, int creature, creature_def *entry)
{
    const gp_pose *pose = s->env.pose;
    if (simulation_pose(s->sim, 0, creature, s->env.pose) && point_in_range(pose->position)) {
        entry->start = point_rounded(pose->position);
        entry->facing = pose->facing < 0 ? -1 : 1;
    }
}

static void leave_out_the_removed(const scene *s, const creature_summary *sum)
{
    scene_def *def = sum->def;
    int kept = 0, first = 0;
    for (int i = 0; i < def->creature_count; i++) {
        creature_def entry = def->creatures[i];
        int end = first + entry.count, first_kept = first;
        while (first_kept < end && sum->removed[first_kept])
            first_kept++;
        entry.count = sum->new_number[end] - sum->new_number[first];
        if (entry.count > 0 && (!command_list_directs(&s->start.log) || is_posed(sum, first_kept)))
            start_where_it_is(s, first_kept, &entry);
        if (entry.count > 0)
            def->creatures[kept++] = entry;
        else
            free(entry.build_text);
        first = end;
    }
    def->creature_count = kept;
}

/* One that points at a creature that was removed is left out. */
static void renumber_annotations(const creature_summary *sum, annotations *all)
{
    for (int i = all->count - 1; i >= 0; i--) {
        bool gone = false;
        for (spot *s = all->list[i].spots; s < all->list[i].spots + 2; s++) {
            if (s->creature == 0 || s->creature > sum->count)
                continue;
            gone |= sum->removed[s->creature - 1];
            s->creature = sum->new_number[s->creature];
        }
        if (gone)
            annotations_remove(all, i);
    }
}

static bool describe_document(const scene *s, scene_def *def)
{
    creature_summary sum = {.def = def};
    sum.removed = calloc(MAX_CREATURES, sizeof *sum.removed);
    sum.new_number = calloc(MAX_CREATURES + 1, sizeof *sum.new_number);
    bool done = sum.removed && sum.new_number && scene_def_copy_start(def, &s->start) &&
                final_shapes(s, &def->shapes);
    for (int i = 0; i < def->creature_count; i++)
        sum.count += def->creatures[i].count;
    for (size_t i = 0; done && i < s->log.count; i++)
        done = summarise_edit(&sum, &s->log.items[i]);
    if (done) {
        for (int i = 0; i < sum.count; i++)
            sum.new_number[i + 1] = sum.new_number[i] + !sum.removed[i];
        int focus = simulation_focus(s->sim, s->shown.focus);
        def->shown.focus = focus >= 0 && !sum.removed[focus] ? sum.new_number[focus] : 0;
        done = keep_pins_and_script(s, &sum);
        leave_out_the_removed(s, &sum);
        renumber_annotations(&sum, &def->shown.annotations);
    }
    command_list_free(&sum.pins);
    free(sum.removed);
    free(sum.new_number);
    return done;
}

bool scene_describe_again(const scene *s, scene_def *def)
{
    shape_list shapes = def->shapes;
    def->shapes = (shape_list){0};
    scene_def_free(def);
    *def = (scene_def){.shapes = shapes, .shown = s->shown};
    if (describe_document(s, def))
        return true;
    scene_def_free(def);
    return false;
}

bool scene_describe(const scene *s, scene_extent extent, scene_def *def)
{
    *def = (scene_def){.shown = s->shown};
    if (extent == SCENE_DOCUMENT)
        return scene_describe_again(s, def);
    bool done = describe_take(s, def);
    if (extent == SCENE_FIGURE) {
        command_list_free(&def->screencast.tracks[TRACK_CAMERA]);
        command_list_free(&def->screencast.tracks[TRACK_OVERLAYS]);
    }
    if (!done)
        scene_def_free(def);
    return done;
}
