/* The real window, driven with xdotool on an X server of its own. */
#include "support/desktop.h"
#include "support/trial.h"

#include "app/panels/side_panel.h"
#include "build/settings.h"
#include "cli/cli.h"
#include "draw/theme.h"
#include "editor/body_drag.h"
#include "formats/creature_file.h"
#include "formats/scene_file.h"
#include "platform/file.h"
#include "terrain/find.h"
#include "terrain/terrain.h"

#include <SDL.h>
#include <cairo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* With STILL, the view is fixed at 50 pixels to the metre, and x = 0 is in the middle. */
enum { WIDTH = 800, HEIGHT = 450, GROUND_PIXEL = 325, PIXELS_PER_METRE = 50 };
#define SMALL "--size", "800x450"
#define STILL SMALL, "--view", "0,2,16", "--speed", "0"

/* Metres by which a smoothed stroke may miss the pointer. */
static const double NEAR = 0.08;

static const char FLAT[] = "{\"shapes\": [{\"kind\": \"ground\", \"points\": [[-50,0], [50,0]]}]}";

static char *program; /* this one, which is gaitpad when it is given arguments */
static desktop screen;

typedef struct session {
    scratch_path home;
    running window, second;
    scene *saved;
} session;

#define OPEN(s, ...) desktop_open(&screen, &(s)->home, (const char *[]){program, __VA_ARGS__, NULL})
#define DO(...) desktop_do(&screen, __VA_ARGS__)

static int begin(void **state)
{
    session *s = calloc(1, sizeof *s);
    assert_non_null(s);
    s->home = scratch_create();
    scratch_write(&s->home, "flat.json", FLAT, strlen(FLAT));
    *state = s;
    return 0;
}

static int end(void **state)
{
    session *s = *state;
    desktop_kill(&s->window);
    desktop_kill(&s->second);
    DO("mouseup 1 keyup shift keyup ctrl");
    scene_destroy(s->saved);
    scratch_remove(&s->home);
    free(s);
    return 0;
}

/* ---- Acting ---- */

/* A paused window leaves the processor to the rest of the test. */
static void open_paused(session *s)
{
    s->window = OPEN(s, "flat.json", STILL);
    DO("key p");
}

static int across(double x) { return (int)lround(WIDTH / 2.0 + x * PIXELS_PER_METRE); }
static int down(double y) { return (int)lround(GROUND_PIXEL - y * PIXELS_PER_METRE); }

static void click(double x, double y) { DO("mousemove %d %d click 1", across(x), down(y)); }

/* Presses at the first place and moves through the rest, leaving the button down. */
static void drag_through(const gp_vec2 *places, size_t count)
{
    const int steps = 8;
    buffer words = {0};
    buffer_printf(&words, "mousemove %d %d mousedown 1", across(places->x), down(places->y));
    for (size_t i = 1; i < count; i++)
        for (int step = 1; step <= steps; step++) {
            gp_vec2 p = vec_mix(places[i - 1], places[i], (double)step / steps);
            buffer_printf(&words, " mousemove %d %d", across(p.x), down(p.y));
        }
    DO("%s", buffer_text(&words));
    buffer_free(&words);
}

#define HOLD(...) drag_through((gp_vec2[]){__VA_ARGS__}, COUNT_OF(((gp_vec2[]){__VA_ARGS__})))
#define DRAG(...) (HOLD(__VA_ARGS__), DO("mouseup 1"))

static void draw_hill(void) { DRAG({2, 0}, {4, 1.5}, {6, 0}); }

static void save_as(const char *keys, const char *name)
{
    DO("key %s type %s", keys, name);
    DO("key Return");
}

/* ---- Looking ---- */

static void await_title(const session *s, const char *title)
{
    desktop_await_title(&screen, &s->window, title);
}

static void await_error(const session *s, const char *part)
{
    desktop_await_text(scratch_file(&s->home, "errors").text, part);
}

static scene *await_scene(session *s, const char *name)
{
    scratch_path path = desktop_await_files(scratch_file(&s->home, name).text, 1);
    failure why;
    scene_destroy(s->saved);
    s->saved = scene_load(path.text, &why);
    if (!s->saved)
        fail_msg("%s", why.text);
    return s->saved;
}

/* What Ctrl+S writes to flat.json now. */
static scene *save(session *s)
{
    unlink(scratch_file(&s->home, "flat.json").text);
    DO("key ctrl+s");
    return await_scene(s, "flat.json");
}

static double height_at(const scene *s, double x)
{
    double y = NAN;
    terrain_top(scene_terrain(s), x, &y);
    return y;
}

static bool solid_at(const scene *s, double x, double y)
{
    return terrain_shape_containing(scene_terrain(s), vec(x, y));
}

static const char *setting_of(const scene *s, const char *key)
{
    static char value[SETTING_VALUE_SIZE];
    assert_int_equal(gp_build_get(scene_build(s, 0), key, value, sizeof value), GP_OK);
    return value;
}

/* Presses the keys, and returns the path of the screenshot that makes `count` in all. */
static scratch_path screenshot(const session *s, const char *keys, size_t count)
{
    DO("key %s", keys);
    return desktop_await_files(scratch_file(&s->home, "gaitpad-*.png").text, count);
}

static cairo_surface_t *picture_at(scratch_path path, int width, int height)
{
    cairo_surface_t *png = cairo_image_surface_create_from_png(path.text);
    assert_int_equal(cairo_image_surface_get_width(png), width);
    assert_int_equal(cairo_image_surface_get_height(png), height);
    return png;
}

/* Whether most of a small patch has the colour; ground and sky carry a few marks. */
static bool patch_is(cairo_surface_t *png, int x, int y, colour c)
{
    const int reach = 5;
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(png);
    int pitch = cairo_image_surface_get_stride(png) / 4, votes = 0;
    uint32_t wanted = (uint32_t)(c.r << 16 | c.g << 8 | c.b);
    for (int j = y - reach; j <= y + reach; j++)
        for (int i = x - reach; i <= x + reach; i++)
            votes += (pixels[j * pitch + i] & 0xffffff) == wanted ? 1 : -1;
    return votes > 0;
}

/* A clean end also means that the sanitizers found nothing. */
static void quit(session *s)
{
    DO("key ctrl+q");
    int status = desktop_wait(&s->window.process);
    char *errors = scratch_read(scratch_file(&s->home, "errors").text, NULL);
    if (status != 0)
        print_error("%s", errors);
    free(errors);
    assert_int_equal(status, 0);
}

/* ---- The sandbox ---- */

static void key_0_turns_the_page_of_presets(void **state)
{
    session *s = *state;
    s->window = OPEN(s, "flat.json", STILL);
    await_title(s, "flat.json - gaitpad");
    DO("key F2 0 4 9"); /* the second page has no ninth */
    await_title(s, "*flat.json - gaitpad");
    assert_string_equal(scene_creature_name(save(s), 0), "horse");
    await_title(s, "flat.json - gaitpad");
    DO("key 0 4");
    await_title(s, "*flat.json - gaitpad");
    assert_string_equal(scene_creature_name(save(s), 0), "dog");
    quit(s);
}

static void a_hill_and_a_new_creature_reach_the_scene_and_the_screenshot(void **state)
{
    session *s = *state;
    s->window = OPEN(s, "flat.json", STILL);
    await_title(s, "flat.json - gaitpad");
    draw_hill();
    DO("key 2");
    await_title(s, "*flat.json - gaitpad");
    scene *saved = save(s);
    assert_within(height_at(saved, 4), 1.5, NEAR);
    assert_within(height_at(saved, -4), 0.0, NEAR);
    assert_string_equal(scene_creature_name(saved, 0), "ostrich");
    await_title(s, "flat.json - gaitpad");

    cairo_surface_t *light = picture_at(screenshot(s, "F12", 1), WIDTH, HEIGHT);
    assert_true(patch_is(light, across(4), down(0.7), theme_at(0)->ground));
    assert_false(patch_is(light, across(-4), down(0.7), theme_at(0)->ground));
    /* The toolbar is here in the window. */
    assert_true(patch_is(light, 60, 28, theme_at(0)->sky));
    cairo_surface_destroy(light);
    assert_string_equal(scene_creature_name(await_scene(s, "*.png"), 0), "ostrich");
    cairo_surface_t *dark = picture_at(screenshot(s, "y c", 2), WIDTH, HEIGHT);
    assert_true(patch_is(dark, across(4), down(0.7), theme_at(1)->ground));
    cairo_surface_destroy(dark);
    quit(s);
}

static void it_wanders_until_keys_take_over_and_a_take_keeps_them(void **state)
{
    static const command_kind EXPECTED[] = {
        COMMAND_CLIMB, COMMAND_WANDER, COMMAND_SPEED,  COMMAND_SPEED, COMMAND_JUMP,
        COMMAND_DROP,  COMMAND_CROUCH, COMMAND_CROUCH, COMMAND_PUSH,  COMMAND_CLIMB};
    session *s = *state;
    s->window = OPEN(s, SMALL);
    DO("key Left space s x h");
    save_as("ctrl+t", "played");
    const command_list *log = scene_log(await_scene(s, "played.json"));
    assert_int_equal(log->count, COUNT_OF(EXPECTED));
    for (size_t i = 0; i < log->count; i++)
        assert_int_equal(log->items[i].kind, EXPECTED[i]);
    assert_true(log->items[0].on && !log->items[log->count - 1].on);
    assert_true(log->items[2].amount < 0);
    assert_near(log->items[3].amount, 0.0);

    scratch_path first = screenshot(s, "p greater period F12", 1);
    await_title(s, "Untitled (paused) - gaitpad");
    double before = scene_time(await_scene(s, file_base_name(first.text)));
    scratch_path second = screenshot(s, "period period comma F12", 2);
    assert_near(scene_time(await_scene(s, file_base_name(second.text))), before + 1 / 60.0);
    quit(s);
}

static void keys_change_the_method_the_bend_and_the_legs(void **state)
{
    session *s = *state;
    open_paused(s);
    DO("key m 3 1 b u");
    scene *saved = save(s);
    const rig *l = build_rig(scene_build(saved, 0));
    assert_string_equal(l->method, "reach");
    assert_int_equal(l->legs[0].bend, GP_BEND_ANKLE);
    assert_string_equal(setting_of(saved, "leg.main.near.enabled"), "off");
    DO("key shift+u");
    assert_string_equal(setting_of(save(s), "leg.main.near.enabled"), "on");
    DO("key 7 u");
    assert_string_equal(setting_of(save(s), "leg.side.near.enabled"), "off");
    quit(s);
}

static void panning_zooming_and_resizing_move_the_view(void **state)
{
    session *s = *state;
    open_paused(s);
    DO("mousemove 400 225 mousedown 3 mousemove 350 225 mousemove 300 275 mouseup 3");
    assert_within(scene_shown(save(s))->view_centre, vec(2, 3), 1e-3);
    DO("mousemove 400 225 click 5 key minus");
    const presentation *shown = scene_shown(save(s));
    assert_within(shown->view_width, 16 * 1.2 * 1.25, 1e-3);
    assert_within(shown->view_centre, vec(2, 3), 1e-3);
    DO("windowsize --sync %s 500 300", s->window.window);
    cairo_surface_destroy(picture_at(screenshot(s, "F12", 1), 500, 300));
    quit(s);
}

static void a_dense_screen_draws_where_the_pointer_is(void **state)
{
    session *s = *state;
    s->window = desktop_open(&screen, &s->home,
                             (const char *[]){"env", "GAITPAD_SCALE=2", program, "flat.json", STILL,
                                              "--size", "1600x900", NULL});
    DO("key p l mousemove 1000 650 click 1 mousemove 1200 500 click 1 mousemove 1400 650 click 1 "
       "key Return");
    assert_within(height_at(save(s), 4), 1.5, 1e-3);
    quit(s);
}

static void the_desktops_xft_dpi_magnifies_the_window(void **state)
{
    static const char RESOURCES[] = "Xft.dpi: 120\n";
    session *s = *state;
    scratch_write(&s->home, ".Xdefaults", RESOURCES, strlen(RESOURCES));
    s->window = OPEN(s, "flat.json", "--time", "0");
    cairo_surface_destroy(picture_at(screenshot(s, "F12", 1), 1600, 900));
    quit(s);
}

static void with_no_display_it_points_to_shot(void **state)
{
    session *s = *state;
    s->window.process = desktop_spawn(NULL, &s->home, (const char *[]){program, SMALL, NULL});
    assert_int_equal(desktop_wait(&s->window.process), 1);
    char *errors = scratch_read(scratch_file(&s->home, "errors").text, NULL);
    assert_contains(errors, "gaitpad shot");
    assert_string_equal(strchr(errors, '\n'), "\n");
    free(errors);
}

/* ---- The tools ---- */

static void the_drawing_tools_each_make_their_shape(void **state)
{
    session *s = *state;
    open_paused(s);
    DO("keydown shift");
    DRAG({-2, 4}, {-1, 4});
    DO("keyup shift key l");
    click(-7, 0);
    click(-6, 1);
    click(-5.5, 3);
    DO("key BackSpace");
    click(-5, 0);
    DO("click 3 key t");
    click(1, 3);
    click(2, 3);
    DO("key i");
    click(-4, 2);
    click(-2.5, 2);
    click(-3, 3.5);
    DO("key Return r");
    DRAG({3, 0}, {6, 1.5});
    DO("key l");
    click(1, 0);
    click(2, 1);
    DO("key Escape");

    scene *saved = save(s);
    assert_within(height_at(saved, -1.5), 4.0, NEAR);
    assert_false(solid_at(saved, -1.5, 3.9));
    assert_within(height_at(saved, -5.5), 0.5, 1e-3);
    assert_within(height_at(saved, 1.5), 3.0, 1e-3);
    assert_false(solid_at(saved, 1.5, 0.2));
    assert_true(solid_at(saved, -3, 2.5));
    assert_false(solid_at(saved, -3, 1));
    int treads = 0;
    for (int i = 0; i < 60; i++)
        treads += height_at(saved, 3.013 + i / 20.0) == height_at(saved, 3.014 + i / 20.0);
    assert_true(treads > 55);
    assert_between(height_at(saved, 4.5), 0.5, 1);
    quit(s);
}

static void points_are_moved_and_deleted_and_the_eraser_digs(void **state)
{
    session *s = *state;
    open_paused(s);
    DO("key l");
    click(2, 0);
    click(4, 1);
    click(6, 0);
    DO("key n");
    DRAG({4, 1}, {4, 2});
    assert_within(height_at(save(s), 4), 2.0, 1e-3);
    DRAG({3, 3}, {5, 1.8});
    DO("key Delete t");
    assert_within(height_at(save(s), 4), 0.0, 1e-3);

    click(-6, 2);
    click(-2, 2);
    DO("key e");
    DRAG({-4, 2.6}, {-4, 1.4});
    scene *saved = save(s);
    assert_within(height_at(saved, -4), 0.0, 1e-3);
    assert_within(height_at(saved, -5.5), 2.0, 1e-3);
    quit(s);
}

static gp_vec2 position_of(const scene *s, int creature)
{
    gp_pose *pose = gp_pose_create();
    assert_true(scene_pose(s, 0, creature, pose));
    gp_vec2 position = pose->position;
    gp_pose_destroy(pose);
    return position;
}

static void creatures_are_posed_carried_added_and_removed(void **state)
{
    session *s = *state;
    open_paused(s);
    gp_vec2 hip = position_of(save(s), 0), pin;
    DO("key j");
    DRAG({hip.x, hip.y}, {hip.x, 0.6});
    assert_true(scene_pinned(save(s), 0, ROOT, &pin));
    assert_within(pin, vec(hip.x, 0.6), NEAR);

    DO("key ctrl+z k");
    DRAG({hip.x, hip.y}, {3, 1.2});
    assert_within(position_of(save(s), 0).x, 3.0, 0.5);
    click(-5, 1);
    assert_int_equal(scene_present_count(save(s)), 2);
    DO("key Delete");
    assert_int_equal(scene_present_count(save(s)), 1);

    DO("key Delete");
    assert_int_equal(scene_present_count(save(s)), 0);
    DO("key 4");
    assert_string_equal(scene_creature_name(save(s), 0), "dog");
    quit(s);
}

static void undo_and_redo_work_in_mid_drag_and_from_the_toolbar(void **state)
{
    session *s = *state;
    open_paused(s);
    draw_hill();
    HOLD({-6, 0}, {-4, 1});
    DO("key ctrl+z mousemove 300 325 mouseup 1");
    scene *saved = save(s);
    assert_within(height_at(saved, -4), 0.0, 1e-3);
    assert_within(height_at(saved, 4), 1.5, NEAR);

    const int undo_button = 406;
    DO("mousemove %d 28 click 1", undo_button);
    assert_within(height_at(save(s), 4), 0.0, 1e-3);
    DO("key ctrl+shift+z");
    assert_within(height_at(save(s), 4), 1.5, NEAR);
    quit(s);
}

/* ---- Files ---- */

static void await_kept(const session *s, size_t files)
{
    desktop_await_files(scratch_file(&s->home, ".local/state/gaitpad/*/*/scene.json").text, files);
}

static void work_survives_a_kill_and_a_quit_in_two_windows(void **state)
{
    session *s = *state;
    s->second = OPEN(s, "flat.json", STILL);
    draw_hill();
    await_kept(s, 1);
    s->window = OPEN(s, "--terrain", "flat", STILL);
    DO("key 2");
    desktop_kill(&s->second);
    quit(s);
    await_kept(s, 2);

    s->window = OPEN(s, SMALL);
    DO("key p");
    await_title(s, "Untitled (paused) - gaitpad");
    DO("key ctrl+r");
    await_title(s, "*Untitled - gaitpad");
    DO("key ctrl+s");
    assert_string_equal(scene_creature_name(await_scene(s, "scene-*.json"), 0), "ostrich");
    DO("key ctrl+r");
    await_title(s, "*flat.json - gaitpad");
    assert_within(height_at(save(s), 4), 1.5, NEAR);
    quit(s);
    await_kept(s, 0);
}

static void assert_file_holds(const session *s, const char *name, const char *text)
{
    char *found = scratch_read(scratch_file(&s->home, name).text, NULL);
    assert_string_equal(found, text);
    free(found);
}

static void a_file_that_has_changed_is_never_saved_over(void **state)
{
    static const char NEWER[] = "{\"shapes\": []}";
    session *s = *state;
    open_paused(s);
    draw_hill();
    DO("key ctrl+s");
    await_title(s, "flat.json (paused) - gaitpad");
    await_scene(s, "flat.json");
    DO("key 2");
    quit(s);
    scratch_write(&s->home, "flat.json", NEWER, strlen(NEWER));

    /* Once for work that is older than the file, and once for a change made while it is open. */
    s->window = OPEN(s, SMALL);
    DO("key ctrl+r ctrl+s");
    assert_within(height_at(await_scene(s, "scene-*.json"), 4), 1.5, NEAR);
    assert_file_holds(s, "flat.json", NEWER);
    DO("key ctrl+o type flat.json");
    DO("key Return");
    await_title(s, "flat.json - gaitpad");
    scratch_write(&s->home, "flat.json", FLAT, strlen(FLAT));
    DO("key ctrl+s");
    desktop_await_files(scratch_file(&s->home, "scene-*.json").text, 2);
    assert_file_holds(s, "flat.json", FLAT);
    quit(s);
}

static void a_take_is_never_saved_over(void **state)
{
    session *s = *state;
    char *take = scratch_read("tests/fixtures/take-v1.json", NULL);
    scratch_write(&s->home, "take.json", take, strlen(take));
    s->window = OPEN(s, "take.json", SMALL);
    DO("key ctrl+s");
    await_scene(s, "scene-*.json");
    await_error(s, "take.json would lose");
    assert_file_holds(s, "take.json", take);
    free(take);
    quit(s);
}

static void work_that_cannot_be_kept_is_not_left_without_a_warning(void **state)
{
    session *s = *state;
    scratch_write(&s->home, ".local", "", 0); /* no state folder can be made */
    open_paused(s);
    draw_hill();
    DO("key ctrl+q type safe");
    DO("key Return");
    assert_within(height_at(await_scene(s, "safe.json"), 4), 1.5, NEAR);
    DO("key 2 ctrl+o type flat.json");
    DO("key Return Escape 3 ctrl+q ctrl+q");
    assert_int_equal(desktop_wait(&s->window.process), 1);
    await_error(s, "the unsaved work on safe.json is lost");
}

static void a_finished_edit_is_kept_while_the_next_is_open(void **state)
{
    session *s = *state;
    open_paused(s);
    DO("key t mousemove 500 200 click 1 mousemove 700 200 click 1 key Return mousemove 100 100 "
       "click 1");
    assert_within(height_at(await_scene(s, ".local/state/gaitpad/*/*/scene.json"), 4), 2.5, NEAR);
}

static void every_piece_of_kept_work_can_be_reached(void **state)
{
    static const char *const NAMES[] = {"a.json", "b.json", "c.json"};
    session *s = *state;
    s->window = OPEN(s, "flat.json", STILL);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) { /* each is opened from a lesson */
        char title[64];
        scratch_write(&s->home, NAMES[i], FLAT, strlen(FLAT));
        DO("key Next ctrl+o type %s", NAMES[i]);
        DO("key Return");
        snprintf(title, sizeof title, "%s - gaitpad", NAMES[i]);
        await_title(s, title);
        DO("key %zu", i + 2);
        await_kept(s, i + 1);
    }
    DO("key Next ctrl+r");
    await_title(s, "*c.json - gaitpad");
    static const char *const IN_TURN[] = {"*b.json - gaitpad", "*a.json - gaitpad",
                                          "*c.json - gaitpad"};
    for (size_t i = 0; i < COUNT_OF(IN_TURN); i++) {
        DO("key ctrl+r");
        await_title(s, IN_TURN[i]);
    }
    DO("key ctrl+shift+r Delete Down Return"); /* one Delete discards nothing */
    await_title(s, "*a.json - gaitpad");
    DO("key ctrl+shift+r Delete Delete Return");
    await_title(s, "*b.json - gaitpad");
    await_kept(s, 2);
    quit(s);
}

static void opening_can_be_cancelled_while_it_reads_and_while_it_replays(void **state)
{
    static const char LATE[] =
        "{\"creature\": {\"preset\": \"dog\", \"count\": 9}, \"time\": 80000}";
    session *s = *state;
    scratch_write(&s->home, "late.json", LATE, strlen(LATE));
    scratch_path pipe = scratch_file(&s->home, "slow.json");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    s->window = OPEN(s, "late.json", SMALL);
    await_title(s, "late.json (opening) - gaitpad");
    DO("key Escape");
    await_title(s, "late.json (paused) - gaitpad");
    for (int cancelled = 0; cancelled < 2; cancelled++) {
        DO("key ctrl+o type slow.json");
        DO("key Return");
        await_title(s,
                    cancelled ? "slow.json (opening) - gaitpad" : "late.json (opening) - gaitpad");
        if (cancelled)
            DO("key Escape");
        else
            scratch_write(&s->home, "slow.json", FLAT, strlen(FLAT));
        await_title(s, "slow.json - gaitpad");
    }
    quit(s);
}

static void an_imported_file_is_never_saved_over(void **state)
{
    static const char PROFILE[] = "x,y\n0,0\n10,1\n20,0\n";
    session *s = *state;
    scratch_path csv = scratch_write(&s->home, "profile.csv", PROFILE, strlen(PROFILE));
    s->window = OPEN(s, "flat.json", STILL);
    DO("key ctrl+o type pro");
    DO("key Tab Return");
    await_title(s, "profile.csv - gaitpad");
    DO("key ctrl+s");
    assert_int_equal(terrain_point_count(scene_terrain(await_scene(s, "scene-*.json"))), 3);
    char *text = scratch_read(csv.text, NULL);
    assert_string_equal(text, PROFILE);
    free(text);

    save_as("ctrl+g", "out.svg");
    desktop_await_text(scratch_file(&s->home, "out.svg").text, "<svg");
    quit(s);
}

/* The card is at the top left: the scale's row first, and then the layers. */
static void an_imports_scale_and_layers_are_changed_on_its_card(void **state)
{
    static const char MAP[] =
        "<map tileheight='10'><objectgroup name='Ground'><object width='90' height='9'/>"
        "</objectgroup><objectgroup name='Sky'><object y='-50' width='90' "
        "height='9'/></objectgroup></map>";
    session *s = *state;
    scratch_write(&s->home, "a.tmx", MAP, strlen(MAP));
    s->window = OPEN(s, "a.tmx", STILL);
    save_as("ctrl+shift+s", "first.json");
    await_title(s, "first.json - gaitpad");
    DO("mousemove 225 219 click 1");
    await_title(s, "*first.json - gaitpad");
    save_as("ctrl+shift+s", "both.json");
    assert_near(height_at(await_scene(s, "both.json"), 1), 5);
    DO("mousemove 170 129 click 1");
    await_title(s, "*both.json - gaitpad");
    save_as("ctrl+shift+s", "large.json");
    assert_near(height_at(await_scene(s, "large.json"), 1), 10);
    DO("key ctrl+z");
    save_as("ctrl+shift+s", "undone.json");
    assert_near(height_at(await_scene(s, "undone.json"), 1), 5);
    quit(s);
}

/* The card has no scale yet, so the fourth column under Height is in its fourth row of buttons. */
static void a_refused_table_opens_once_its_columns_are_picked(void **state)
{
    static const char PLACES[] = "0,500000,4000000,7\n10,500008,4000006,9\n20,500016,4000012,8\n";
    session *s = *state;
    scratch_write(&s->home, "places.csv", PLACES, strlen(PLACES));
    s->window = OPEN(s, "flat.json", STILL);
    save_as("ctrl+o", "places.csv");
    await_error(s, "looks like places on a map");
    DO("mousemove 135 253 click 1");
    await_title(s, "places.csv - gaitpad");
    DO("key ctrl+s");
    assert_near(height_at(await_scene(s, "scene-*.json"), 10), 9);
    quit(s);
}

/* xdotool cannot drag a file, so Insert is turned into the event that a drop would give. */
static int drop_file(void *context, SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_INSERT)
        event->drop = (SDL_DropEvent){.type = SDL_DROPFILE, .file = SDL_strdup(context)};
    return 1;
}

static void a_dropped_figure_opens_at_its_moment_and_unsaved_work_is_kept(void **state)
{
    session *s = *state;
    s->window.process = desktop_spawn(NULL, &s->home,
                                      (const char *[]){program, "shot", "--creature", "dog", SMALL,
                                                       "--time", "1.5", "-o", "dropped.png", NULL});
    assert_int_equal(desktop_wait(&s->window.process), 0);
    open_paused(s);
    draw_hill();
    DO("key Insert");
    await_title(s, "dropped.png (paused) - gaitpad");
    screenshot(s, "F12", 1);
    scene *again = await_scene(s, "gaitpad-*.png");
    assert_near(scene_time(again), 1.5);
    assert_string_equal(scene_creature_name(again, 0), "dog");
    DO("key ctrl+r");
    assert_within(height_at(save(s), 4), 1.5, NEAR);
    quit(s);
}

static void a_failed_save_says_so_and_the_work_stays_unsaved(void **state)
{
    session *s = *state;
    scratch_path folder = scratch_file(&s->home, "gone");
    assert_int_equal(mkdir(folder.text, 0700), 0);
    scratch_write(&folder, "flat.json", FLAT, strlen(FLAT));
    s->window = OPEN(s, "gone/flat.json", STILL);
    scratch_remove(&folder);
    draw_hill();
    DO("key ctrl+s");
    await_error(s, "gone/flat.json");
    await_title(s, "*flat.json - gaitpad");
    save_as("ctrl+shift+s", scratch_file(&s->home, "safe").text);
    assert_within(height_at(await_scene(s, "safe.json"), 4), 1.5, NEAR);
    await_title(s, "safe.json - gaitpad");
    quit(s);
}

static void write_creature(const session *s, const char *key, const char *height)
{
    char text[256];
    snprintf(text, sizeof text, "[body]\n%s = %s\n[legs main]\nbones = 0.4 0.4\n", key, height);
    scratch_write(&s->home, "pet.ini", text, strlen(text));
}

static void a_creature_file_is_reloaded_and_a_mistake_leaves_the_last_good_one(void **state)
{
    session *s = *state;
    write_creature(s, "height", "0.7");
    s->window = OPEN(s, "flat.json", "pet.ini", STILL);
    write_creature(s, "hieght", "0.5");
    await_error(s, "pet.ini:2:");
    assert_string_equal(setting_of(save(s), "body.height"), "0.7");
    write_creature(s, "height", "0.6");
    await_title(s, "*flat.json - gaitpad");
    assert_string_equal(setting_of(save(s), "body.height"), "0.6");
    quit(s);
}

/* ---- The studio ---- */

/* The top left corner of a panel. */
enum { PANEL_X = 492, PANEL_Y = 56 };

static void a_slider_drag_is_one_step_and_the_result_saves_as_a_creature(void **state)
{
    session *s = *state;
    open_paused(s);
    double radius = strtod(setting_of(save(s), "body.radius"), NULL);
    const int first_section = PANEL_Y + 55, third_slider = PANEL_Y + 199;
    DO("key F4 mousemove %d %d click 1", PANEL_X + 100, first_section);
    DO("mousemove %d %d mousedown 1", PANEL_X + 150, third_slider);
    assert_true(strtod(setting_of(save(s), "body.radius"), NULL) > radius);
    DO("mousemove %d %d mouseup 1", PANEL_X + 250, third_slider);
    assert_true(strtod(setting_of(save(s), "body.radius"), NULL) > 2 * radius);
    DO("key ctrl+z");
    assert_near(strtod(setting_of(save(s), "body.radius"), NULL), radius);

    const int reset_button = PANEL_X + 275;
    DO("key ctrl+y mousemove %d %d click 1", reset_button, third_slider - 22);
    assert_near(strtod(setting_of(save(s), "body.radius"), NULL), radius);

    DO("mousemove %d %d click 1 type 0,125", PANEL_X + 230, third_slider - 22);
    DO("key Return");
    save_as("ctrl+k", "stout");
    desktop_await_text(scratch_file(&s->home, ".local/share/gaitpad/creatures/stout.ini").text,
                       "radius = 0.125");
    quit(s);
}

/* The Make panel in a window of this size, and a view with the ground at MAKING_GROUND. */
#define MAKING "--size", "1280x560", "--view", "1,1.6,12.8", "--speed", "0"
enum { MAKING_ORIGIN = 540, MAKING_GROUND = 440, MAKING_SCALE = 100 };
#define MAKE_TAB "757 28"
#define SURPRISE_BUTTON "1050 111"
#define SEED_FIELD "1215 111"
#define WALK_BUTTON "1050 141"
#define COAT_TAB "1122 179"
#define COLOURS_TAB "1215 179"
#define ADD_LEGS_BUTTON "1076 213"

/* `model` has had the same edits as the creature in the window, so it says where the handle is. */
static void drag_handle(gp_build **model, handle_kind kind, gp_vec2 by)
{
    blueprint plan;
    blueprint_draw(*model, &plan);
    const body_handle *h = blueprint_find(&plan, kind);
    for (int step = 0; step <= 8; step++) {
        gp_vec2 p = vec_scale(vec_along(h->place, by, step / 8.0), MAKING_SCALE);
        DO("mousemove %ld %ld %s", lround(MAKING_ORIGIN + p.x), lround(MAKING_GROUND - p.y),
           step == 0   ? "mousedown 1"
           : step == 8 ? "mouseup 1"
                       : "");
    }
    gp_build *dragged = body_dragged(*model, h, by);
    gp_build_destroy(*model);
    *model = dragged;
}

static void add_legs(gp_build **model)
{
    DO("mousemove " ADD_LEGS_BUTTON " click 1");
    gp_build *edited = body_edited(*model, PART_ADD, PART_LEGS, &(leg_choice){0});
    gp_build_destroy(*model);
    *model = edited;
}

static bool has_walked_off(const void *context)
{
    const session *s = context;
    scratch_path picture = screenshot(s, "F12", 1);
    scene *now = scene_load(picture.text, NULL);
    gp_pose *pose = gp_pose_create();
    bool gone = scene_pose(now, 0, 0, pose) && pose->position.x > 1 && pose->leg_count == 6 &&
                pose->state == GP_STATE_WALK;
    gp_pose_destroy(pose);
    scene_destroy(now);
    unlink(picture.text);
    return gone;
}

static void
the_mouse_alone_turns_bob_into_a_six_legged_giraffe_that_is_saved_and_walks(void **state)
{
    session *s = *state;
    s->window = OPEN(s, "flat.json", MAKING);
    gp_build *model = creature_load("bob", NULL);
    DO("mousemove " MAKE_TAB " click 1");
    add_legs(&model);
    add_legs(&model);
    drag_handle(&model, HANDLE_HEAD, vec(0.5, 1.2));
    drag_handle(&model, HANDLE_HIP, vec(0, 0.5));
    gp_build_destroy(model);
    /* Spots, a mane and hooves. */
    DO("mousemove " COAT_TAB " click 1");
    DO("mousemove 1183 267 click 1 mousemove 1118 325 click 1 mousemove 1128 441 click 1");
    /* A yellow from the palette, then the chip for the legs and an orange. */
    DO("mousemove " COLOURS_TAB " click 1");
    DO("mousemove 1064 295 click 1 mousemove 1055 213 click 1 mousemove 1018 318 click 1");
    /* The panel's Save, and the dialog's. */
    DO("mousemove 1120 400 click 1 mousemove 865 479 click 1");
    scratch_path file = scratch_file(&s->home, ".local/share/gaitpad/creatures/my-bob.ini");
    desktop_await_text(file.text, "[colour]");
    DO("mousemove " WALK_BUTTON " click 1");
    desktop_await(has_walked_off, s, "the giraffe to walk");
    quit(s);

    trial t = trial_create(file.text, "");
    const rig *giraffe = build_rig(t.build);
    assert_int_equal(giraffe->leg_count, 6);
    assert_within(giraffe->hip_height, 1.44, 0.03);
    assert_true(giraffe->bounds.max.y > 2.8);
    assert_true(giraffe->look.markings == MARKINGS_SPOTS && giraffe->look.hair == HAIR_MANE &&
                giraffe->look.feet == FEET_HOOVES);
    colour coat = colour_of(giraffe->colours[PAINT_BODY]),
           legs = colour_of(giraffe->colours[PAINT_LEGS]);
    assert_true(coat.r > 2 * coat.b && coat.g > 2 * coat.b && legs.r > 1.5 * legs.g);
    trial_start(&t);
    trial_set_pace(&t, 0.4);
    trial_run(&t, 20);
    assert_true(trial_root(&t).x > 6);
    trial_assert_sound(&t, "the giraffe");
    trial_destroy(&t);
}

static void a_surprise_comes_again_from_its_seed(void **state)
{
    session *s = *state;
    s->window = OPEN(s, "flat.json", MAKING);
    DO("key p shift+k mousemove " SURPRISE_BUTTON " click 1");
    assert_memory_equal(scene_creature_name(save(s), 0), "surprise-", strlen("surprise-"));
    DO("mousemove " SEED_FIELD " click 1 type 31");
    DO("key Return");
    gp_build *wanted = creature_load("surprise-31", NULL);
    assert_near(build_rig(scene_build(save(s), 0))->leg_length, build_rig(wanted)->leg_length);
    gp_build_destroy(wanted);
    DO("key ctrl+z ctrl+z");
    assert_string_equal(scene_creature_name(save(s), 0), "bob");
    quit(s);
}

static void tuning_after_a_rewind_keeps_the_later_edits(void **state)
{
    session *s = *state;
    open_paused(s);
    DO("key greater 2 less F4 mousemove %d %d click 1", PANEL_X + 100, PANEL_Y + 55);
    DO("mousemove %d %d click 1", PANEL_X + 100, PANEL_Y + 245);
    scene *saved = save(s);
    assert_string_equal(scene_creature_name(saved, 0), "ostrich");
    assert_true(strtod(setting_of(saved, "body.scale"), NULL) > 1.2);
    DO("key greater 4 less m");
    assert_string_equal(scene_creature_name(save(s), 0), "dog");
    quit(s);
}

static void the_panels_make_lanes_and_export_a_loop(void **state)
{
    session *s = *state;
    s->window = OPEN(s, "flat.json", SMALL);
    DO("key p F5 mousemove %d %d click 1", PANEL_X + 30, PANEL_Y + 95);
    assert_string_equal(scene_lanes(save(s)), "reach,natural");
    DO("click 1");
    assert_string_equal(scene_lanes(save(s)), "");

    DO("key F7 mousemove %d %d click 1", PANEL_X + 120, PANEL_Y + 165);
    DO("mousemove %d %d click 1", PANEL_X + 220, HEIGHT - 33);
    scratch_path gif = desktop_await_files(scratch_file(&s->home, "walk-*.gif").text, 1);
    desktop_await_text(gif.text, "GIF89a");
    quit(s);
}

static void a_take_keeps_the_camera_the_overlays_and_the_strokes(void **state)
{
    session *s = *state;
    s->window = OPEN(s, "flat.json", STILL);

    HOLD({2, 0}, {4, 1.5});
    DO("sleep 0.2 mousemove %d %d sleep 0.2 mouseup 1 key o minus sleep 0.2", across(6), down(0));
    save_as("ctrl+t", "take");
    const screencast *seen = scene_screencast(await_scene(s, "take.json"));
    const command_list *pen = &seen->tracks[TRACK_PEN], *overlays = &seen->tracks[TRACK_OVERLAYS];
    assert_within(pen->items->place, vec(2, 0), NEAR);
    assert_true(!pen->items[pen->count - 1].on &&
                pen->items[pen->count - 1].tick > pen->items->tick);
    assert_true(overlays->count == 2 && overlays->items[1].tick > 0);
    screen_state first, last;
    assert_true(screencast_camera(seen, 0, &first) &&
                screencast_camera(seen, scene_time(s->saved), &last));
    assert_within(last.width / first.width, 1.25, 1e-6);
    quit(s);
}

static void a_label_is_placed_and_typed_and_reaches_the_picture(void **state)
{
    session *s = *state;
    open_paused(s);
    DO("key z");
    DRAG({0, 1.62}, {2, 3});
    DO("sleep 0.2 type it@home");
    screenshot(s, "F12", 1);
    const annotation *a = scene_shown(await_scene(s, "*.png"))->annotations.list;
    assert_string_equal(a->text, "it@home");
    assert_string_equal(a->spots[0].name, "head");
    await_title(s, "*flat.json (paused) - gaitpad");
    quit(s);
}

static void new_and_restart_can_be_undone(void **state)
{
    session *s = *state;
    s->window =
        OPEN(s, "flat.json", SMALL, "--view", "0,2,16", "--script", "0 teleport -3", "--time", "1");
    draw_hill();
    DO("key ctrl+n");
    await_title(s, "Untitled - gaitpad");
    screenshot(s, "F12", 1);
    assert_near(height_at(await_scene(s, "*.png"), 4), 0.0);
    DO("key ctrl+z");
    await_title(s, "*flat.json (paused) - gaitpad");
    gp_pose *pose = gp_pose_create();
    for (size_t undone = 0; undone <= 1; undone++) {
        scene *now = await_scene(
            s,
            file_base_name(screenshot(s, undone ? "ctrl+z F12" : "shift+r F12", 2 + undone).text));
        assert_true(scene_pose(now, 0, 0, pose));
        assert_within(pose->position.x, undone ? -3.0 : 0.0, NEAR);
        assert_within(height_at(now, 4), 1.5, NEAR);
    }
    gp_pose_destroy(pose);
    quit(s);
}

static void
a_screenshot_is_centred_beside_a_panel_and_home_keeps_the_creature_in_sight(void **state)
{
    session *s = *state;
    s->window = OPEN(s, "flat", STILL);
    screenshot(s, "p F2 F12", 1);
    double shift = (SIDE_PANEL_WIDTH + UI_GAP) / 2.0 / PIXELS_PER_METRE;
    assert_within(scene_shown(await_scene(s, "*.png"))->view_centre, vec(-shift, 2), 1e-6);
    scene *all = await_scene(s, file_base_name(screenshot(s, "F8 Home F12", 2).text));
    assert_between(scene_shown(all)->view_width, 20, 60);
    quit(s);
}

static void a_question_mark_opens_help_on_a_french_keyboard(void **state)
{
    session *s = *state;
    pid_t layout = desktop_spawn(&screen, &s->home, (const char *[]){"setxkbmap", "fr", NULL});
    assert_int_equal(desktop_wait(&layout), 0);
    s->window = OPEN(s, "flat.json", STILL, "--time", "1");
    /* Many times, to meet the window both idle and drawing. Without its text, ? is taken for <. */
    for (int i = 0; i < 30; i++)
        DO("key question Escape");
    /* The help takes the stroke, and [ halves the step of a frame. */
    DO("key question");
    draw_hill();
    screenshot(s, "Escape bracketleft period F12", 1);
    layout = desktop_spawn(&screen, &s->home, (const char *[]){"setxkbmap", "us", NULL});
    assert_int_equal(desktop_wait(&layout), 0);
    assert_near(scene_time(await_scene(s, "*.png")), 1 + 1 / 120.0);
    assert_near(height_at(s->saved, 4), 0.0);
    quit(s);
}

static void lessons_are_paged_through_while_the_scene_waits(void **state)
{
    session *s = *state;
    open_paused(s);
    draw_hill();
    screenshot(s, "Next Next Prior F12", 1);
    assert_true(scene_shown(await_scene(s, "*.png"))->one_leg);
    DO("key Prior");
    assert_within(height_at(save(s), 4), 1.5, NEAR);
    quit(s);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        SDL_Init(SDL_INIT_EVENTS);
        SDL_SetEventFilter(drop_file, "dropped.png");
        int status = cli_main(argc, argv);
        SDL_Quit();
        return status;
    }
    if (!HAS_DESKTOP)
        return puts("The window's tests are skipped: they need Xvfb.") == EOF;
#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)
    const struct CMUnitTest tests[] = {
        TEST(key_0_turns_the_page_of_presets),
        TEST(a_hill_and_a_new_creature_reach_the_scene_and_the_screenshot),
        TEST(it_wanders_until_keys_take_over_and_a_take_keeps_them),
        TEST(keys_change_the_method_the_bend_and_the_legs),
        TEST(panning_zooming_and_resizing_move_the_view),
        TEST(a_dense_screen_draws_where_the_pointer_is),
        TEST(with_no_display_it_points_to_shot),
        TEST(the_drawing_tools_each_make_their_shape),
        TEST(points_are_moved_and_deleted_and_the_eraser_digs),
        TEST(creatures_are_posed_carried_added_and_removed),
        TEST(undo_and_redo_work_in_mid_drag_and_from_the_toolbar),
        TEST(work_survives_a_kill_and_a_quit_in_two_windows),
        TEST(an_imported_file_is_never_saved_over),
        TEST(an_imports_scale_and_layers_are_changed_on_its_card),
        TEST(a_refused_table_opens_once_its_columns_are_picked),
        TEST(a_dropped_figure_opens_at_its_moment_and_unsaved_work_is_kept),
        TEST(a_failed_save_says_so_and_the_work_stays_unsaved),
        TEST(a_creature_file_is_reloaded_and_a_mistake_leaves_the_last_good_one),
        TEST(a_slider_drag_is_one_step_and_the_result_saves_as_a_creature),
        TEST(the_mouse_alone_turns_bob_into_a_six_legged_giraffe_that_is_saved_and_walks),
        TEST(a_surprise_comes_again_from_its_seed),
        TEST(tuning_after_a_rewind_keeps_the_later_edits),
        TEST(the_panels_make_lanes_and_export_a_loop),
        TEST(a_take_keeps_the_camera_the_overlays_and_the_strokes),
        TEST(a_label_is_placed_and_typed_and_reaches_the_picture),
        TEST(new_and_restart_can_be_undone),
        TEST(a_screenshot_is_centred_beside_a_panel_and_home_keeps_the_creature_in_sight),
        TEST(a_question_mark_opens_help_on_a_french_keyboard),
        TEST(lessons_are_paged_through_while_the_scene_waits),
        TEST(the_desktops_xft_dpi_magnifies_the_window),
        TEST(a_file_that_has_changed_is_never_saved_over),
        TEST(a_take_is_never_saved_over),
        TEST(work_that_cannot_be_kept_is_not_left_without_a_warning),
        TEST(a_finished_edit_is_kept_while_the_next_is_open),
        TEST(every_piece_of_kept_work_can_be_reached),
        TEST(opening_can_be_cancelled_while_it_reads_and_while_it_replays),
    };
    /* WINDOW_TEST='*tools*' runs only some. */
    cmocka_set_test_filter(getenv("WINDOW_TEST"));
    program = realpath(argv[0], NULL);
    desktop_start(&screen);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    desktop_stop(&screen);
    free(program);
    return failures;
}
