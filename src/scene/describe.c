/* A scene as a def again: a take is the log itself, and a document is what its edits add up to. */
#include "scene/inner.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

static bool describe_take(const scene *s, scene_def *def)
{
    def->time = scene_time(s);
    return copy_start(def, &s->start) && command_list_add_all(&def->log, &s->log) &&
           terrain_get_all(scene_terrain(s), &def->shapes) == GP_OK;
}

static bool refill_shape(const gp_terrain *terrain, gp_shape_id id, shape *s)
{
    shape_info info;
    size_t count = terrain_ring_size(terrain, id, 0);
    if (!terrain_shape_info(terrain, id, &info))
        return false;
    ring outline = s->outline;
    s->outline = (ring){0};
    shape_free(s);
    *s = (shape){.id = id, .kind = info.kind, .surface = info.surface, .outline = outline};
    gp_vec2 *points = array_reserve(outline.points, &s->outline.capacity, count, sizeof *points);
    if (!points)
        return false;
    s->outline.points = points;
    s->outline.count = count;
    bool done = terrain_read(terrain, id, 0, 0, count, points);
    for (size_t i = 1; done && i <= info.hole_count; i++) {
        ring hole = {.count = terrain_ring_size(terrain, id, i)};
        hole.points = array_reserve(NULL, &hole.capacity, hole.count, sizeof *points);
        done = hole.points && terrain_read(terrain, id, i, 0, hole.count, hole.points) &&
               shape_take_hole(s, &hole);
        ring_free(&hole);
    }
    return done;
}

/* terrain_get_all into the memory that the list has: fresh pages cost more than the copying. */
static bool refill_shapes(const gp_terrain *terrain, shape_list *list)
{
    size_t count = terrain_shape_count(terrain);
    while (list->count > count)
        shape_free(&list->shapes[--list->count]);
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = (i < list->count || shape_list_take(list, &(shape){0})) &&
               refill_shape(terrain, terrain_shape_at(terrain, i), &list->shapes[i]);
    return done;
}

/* The ground after every edit, even if the scene has been rewound to before some. */
static bool final_shapes(const scene *s, shape_list *shapes)
{
    if (!refill_shapes(scene_terrain(s), shapes))
        return false;
    size_t next = s->venue.land.cursor;
    while (next < s->log.count && s->log.items[next].kind != COMMAND_TERRAIN)
        next++;
    if (next == s->log.count)
        return true;
    land later;
    bool done =
        land_begin(&later, shapes, &s->log, next) && land_move(&later, &s->log, s->log.count);
    shape_list_free(shapes);
    done = done && terrain_get_all(later.terrain, shapes) == GP_OK;
    land_end(&later);
    return done;
}

/* The creatures as the edits leave them. */
typedef struct roster {
    scene_def *def; /* one entry for each crowd that ever arrived, with all who did */
    int count;
    bool *gone;
    int *rank; /* for each creature and one more: how many before it remain */
    command_list pins;
} roster;

static creature_def *crowd_of(const roster *r, int creature)
{
    for (int i = 0; i < r->def->creature_count; i++) {
        creature -= r->def->creatures[i].count;
        if (creature < 0)
            return &r->def->creatures[i];
    }
    return NULL;
}

static bool is_same_pin(const command *c, const void *context)
{
    const command *other = context;
    return c->creature == other->creature && c->leg == other->leg;
}

static bool add_to_roster(roster *r, const command *c)
{
    creature_def added = {.recipe = (char *)c->text, .start = c->place, .count = c->count};
    added.facing = c->amount < 0 ? -1 : 1;
    snprintf(added.name, sizeof added.name, "%s", c->name);
    if (c->count > MAX_CREATURES - r->count)
        return false;
    r->count += c->count;
    return scene_def_add_copy(r->def, &added) != NULL;
}

static bool rebuild_in_roster(const roster *r, const command *c)
{
    creature_def *group = crowd_of(r, c->creature);
    char *recipe = group ? strdup(c->text) : NULL;
    if (!recipe)
        return !group;
    free(group->recipe);
    group->recipe = recipe;
    snprintf(group->name, sizeof group->name, "%s", c->name);
    return true;
}

static bool fold_edit(roster *r, const command *c)
{
    switch (c->kind) {
    case COMMAND_ADD:
        return add_to_roster(r, c);
    case COMMAND_BUILD:
        return rebuild_in_roster(r, c);
    case COMMAND_CARRY:
    case COMMAND_PUT:
        if (crowd_of(r, c->creature) && crowd_of(r, c->creature)->count == 1)
            crowd_of(r, c->creature)->start = c->place;
        return true;
    case COMMAND_PRESENCE:
        for (int i = c->creature; i >= 0 && i < r->count && command_is_for(c, i); i++)
            r->gone[i] = !c->on;
        return true;
    case COMMAND_PIN:
        command_list_remove_if(&r->pins, 0, is_same_pin, c);
        return !c->on || command_list_add(&r->pins, c);
    case COMMAND_LANES:
        snprintf(r->def->lanes, sizeof r->def->lanes, "%s", c->text);
        return true;
    default:
        return true;
    }
}

/* Adds the command under the numbers that its creatures have once the removed are left out. */
static bool add_renumbered(const roster *r, command c)
{
    int first = c.creature == EVERYONE ? 0 : c.creature;
    int end = c.creature == EVERYONE || c.count > r->count - first ? r->count : first + c.count;
    if (first >= end || r->rank[first] == r->rank[end])
        return true;
    c.creature = r->rank[first];
    c.count = r->rank[end] - r->rank[first];
    if (command_is_cue(&c) && c.count == r->rank[r->count])
        c.creature = EVERYONE;
    return command_list_add_in_time(&r->def->log, &c);
}

/* A pin outlasts its leg when the build changes, in case that is undone. */
static bool crowd_has_leg(const roster *r, const command *held)
{
    char unused[SETTING_MESSAGE_SIZE];
    const creature_def *group = crowd_of(r, held->creature);
    gp_build *build = group ? recipe_build(group->recipe, unused) : NULL;
    bool has = build && held->leg < build_rig(build)->leg_count;
    gp_build_destroy(build);
    return has;
}

static int by_creature_and_leg(const void *left, const void *right)
{
    const command *a = left, *b = right;
    return a->creature != b->creature ? a->creature - b->creature : a->leg - b->leg;
}

static bool keep_pins_and_script(const scene *s, const roster *r)
{
    bool done = true;
    if (r->pins.count > 0)
        qsort(r->pins.items, r->pins.count, sizeof(command), by_creature_and_leg);
    for (size_t i = 0; done && i < r->pins.count; i++) {
        command held = r->pins.items[i];
        held.tick = 0;
        done = !crowd_has_leg(r, &held) || add_renumbered(r, held);
    }
    for (size_t i = 0; done && i < s->start.log.count; i++)
        done = add_renumbered(r, s->start.log.items[i]);
    return done;
}

static bool is_posed(const roster *r, int creature)
{
    for (size_t i = 0; i < r->pins.count; i++)
        if (r->pins.items[i].creature == creature)
            return true;
    return false;
}

static void start_where_it_is(const scene *s, int creature, creature_def *entry)
{
    const gp_pose *pose = s->venue.pose;
    if (cast_pose(s->cast, 0, creature, s->venue.pose) && point_in_range(pose->position)) {
        entry->start = point_rounded(pose->position);
        entry->facing = pose->facing < 0 ? -1 : 1;
    }
}

static void leave_out_the_removed(const scene *s, const roster *r)
{
    scene_def *def = r->def;
    int kept = 0, first = 0;
    for (int i = 0; i < def->creature_count; i++) {
        creature_def entry = def->creatures[i];
        int end = first + entry.count, leader = first;
        while (leader < end && r->gone[leader])
            leader++;
        entry.count = r->rank[end] - r->rank[first];
        if (entry.count > 0 && (!scene_def_has_script(&s->start) || is_posed(r, leader)))
            start_where_it_is(s, leader, &entry);
        if (entry.count > 0)
            def->creatures[kept++] = entry;
        else
            free(entry.recipe);
        first = end;
    }
    def->creature_count = kept;
}

static bool describe_document(const scene *s, scene_def *def)
{
    roster r = {.def = def};
    r.gone = calloc(MAX_CREATURES, sizeof *r.gone);
    r.rank = calloc(MAX_CREATURES + 1, sizeof *r.rank);
    bool done = r.gone && r.rank && copy_start(def, &s->start) && final_shapes(s, &def->shapes);
    for (int i = 0; i < def->creature_count; i++)
        r.count += def->creatures[i].count;
    for (size_t i = 0; done && i < s->log.count; i++)
        done = fold_edit(&r, &s->log.items[i]);
    if (done) {
        for (int i = 0; i < r.count; i++)
            r.rank[i + 1] = r.rank[i] + !r.gone[i];
        int focus = scene_focus(s);
        def->shown.focus = focus >= 0 && !r.gone[focus] ? r.rank[focus] : 0;
        done = keep_pins_and_script(s, &r);
        leave_out_the_removed(s, &r);
    }
    command_list_free(&r.pins);
    free(r.gone);
    free(r.rank);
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
    if (extent == SCENE_TAKE ? describe_take(s, def) : describe_document(s, def))
        return true;
    scene_def_free(def);
    return false;
}
