/* The parts of the window that need no display: keys, typing, widgets and the camera. */
#include "support/check.h"

#include "app/model/camera.h"
#include "app/model/keys.h"
#include "app/widgets/chooser.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* What the platform makes of a key that SDL reports. */
static keystroke key(SDL_Scancode place, SDL_Keycode symbol, int modifiers)
{
    SDL_Keysym sent = {.scancode = place, .sym = symbol, .mod = (Uint16)modifiers};
    event e;
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = sent}});
    assert_true(events_poll(&e));
    SDL_Quit();
    assert_int_equal(e.kind, EVENT_KEY);
    return e.key;
}

/* ---- Keys ---- */

static void every_action_has_a_row_and_every_chord_reaches_it(void **state)
{
    (void)state;
    for (action a = ACTION_NONE + 1; a < ACTION_EXPORT_AS; a++) {
        if (a == ACTION_COPY_LINK) /* only a browser has it */
            continue;
        const key_row *row = key_row_of(a);
        assert_int_equal(row->action, a);
        for (const chord *c = row->chords; c < row->chords + MAX_CHORDS && c->code; c++)
            assert_int_equal(key_action((keystroke){c->code, 0, c->modifiers, 0}), a);
    }
}

static void the_manual_lists_every_key(void **state)
{
    (void)state;
    char *manual = scratch_read("docs/window.md", NULL);
    for (const key_row *row = KEY_ROWS; row->keys; row++) {
        char line[256];
        snprintf(line, sizeof line, "| %s | %s |", row->keys, row->does ? row->does : "");
        if (row->does)
            assert_contains(manual, line);
    }
    free(manual);
}

static void keys_work_on_other_layouts(void **state)
{
    (void)state;
    keystroke azerty_six = key(SDL_SCANCODE_6, '-', 0);
    assert_int_equal(key_action(azerty_six), ACTION_PRESET);
    assert_int_equal(key_digit(azerty_six), 6);
    assert_int_equal(key_action(key(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL)), ACTION_UNDO);
    const SDL_Keycode cyrillic_yeru = 0x44B;
    assert_int_equal(key_action(key(SDL_SCANCODE_S, cyrillic_yeru, KMOD_LCTRL)), ACTION_SAVE);
    const SDL_Keycode cyrillic_yu = 0x44E, cyrillic_ha = 0x445;
    assert_int_equal(key_action(key(SDL_SCANCODE_PERIOD, cyrillic_yu, 0)), ACTION_FRAME_ON);
    assert_int_equal(key_action(key(SDL_SCANCODE_LEFTBRACKET, cyrillic_ha, 0)), ACTION_SLOWER);
}

static void punctuation_goes_by_what_is_typed(void **state)
{
    (void)state;
    const int SHIFT = MODIFIER_SHIFT, ALT_GR = MODIFIER_ALT;
    const struct {
        keystroke key;
        action meant;
    } CASES[] = {
        {{',', SDL_SCANCODE_M, SHIFT, '?'}, ACTION_HELP},         /* French */
        {{';', SDL_SCANCODE_COMMA, SHIFT, '.'}, ACTION_FRAME_ON}, /* French */
        {{'-', SDL_SCANCODE_6, 0, '-'}, ACTION_PRESET},           /* French */
        {{0xe0, SDL_SCANCODE_0, 0, 0xe0}, ACTION_PRESET_PAGE},    /* French */
        {{'0', SDL_SCANCODE_0, SHIFT, '='}, ACTION_ZOOM_IN},      /* German */
        {{'9', SDL_SCANCODE_9, ALT_GR, ']'}, ACTION_FASTER},      /* German */
        {{'f', SDL_SCANCODE_F, ALT_GR, '['}, ACTION_SLOWER},      /* Czech */
        {{'1', SDL_SCANCODE_1, SHIFT, '+'}, ACTION_ZOOM_IN},      /* Swiss */
        {{'7', SDL_SCANCODE_7, SHIFT, '?'}, ACTION_HELP},         /* Russian */
        {{'1', SDL_SCANCODE_1, SHIFT, '!'}, ACTION_PRESET},       /* US, while running */
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(key_action(CASES[i].key), CASES[i].meant);
}

static void cmd_is_ctrl_and_locks_do_not_matter(void **state)
{
    (void)state;
    assert_int_equal(key_action(key(SDL_SCANCODE_S, SDLK_s, KMOD_LGUI)), ACTION_SAVE);
    assert_int_equal(key_action(key(SDL_SCANCODE_S, SDLK_s, KMOD_CAPS | KMOD_NUM)), ACTION_CROUCH);
    assert_int_equal(key_action(key(SDL_SCANCODE_D, SDLK_d, KMOD_LSHIFT)), ACTION_RIGHT);
    assert_int_equal(key_action(key(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT)), ACTION_NONE);
}

static void keys_that_type_nothing_have_their_own_codes(void **state)
{
    (void)state;
    assert_int_equal(key_action(key(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, 0)), ACTION_ENTER);
    assert_int_equal(key_action(key(SDL_SCANCODE_F12, SDLK_F12, 0)), ACTION_SCREENSHOT);
    assert_int_equal(key_action(key(SDL_SCANCODE_HOME, SDLK_HOME, 0)), ACTION_SHOW_ALL);
    assert_int_equal(key_action(key(SDL_SCANCODE_INSERT, SDLK_INSERT, 0)), ACTION_NONE);
    assert_int_equal(key_digit(key(SDL_SCANCODE_KP_9, SDLK_KP_9, 0)), 9);
    assert_int_equal(key_action(key(SDL_SCANCODE_KP_0, SDLK_KP_0, 0)), ACTION_PRESET_PAGE);
    assert_int_equal(key_digit(key(SDL_SCANCODE_RETURN, SDLK_RETURN, 0)), 0);
}

/* ---- Typing ---- */

static void press(field *f, SDL_Keycode symbol)
{
    assert_true(field_key(f, key(SDL_SCANCODE_UNKNOWN, symbol, 0)));
}

static void typing_edits_whole_characters_and_keeps_within_its_capacity(void **state)
{
    (void)state;
    field f;
    field_begin(&f, "name", "old", 8);
    field_type(&f, "né€");
    press(&f, SDLK_LEFT);
    press(&f, SDLK_BACKSPACE);
    assert_string_equal(f.text, "n€");
    field_type(&f, "abcd");
    assert_string_equal(f.text, "n€");
    field_type(&f, "abc");
    press(&f, SDLK_DELETE);
    assert_string_equal(f.text, "nabc");
}

/* ---- Widgets ---- */

typedef struct bench {
    picture picture;
    ui ui;
} bench;

/* A ruler that needs no font. */
static double estimated_width(void *context, const char *text, double size_in_pixels, typeface face)
{
    (void)context;
    (void)face;
    double characters = 0;
    for (; *text; text++)
        characters += ((unsigned char)*text & 0xC0) != 0x80;
    return 0.62 * size_in_pixels * characters;
}

static ui *next_frame(bench *b)
{
    ui_end(&b->ui);
    picture_begin(&b->picture, 800, 600, 1, (text_ruler){estimated_width, NULL});
    ui_begin(&b->ui, &b->picture, theme_at(0), 0);
    return &b->ui;
}

static void a_drag_belongs_to_the_control_where_it_began(void **state)
{
    (void)state;
    bench b = {0};
    rect slider = {0, 0, 113, 20}, below = {0, 20, 113, 20};
    double fraction = 0;
    ui *u = next_frame(&b);
    u->held = u->pointing = true;
    u->press_point = vec(10, 10);
    u->pointer = vec(56.5, 30);
    assert_true(ui_slider(u, slider, &fraction));
    assert_near(fraction, 0.5);
    assert_false(ui_hovered(u, below));

    u->held = false;
    u->released = true;
    assert_false(ui_button(u, below, (button){.label = "below"}));
    assert_false(ui_slider(next_frame(&b), slider, &fraction));
    picture_free(&b.picture);
}

static bool enter_name(chooser *c, bench *b, const char *name, char path[PATH_SIZE])
{
    if (name)
        field_type(&b->ui.field, name);
    press(&b->ui.field, SDLK_RETURN);
    return chooser_show(c, next_frame(b), path);
}

static void the_chooser_adds_an_ending_and_warns_before_replacing(void **state)
{
    (void)state;
    static const char *const ENDINGS[] = {".json", NULL};
    scratch_path folder = scratch_create(), old = scratch_write(&folder, "old.json", "{}", 2);
    scratch_write(&folder, "other.txt", "", 0);
    bench b = {0};
    chooser c = {0};
    char path[PATH_SIZE];
    chooser_open(&c, next_frame(&b), (chooser_request){"Save", true, ENDINGS, NULL}, old.text);
    assert_int_equal(c.entry_count, 2);
    assert_string_equal(c.entries[0].name, "..");

    assert_false(enter_name(&c, &b, "old", path));
    assert_contains(c.error.text, "old.json is there already");
    assert_true(enter_name(&c, &b, NULL, path));
    assert_true(enter_name(&c, &b, "er", path));
    assert_contains(path, "/older.json");
    scratch_write(&folder, "f0000.png", "", 0);
    c.request.endings = (const char *[]){"%04d.png", NULL};
    field_begin(&b.ui.field, "file", "", PATH_SIZE);
    assert_false(enter_name(&c, &b, "f", path));
    assert_contains(c.error.text, "f0000.png is there already");
    chooser_close(&c);
    picture_free(&b.picture);
    scratch_remove(&folder);
}

/* ---- The camera ---- */

static camera_target target_at(double x, double y)
{
    rect window = {0, 0, 1280, 720};
    return (camera_target){view_of(window, vec(x, y), 8), window, vec(x, y), false};
}

static camera following_from_origin(void)
{
    camera c = {.following = true, .zoom = 1};
    camera_follow(&c, target_at(0, 0), 0);
    return c;
}

static void the_camera_keeps_pace_with_a_runner_and_comes_to_rest(void **state)
{
    (void)state;
    camera c = following_from_origin();
    for (int frame = 1; frame <= 120; frame++)
        camera_follow(&c, target_at(frame / 10.0, 0), 1 / 60.0);
    assert_within(c.centre.x, 12.0, 0.01);

    int frames = 0;
    while (camera_follow(&c, target_at(12, 30), 1 / 60.0))
        assert_true(++frames < 300);
    assert_within(c.centre, vec(12, 30), 0.01);
}

static void the_camera_keeps_pace_with_a_climber(void **state)
{
    (void)state;
    camera c = following_from_origin();
    for (int frame = 0; frame <= 120; frame++) {
        camera_target climber = target_at(0, frame / 20.0);
        climber.climbing = true;
        camera_follow(&c, climber, 1 / 60.0);
    }
    assert_within(c.centre.y, 6, 0.01);
}

static void after_a_stroke_the_camera_waits_and_does_not_jump(void **state)
{
    (void)state;
    camera c = following_from_origin();
    camera_hold(&c);
    for (int frame = 0; frame < 300; frame++) {
        double before = c.centre.x;
        camera_follow(&c, target_at(3, 0), 1 / 60.0);
        assert_between(c.centre.x - before, 0, frame < 30 ? 0 : 0.1);
    }
    assert_within(c.centre.x, 3.0, 0.01);
}

static void zooming_keeps_the_place_under_the_pointer(void **state)
{
    (void)state;
    camera c = following_from_origin();
    camera_target goal = target_at(0, 0);
    gp_vec2 place = vec(3, 1), point = view_point(&goal.framing, place);
    camera_zoom(&c, place, 0.8, goal);
    camera_follow(&c, goal, 1);
    view after = view_of(goal.framing.area, c.centre, c.width);
    assert_near(view_point(&after, place), point);
    assert_true(c.following);

    camera_zoom(&c, place, 0.1, goal);
    assert_false(c.following);
}

static void a_wide_view_keeps_the_target_in_the_part_that_is_not_covered(void **state)
{
    (void)state;
    camera_target goal = target_at(0, 0);
    goal.stage = (rect){0, 40, 900, 300};
    gp_vec2 middle = view_place(&goal.framing, rect_centre(goal.stage));
    for (int zoom = 1; zoom <= 4; zoom++) {
        camera c = {.following = true, .zoom = zoom};
        camera_follow(&c, goal, 0);
        view shown = view_of(goal.framing.area, c.centre, c.width);
        assert_near(view_point(&shown, middle).x, 450.0);
        assert_between(view_point(&shown, middle).y, 189, 240);
    }
}

static void zooming_before_the_first_frame_does_no_harm(void **state)
{
    (void)state;
    camera c = {.following = true, .zoom = 1};
    camera_zoom(&c, vec(3, 1), 0.8, target_at(2, 0));
    camera_follow(&c, target_at(2, 0), 0);
    assert_near(c.centre, vec(2, 0));
    assert_near(c.width, 8.0);
}

static void keys_belong_to_an_input_method_until_it_has_composed_its_text(void **state)
{
    (void)state;
    field f = {0};
    field_begin(&f, "file", "scene.json", PATH_SIZE);
    field_compose(&f, "やま");
    press(&f, SDLK_RETURN);
    assert_false(f.entered);
    field_type(&f, "山");
    press(&f, SDLK_RETURN);
    assert_true(f.entered);
    assert_string_equal(f.text, "山");
}

int main(void)
{
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1); /* SDL leaks on a desktop's session bus */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_row_and_every_chord_reaches_it),
        cmocka_unit_test(the_manual_lists_every_key),
        cmocka_unit_test(keys_work_on_other_layouts),
        cmocka_unit_test(punctuation_goes_by_what_is_typed),
        cmocka_unit_test(cmd_is_ctrl_and_locks_do_not_matter),
        cmocka_unit_test(keys_that_type_nothing_have_their_own_codes),
        cmocka_unit_test(typing_edits_whole_characters_and_keeps_within_its_capacity),
        cmocka_unit_test(a_drag_belongs_to_the_control_where_it_began),
        cmocka_unit_test(the_chooser_adds_an_ending_and_warns_before_replacing),
        cmocka_unit_test(the_camera_keeps_pace_with_a_runner_and_comes_to_rest),
        cmocka_unit_test(the_camera_keeps_pace_with_a_climber),
        cmocka_unit_test(after_a_stroke_the_camera_waits_and_does_not_jump),
        cmocka_unit_test(zooming_keeps_the_place_under_the_pointer),
        cmocka_unit_test(a_wide_view_keeps_the_target_in_the_part_that_is_not_covered),
        cmocka_unit_test(zooming_before_the_first_frame_does_no_harm),
        cmocka_unit_test(keys_belong_to_an_input_method_until_it_has_composed_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
