/* Sheets of several clips, and pixel art. tests/engines/ plays them in Phaser and PixiJS. */
#include "support/program.h"

#include "base/vec.h"
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Bakes hero.png and returns its JSON. */
static cJSON *bake(shell *sh, const char *options)
{
    char line[256];
    snprintf(line, sizeof line, "gaitpad bake %s -o hero.png", options);
    shell_ok(sh, line);
    char *text = shell_read(sh, "hero.json");
    cJSON *json = cJSON_Parse(text);
    assert_non_null(json);
    free(text);
    return json;
}

static const char *text_at(const cJSON *root, const char *path)
{
    return value_at(root, path)->valuestring;
}

/* A negative index counts back from the end of the tag. */
static const cJSON *frame_of(const cJSON *json, const cJSON *tag, int index)
{
    double origin = index < 0 ? number_at(tag, "to") + 1 : number_at(tag, "from");
    return cJSON_GetArrayItem(value_at(json, "frames"), (int)origin + index);
}

static gp_vec2 place_of(const cJSON *point)
{
    return vec(number_at(point, "x"), number_at(point, "y"));
}

static gp_vec2 tip_of(const cJSON *bone)
{
    double angle = number_at(bone, "angle") * PI / 180;
    return vec_along(place_of(bone), vec(cos(angle), -sin(angle)), number_at(bone, "length"));
}

/* The farthest that a bone's tip moves between two frames, in pixels. */
static double change(const cJSON *frame, const cJSON *next)
{
    double most = 0;
    const cJSON *after = value_at(next, "bones.0");
    for (const cJSON *bone = value_at(frame, "bones.0"); bone; bone = bone->next) {
        most = greater(most, vec_distance(tip_of(bone), tip_of(after)));
        after = after->next;
    }
    return most;
}

static void clips_share_one_cell_and_one_pivot(void **state)
{
    cJSON *json = bake(*state, "--clips run,idle,jump,walk --frames 5 --ppm 30");
    static const char *const NAMES[] = {"run", "idle", "jump", "walk"};
    assert_int_equal(cJSON_GetArraySize(value_at(json, "frames")), 20);
    for (int i = 0; i < 20; i++) {
        const cJSON *tag = cJSON_GetArrayItem(value_at(json, "meta.frameTags"), i / 5);
        const cJSON *frame = frame_of(json, tag, i % 5);
        const cJSON *listed = value_at(value_at(json, "animations"), NAMES[i / 5]);
        char number[12];
        snprintf(number, sizeof number, "%d", i);
        assert_string_equal(text_at(tag, "name"), NAMES[i / 5]);
        assert_string_equal(text_at(frame, "filename"), number);
        assert_string_equal(cJSON_GetArrayItem(listed, i % 5)->valuestring, number);
        assert_true(cJSON_Compare(value_at(frame, "sourceSize"),
                                  value_at(json, "frames.0.sourceSize"), true));
        gp_vec2 anchor = vec(number_at(frame, "anchor.x") * number_at(frame, "frame.w"),
                             number_at(frame, "anchor.y") * number_at(frame, "frame.h"));
        assert_within(anchor, place_of(value_at(json, "meta.pivot")), 1e-6);
    }
    cJSON_Delete(json);
}

/* The step from the last frame to the first is no larger than the others. */
static void loops_have_no_seam(void **state)
{
    static const char *const BAKES[] = {"--clips idle,walk,run --frames 12",
                                        "--clips idle,walk,run --frames 12 --creature dog",
                                        "--clips idle --frames 12 --creature spider"};
    for (size_t i = 0; i < COUNT_OF(BAKES); i++) {
        cJSON *json = bake(*state, BAKES[i]);
        for (const cJSON *tag = value_at(json, "meta.frameTags.0"); tag; tag = tag->next) {
            double largest = 0;
            for (int k = 1; k < 12; k++)
                largest =
                    greater(largest, change(frame_of(json, tag, k - 1), frame_of(json, tag, k)));
            assert_true(largest > 0.05 && cJSON_IsTrue(value_at(tag, "loop")));
            assert_between(change(frame_of(json, tag, -1), frame_of(json, tag, 0)), 0,
                           1.2 * largest);
        }
        cJSON_Delete(json);
    }
}

static void a_clip_takes_a_speed_the_way_that_it_faces(void **state)
{
    shell *sh = *state;
    cJSON *json = bake(sh, "--clips 'walk=0.9, run = 5' --facing left --slow 2 --ppm 10");
    assert_string_equal(sh->errors, "");
    assert_within(number_at(json, "meta.frameTags.0.speed"), -0.45, 0.01);
    assert_within(number_at(json, "meta.frameTags.1.speed"), -2.5, 0.01);
    cJSON_Delete(json);
    cJSON_Delete(bake(sh, "--clips walk --speed 3 --ppm 10"));
    assert_contains(sh->errors, "walk=1.5");
}

static void the_jump_clip_leaves_the_rising_to_the_game(void **state)
{
    cJSON *json = bake(*state, "--clips jump --set move.jump=1 --ppm 40");
    const cJSON *tag = value_at(json, "meta.frameTags.0");
    double highest = 0, standing = number_at(json, "frames.0.bones.0.y");
    for (const cJSON *frame = value_at(json, "frames.0"); frame; frame = frame->next) {
        highest = greater(highest, number_at(frame, "rise"));
        assert_true(number_at(frame, "bones.0.y") > standing - 4);
    }
    assert_within(highest, 1, 0.2);
    assert_string_equal(text_at(tag, "repeat"), "1");
    assert_string_equal(text_at(frame_of(json, tag, 0), "state"), "stand");
    assert_string_equal(text_at(frame_of(json, tag, -1), "state"), "stand");
    cJSON_Delete(json);
}

static void a_sheet_without_clips_is_named_after_its_file(void **state)
{
    cJSON *json = bake(*state, "--frames 3 --ppm 10");
    assert_string_equal(text_at(json, "frames.2.filename"), "hero 2");
    assert_string_equal(text_at(json, "meta.frameTags.0.name"), "hero");
    assert_string_equal(text_at(json, "animations.hero.2"), "2");
    cJSON_Delete(json);
}

static bool is_painted(const decoded *im, int x, int y) { return decoded_pixel(im, x, y)[3] > 0; }

static void pixel_art_has_few_colours_and_unbroken_limbs(void **state)
{
    shell *sh = *state;
    shell_write(sh, "thin.ini", "[legs main]\nbones = 1.5 1.5\nwidth = 0.01\n");
    cJSON *json = bake(sh, "thin.ini --pixel-art --frames 6 --ppm 10");
    decoded sheet = shell_decode(sh, "hero.png");
    int width = (int)number_at(json, "frames.0.frame.w"),
        floor = (int)number_at(json, "meta.pivot.y");
    for (int left = 0; left < sheet.width; left += width)
        for (int y = floor - 25; y < sheet.height; y++) {
            bool painted = false;
            for (int x = left; x < left + width; x++) {
                assert_int_equal(decoded_pixel(&sheet, x, y)[3] % 255, 0);
                painted |= is_painted(&sheet, x, y);
            }
            assert_int_equal(painted, y < floor);
        }
    assert_between(strtod(shell_ok(sh, "identify -format %k hero.png"), NULL), 3, 16);
    free(sheet.bytes);
    cJSON_Delete(json);
}

static void bad_clips_are_refused_and_nothing_is_lost(void **state)
{
    shell *sh = *state;
    static const char *const FAULTS[][2] = {{"--clips walk,swim", "no clip \"swim\""},
                                            {"--clips walker", "no clip \"walker\""},
                                            {"--clips walk,", "no clip \"\""},
                                            {"--clips run,run", "run is named twice"},
                                            {"--clips run=fast", "give run a speed"},
                                            {"--clips run=-1", "give run a speed"},
                                            {"--clips idle=1", "no speed"},
                                            {"--clips walk=0", "walk has no seamless loop"},
                                            {"--clips idle,walk --frames 600", "1024 frames"},
                                            {"--pixel-art --ppm 900", "512 pixels"}};
    shell_write(sh, "hero.png", "old");
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        char line[128];
        snprintf(line, sizeof line, "gaitpad bake %s -o hero.png", FAULTS[i][0]);
        shell_fails(sh, line, STATUS_FAILED, FAULTS[i][1]);
        assert_string_equal(shell_listing(sh), "hero.png ");
    }
    assert_string_equal(shell_ok(sh, "cat hero.png"), "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(clips_share_one_cell_and_one_pivot),
        SHELL_TEST(loops_have_no_seam),
        SHELL_TEST(a_clip_takes_a_speed_the_way_that_it_faces),
        SHELL_TEST(the_jump_clip_leaves_the_rising_to_the_game),
        SHELL_TEST(a_sheet_without_clips_is_named_after_its_file),
        SHELL_TEST(pixel_art_has_few_colours_and_unbroken_limbs),
        SHELL_TEST(bad_clips_are_refused_and_nothing_is_lost),
    };
    return cmocka_run_group_tests_name("sheet", tests, NULL, NULL);
}
