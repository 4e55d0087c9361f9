/* Edits of the focused creature: its settings, its legs and its copies. Each is one step
 * to undo, and reports in a toast. */
#pragma once

#include "app/model/document.h"
#include "formats/terrain_file.h"

#define METHOD_KEY "step.method"

/* A NULL value resets the setting. If the result would not stand, other settings give way. */
bool creatures_set(document *d, const char *key, const char *value);
/* `step` is 1 for the next method, or -1 for the previous one. */
void creatures_cycle_method(document *d, int step);
void creatures_flip_bend(document *d);

/* The setting that turns one leg off, or one side of a row of like legs. */
typedef struct leg_switch {
    char name[SETTING_KEY_SIZE], key[SETTING_KEY_SIZE];
    bool on;
    int next_entry;
} leg_switch;

/* Goes through the switches, starting from {0}. False after the last. */
bool creatures_next_leg(const document *d, leg_switch *leg);
void creatures_flip_leg(document *d, const leg_switch *leg);
void creatures_disable_next_leg(document *d);
void creatures_enable_all_legs(document *d);

/* Gives the creature this build, or adds one of it if the scene has none. Destroys the build. */
bool creatures_replace(document *d, const char *name, gp_build *build, failure *why);
/* A new scene of the focused creature on the terrain, whose shapes it takes. NULL on failure. */
scene *creatures_scene_on(const document *d, loaded_terrain *terrain, failure *why);
void creatures_add_copies(document *d, int count);
void creatures_focus_next(document *d);

/* Puts them all back where they started. */
void creatures_restart(document *d);
