/* The table of overlays: their names, help and legends. */
#pragma once

#include "draw/theme.h"

typedef enum overlay_id {
    OVERLAY_IK,
    OVERLAY_GHOST,
    OVERLAY_TARGETS,
    OVERLAY_LERP,
    OVERLAY_REST,
    OVERLAY_REACH,
    OVERLAY_RAYS,
    OVERLAY_FOOTHOLDS,
    OVERLAY_ARCS,
    OVERLAY_TRAILS,
    OVERLAY_TIMERS,
    OVERLAY_VELOCITY,
    OVERLAY_PREDICTION,
    OVERLAY_SUPPORT,
    OVERLAY_ROUTE,
    OVERLAY_FABRIK,
    OVERLAY_WHY,
    OVERLAY_FOOTFALLS,
    OVERLAY_ANGLES,
    OVERLAY_METERS,
    OVERLAY_COUNT
} overlay_id;

typedef uint32_t overlay_set;

#define OVERLAY_BIT(id) ((overlay_set)1 << (id))
#define OVERLAYS_ALL (OVERLAY_BIT(OVERLAY_COUNT) - 1)

typedef enum symbol {
    SYMBOL_LINE,
    SYMBOL_DASHES,
    SYMBOL_ARROW,
    SYMBOL_BAR,
    SYMBOL_DOT,
    SYMBOL_RING,
    SYMBOL_DASHED_RING,
    SYMBOL_DIAMOND,
    SYMBOL_POINTER,
    SYMBOL_SQUARE,
    SYMBOL_CROSS,
    SYMBOL_CLOCK
} symbol;

typedef struct legend_entry {
    symbol symbol;
    hue hue;
    const char *meaning;
} legend_entry;

enum { MAX_LEGEND_ENTRIES = 4 };

typedef struct overlay {
    const char *name; /* for --overlay and scene files */
    const char *help;
    legend_entry legend[MAX_LEGEND_ENTRIES]; /* those in use have a meaning */
} overlay;

const overlay *overlay_at(overlay_id id);

/* Each overlay is in one group, by the idea that it explains. */
typedef struct overlay_group {
    const char *idea;
    overlay_set members;
} overlay_group;

enum { OVERLAY_GROUP_COUNT = 6 };
extern const overlay_group OVERLAY_GROUPS[OVERLAY_GROUP_COUNT];

enum { OVERLAY_TEXT_SIZE = 512 };

/* Reads names with commas or spaces between, in any letter case; also "all" and "none". On failure
 * the message names the unknown word and lists the known ones. */
bool overlays_read(const char *names, overlay_set *set, char message[OVERLAY_TEXT_SIZE]);
/* Writes the names with commas between; "" for none. */
void overlays_write(overlay_set set, char names[OVERLAY_TEXT_SIZE]);
