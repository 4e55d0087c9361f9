/* Every change to a scene is a command, stamped with the tick after which it happens.
 *
 * A cue is what a player or a script tells a creature to do, and is never undone. An edit
 * changes the ground, the creatures or their settings, and is undone by appending its inverse. */
#pragma once

#include "scene/terrain_change.h"

enum { EVERYONE = -1 /* in place of a creature */, ROOT = -1 /* in place of a leg */ };
enum { SCENE_MESSAGE_SIZE = 512 };

/* Limits that keep absurd numbers out. */
enum { MAX_CREATURES = 100000, SCENE_MOST_SECONDS = 86400, SCENE_MOST_SPEED = 1000 /* m/s */ };
enum { MOST_TICKS = SCENE_MOST_SECONDS * GP_TICKS_PER_SECOND };

/* Beside each kind are the fields of `command` that it uses. */
typedef enum command_kind {
    /* Cues */
    COMMAND_SPEED,    /* amount; it ends wandering */
    COMMAND_JUMP,     /* none */
    COMMAND_CROUCH,   /* amount */
    COMMAND_CLIMB,    /* on */
    COMMAND_FACE,     /* amount: 1, -1, or 0 for the way that it goes */
    COMMAND_DROP,     /* none */
    COMMAND_LOOK,     /* place; on: it looks there, or ahead again */
    COMMAND_PUSH,     /* place: the velocity */
    COMMAND_TELEPORT, /* place */
    COMMAND_SET,      /* name, text: a setting's key and value */
    COMMAND_WANDER,   /* amount: the speed, or 0 for one that suits the creature */
    /* Edits */
    COMMAND_TERRAIN,  /* change; on: applied, or reverted */
    COMMAND_BUILD,    /* name, text: a build, for the creature and the rest of its crowd */
    COMMAND_ADD,      /* name, text: a build; place, count; amount: the facing */
    COMMAND_PRESENCE, /* on: restored, or removed */
    COMMAND_CARRY,    /* place; on: held there, or dropped */
    COMMAND_PUT, /* place: a teleport that is an edit; amount: if not 0, made anew with this facing
                  */
    COMMAND_PIN, /* leg, or ROOT; place; on: pinned, or released */
    COMMAND_LANES, /* text: as for --compare; "" for a single lane */
    COMMAND_KIND_COUNT,
    COMMAND_LAST_CUE = COMMAND_WANDER,
    COMMAND_FIRST_EDIT = COMMAND_TERRAIN,
} command_kind;

typedef struct command {
    int64_t tick;
    command_kind kind;
    int creature; /* its number in the scene, from 0; a cue may have EVERYONE */
    int count;    /* it is for this many creatures, from that one on; 0 is taken as 1 */
    int leg;
    bool on;
    double amount;
    gp_vec2 place;
    const char *name, *text;
    terrain_change *change;
} command;

static inline bool command_is_cue(const command *c) { return c->kind <= COMMAND_LAST_CUE; }

/* Every cue but the one that says whether a creature climbs from the start. A scene without such a
 * cue has no script: its creatures wander, and are saved where they have got to. */
static inline bool command_steers(const command *c)
{
    return command_is_cue(c) && (c->kind != COMMAND_CLIMB || c->tick > 0);
}

static inline bool command_is_for(const command *c, int creature)
{
    return c->creature == EVERYONE ||
           (creature >= c->creature && creature - c->creature < c->count);
}

static inline bool command_is_for_crowd(const command *c, int first, int count)
{
    return command_is_for(c, first) || (c->creature > first && c->creature < first + count);
}

/* Like point_in_range, but y may be GP_TOP. */
static inline bool place_in_range(gp_vec2 place)
{
    return point_in_range((gp_vec2){place.x, place.y == GP_TOP ? 0 : place.y});
}

/* The word for it in scripts and files. */
const char *command_word(command_kind kind);

/* Start from {0}. A list owns copies of its commands' strings, and a reference to their changes. */
typedef struct command_list {
    command *items;
    size_t count, capacity;
} command_list;

/* These round numbers to a millionth, so that text holds them exactly. False: out of memory. */
bool command_list_insert(command_list *list, size_t at, const command *c);
bool command_list_add(command_list *list, const command *c);
/* After the last command whose tick is no later. */
bool command_list_add_in_time(command_list *list, const command *c);
/* Adds those whose kind is no later than `last`. A failure may leave some of them added. */
bool command_list_add_all(command_list *list, const command_list *more, command_kind last);

/* Whether it has a pin, or a cue that steers. */
bool command_list_directs(const command_list *list);
/* How many commands of a list in order of time come before the tick. */
size_t command_list_count_before(const command_list *list, int64_t tick);

/* Removes, from the index on, the commands for which `unwanted` is true. */
void command_list_remove_if(command_list *list, size_t from,
                            bool (*unwanted)(const command *c, const void *context),
                            const void *context);
/* The same for the kinds from `first` to `last`. */
void command_list_remove_kinds(command_list *list, size_t from, command_kind first,
                               command_kind last);
void command_list_remove(command_list *list, size_t at);
void command_list_cut(command_list *list, size_t count);
void command_list_free(command_list *list);
