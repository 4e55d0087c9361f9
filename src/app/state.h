/* All that the window knows, and the parts of src/app that share it, each under its file's name.
 *
 * A frame goes: input.c turns events into actions, play.c moves time on, stage.c draws the scene,
 * and interface.c draws the controls over it. */
#ifndef GAITPAD_APP_STATE_H
#define GAITPAD_APP_STATE_H

#include "app/chooser.h"
#include "app/document.h"
#include "app/keys.h"
#include "app/toasts.h"
#include "build/settings.h"
#include "export/export.h"
#include "formats/catalog.h"
#include "formats/terrain_file.h"
#include "platform/clock.h"
#include "platform/window.h"

typedef enum panel {
    PANEL_NONE,
    PANEL_CREATURES,
    PANEL_OVERLAYS,
    PANEL_TUNE,
    PANEL_COMPARE,
    PANEL_LESSONS,
    PANEL_EXPORT,
    PANEL_COUNT
} panel;

typedef struct app app;

/* Opens or saves the file that the user chose. */
typedef bool file_handler(app *a, const char *path, failure *why);

typedef struct mouse {
    bool editing;         /* the left button went down in the scene */
    bool panning, panned; /* the right or the middle one did; and it has moved since */
    gp_vec2 pan_start;
    int lane;
    double touchpad_until; /* on the clock: scrolling is taken to come from two fingers */
} mouse;

typedef struct playback {
    bool paused;
    int slowness;       /* its place in the list of rates */
    double speed_given; /* by the keys, last */
    bool crouch_given;
    bool timeline_shown;
    double scrub_from, scrub_to; /* the timeline's span, fixed while it is dragged */
} playback;

typedef struct watched_file {
    char path[PATH_SIZE];
    char creature[CREATURE_NAME_SIZE];
    uint64_t stamp; /* differs whenever the file does */
} watched_file;

enum { MOST_WATCHED = 16 };

typedef struct tuning {
    char section[SETTING_KEY_SIZE];    /* the one that is unfolded */
    char creature[CREATURE_NAME_SIZE]; /* whose file `recipe` was read from */
    char *recipe; /* what resetting goes back to; NULL if there is no such file */
    bool dragging;
    double drag_min, drag_max; /* the slider's range, fixed while it is dragged */
} tuning;

typedef enum motion { MOTION_WALK, MOTION_RUN, MOTION_CYCLE, MOTION_RECENT, MOTION_COUNT } motion;

typedef struct export_form {
    int format;        /* its place in the list */
    int width, height; /* 0: the window's */
    bool transparent, as_seen;
    motion motion;
    double strobe, seconds, fps, slow, frames, pixels_per_metre;
    export_job *job;
} export_form;

/* Seconds in a frame, smoothed. */
typedef struct timings {
    bool shown;
    double stepping, drawing, presenting, frame;
} timings;

struct app {
    window window;
    renderer *renderer;
    picture picture;
    gp_pose *pose; /* scratch */
    const theme *theme;
    ui ui;
    toasts toasts;
    int frames_owed;             /* while paused, it draws only when this is above 0 */
    overlay_set hidden_overlays; /* what O brings back */

    document *doc;
    document *set_aside; /* the user's own scene, while a lesson is open */
    playback play;
    margins covered;

    mouse mouse;
    unsigned modifiers;
    action held[SDL_NUM_SCANCODES]; /* what each key that is down stands for */
    bool skip_text;                 /* the key that typed it has already acted */
    bool quitting;

    bool help_open, menu_open;
    panel panel;
    scrolling panel_scrolls[PANEL_COUNT], help_scroll;
    chooser chooser;
    file_handler *on_chosen;
    tuning tuning;
    export_form export;
    timings timings;

    catalog creatures, terrains, lessons;
    char lesson_titles[CATALOG_MOST_ENTRIES][sizeof((presentation *)0)->title];
    watched_file watched[MOST_WATCHED];
    int watched_count;

    recovery *finder; /* holds the offer */
    recovery_offer offer;
    bool has_offer, offer_shown;
};

/* ---- input.c, actions.c ---- */

/* True if a frame should be drawn before the next event is looked at. */
bool input_handle(app *a, const SDL_Event *event);
/* Tells the editor where the pointer is, after the world or a modifier key has moved. */
void input_repeat_pointer(app *a);
bool input_held(const app *a, action which);
void action_do(app *a, action which);

/* ---- play.c ---- */

int play_rate_count(void);
double play_rate(int slowness);
const char *play_rate_name(int slowness);
void play_advance(app *a, double seconds);
/* Pauses at the moment. */
void play_seek(app *a, double time);
/* Gives the creature the speed and the crouch of the keys that are down. */
void play_steer(app *a);
void play_jump(app *a);
void play_push(app *a, bool from_front);
void play_set_wandering(app *a, bool wandering);
/* Sets the creatures wandering, unless the scene has something of its own for them to do. */
void play_begin(app *a);

/* ---- stage.c ---- */

draw_options stage_options(const app *a);
view stage_view(const app *a, int lane);
int stage_lane_at(const app *a, gp_vec2 point);
/* False once the camera is at rest. */
bool stage_follow(app *a, double seconds);
void stage_zoom(app *a, gp_vec2 point, double factor);
void stage_show_all(app *a);
/* The scene and the editor's preview. Returns the editor's hint. */
const char *stage_draw(app *a);

/* ---- creatures.c ---- */

/* What turns one leg off, or one side of a row of like legs. */
typedef struct leg_switch {
    char name[SETTING_KEY_SIZE], key[SETTING_KEY_SIZE];
    bool on;
    int next_entry;
} leg_switch;

/* Of the creature attended to; NULL if there is none. They hold until the next edit. */
const gp_build *focus_build(const app *a);
const rig *focus_rig(const app *a);
/* The names of the methods, ending with NULL. */
const char *const *method_names(void);
/* One step to undo, unless a gesture is open. A NULL value resets it. */
bool creatures_set(app *a, const char *key, const char *value);
bool creatures_switch(app *a, const char *name_or_path, failure *why);
void creatures_pick(app *a, int place_in_list);
void creatures_next_method(app *a, int step);
void creatures_flip_bend(app *a);
/* Goes through the switches, starting from {0}. False past the last. */
bool creatures_next_leg(const app *a, leg_switch *leg);
void creatures_flip_leg(app *a, const leg_switch *leg);
void creatures_disable_next_leg(app *a);
void creatures_enable_all_legs(app *a);
void creatures_focus_next(app *a);
void creatures_add(app *a, int count);
/* The path of the file that a creature of this name came from, or NULL. */
const char *creatures_file(const app *a, const char *name);
void creatures_watch(app *a, const char *path);
/* Reloads the files that have been saved since the last call. */
void creatures_reload(app *a);

/* ---- files.c ---- */

/* Shows the document in place of the present one, whose unsaved work is kept for recovery. */
void files_adopt(app *a, document *d);
/* A scene, a terrain, a creature or a figure. */
bool files_open(app *a, const char *path, failure *why);
/* A new scene of the creature attended to, on the terrain, whose shapes it takes. */
scene *files_scene_on(app *a, loaded_terrain *terrain, failure *why);
void files_use_terrain(app *a, const char *name);
void files_save(app *a);
/* Asks for the file for ACTION_OPEN, or for one of the ACTION_SAVE_ family. */
void files_ask(app *a, action which);
void files_find_recovery(app *a);
void files_recover(app *a);
void files_discard_recovery(app *a);

/* ---- lessons.c ---- */

void lessons_list(app *a);
/* NO_LESSON if there is none of that name. */
int lessons_find(const app *a, const char *name);
/* Readies the document that is shown as that lesson. */
void lessons_begin(app *a, int lesson);
void lessons_open(app *a, int lesson);
void lessons_turn(app *a, int step);
void lessons_leave(app *a);
void lessons_panel(app *a, column *c);
double lessons_card_height(app *a, double width);
void lessons_card(app *a, rect area);

/* ---- exporting.c ---- */

export_form exporting_usual_form(void);
void exporting_screenshot(app *a);
void exporting_copy(app *a);
/* Works on the job, if there is one, until the time on the clock. */
void exporting_work(app *a, double until);
void exporting_cancel(app *a);
void exporting_panel(app *a, column *c);
void exporting_buttons(app *a, rect area);
void exporting_progress(app *a, rect *area);

/* ---- The controls: interface.c, bar.c, panels.c, tune.c, timeline.c, help.c ---- */

/* Sets `covered`. */
void interface_measure(app *a);
void interface_show(app *a, const char *hint);
/* A button that does an action, and names its keys in a tooltip. */
void action_button(app *a, rect area, button b, action which);

enum { BAR_HEIGHT = 40, TIMELINE_HEIGHT = 40 };

void bar_show(app *a, rect area);
/* Takes its room from the left of the row, if the tool is one that snaps. */
void bar_snapping(app *a, rect *row);
void bar_menu(app *a);
void panels_toggle(app *a, panel which);
void panels_show(app *a, rect area);
void tune_panel(app *a, column *c);
/* The creature's file has changed, and with it what resetting goes back to. */
void tune_forget_file(app *a);
/* Ends the step to undo once a slider has been let go. */
void tune_end_drag(app *a);
void timeline_show(app *a, rect area);
void help_show(app *a);

#endif
