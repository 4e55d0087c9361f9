/* Single pictures, decoded by ImageMagick and librsvg. */
#include "support/program.h"

#include "base/vec.h"
#include "cli/cli.h"
#include "export/export.h"
#include "export/names.h"
#include "formats/catalog.h"
#include "formats/scene_file.h"
#include "scene/edit_creatures.h"
#include "scene/edit_terrain.h"
#include "support/desktop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void a_picture_has_the_size_theme_and_transparency_asked_for(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad shot -o light.png");
    shell_ok(sh, "gaitpad shot --size 301x77 --theme dark -o dark.png");
    shell_ok(sh, "gaitpad shot --size 300x200 --transparent -o clear.png");
    decoded light = shell_decode(sh, "light.png"), dark = shell_decode(sh, "dark.png");
    decoded clear = shell_decode(sh, "clear.png");
    assert_true(light.width == 1280 && light.height == 720);
    assert_true(dark.width == 301 && dark.height == 77);
    assert_between(decoded_pixel(&light, 0, 0)[1], 200, 255);
    assert_between(decoded_pixel(&dark, 0, 0)[1], 0, 60);
    assert_int_equal(decoded_pixel(&dark, 0, 0)[3], 255);
    assert_int_equal(decoded_pixel(&clear, 0, 0)[3], 0);
    assert_int_equal(decoded_pixel(&clear, 0, 199)[3], 255);
    free(light.bytes);
    free(dark.bytes);
    free(clear.bytes);
}

static void an_svg_matches_the_png_and_keeps_text_as_text(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad shot dog --size 480x270 --strobe 3 --caption 'a <b> & c' -o a.png");
    shell_ok(sh, "gaitpad shot a.png -o a.svg");
    shell_ok(sh, "rsvg-convert a.svg -o b.png");
    assert_between(shell_difference(sh, "a.png", "b.png", 48), 0, 0.005);
    char *svg = shell_read(sh, "a.svg");
    assert_contains(svg, "a &lt;b&gt; &amp; c</text>");
    assert_contains(svg, "inkscape:label=\"strobe\"");
    free(svg);
}

static void with_no_font_it_says_so_and_draws_the_rest(void **state)
{
    shell *sh = *state;
    shell_write(sh, "fonts.conf", "<fontconfig><cachedir>/nonexistent</cachedir></fontconfig>");
    sh->variables[0] = "FONTCONFIG_FILE=fonts.conf";
    sh->variables[1] = "FONTCONFIG_PATH=.";
    assert_int_equal(shell_run(sh, "gaitpad shot --size 200x100 --caption hello -o a.png"), 0);
    assert_contains(sh->errors, "no font");
    assert_string_equal(strchr(sh->errors, '\n'), "\n");
    assert_contains(shell_listing(sh), "a.png");
}

static void lanes_are_labelled_and_have_meters(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad shot --compare reach,step.lift=0.3 -o a.svg");
    const char *svg = shell_ok(sh, "cat a.svg");
    assert_contains(svg, ">reach</text>");
    assert_contains(svg, ">step.lift=0.3</text>");
    assert_contains(svg, ">abruptness</text>");
    assert_contains(strstr(svg, ">abruptness</text>") + 1, ">abruptness</text>");
}

static void assert_is_its_own_source(shell *sh, const char *name)
{
    char line[128];
    snprintf(line, sizeof line, "gaitpad shot %s -o again.png", name);
    shell_ok(sh, line);
    assert_near(shell_difference(sh, name, "again.png", 0), 0);
}

static void a_figure_is_its_own_source(void **state)
{
    static const char *const options[] = {
        "--time 1.23456789 --overlay all --theme dark --caption é\"\\",
        "--creature dog --strobe 5 --transparent",
        "--strobe 4 --from 0 --time 2 --view 1,1,6.1",
        "--compare reach,step.lift=0.3 --view 5 --overlay trails --time liftoff:3",
        "--foot near=0.3,0.4 --foot hip=0,0.8 --one-leg --overlay ik --no-legend",
        "--terrain generated --seed 18446744073709551615 --count 9 --method predict --view 40",
        "--time 0 --facing left --set body.scale=0.123456789",
        "--script '0 speed 3; 1 jump; 1.2 set legs.bend=ankle' --time apex",
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        char line[256];
        snprintf(line, sizeof line, "gaitpad shot --size 320x200 -o figure.png %s", options[i]);
        shell_ok(*state, line);
        assert_is_its_own_source(*state, "figure.png");
    }
}

/* As the window makes it: between ticks, after edits, with a camera of its own. */
static void a_figure_of_an_edited_scene_is_its_own_source(void **state)
{
    shell *sh = *state;
    shell_write(sh, "a.json", "{\"version\": 1, \"terrain\": \"flat\", \"script\": \"0 speed 1\"}");
    scene *s = scene_load(scratch_file(&sh->folder, "a.json").text, NULL);
    const gp_vec2 rock[] = {{1.5, -1}, {1.6, 0.2}, {3, 0.25}, {3, -1}};
    char message[SCENE_MESSAGE_SIZE];
    assert_true(scene_seek(s, 0.7) && scene_add_shape(s, GP_SHAPE_SOLID, rock, COUNT_OF(rock)));
    assert_true(scene_seek(s, 1.1) && scene_set(s, 0, "tail.length", "0.5", message));
    assert_true(scene_seek(s, 7.0 / 3 + 0.001));

    scratch_path path = scratch_file(&sh->folder, "figure.png");
    export_options options = export_default_options(EXPORT_PICTURE);
    options.path = path.text;
    options.width = options.height = 300;
    options.density = 1.25;
    options.draw = (draw_options){.centre = {PI / 2, 1 / 3.0},
                                  .width = 10 / 3.0,
                                  .lanes_follow = true,
                                  .overlays = OVERLAY_BIT(OVERLAY_TRAILS),
                                  .covered = {.left = 100}};
    assert_true(export_run(s, &options, NULL));
    assert_is_its_own_source(sh, "figure.png");
    shell_ok(sh, "gaitpad shot figure.png --time 2 -o earlier.png");
    assert_between(shell_difference(sh, "figure.png", "earlier.png", 0), 0.01, 1);
    scene_destroy(s);
}

/* Runs of columns in which something is drawn in the row. */
static int count_figures(const decoded *im, int row)
{
    int count = 0;
    for (int x = 1; x < im->width; x++)
        count += decoded_pixel(im, x, row)[3] > 0 && decoded_pixel(im, x - 1, row)[3] == 0;
    return count;
}

static void a_strobe_spreads_its_moments_inside_the_frame(void **state)
{
    shell *sh = *state;
    static const char *const motions[] = {"--speed 0.6", "--speed -4", "--method timer --time 20",
                                          "--set body.scale=0.1"};
    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        char line[160];
        snprintf(line, sizeof line,
                 "gaitpad shot flat --strobe 6 --transparent --size 600x200 -o a.png %s",
                 motions[i]);
        shell_ok(sh, line);
        decoded im = shell_decode(sh, "a.png");
        int top = 0;
        while (count_figures(&im, top) == 0)
            top++;
        assert_true(top > 0);
        assert_int_equal(count_figures(&im, top + 7), 6); /* their heads */
        for (int y = 0; y < im.height / 2; y++)
            assert_true(!decoded_pixel(&im, 0, y)[3] && !decoded_pixel(&im, im.width - 1, y)[3]);
        free(im.bytes);
    }
}

static void every_lesson_has_its_words_and_a_place_in_the_tutorial(void **state)
{
    catalog lessons;
    catalog_list(CATALOG_LESSONS, &lessons);
    assert_true(lessons.count >= 12);
    char *tutorial = scratch_read("docs/tutorial.md", NULL);
    for (const catalog_entry *e = lessons.entries; e < lessons.entries + lessons.count; e++) {
        source in;
        char line[160];
        if (!e->built_in)
            continue;
        assert_true(catalog_open(CATALOG_LESSONS, e->name, &in, NULL));
        scene *s = scene_read(&in, NULL);
        assert_non_null(s);
        const presentation *shown = scene_shown(s);
        assert_true(shown->text[0] && shown->thing_to_try[0] && shown->overlays[0]);
        assert_contains(tutorial, shown->title);
        snprintf(line, sizeof line, "figures/lesson-%.64s.png", e->name);
        assert_contains(tutorial, line);
        snprintf(line, sizeof line, "gaitpad shot --lesson %.64s --size 160x90 -o a.png", e->name);
        shell_ok(*state, line);
        scene_destroy(s);
        source_close(&in);
    }
    free(tutorial);
}

static void an_unused_name_is_never_an_older_files(void **state)
{
    shell *sh = *state;
    char before[PATH_SIZE], paths[3][PATH_SIZE];
    static const char *const endings[] = {".png", ".json", ".png"};
    assert_non_null(getcwd(before, sizeof before));
    assert_int_equal(chdir(sh->folder.text), 0);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_true(unused_name(paths[i], "shot", endings[i], NULL));
        shell_write(sh, strrchr(paths[i], '/') + 1, "older");
        *strrchr(paths[i], '.') = '\0';
    }
    assert_int_equal(chdir(before), 0);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_string_not_equal(paths[i], paths[(i + 1) % COUNT_OF(paths)]);
}

static void a_copied_picture_can_be_pasted(void **state)
{
    shell *sh = *state;
    desktop d;
    char display[64];
    if (!HAS_DESKTOP)
        skip();
    desktop_start(&d);
    snprintf(display, sizeof display, "DISPLAY=%s", d.display);
    sh->variables[0] = display;
    int copied = shell_run(sh, "gaitpad shot --size 64x48 --copy -o saved.png");
    int pasted = shell_run(sh, "xclip -selection clipboard -target image/png -out");
    desktop_stop(&d);
    sh->variables[0] = NULL;
    assert_true(copied == 0 && pasted == 0);
    scratch_write(&sh->folder, "pasted.png", sh->out, sh->out_size);
    assert_near(shell_difference(sh, "saved.png", "pasted.png", 0), 0);
}

static void with_no_clipboard_tool_it_says_what_to_install(void **state)
{
    shell *sh = *state;
    sh->variables[0] = "PATH=.";
    shell_fails(sh, "gaitpad shot --size 8x8 --copy", STATUS_FAILED, "no display");
    sh->variables[1] = "WAYLAND_DISPLAY=none";
    shell_fails(sh, "gaitpad shot --size 8x8 --copy", STATUS_FAILED, "install wl-clipboard");

    shell_write(sh, "wl-copy", "#!/bin/sh\necho \"$@\" > words; exec /bin/cat > pasted.png\n");
    assert_int_equal(chmod(scratch_file(&sh->folder, "wl-copy").text, 0700), 0);
    shell_ok(sh, "gaitpad shot --size 8x8 --copy -o saved.png");
    sh->variables[0] = NULL;
    assert_string_equal(shell_ok(sh, "cat words"), "--type image/png\n");
    assert_near(shell_difference(sh, "saved.png", "pasted.png", 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_picture_has_the_size_theme_and_transparency_asked_for),
        SHELL_TEST(an_svg_matches_the_png_and_keeps_text_as_text),
        SHELL_TEST(with_no_font_it_says_so_and_draws_the_rest),
        SHELL_TEST(lanes_are_labelled_and_have_meters),
        SHELL_TEST(a_figure_is_its_own_source),
        SHELL_TEST(a_figure_of_an_edited_scene_is_its_own_source),
        SHELL_TEST(a_strobe_spreads_its_moments_inside_the_frame),
        SHELL_TEST(every_lesson_has_its_words_and_a_place_in_the_tutorial),
        SHELL_TEST(an_unused_name_is_never_an_older_files),
        SHELL_TEST(a_copied_picture_can_be_pasted),
        SHELL_TEST(with_no_clipboard_tool_it_says_what_to_install),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
