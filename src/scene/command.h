/* Every change to a scene is a command, stamped with the tick after which it happens.
 *
 * Cues are what a player or a script tells a creature; they are never undone. Edits change the
 * ground, the creatures or their settings, and are undone by appending their inverse. */
#ifndef GAITPAD_SCENE_COMMAND_H
#define GAITPAD_SCENE_COMMAND_H

#include "scene/change.h"

enum { EVERYONE = -1, ROOT = -1 };

typedef enum command_kind {
    /* Cues */
    COMMAND_SPEED,    /* amount; it ends wandering */
    COMMAND_JUMP,     /* */
    COMMAND_CROUCH,   /* amount */
    COMMAND_PUSH,     /* place: the velocity */
    COMMAND_TELEPORT, /* place */
    COMMAND_SET,      /* name, text: a setting's key and value */
    COMMAND_WANDER,   /* amount: the speed, or 0 for one that suits the creature */
    /* Edits */
    COMMAND_TERRAIN,  /* change; on: false makes it backwards */
    COMMAND_BUILD,    /* name, text: a recipe, for the creature and the rest of its crowd */
    COMMAND_ADD,      /* name, text: a recipe; place, count; amount: the facing */
    COMMAND_PRESENCE, /* on: back again, or removed */
    COMMAND_CARRY,    /* place; on: held there, or let fall */
    COMMAND_PUT,      /* place: a teleport that is an edit */
    COMMAND_PIN,      /* leg, or ROOT; place; on: pinned, or let go */
    COMMAND_LANES,    /* text: as for --compare; "" for a single lane */
    COMMAND_KIND_COUNT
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

static inline bool command_is_cue(const command *c) { return c->kind <= COMMAND_WANDER; }

static inline bool command_is_for(const command *c, int creature)
{
    return c->creature == EVERYONE ||
           (creature >= c->creature && creature - c->creature < c->count);
}

/* Like point_in_range, but y may be GP_TOP. */
static inline bool place_in_range(gp_vec2 place)
{
    return point_in_range((gp_vec2){place.x, place.y == GP_TOP ? 0 : place.y});
}

/* The word for it in scripts and files. */
const char *command_word(command_kind kind);

/* Start from {0}. A list owns copies of its commands' strings, and a share in their changes. */
typedef struct command_list {
    command *items;
    size_t count, capacity;
} command_list;

/* These round numbers to a millionth, so that text holds them exactly. False: out of memory. */
bool command_list_insert(command_list *list, size_t at, const command *c);
bool command_list_add(command_list *list, const command *c);
/* After the last command whose tick is no later. */
bool command_list_add_in_time(command_list *list, const command *c);
bool command_list_add_all(command_list *list, const command_list *more);

/* How many commands of a list in order of time come before the tick. */
size_t command_list_count_before(const command_list *list, int64_t tick);

/* Removes, from the index on, the commands for which `unwanted` is true. */
void command_list_remove_if(command_list *list, size_t from,
                            bool (*unwanted)(const command *c, const void *context),
                            const void *context);
void command_list_cut(command_list *list, size_t count);
void command_list_free(command_list *list);

#endif
