/* Animations and sprite sheets, decoded by giflib, ImageMagick and cJSON. */
#include "support/program.h"

#include "base/vec.h"
#include "cli/cli.h"
#include "support/desktop.h"

#include <gif_lib.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct gif_facts {
    int width, height, frames;
    int shortest, longest, total; /* delays, in hundredths of a second */
} gif_facts;

static gif_facts read_gif(shell *sh, const char *name)
{
    GifFileType *file = DGifOpenFileName(scratch_file(&sh->folder, name).text, NULL);
    assert_non_null(file);
    assert_int_equal(DGifSlurp(file), GIF_OK);
    gif_facts facts = {file->SWidth, file->SHeight, file->ImageCount, .shortest = INT16_MAX};
    for (int i = 0; i < file->ImageCount; i++) {
        GraphicsControlBlock control;
        assert_int_equal(DGifSavedExtensionToGCB(file, i, &control), GIF_OK);
        facts.shortest = control.DelayTime < facts.shortest ? control.DelayTime : facts.shortest;
        facts.longest = control.DelayTime > facts.longest ? control.DelayTime : facts.longest;
        facts.total += control.DelayTime;
    }
    DGifCloseFile(file, NULL);
    return facts;
}

static void a_gif_has_the_size_and_the_delays_asked_for(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad record --size 120x70 --from 1 --time 1.5 --slow 2 --fps 20 -o a.gif");
    gif_facts facts = read_gif(sh, "a.gif");
    assert_true(facts.width == 120 && facts.height == 70);
    assert_int_equal(facts.frames, 20);
    assert_true(facts.shortest == 5 && facts.longest == 5);

    shell_ok(sh, "gaitpad record --size 120x70 --from 1 --time 1.4 --fps 120 -o a.gif");
    assert_contains(sh->errors, "50 frames a second");
    facts = read_gif(sh, "a.gif");
    assert_true(facts.shortest == 2 && facts.total == 40);
}

static void a_transparent_gif_leaves_no_trail(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad record flat --size 160x80 --view 1,1,5 --speed 2 --time 1 --fps 5 "
                 "--transparent -o a.gif");
    shell_ok(sh, "convert a.gif -coalesce -delete 0--2 -alpha extract last.png");
    shell_ok(sh, "gaitpad shot flat --size 160x80 --view 1,1,5 --speed 2 --time 0.8 "
                 "--transparent -o a.png");
    shell_ok(sh, "convert a.png -alpha extract expected.png");
    assert_near(shell_difference(sh, "last.png", "expected.png", 130), 0);
}

static void numbered_frames_are_shots_at_i_over_fps(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad record --size 160x90 --from 1 --time 1.42 --fps 10 -o new/f%03d.png");
    assert_string_equal(shell_ok(sh, "ls -A new"), "f000.png\nf001.png\nf002.png\nf003.png\n");
    shell_ok(sh, "gaitpad shot --size 160x90 --time 1.3 -o a.png");
    assert_near(shell_difference(sh, "new/f003.png", "a.png", 1), 0);
    shell_ok(sh, "gaitpad record --size 160x90 --time 0.2 --fps 10 -o new/f%03d.png");
    assert_contains(sh->errors, "f002.png: this and any later frames are from an older recording");
}

/* When the frame was taken, from the scene that it carries. */
static double time_of(shell *sh, const char *name)
{
    char line[96];
    snprintf(line, sizeof line, "identify -format %%[gaitpad] %s", name);
    cJSON *source = cJSON_Parse(shell_ok(sh, line));
    double time = number_at(source, "time");
    cJSON_Delete(source);
    return time;
}

static int count_footfalls(shell *sh, const char *name, double from, double to)
{
    char line[160];
    snprintf(line, sizeof line, "gaitpad trace %s --fps 120 --from %.6f --time %.6f", name, from,
             to);
    int count = 0;
    bool was_planted = true;
    for (const char *at = strchr(shell_ok(sh, line), '\n'); at[1]; at = strchr(at + 1, '\n')) {
        bool planted = strstr(at, "\"planted\": ")[strlen("\"planted\": ")] == 't';
        count += planted && !was_planted;
        was_planted = planted;
    }
    return count;
}

/* The frame that would follow the last must be the first again, backdrop and all. */
static void a_loop_has_no_seam(void **state)
{
    shell *sh = *state;
    static const char *const options[] = {"",
                                          "catbot --speed -4",
                                          "beetle --view 4",
                                          "dog --overlay footfalls,trails",
                                          "--method reach",
                                          "--method timer",
                                          "--method rest",
                                          "--method predict"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        char line[160];
        snprintf(line, sizeof line, "gaitpad record --loop --frames 3 --size 240x135 -o %%d.png %s",
                 options[i]);
        shell_ok(sh, line);
        double start = time_of(sh, "0.png"), period = 3 * (time_of(sh, "1.png") - start);
        snprintf(line, sizeof line, "gaitpad shot 0.png --time %.9f -o next.png", start + period);
        shell_ok(sh, line);
        assert_between(shell_difference(sh, "0.png", "next.png", 80), 0,
                       shell_difference(sh, "0.png", "1.png", 80) / 5);
        /* The backdrop is faint, so a strip of it is judged more finely. */
        assert_between(shell_difference(sh, "0.png[30x135+0+0]", "next.png[30x135+0+0]", 4), 0,
                       0.02);
        assert_int_equal(count_footfalls(sh, "0.png", start + period / 2, start + 1.5 * period), 1);
    }
}

static void a_looped_gif_lasts_one_cycle(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad record --loop --method timer --set step.period=0.35 --speed 1 --slow 2 "
                 "--size 96x54 -o a.gif");
    assert_int_equal(read_gif(sh, "a.gif").total, 2 * 2 * 35);
}

static void with_no_loop_it_says_why(void **state)
{
    shell *sh = *state;
    shell_fails(sh, "gaitpad record --loop --speed 0 -o a.gif", STATUS_FAILED, "stepping");
    shell_fails(sh, "gaitpad record --loop generated --speed 1 -o a.gif", STATUS_FAILED, "ground");
    shell_fails(sh, "gaitpad record --loop --compare timer,natural --set step.period=0.23 -o a.gif",
                STATUS_FAILED, "lanes");
    assert_string_equal(shell_listing(sh), "");
}

static cJSON *read_json(shell *sh, const char *name)
{
    char *text = shell_read(sh, name);
    cJSON *root = cJSON_ParseWithOpts(text, NULL, true);
    free(text);
    assert_non_null(root);
    return root;
}

static const cJSON *find_bone(const cJSON *frame, const char *name)
{
    const cJSON *bone = value_at(frame, "bones.0");
    while (bone && strcmp(value_at(bone, "name")->valuestring, name) != 0)
        bone = bone->next;
    assert_non_null(bone);
    return bone;
}

static gp_vec2 place_of(const cJSON *point)
{
    return vec(number_at(point, "x"), number_at(point, "y"));
}

/* Clear all round, and solid wherever a leg's bone is said to be. */
static void check_cell(const decoded *sheet, const cJSON *frame)
{
    int left = (int)number_at(frame, "frame.x"), top = (int)number_at(frame, "frame.y");
    int width = (int)number_at(frame, "frame.w"), height = (int)number_at(frame, "frame.h");
    assert_true(left + width <= sheet->width && top + height <= sheet->height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x += y == 0 || y == height - 1 ? 1 : width - 1)
            assert_int_equal(decoded_pixel(sheet, left + x, top + y)[3], 0);
    const cJSON *thigh = find_bone(frame, "main.near.1");
    double angle = radians(number_at(thigh, "angle"));
    gp_vec2 knee =
        vec_along(place_of(thigh), vec(cos(angle), -sin(angle)), number_at(thigh, "length"));
    assert_within(place_of(find_bone(frame, "main.near.2")), knee, 0.05);
    assert_int_equal(decoded_pixel(sheet, left + (int)knee.x, top + (int)knee.y)[3], 255);
}

static void a_sheet_holds_one_cycle_in_place(void **state)
{
    shell *sh = *state;
    shell_write(sh, "biped.ini", "[legs main]\nbones = 0.5 0.4\n");
    shell_ok(sh, "gaitpad bake biped.ini --speed 1.2 --frames 12 --ppm 100 -o walk.png");
    cJSON *json = read_json(sh, "walk.json");
    decoded sheet = shell_decode(sh, "walk.png");
    assert_string_equal(value_at(json, "meta.image")->valuestring, "walk.png");
    assert_near(number_at(json, "meta.size.w"), sheet.width);
    assert_near(number_at(json, "meta.size.h"), sheet.height);
    assert_int_equal(cJSON_GetArraySize(value_at(json, "frames")), 12);
    gp_vec2 pivot = place_of(value_at(json, "meta.slices.0.keys.0.pivot"));
    double milliseconds = 0;
    int footfalls = 0;
    for (const cJSON *frame = value_at(json, "frames.0"); frame; frame = frame->next) {
        check_cell(&sheet, frame);
        const cJSON *thigh = find_bone(frame, "main.near.1");
        assert_within(number_at(thigh, "length"), 50, 0.01);
        assert_within(place_of(thigh), vec(pivot.x, pivot.y - 90), 12);
        assert_within(number_at(frame, "distance"), 1.2 * number_at(frame, "time"), 0.02);
        milliseconds += number_at(frame, "duration");
        footfalls += cJSON_GetArraySize(value_at(frame, "footfalls"));
    }
    assert_within(milliseconds, 1000 * number_at(json, "meta.time"), 0.5);
    assert_within(number_at(json, "meta.speed"), 1.2, 0.02);
    assert_int_equal(footfalls, 2);
    free(sheet.bytes);
    cJSON_Delete(json);
}

static void a_script_is_baked_as_it_plays(void **state)
{
    shell *sh = *state;
    shell_write(sh, "biped.ini", "[legs main]\nbones = 0.5 0.4\n[move]\njump = 0.5\n");
    shell_ok(sh, "gaitpad bake biped.ini --script '0 speed 2; 2 jump' --from 2 --time 3.2 --fps 20 "
                 "--ppm 100 -o jump.png");
    cJSON *json = read_json(sh, "jump.json");
    decoded sheet = shell_decode(sh, "jump.png");
    assert_int_equal(cJSON_GetArraySize(value_at(json, "frames")), 24);
    double highest = 0;
    for (const cJSON *frame = value_at(json, "frames.0"); frame; frame = frame->next) {
        check_cell(&sheet, frame);
        gp_vec2 hip = place_of(find_bone(frame, "main.near.1"));
        assert_within(hip.x, number_at(json, "meta.pivot.x"), 5);
        highest = greater(highest, number_at(json, "meta.pivot.y") - hip.y);
    }
    assert_between(highest, 120, 170);
    free(sheet.bytes);
    cJSON_Delete(json);
    shell_fails(sh, "gaitpad bake --ppm 9000 -o big.png", STATUS_FAILED, "8192");
}

static void a_sheets_json_never_replaces_a_scene_or_a_terrain(void **state)
{
    shell *sh = *state;
    static const char *const works[] = {
        "{\"version\": 1, \"terrain\": \"flat\"}",
        "{\"shapes\": [{\"kind\": \"ground\", \"points\": [[-99, 0], [99, 0]]}]}"};
    for (size_t i = 0; i < COUNT_OF(works); i++) {
        shell_write(sh, "hero.json", works[i]);
        shell_fails(sh, "gaitpad bake hero.json -o hero.png", STATUS_FAILED, "another name");
        assert_string_equal(shell_ok(sh, "cat hero.json"), works[i]);
    }
    for (int again = 0; again < 2; again++)
        shell_ok(sh, "gaitpad bake hero.json --frames 1 -o sheet.png");
}

static const char *const LONG_EXPORTS[] = {"gaitpad record --time 900 -o old.gif",
                                           "gaitpad record --time 900 -o old%d.png",
                                           "gaitpad record --time 900 -o new/%d.png",
                                           "gaitpad bake --from 80000 -o old.png",
                                           "gaitpad shot --time 80000 -o old.png",
                                           "gaitpad record --frames 2 --time 80000 -o old.gif",
                                           "gaitpad trace --from 1 --time 80000 -o old.json"};

static const char OLD_FILES[] = "old.gif old.json old.png old0.png ";

static void write_old_files(shell *sh)
{
    shell_ok(sh,
             "sh -c 'for name in old.gif old.json old.png old0.png; do echo old > $name; done'");
}

static void assert_old_files_are_whole(shell *sh)
{
    assert_string_equal(shell_listing(sh), OLD_FILES);
    assert_string_equal(shell_ok(sh, "cat old.gif old.json old.png old0.png"),
                        "old\nold\nold\nold\n");
}

static bool export_has_begun(const void *context)
{
    const shell *sh = context;
    glob_t found;
    glob(scratch_file(&sh->folder, ".gaitpad-*").text, 0, NULL, &found);
    glob(scratch_file(&sh->folder, "new/.gaitpad-*").text, GLOB_APPEND, NULL, &found);
    bool begun = found.gl_pathc > 0;
    globfree(&found);
    return begun;
}

static void ctrl_c_leaves_nothing_half_written(void **state)
{
    shell *sh = *state;
    write_old_files(sh);
    for (size_t i = 0; i < COUNT_OF(LONG_EXPORTS); i++) {
        pid_t process = shell_start(sh, LONG_EXPORTS[i]);
        desktop_await(export_has_begun, sh, "the export to begin");
        kill(process, SIGINT);
        assert_int_equal(shell_wait(sh, process), 128 + SIGINT);
        assert_old_files_are_whole(sh);
    }
}

static void a_full_disk_leaves_nothing_half_written(void **state)
{
    shell *sh = *state;
    static const char *const lines[] = {"gaitpad record --time 0.2 -o old.gif",
                                        "gaitpad record --time 0.2 -o old%d.png",
                                        "gaitpad shot -o old.png",
                                        "gaitpad shot --overlay all -o new.svg",
                                        "gaitpad trace -o old.json",
                                        "gaitpad bake --ppm 2 flat -o old.png"};
    write_old_files(sh);
    sh->file_size_limit = 3000;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        shell_fails(sh, lines[i], STATUS_FAILED, "cannot be saved");
        assert_old_files_are_whole(sh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_gif_has_the_size_and_the_delays_asked_for),
        SHELL_TEST(a_transparent_gif_leaves_no_trail),
        SHELL_TEST(numbered_frames_are_shots_at_i_over_fps),
        SHELL_TEST(a_loop_has_no_seam),
        SHELL_TEST(a_looped_gif_lasts_one_cycle),
        SHELL_TEST(with_no_loop_it_says_why),
        SHELL_TEST(a_sheet_holds_one_cycle_in_place),
        SHELL_TEST(a_script_is_baked_as_it_plays),
        SHELL_TEST(a_sheets_json_never_replaces_a_scene_or_a_terrain),
        SHELL_TEST(ctrl_c_leaves_nothing_half_written),
        SHELL_TEST(a_full_disk_leaves_nothing_half_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
