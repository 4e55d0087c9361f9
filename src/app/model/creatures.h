/* Edits of the focused creature: its settings, its legs, its copies and its lanes. Each is one step
 * to undo, and reports in a toast. */
#ifndef GAITPAD_APP_MODEL_CREATURES_H
#define GAITPAD_APP_MODEL_CREATURES_H

#include "app/model/document.h"
#include "app/model/toasts.h"
#include "build/settings.h"

#define METHOD_KEY "step.method"

/* A NULL value resets the setting. */
bool creatures_set(document *d, const char *key, const char *value, toasts *t);
/* `step` is 1 for the next method, or -1 for the previous one. */
void creatures_cycle_method(document *d, int step, toasts *t);
void creatures_flip_bend(document *d, toasts *t);

/* The setting that turns one leg off, or one side of a row of like legs. */
typedef struct leg_switch {
    char name[SETTING_KEY_SIZE], key[SETTING_KEY_SIZE];
    bool on;
    int next_entry;
} leg_switch;

/* Goes through the switches, starting from {0}. False after the last. */
bool creatures_next_leg(const document *d, leg_switch *leg);
void creatures_flip_leg(document *d, const leg_switch *leg, toasts *t);
void creatures_disable_next_leg(document *d, toasts *t);
void creatures_enable_all_legs(document *d, toasts *t);

/* Gives the creature this build, or adds one of it if the scene has none. Destroys the build. */
bool creatures_replace(document *d, const char *name, gp_build *build, failure *why);
void creatures_add_copies(document *d, int count, toasts *t);
void creatures_focus_next(document *d, toasts *t);

/* As scene_set_lanes takes them. */
void creatures_set_lanes(document *d, const char *lanes, toasts *t);
/* With only one lane, that lane counts as the creature's own method. */
bool creatures_has_lane(const document *d, const char *method);
void creatures_toggle_lane(document *d, const char *method, toasts *t);

#endif
